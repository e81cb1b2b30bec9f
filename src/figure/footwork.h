/* Feet for a body that has no gait. Each stays where it was put until its place in the key pose has
 * moved too far from there, and then steps, to where that place is about to be. */
#ifndef RP_FIGURE_FOOTWORK_H
#define RP_FIGURE_FOOTWORK_H

#include "figure/clip.h"
#include "figure/skeleton.h"

/* Places are of the ball of the foot, in the world, without their height. */
typedef struct rp_foot {
    rp_vec3 place, due; /* where it is, and where the key has it */
    rp_vec3 drift;      /* m/s of `due` */
    bool is_stepping;
    float progress; /* of the step, 0 to 1 */
    float height;   /* metres, at the top of the step */
} rp_foot;

/* A zeroed one takes its first pose as it comes. */
typedef struct rp_footwork {
    bool started;
    rp_foot feet[2];
    rp_side last_down;
} rp_footwork;

/* Moves on by `seconds`, and rewrites the key's feet. */
void rp_footwork_step(rp_footwork *footwork, const rp_skeleton *skeleton, rp_pose root,
                      float seconds, rp_key *key);

#endif
