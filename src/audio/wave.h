/* One sound's samples, and the four things that all sounds are made of. Each of those rises from
 * silence and returns to it, so no sum of them can click. Times are in seconds. */
#ifndef RP_AUDIO_WAVE_H
#define RP_AUDIO_WAVE_H

#include "audio/filter.h"

/* Mono. Zeroed, it is empty. */
typedef struct rp_wave {
    float *samples;
    int count, capacity;
} rp_wave;

void rp_wave_free(rp_wave *wave);
void rp_wave_scale_to(rp_wave *wave, float peak);

/* A struck sine. */
typedef struct rp_struck_sine {
    float start, level, hz;
    float seconds; /* to fall by 60 dB */
} rp_struck_sine;

/* Struck noise, low-passed. */
typedef struct rp_burst {
    float start, level, cutoff;
    float time_constant;
} rp_burst;

/* A band of noise that swells and fades. */
typedef struct rp_hiss {
    float start, level, seconds;
    float hz, end_hz, q;
    float crest; /* the share of its length at which it is loudest */
    float grit;  /* 0: smooth; 1: it comes in grains */
} rp_hiss;

/* A note of the interface. */
typedef struct rp_tone_note {
    float start, seconds, hz;
    float end_hz; /* 0: no glide */
    bool buzzes;
} rp_tone_note;

void rp_wave_add_ring(rp_wave *wave, rp_struck_sine ring);
void rp_wave_add_burst(rp_wave *wave, rp_burst burst, rp_random *random);
void rp_wave_add_hiss(rp_wave *wave, rp_hiss hiss, rp_random *random);
void rp_wave_add_note(rp_wave *wave, rp_tone_note note);

/* A game's own values. Any that is not finite counts as zero. */
void rp_wave_add_values(rp_wave *wave, const float *values, int count);
/* Their end is faded into their start, which makes the wave a little shorter than they are. */
void rp_wave_add_loop(rp_wave *wave, const float *values, int count);

#endif
