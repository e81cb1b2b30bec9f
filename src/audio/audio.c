/* The end of a frame: which of its cues are heard, and by whom. */
#include "audio/core.h"

#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_IMPACTS = 8, RENDERED_AT_ONCE = 1024 };
static const double PAIR_SECONDS = 0.08, ECHO_EVERY = 0.25;
static const float LEAST_AHEAD = 0.04f;     /* seconds of the drones that are queued */
static const float SLOW_FRAME_FADES = 0.3f; /* per second */
static const float UNDER_A_DIN = 0.45f;     /* the share of their gain that drones keep */
static const float INAUDIBLE = 0.002f;      /* a peak */

rp_audio *rp_audio_create(const rp_audio_desc *desc, rp_error *error)
{
    rp_audio *audio = rp_alloc(1, sizeof *audio);
    audio->random = rp_random_seeded(desc->seed, 1);
    audio->synth_random = rp_random_seeded(desc->seed, 2);
    audio->onlookers.random = rp_random_seeded(desc->seed, 3);
    audio->drones.random = rp_random_seeded(desc->seed, 4);
    audio->ambience = rp_ambience_create(desc->seed);
    if (!desc->wav) {
        audio->mixer = desc->speakers ? rp_mixer_open_speakers() : NULL;
        return audio;
    }
    audio->mixer = rp_mixer_open_memory();
    if (!audio->mixer)
        rp_fail(error, "%s: OpenAL cannot mix into memory", desc->wav);
    else if ((audio->wav = rp_wav_file_create(desc->wav, error)))
        return audio;
    rp_audio_destroy(audio);
    return NULL;
}

static void fall_silent(rp_audio *audio)
{
    rp_mixer_close(audio->mixer);
    rp_wav_file_close(audio->wav);
    audio->mixer = NULL;
    audio->wav = NULL;
}

void rp_audio_destroy(rp_audio *audio)
{
    if (!audio)
        return;
    fall_silent(audio);
    rp_wave_free(&audio->wave);
    free(audio->ambience);
    free(audio);
}

void rp_audio_hush(rp_audio *audio)
{
    rp_audio_idle(audio);
    audio->drones.asked_count = 0;
}

void rp_audio_idle(rp_audio *audio)
{
    audio->cue_count = audio->marks.count = 0;
    audio->onlookers.wanted = (rp_crowd){0};
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        audio->seats[seat] = (rp_seat_sound){.surroundings = audio->seats[seat].surroundings};
    if (audio->mixer)
        rp_voices_fade_world(audio);
}

const rp_marks *rp_audio_marks(const rp_audio *audio)
{
    return &audio->marks;
}

static bool follows(const rp_audience *audience, int seat)
{
    for (int i = 0; i < audience->count; i++)
        if (audience->listeners[i].seat == seat)
            return true;
    return false;
}

static float loudness_of(const rp_cue *cue, const rp_audience *audience)
{
    float peak = rp_recipe_peak(&cue->recipe);
    if (cue->whence == RP_FROM_SPOT)
        return peak * rp_place_spot(rp_nearest_listener(audience, cue->spot), cue->spot, 1).gain;
    return !cue->is_for_seat || follows(audience, cue->seat) ? peak : 0;
}

/* Loudest first, and otherwise in the order of asking, which qsort would not promise. */
static void rank_cues(rp_audio *audio, const rp_audience *audience)
{
    for (int i = 0; i < audio->cue_count; i++) {
        rp_cue cue = audio->cues[i];
        cue.loudness = loudness_of(&cue, audience);
        int place = i;
        for (; place > 0 && audio->cues[place - 1].loudness < cue.loudness; place--)
            audio->cues[place] = audio->cues[place - 1];
        audio->cues[place] = cue;
    }
}

/* False if the pair has only just sounded. */
static bool take_turn(rp_audio *audio, uint32_t pair)
{
    if (pair == 0)
        return true;
    for (int i = 0; i < RP_MAX_PAIRS; i++)
        if (audio->pairs[i].name == pair && audio->now - audio->pairs[i].sounded_at < PAIR_SECONDS)
            return false;
    audio->pairs[audio->pairs_sounded++ % RP_MAX_PAIRS] = (struct rp_pair){pair, audio->now};
    return true;
}

static rp_mark_kind mark_kind_of(rp_sound_kind kind)
{
    if (kind == RP_SOUND_IMPACT || kind == RP_SOUND_SAMPLE || rp_is_wreckage(kind))
        return RP_MARK_IMPACT;
    return kind == RP_SOUND_STEP || kind == RP_SOUND_SCRAPE ? RP_MARK_FEET : RP_MARK_AIR;
}

/* The speakers play a sound once, but each pane is shown it from where that pane stands. */
static void mark(rp_audio *audio, const rp_cue *cue, const rp_audience *audience)
{
    const rp_recipe *recipe = &cue->recipe;
    if (cue->whence == RP_FROM_BEARING)
        rp_marks_add(&audio->marks, (rp_mark){RP_MARK_PING, cue->listener, cue->bearing,
                                              recipe->intensity, .age = -recipe->delay});
    for (int i = 0; i < audience->count && cue->whence == RP_FROM_SPOT; i++) {
        const rp_listener *listener = &audience->listeners[i];
        float through = rp_share_through(audio, audience, listener, cue->spot);
        float peak = rp_recipe_peak(recipe) * rp_place_spot(listener, cue->spot, through).gain;
        rp_marks_add(&audio->marks,
                     (rp_mark){mark_kind_of(recipe->kind), i, rp_bearing_of(listener, cue->spot),
                               rp_mark_loudness(peak), .muffled = through < 1});
    }
}

