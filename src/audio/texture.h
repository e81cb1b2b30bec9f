/* What a drone has besides its engine: bands of noise that come in grains or in beats. */
#ifndef RP_AUDIO_TEXTURE_H
#define RP_AUDIO_TEXTURE_H

#include "audio/filter.h"

/* Zeroed, it is silent and ready. */
typedef struct rp_texture_voice {
    float level, pitch; /* as they have eased */
    float wander;       /* of the pitch, -1 to 1 */
    float grain;
    float beat, tone; /* phases */
    rp_filter band, top;
} rp_texture_voice;

/* Adds to the slice. */
void rp_texture_render(rp_texture_voice *voice, rp_texture_kind kind, rp_texture texture,
                       const rp_slice *slice);

#endif
