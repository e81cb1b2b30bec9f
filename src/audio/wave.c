#include "audio/wave.h"

#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

static const float SIXTY_DECIBELS = 6.9078f; /* time constants */
static const float STRIKE_SECONDS = 0.0005f, RELEASE_SECONDS = 0.002f, NOTE_ATTACK = 0.0025f;
static const float SEAM_SECONDS = 0.01f;
static const float HIGHEST_HZ = 20000, GRAIN_HZ = 90;
enum { RETUNE_EVERY = 32, HIGHEST_BUZZ_HARMONIC = 7 };

void rp_wave_free(rp_wave *wave)
{
    free(wave->samples);
    *wave = (rp_wave){0};
}

void rp_wave_scale_to(rp_wave *wave, float peak)
{
    float highest = 0;
    for (int i = 0; i < wave->count; i++)
        highest = rp_max(highest, fabsf(wave->samples[i]));
    for (int i = 0; i < wave->count && highest > 0; i++)
        wave->samples[i] *= peak / highest;
}

/* Lengthens the wave with silence if it must. */
static float *stretch_at(rp_wave *wave, float start, int count)
{
    int first = rp_samples_in(start), end = first + rp_max_int(count, 1);
    if (end > wave->count) {
        wave->samples = rp_grow(wave->samples, &wave->capacity, end, sizeof *wave->samples);
        memset(wave->samples + wave->count, 0, (end - wave->count) * sizeof *wave->samples);
        wave->count = end;
    }
    return wave->samples + first;
}

static float struck(int index, int count)
{
    return rp_smoothstep(0, STRIKE_SECONDS * RP_SAMPLE_RATE, index) *
           rp_smoothstep(0, RELEASE_SECONDS * RP_SAMPLE_RATE, count - 1 - index);
}

/* A point that spirals inwards costs four products a sample, and no sine. */
void rp_wave_add_ring(rp_wave *wave, rp_struck_sine ring)
{
    if (ring.hz > HIGHEST_HZ)
        return;
    int count = rp_samples_in(ring.seconds);
    float *samples = stretch_at(wave, ring.start, count);
    float angle = 2 * RP_PI * ring.hz / RP_SAMPLE_RATE;
    float kept = expf(-SIXTY_DECIBELS / (ring.seconds * RP_SAMPLE_RATE));
    rp_vec2 turn = {kept * cosf(angle), kept * sinf(angle)}, at = {ring.level, 0};
    for (int i = 0; i < count; i++) {
        samples[i] += at.y * struck(i, count);
        at = (rp_vec2){at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x};
    }
}

void rp_wave_add_burst(rp_wave *wave, rp_burst burst, rp_random *random)
{
    int count = rp_samples_in(burst.time_constant * SIXTY_DECIBELS);
    float *samples = stretch_at(wave, burst.start, count);
    float kept = expf(-1 / (burst.time_constant * RP_SAMPLE_RATE));
    rp_filter filter = {0};
    rp_filter_tune(&filter, burst.cutoff, RP_FLAT_Q);
    for (int i = 0; i < count; i++) {
        rp_filter_feed(&filter, rp_white_noise(random));
        samples[i] += filter.low * burst.level * struck(i, count);
        burst.level *= kept;
    }
}

void rp_wave_add_hiss(rp_wave *wave, rp_hiss hiss, rp_random *random)
{
    const float top_of_band = 2.5f; /* times its middle: two poles alone leave too much above */
    int count = rp_samples_in(hiss.seconds);
    float *samples = stretch_at(wave, hiss.start, count);
    uint32_t grains = rp_random_bits(random);
    rp_filter band = {0}, top = {0};
    for (int i = 0; i < count; i++) {
        float share = i / (float)count;
        if (i % RETUNE_EVERY == 0) {
            float hz = rp_mix(hiss.hz, hiss.end_hz, share);
            rp_filter_tune(&band, hz, hiss.q);
            rp_filter_tune(&top, hz * top_of_band, RP_FLAT_Q);
        }
        rp_filter_feed(&band, rp_white_noise(random));
        rp_filter_feed(&top, band.band);
        float level = rp_smoothstep(0, hiss.crest, share) * rp_smoothstep(1, hiss.crest, share);
        if (hiss.grit > 0)
            level *= 1 + hiss.grit * rp_noise(grains, share * hiss.seconds * GRAIN_HZ, 0);
        samples[i] += top.low * hiss.level * level;
    }
}

void rp_wave_add_note(rp_wave *wave, rp_tone_note note)
{
    int count = rp_samples_in(note.seconds), harmonics = note.buzzes ? HIGHEST_BUZZ_HARMONIC : 1;
    float *samples = stretch_at(wave, note.start, count);
    float phase = 0, end_hz = note.end_hz > 0 ? note.end_hz : note.hz;
    for (int i = 0; i < count; i++) {
        float share = i / (float)count;
        float level = rp_min(share * note.seconds / NOTE_ATTACK, 1) * (1 - share) * (1 - share);
        for (int harmonic = 1; harmonic <= harmonics; harmonic += 2)
            samples[i] += level * sinf(2 * RP_PI * phase * harmonic) / harmonic;
        phase = rp_phase_after(phase, rp_mix(note.hz, end_hz, share));
    }
}

static float finite_or_zero(float value)
{
    return isfinite(value) ? value : 0;
}

void rp_wave_add_values(rp_wave *wave, const float *values, int count)
{
    float *samples = stretch_at(wave, 0, count);
    for (int i = 0; i < count; i++)
        samples[i] += finite_or_zero(values[i]) * struck(i, count);
}

void rp_wave_add_loop(rp_wave *wave, const float *values, int count)
{
    int seam = rp_min_int(rp_samples_in(SEAM_SECONDS), count / 2), length = count - seam;
    float *samples = stretch_at(wave, 0, length);
    for (int i = 0; i < length; i++) {
        float value = finite_or_zero(values[i]);
        if (i < seam)
            value = rp_mix(finite_or_zero(values[length + i]), value, rp_smoothstep(0, seam, i));
        samples[i] += value;
    }
}