static void play_cues(rp_audio *audio, const rp_audio_frame *frame)
{
    rank_cues(audio, &frame->audience);
    int impacts = 0;
    unsigned tones = 0; /* a bit for each: the same tone twice at once is only louder */
    for (int i = 0; i < audio->cue_count && audio->cues[i].loudness > INAUDIBLE; i++) {
        const rp_cue *cue = &audio->cues[i];
        bool is_impact = cue->recipe.kind == RP_SOUND_IMPACT || rp_is_wreckage(cue->recipe.kind);
        unsigned tone = cue->recipe.kind == RP_SOUND_TONE ? 1u << cue->recipe.tone : 0;
        if ((is_impact && impacts == MOST_IMPACTS) || (tones & tone) ||
            !take_turn(audio, cue->pair))
            continue;
        impacts += is_impact;
        tones |= tone;
        mark(audio, cue, &frame->audience);
        if (audio->mixer && frame->effects_gain > 0)
            rp_voices_start(audio, cue, frame);
    }
    audio->cue_count = 0;
}

/* There is one echo, so it is the first pane's. */
static void follow_room(rp_audio *audio, const rp_audience *audience)
{
    if (audio->now < audio->echo_due)
        return;
    const rp_listener *first = audience->listeners;
    rp_vec3 point = rp_sub(first->eye, rp_surroundings_of(audio, first)->origin);
    rp_mixer_set_echo(audio->mixer, rp_measure_echo(audience->physics, point));
    audio->echo_due = audio->now + ECHO_EVERY;
}

static bool write_up_to_now(rp_audio *audio, rp_error *error)
{
    int64_t due = llround(audio->now * RP_SAMPLE_RATE);
    while (audio->frames_written < due) {
        float samples[2 * RENDERED_AT_ONCE];
        int frames = (int)fmin(due - audio->frames_written, RENDERED_AT_ONCE);
        rp_mixer_feed_drones(audio->mixer, &audio->drones, LEAST_AHEAD);
        rp_mixer_render(audio->mixer, samples, frames);
        audio->frames_written += frames;
        if (!rp_wav_file_add(audio->wav, samples, frames, error)) {
            fall_silent(audio);
            return false;
        }
    }
    return true;
}

/* To whichever the system now offers, if any. */
static void change_speakers(rp_audio *audio)
{
    rp_mixer_close(audio->mixer);
    memset(audio->voices, 0, sizeof audio->voices);
    audio->mixer = rp_mixer_open_speakers();
}

static void feed_beds(rp_audio *audio, const rp_audio_frame *frame)
{
    float layers[RP_LAYERS] = {[RP_LAYER_WIND] = audio->bed.wind,
                               [RP_LAYER_BIRDS] = audio->bed.birds,
                               [RP_LAYER_CROWD] = audio->bed.crowd,
                               [RP_LAYER_WATER] = audio->bed.water};
    for (int layer = 0; layer < RP_LAYERS; layer++)
        layers[layer] = rp_max(layers[layer], frame->layers[layer]);
    rp_mixer_feed(audio->mixer,
                  &(rp_beds){audio->ambience, layers, &audio->onlookers, frame->ambience_gain});
}

/* An engine must answer its pedal, so no more is queued than it takes to outlast a slow frame. A
 * file takes them as it is written. */
static void feed_drones(rp_audio *audio, const rp_audio_frame *frame)
{
    float seconds = (float)frame->seconds;
    float gain = frame->effects_gain * rp_mix(1, UNDER_A_DIN, rp_voices_din(audio));
    rp_drones_update(&audio->drones, (rp_drone_frame){&frame->audience, seconds,
                                                      frame->pace > 0 ? frame->pace : 1, gain});
    audio->slow_frame = rp_max(rp_min(seconds, RP_MOST_DRONES_AHEAD),
                               audio->slow_frame * (1 - rp_ease(SLOW_FRAME_FADES, seconds)));
    if (!audio->wav)
        rp_mixer_feed_drones(audio->mixer, &audio->drones, LEAST_AHEAD + audio->slow_frame);
}

bool rp_audio_end_frame(rp_audio *audio, const rp_audio_frame *frame, rp_error *error)
{
    audio->now += frame->seconds;
    bool written = !audio->wav || write_up_to_now(audio, error);
    if (audio->mixer && rp_mixer_is_lost(audio->mixer))
        change_speakers(audio);
    if (audio->mixer) {
        follow_room(audio, &frame->audience);
        rp_voices_update(audio, frame);
        feed_beds(audio, frame);
        feed_drones(audio, frame);
    }
    audio->drones.asked_count = 0;
    audio->bed = (rp_bed){0};
    audio->onlookers.wanted = (rp_crowd){0};
    rp_marks_age(&audio->marks, (float)frame->seconds);
    play_cues(audio, frame);
    for (int seat = 0; seat < RP_MAX_SEATS; seat++) {
        rp_shakes_update(&audio->seats[seat], (float)frame->seconds);
        audio->seats[seat].surroundings = (rp_acoustics){0};
    }
    return written;
}
