/* Grip kit: finding a way up a boulder, and a brain that climbs it. */
#ifndef RUMPUS_ASCENT_H
#define RUMPUS_ASCENT_H

#include "rumpus/boulderer.h"

#define RP_WALK_IN 2.2f /* m of level ground that lead straight to an ascent's start */

typedef struct rp_ascent_step {
    rp_move move;
    float support;   /* of the limb, once it is placed */
    float meanwhile; /* in all, while it moves */
    float total;     /* in all, afterwards */
    float stamina;   /* that is needed from before it to the next rest */
    float steepness; /* of the body afterwards: -1 over a floor, 0 upright, 1 under a roof */
} rp_ascent_step;

typedef struct rp_ascent {
    /* It reaches the top, and a climber has been simulated all the way up it. If not, the steps
     * lead as high as was found, and there may be none. */
    bool found;
    rp_vec3 start; /* on the ground, within reach of the first hold */
    float yaw;     /* of the straight walk that leads there */
    const rp_ascent_step *steps;
    int step_count;
    float highest;    /* m: the highest hold */
    float seconds;    /* that the proving climb took */
    float difficulty; /* an estimate: about the V grade, and below 0 if it is easier than V0 */
    int stances_tried;
} rp_ascent;

/* Searches every side. The same boulder and height give the same answer on every machine. */
const rp_ascent *rp_ascent_find(const rp_boulder *boulder, float climber_height, rp_arena *arena);

/* On the V scale: "VB", "V0", "V1" and on. */
const char *rp_ascent_grade(float difficulty);

/* Zeroed, it is about to start. */
typedef struct rp_ascent_brain {
    int32_t step;     /* the next to make */
    int32_t attempts; /* that have failed */
    int32_t retries;  /* of this step */
    bool is_climbing; /* an attempt is under way */
    float wait;       /* seconds until it acts */
    float lost;       /* seconds for which it has got no nearer to the start, or the top */
} rp_ascent_brain;

extern const rp_schema rp_ascent_brain_schema;

/* What a CPU would do now. Lower levels dither and aim less well, until falls make them careful. */
rp_boulderer_input rp_ascent_think(rp_ascent_brain *brain, const rp_ascent *ascent,
                                   const rp_boulderer *climber, rp_difficulty difficulty,
                                   rp_random *random);
/* Whether it cannot walk to the start from where it is, and should be put back there. */
bool rp_ascent_is_lost(const rp_ascent_brain *brain);

#endif
