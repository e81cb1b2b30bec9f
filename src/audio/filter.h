/* What synthesis works with, a sample at a time. */
#ifndef RP_AUDIO_FILTER_H
#define RP_AUDIO_FILTER_H

#include "rumpus/random.h"
#include "rumpus/sound.h"

static inline int rp_samples_in(float seconds)
{
    return (int)(seconds * RP_SAMPLE_RATE + 0.5f);
}

static inline float rp_white_noise(rp_random *random)
{
    return rp_random_range(random, -1, 1);
}

/* The value times a random factor, which is within `share` of 1. */
static inline float rp_varied(rp_random *random, float value, float share)
{
    return value * rp_random_range(random, 1 - share, 1 + share);
}

/* Moves a phase, in turns, on by one sample. */
static inline float rp_phase_after(float phase, float hz)
{
    phase += hz / RP_SAMPLE_RATE;
    return phase >= 0 && phase < 1 ? phase : phase - floorf(phase);
}

enum { RP_SLICE = 120 }; /* samples, for which a filter's tuning holds still */
#define RP_SLICE_SECONDS (RP_SLICE / (float)RP_SAMPLE_RATE)

/* A moment of a sound that is made as it plays. */
typedef struct rp_slice {
    float *samples;
    const float *noise; /* as many, and white */
    rp_random *random;
    float pitch; /* multiplies every frequency */
} rp_slice;

/* A two-pole state-variable filter, which stays stable however it is swept. */
typedef struct rp_filter {
    float slope, damping, feedback;
    float memory[2];
    float low, band; /* its outputs; both pass their own frequencies at unit gain */
} rp_filter;

#define RP_FLAT_Q 0.707f

static inline void rp_filter_tune(rp_filter *filter, float hz, float q)
{
    const float highest = 0.45f;
    filter->slope = tanf(RP_PI * rp_min(hz / RP_SAMPLE_RATE, highest));
    filter->damping = 1 / q;
    filter->feedback = 1 / (1 + filter->slope * (filter->slope + filter->damping));
}

static inline void rp_filter_feed(rp_filter *filter, float sample)
{
    float *memory = filter->memory;
    float band = filter->feedback * (memory[0] + filter->slope * (sample - memory[1]));
    filter->low = memory[1] + filter->slope * band;
    filter->band = band * filter->damping;
    memory[0] = 2 * band - memory[0];
    memory[1] = 2 * filter->low - memory[1];
}

#endif
