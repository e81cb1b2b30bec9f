/* Finds the pose nearest to a wished one that reaches its targets, keeps every joint in range, and
 * keeps the body out of the rock and out of itself. */
#ifndef RP_FIGURE_SOLVER_H
#define RP_FIGURE_SOLVER_H

#include "figure/hull.h"
#include "figure/rock.h"

enum { RP_MAX_PULLS = 32 };

#define RP_FIRM_PULL 24.0f /* the weight of one that must be met */

/* Draws a point of the body to a place. A weight of 1 is as strong as the hips' wish to stay. */
typedef struct rp_pull {
    int joint;
    rp_vec3 point; /* in the joint's frame */
    rp_vec3 target;
    float weight;
} rp_pull;

typedef struct rp_goal {
    const rp_skeleton *skeleton;
    const rp_hull *hull;
    const rp_rock *rock;
    rp_pose root;
    rp_angles wish;
    float tone;       /* scales every joint's stiffness; above 0 */
    float settled;    /* a step this short is the last, in radians or metres */
    bool striding;    /* legs may pass through each other, rather than trip */
    bool is_yielding; /* flesh is soft enough for a limb to press past it, and that is no fault */
    int pull_count;
    rp_pull pulls[RP_MAX_PULLS];
} rp_goal;

void rp_goal_pull(rp_goal *goal, rp_pull pull); /* one of no weight is left out */

/* Improves the angles in at most so many rounds. Returns the worst fault that is left: the metres
 * by which a firm pull is missed, or the body is in the rock, a knob or itself. */
float rp_solve(const rp_goal *goal, int rounds, rp_angles *angles);

#endif
