/* From a few numbers to a sound's samples. */
#ifndef RP_AUDIO_SYNTH_H
#define RP_AUDIO_SYNTH_H

#include "audio/wave.h"
#include "rumpus/sound.h"

#define RP_PITCH_VARIES 0.03f /* up or down, from one playing to the next */

typedef enum rp_sound_kind {
    RP_SOUND_IMPACT,
    RP_SOUND_CRASH,
    RP_SOUND_SHATTER,
    RP_SOUND_BURST,
    RP_SOUND_STEP,
    RP_SOUND_SCRAPE,
    RP_SOUND_WHOOSH,
    RP_SOUND_BREATH_IN,
    RP_SOUND_BREATH_OUT,
    RP_SOUND_PING_WALL, /* its intensity is the wall's nearness */
    RP_SOUND_PING_OPEN,
    RP_SOUND_TONE,
    RP_SOUND_TUNE,
    RP_SOUND_SAMPLE,
    RP_SOUND_LOOP, /* made at full level, as its intensity may change while it plays */
    RP_SOUND_KINDS
} rp_sound_kind;

static inline bool rp_is_wreckage(rp_sound_kind kind)
{
    return kind == RP_SOUND_CRASH || kind == RP_SOUND_SHATTER || kind == RP_SOUND_BURST;
}

/* Each kind reads the fields that it needs. */
typedef struct rp_recipe {
    rp_sound_kind kind;
    rp_material material, against;
    rp_tone tone;
    rp_tune tune;
    float intensity; /* 0 to 1 */
    float size;      /* divides every pitch; 0: 1 */
    float seconds;
    float delay;         /* seconds of silence before it */
    const float *values; /* of a sample or a loop, whose pitch is left to the mixer */
    int count;
} rp_recipe;

/* Known without making the sound. */
float rp_recipe_peak(const rp_recipe *recipe);

/* Replaces the wave's samples. */
void rp_synthesise(rp_wave *wave, const rp_recipe *recipe, rp_random *random);

#endif
