/* A four-stroke engine: a puff from each cylinder in turn, down a pipe that rings. */
#ifndef RP_AUDIO_ENGINE_H
#define RP_AUDIO_ENGINE_H

#include "audio/filter.h"

enum { RP_LONGEST_PIPE = 512 }; /* samples, there and back */

/* Zeroed, it is stopped and ready. */
typedef struct rp_engine_voice {
    float rpm, load, level; /* as they have eased */
    float heat;             /* 0 to 1: of the exhaust, in which unburnt fuel pops */
    float phase;            /* from one firing to the next, 0 to 1 */
    float puff, width;      /* of this firing: its strength, and the share of the phase it lasts */
    float limiter;          /* a phase, in whose first part the sparks are cut */
    float build;            /* multiplies its resonances: no two engines are quite alike */
    float pop;
    int cylinder, pipe_at;
    float pipe[RP_LONGEST_PIPE], returning, offset;
    rp_filter body, bark, bang;
} rp_engine_voice;

/* Adds to the slice. */
void rp_engine_render(rp_engine_voice *voice, const rp_engine *engine, const rp_slice *slice);

#endif
