/* How each material sounds. */
#ifndef RP_AUDIO_MATERIALS_H
#define RP_AUDIO_MATERIALS_H

#include "rumpus/sound.h"

enum { RP_MAX_MODES = 5 };

typedef struct rp_resonance {
    float hz, ratios[RP_MAX_MODES]; /* of its modes; a zero ends them */
    float ring;                     /* seconds for the first to fall by 60 dB */
    float tilt;                     /* mode i dies 1 + tilt * i times faster... */
    float brightness;               /* ...and starts at this to the power i */
    float noise, noise_seconds, cutoff;
    float through; /* the share of a sound that a wall of it lets by */
    float grit;    /* how much it crunches underfoot, 0 to 1 */
} rp_resonance;

const rp_resonance *rp_resonance_of(rp_material material);

#endif
