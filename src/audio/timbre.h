/* What a drone has besides its engine: bands of noise that come in grains or in beats. */
#ifndef RP_AUDIO_TIMBRE_H
#define RP_AUDIO_TIMBRE_H

#include "audio/filter.h"

/* Zeroed, it is silent and ready. */
typedef struct rp_timbre_voice {
    float level, pitch; /* as they have eased */
    float wander;       /* of the pitch, -1 to 1 */
    float grain;
    float beat, tone; /* phases */
    rp_filter band, top;
} rp_timbre_voice;

/* Adds to the slice. */
void rp_timbre_render(rp_timbre_voice *voice, rp_timbre_kind kind, rp_timbre timbre,
                      const rp_slice *slice);

#endif
