/* Reading what a player means from how they move and look, for a companion to act on. */
#ifndef RUMPUS_INTENT_H
#define RUMPUS_INTENT_H

#include "rumpus/orders.h"

/* The last that applies wins. */
typedef enum rp_intent_kind {
    RP_INTENT_IDLE,        /* still for 1.5 s */
    RP_INTENT_WALKING,     /* at 0.5 m/s or more; a shorter stop does not end it, or the next */
    RP_INTENT_RUNNING,     /* at 4 m/s or more */
    RP_INTENT_LOOKING,     /* at a thing within 8 degrees of the view and 25 m, for 0.6 s */
    RP_INTENT_APPROACHING, /* moving within 25 degrees of a thing that is nearer than 5 m */
} rp_intent_kind;

/* For a game's state; a view is shown the first two. Zeroed, it is idle. */
typedef struct rp_intent {
    rp_intent_kind kind;
    int32_t thing; /* that it is about, when looking or approaching */

    rp_intent_kind pace;
    int32_t watched;
    int32_t watched_ticks, still_ticks;
} rp_intent;

extern const rp_schema rp_intent_schema;

typedef struct rp_gaze {
    rp_vec3 eye, way; /* a unit vector */
} rp_gaze;

/* Once a tick. The player is one of the things; what someone holds does not count. */
void rp_intent_read(rp_intent *intent, const rp_thing *things, int count, int player, rp_gaze gaze);

#endif
