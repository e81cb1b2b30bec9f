/* The sounds that are playing. One that must make way is faded, as cutting it off would click, and
 * so there are more channels than voices. */
#include "audio/core.h"

#include "audio/materials.h"

enum { MOST_VOICES = 32 };
static const float FADE_SECONDS = 0.1f; /* the mixer ramps a gain within one of its own periods */
static const float LOOK_EVERY = 0.1f;   /* seconds, for a wall in the way */
static const float MUFFLE_RATE = 20;    /* per second */

static const float LOUDEST_DIN = 0.55f, LEAST_ROOM = 0.03f; /* peaks */
static const float DIN_FADES = 5;                           /* per second */

static const float SPEED_OF_SOUND = 343, FASTEST_PASS = 150; /* m/s; any faster is a camera's cut */
static const float DOPPLER_RATE = 15;                        /* per second */
static const float LOOP_WANDERS = 0.004f, WANDER_HZ = 1.7f;  /* so that no two rounds are alike */

float rp_share_through(const rp_audio *audio, const rp_audience *audience,
                       const rp_listener *listener, rp_spot spot)
{
    return rp_is_behind_wall(audience, listener, spot)
               ? rp_resonance_of(rp_surroundings_of(audio, listener)->walls)->through
               : 1;
}

static float loop_pitch(rp_voice *voice, float distance, float seconds)
{
    float gained = distance - voice->distance;
    if (voice->age > 0 && fabsf(gained) < FASTEST_PASS * seconds)
        voice->receding = rp_mix(voice->receding, gained / seconds, rp_ease(DOPPLER_RATE, seconds));
    voice->distance = distance;
    float wander = 1 + LOOP_WANDERS * rp_noise(voice->cue.loop, voice->age * WANDER_HZ, 0);
    return wander * SPEED_OF_SOUND / (SPEED_OF_SOUND + voice->receding);
}

static rp_placing follow(const rp_audio *audio, rp_voice *voice, const rp_audio_frame *frame)
{
    const rp_cue *cue = &voice->cue;
    rp_placing placing = {.gain = 1, .treble = 1};
    if (cue->whence == RP_FROM_BEARING)
        placing = rp_place_bearing(cue->bearing);
    if (cue->whence == RP_FROM_SPOT) {
        const rp_listener *listener = rp_nearest_listener(&frame->audience, cue->spot);
        if (voice->age >= voice->next_look) {
            voice->wanted_through = rp_share_through(audio, &frame->audience, listener, cue->spot);
            voice->next_look = voice->age + LOOK_EVERY;
        }
        voice->through = rp_mix(voice->through, voice->wanted_through,
                                voice->age > 0 ? rp_ease(MUFFLE_RATE, (float)frame->seconds) : 1);
        placing = rp_place_spot(listener, cue->spot, voice->through);
        if (cue->loop) { /* it may begin anywhere in its wave, so it begins in silence */
            placing.gain *= voice->age > 0 ? cue->recipe.intensity : 0;
            voice->detune =
                loop_pitch(voice, rp_distance_to(listener, cue->spot), (float)frame->seconds);
        }
    }
    if (cue->recipe.values)
        placing.pitch = voice->detune / cue->recipe.size;
    placing.gain *= frame->effects_gain * (1 - cue->ducking);
    return placing;
}

static void fade(rp_audio *audio, rp_voice *voice)
{
    rp_mixer_fade(audio->mixer, (int)(voice - audio->voices));
    voice->state = RP_VOICE_FADING;
    voice->age = 0;
}

/* Sounds are struck, and die away: by half way, little of one is left. The interface is always
 * heard.
 */
static float claim_of(const rp_voice *voice)
{
    if (voice->cue.whence != RP_FROM_SPOT)
        return INFINITY;
    float left = rp_max(1 - voice->age / voice->seconds, 0);
    return voice->cue.loudness * left * left;
}

