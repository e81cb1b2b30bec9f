#include "audio/timbre.h"

static const float LEVEL_RATE = 12, PITCH_RATE = 15; /* per second */
static const float WANDER_SHARE = 0.12f;             /* of the way to a random value, in a slice */
static const float GRAIN_KEPT = 0.994f;              /* from one sample to the next */
static const float TOP_OF_BAND = 2.5f;               /* times its middle */
static const float WHISTLE_POWER = 8 / 15.0f;        /* the mean of its square */

/* clang-format off */
static const struct grain {
    float level, low_hz, high_hz, q;
    float tone;    /* a whistle at the band's middle, beside noise at 1 */
    float wanders; /* the share by which that middle strays */
    float steady;  /* the noise between grains, which reach 2 */
    float grains;  /* a second */
    float beats;   /* how deeply they cut into it */
} GRAINS[RP_TIMBRE_COUNT] = {
    /*                     level   low_hz high_hz q     tone  wanders steady grains beats */
    [RP_TIMBRE_SQUEAL] = {0.06f,   780,  1180,   9,    1.3f, 0.16f,  1,     0,     0},
    [RP_TIMBRE_GRAVEL] = {0.085f,  500,  2300,   0.7f, 0,    0.5f,   0.45f, 140,   0},
    [RP_TIMBRE_ROLL]   = {0.06f,    90,   260,   0.8f, 0,    0.2f,   1,     0,     0},
    [RP_TIMBRE_RIDGES] = {0.22f,    85,   170,   2,    0.9f, 0,      1,     0,     1},
    [RP_TIMBRE_WIND]   = {0.05f,   350,  1300,   0.6f, 0,    0.5f,   1,     0,     0},
    [RP_TIMBRE_FLAP]   = {0.3f,    170,   380,   1.2f, 0,    0.3f,   1,     0,     1},
    [RP_TIMBRE_GRIND]  = {0.09f,  1500,  3300,   4,    0.2f, 0.6f,   0.6f,  90,    0.3f},
    [RP_TIMBRE_RATTLE] = {0.14f,  1500,  2600,   3,    0.6f, 0.05f,  1,     0,     0.9f},
    [RP_TIMBRE_FIRE]   = {0.07f,   500,  1500,   0.4f, 0,    0.9f,   0.3f,  22,    0},
};
/* clang-format on */

/* Close to a sine of that many turns, from 0 to 1, with a trace of its odd harmonics. */
static float whistle(float phase)
{
    float x = 2 * phase - 1;
    return 4 * x * (1 - fabsf(x));
}

static float beat_shape(float phase)
{
    float hump = 4 * phase * (1 - phase), narrow = hump * hump;
    return narrow * narrow;
}

void rp_timbre_render(rp_timbre_voice *voice, rp_timbre_kind kind, rp_timbre timbre,
                      const rp_slice *slice)
{
    if (voice->level == 0 && timbre.level == 0)
        return;
    const struct grain *grain = &GRAINS[kind];
    float level = voice->level;
    voice->level = rp_approach(level, timbre.level, LEVEL_RATE * RP_SLICE_SECONDS);
    voice->pitch =
        rp_mix(voice->pitch, timbre.pitch, level > 0 ? rp_ease(PITCH_RATE, RP_SLICE_SECONDS) : 1);
    voice->wander = rp_mix(voice->wander, rp_white_noise(slice->random), WANDER_SHARE);
    float hz = rp_mix(grain->low_hz, grain->high_hz, voice->pitch) * slice->pitch *
               (1 + grain->wanders * voice->wander);
    rp_filter_tune(&voice->band, hz, grain->q);
    rp_filter_tune(&voice->top, TOP_OF_BAND * hz, RP_FLAT_Q);
    int grain_at = rp_random_chance(slice->random, grain->grains * RP_SLICE_SECONDS)
                       ? rp_random_below(slice->random, RP_SLICE)
                       : -1;
    /* A narrow band lets less of the noise by, and this makes up for it. */
    float boost = sqrtf(grain->q * RP_SAMPLE_RATE / (RP_PI * hz));
    float step = (voice->level - level) / RP_SLICE, beats = timbre.beats * slice->pitch;
    for (int i = 0; i < RP_SLICE; i++, level += step) {
        voice->grain = i == grain_at ? rp_random_range(slice->random, 0.8f, 2)
                                     : rp_mix(grain->steady, voice->grain, GRAIN_KEPT);
        voice->beat = rp_phase_after(voice->beat, beats);
        voice->tone = rp_phase_after(voice->tone, hz);
        rp_filter_feed(&voice->band, slice->noise[RP_SLICE - 1 - i] * voice->grain);
        float tone = whistle(voice->tone), octave = 0.6f * (tone * tone - WHISTLE_POWER);
        rp_filter_feed(&voice->top, boost * voice->band.band + grain->tone * (tone + octave));
        slice->samples[i] += grain->level * level * voice->top.low *
                             rp_mix(1, beat_shape(voice->beat), grain->beats);
    }
}
