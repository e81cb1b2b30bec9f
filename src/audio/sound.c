/* The calls that ask for sounds. */
#include "audio/core.h"

static const float SILENT_SPEED = 0.8f, FULL_SPEED = 9;
static const float SHORTEST = 0.02f, LONGEST = 3; /* seconds */
static const float SMALLEST = 0.1f, LARGEST = 10;

enum { LONGEST_SAMPLE = 10 * RP_SAMPLE_RATE };

enum { PING_DIRECTIONS = 8 };
static const float PING_RANGE = 12, PING_SPACING = 0.07f;

static bool is_finite(rp_spot spot)
{
    return isfinite(rp_length(spot.position)) && isfinite(rp_length(spot.origin));
}

void rp_audio_cue(rp_audio *audio, rp_cue cue)
{
    rp_recipe *recipe = &cue.recipe;
    int tone = recipe->tone;
    if (!audio || audio->cue_count == RP_MAX_CUES || !is_finite(cue.spot) || tone < 0 ||
        tone > RP_TONE_ERROR)
        return;
    recipe->intensity = rp_clamp(recipe->intensity, 0, 1);
    recipe->seconds = rp_clamp(recipe->seconds, SHORTEST, LONGEST);
    recipe->size = recipe->size > 0 ? rp_clamp(recipe->size, SMALLEST, LARGEST) : 1;
    audio->cues[audio->cue_count++] = cue;
}

void rp_sound_impact(rp_audio *audio, const rp_impact *impact)
{
    rp_recipe recipe = {RP_SOUND_IMPACT,      impact->material,
                        impact->against,      .intensity = impact->intensity,
                        .size = impact->size, .delay = rp_clamp(impact->delay, 0, LONGEST)};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = impact->at, .pair = impact->pair});
}

float rp_impact_intensity(float speed)
{
    return rp_clamp((speed - SILENT_SPEED) / (FULL_SPEED - SILENT_SPEED), 0, 1);
}

void rp_sound_step(rp_audio *audio, rp_spot at, rp_material ground, float intensity)
{
    rp_audio_cue(audio, (rp_cue){{RP_SOUND_STEP, ground, .intensity = intensity}, .spot = at});
}

void rp_sound_scrape(rp_audio *audio, rp_spot at, rp_material on, float intensity, float seconds)
{
    rp_recipe recipe = {RP_SOUND_SCRAPE, on, .intensity = intensity, .seconds = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = at});
}

void rp_sound_whoosh(rp_audio *audio, rp_spot at, float intensity, float seconds)
{
    rp_recipe recipe = {RP_SOUND_WHOOSH, .intensity = intensity, .seconds = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = at});
}

void rp_sound_crowd(rp_audio *audio, rp_crowd crowd)
{
    if (audio)
        audio->onlookers.wanted = (rp_crowd){rp_clamp(crowd.roar, 0, 1), rp_clamp(crowd.gasp, 0, 1),
                                             rp_clamp(crowd.applause, 0, 1)};
}

void rp_sound_sample(rp_audio *audio, const rp_sample *sample)
{
    rp_recipe recipe = {sample->loop ? RP_SOUND_LOOP : RP_SOUND_SAMPLE, .intensity = sample->level,
                        .size = sample->pitch > 0 ? 1 / sample->pitch : 1, .values = sample->values,
                        .count = rp_min_int(sample->count, LONGEST_SAMPLE)};
    if (sample->values && sample->count > 0)
        rp_audio_cue(audio, (rp_cue){recipe, .spot = sample->at, .loop = sample->loop});
}

void rp_audio_tone_after(rp_audio *audio, rp_tone tone, float seconds)
{
    rp_recipe recipe = {RP_SOUND_TONE, .tone = tone, .delay = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .whence = RP_FROM_NOWHERE});
}

void rp_sound_tone(rp_audio *audio, rp_tone tone)
{
    rp_audio_tone_after(audio, tone, 0);
}

void rp_sound_tone_for(rp_audio *audio, int seat, rp_tone tone)
{
    rp_recipe recipe = {RP_SOUND_TONE, .tone = tone};
    if (seat >= 0)
        rp_audio_cue(audio, (rp_cue){recipe, RP_FROM_NOWHERE, .is_for_seat = true, .seat = seat});
}

void rp_sound_surround(rp_audio *audio, int seat, const rp_surroundings *surroundings)
{
    if (audio && seat >= 0 && seat < RP_MAX_SEATS)
        audio->seats[seat].surroundings = *surroundings;
}

const rp_surroundings *rp_surroundings_of(const rp_audio *audio, const rp_listener *listener)
{
    return &audio->seats[rp_max_int(listener->seat, 0)].surroundings;
}

void rp_audio_ping(rp_audio *audio, const rp_audience *audience, int listener, rp_vec3 head)
{
    const rp_listener *ears = &audience->listeners[listener];
    rp_vec3 from = rp_sub(head, rp_surroundings_of(audio, ears)->origin);
    float ahead = rp_yaw_of(rp_sub(ears->target, ears->eye));
    for (int i = 0; i < PING_DIRECTIONS; i++) {
        float bearing = 2 * RP_PI * i / PING_DIRECTIONS;
        rp_vec3 to = rp_add_scaled(from, rp_heading(ahead - bearing), PING_RANGE);
        rp_hit hit;
        bool is_wall = audience->physics && rp_physics_ray(audience->physics, from, to, &hit);
        rp_recipe recipe = {is_wall ? RP_SOUND_PING_WALL : RP_SOUND_PING_OPEN,
                            .intensity = is_wall ? 1 - hit.share : 0, .delay = i * PING_SPACING};
        rp_audio_cue(audio,
                     (rp_cue){recipe, RP_FROM_BEARING, .bearing = bearing, .listener = listener});
    }
}
