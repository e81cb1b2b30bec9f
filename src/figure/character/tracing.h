/* Reads a stretch of a model's own clip as our key poses. */
#ifndef RP_FIGURE_TRACING_H
#define RP_FIGURE_TRACING_H

#include "figure/character/fitting.h"
#include "figure/clip.h"

enum { RP_TRACE_STEPS = 4 * (RP_MAX_KEYS - 1) };

/* Even steps, with both ends. It is turned to face forwards, stays on the spot, and has its lowest
 * foot on the ground at its lowest. */
typedef struct rp_traced_clip {
    rp_key keys[RP_TRACE_STEPS + 1];
    float lifts[RP_TRACE_STEPS + 1]; /* metres from the ground to the lower foot */
} rp_traced_clip;

/* From and to are in seconds. False if the clip gives what is not a number. */
bool rp_trace_take(rp_traced_clip *trace, const rp_anatomy *anatomy, const rp_fitting *fitting,
                   const rp_model_clip *clip, float from, float to);

#endif