/* NULL if every voice has a better claim, or every channel is taken. */
static rp_voice *make_room(rp_audio *audio, float claim)
{
    rp_voice *unused = NULL, *quietest = NULL;
    int live = 0;
    for (rp_voice *voice = audio->voices; voice < audio->voices + RP_MIXER_CHANNELS; voice++) {
        if (voice->state == RP_VOICE_FREE && !unused)
            unused = voice;
        if (voice->state != RP_VOICE_LIVE)
            continue;
        live++;
        if (!quietest || claim_of(voice) < claim_of(quietest))
            quietest = voice;
    }
    if (live < MOST_VOICES || !unused)
        return unused;
    if (claim_of(quietest) >= claim)
        return NULL;
    fade(audio, quietest);
    return unused;
}

/* False if no voice has that loop yet. */
static bool renew(rp_audio *audio, const rp_cue *cue, const rp_audio_frame *frame)
{
    for (int channel = 0; channel < RP_MIXER_CHANNELS; channel++) {
        rp_voice *voice = &audio->voices[channel];
        if (voice->state != RP_VOICE_LIVE || voice->cue.loop != cue->loop)
            continue;
        voice->cue = *cue;
        voice->renewed = true;
        rp_mixer_place(audio->mixer, channel, follow(audio, voice, frame));
        return true;
    }
    return false;
}

float rp_voices_din(const rp_audio *audio)
{
    float din = 0;
    for (const rp_voice *voice = audio->voices; voice < audio->voices + RP_MIXER_CHANNELS; voice++)
        if (voice->state == RP_VOICE_LIVE && rp_is_wreckage(voice->cue.recipe.kind))
            din += voice->cue.loudness * (1 - voice->cue.ducking) * expf(-DIN_FADES * voice->age);
    return rp_min(din / LOUDEST_DIN, 1);
}

/* In a pile-up, each piece of wreckage takes only the headroom that the others have left. */
static float ducking_of(const rp_audio *audio, const rp_cue *cue)
{
    if (!rp_is_wreckage(cue->recipe.kind))
        return 0;
    float room = rp_max(LOUDEST_DIN * (1 - rp_voices_din(audio)), LEAST_ROOM);
    return 1 - rp_min(room / cue->loudness, 1);
}

void rp_voices_start(rp_audio *audio, const rp_cue *cue, const rp_audio_frame *frame)
{
    if (cue->loop && renew(audio, cue, frame))
        return;
    rp_voice fresh = {RP_VOICE_LIVE, *cue, .seconds = INFINITY, .renewed = true};
    fresh.cue.ducking = ducking_of(audio, cue);
    rp_voice *voice = make_room(audio, claim_of(&fresh));
    if (!voice)
        return;
    rp_synthesise(&audio->wave, &cue->recipe, &audio->synth_random);
    *voice = fresh;
    voice->detune = rp_varied(&audio->synth_random, 1, RP_PITCH_VARIES);
    if (!cue->loop)
        voice->seconds = audio->wave.count / (float)RP_SAMPLE_RATE;
    rp_mixer_play(audio->mixer, (int)(voice - audio->voices), &audio->wave, cue->loop,
                  follow(audio, voice, frame));
}

void rp_voices_update(rp_audio *audio, const rp_audio_frame *frame)
{
    for (int channel = 0; channel < RP_MIXER_CHANNELS; channel++) {
        rp_voice *voice = &audio->voices[channel];
        if (voice->state == RP_VOICE_FREE)
            continue;
        bool has_faded = voice->state == RP_VOICE_FADING && voice->age > FADE_SECONDS;
        voice->age += (float)frame->seconds;
        if (has_faded || !rp_mixer_is_playing(audio->mixer, channel)) {
            rp_mixer_stop(audio->mixer, channel);
            voice->state = RP_VOICE_FREE;
        } else if (voice->state == RP_VOICE_LIVE && !voice->cue.loop) {
            rp_mixer_place(audio->mixer, channel, follow(audio, voice, frame));
        } else if (voice->state == RP_VOICE_LIVE && !voice->renewed) {
            fade(audio, voice);
        }
        voice->renewed = false;
    }
}

void rp_voices_fade_world(rp_audio *audio)
{
    for (rp_voice *voice = audio->voices; voice < audio->voices + RP_MIXER_CHANNELS; voice++)
        if (voice->state == RP_VOICE_LIVE && voice->cue.whence != RP_FROM_NOWHERE)
            fade(audio, voice);
}
