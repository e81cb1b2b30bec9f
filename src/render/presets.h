/* What each quality stands for. */
#ifndef RP_RENDER_PRESETS_H
#define RP_RENDER_PRESETS_H

#include "rumpus/scene.h"

typedef struct rp_preset {
    int shadow_size; /* texels along each map's side */
    int near_maps;   /* drawn for each view in each frame; 0: the land's map is read per vertex */
    int shadow_taps; /* along each side of the filter; 0: the sun casts no shadows */
    int samples;     /* for each pixel; 0: straight into the window */
} rp_preset;

static inline rp_preset rp_preset_of(rp_quality quality)
{
    static const rp_preset presets[] = {
        [RP_QUALITY_LOW] = {.shadow_size = 1024, .shadow_taps = 1},
        [RP_QUALITY_MEDIUM] = {.shadow_size = 1280, .near_maps = 1, .shadow_taps = 1},
        [RP_QUALITY_HIGH] = {.shadow_size = 2560, .near_maps = 2, .shadow_taps = 3, .samples = 4},
    };
    return presets[quality];
}

#endif
