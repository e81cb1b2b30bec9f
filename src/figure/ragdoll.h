/* A limp body. Its joints keep their momentum, as pulls for the solver, which supplies the bones,
 * their ranges and the collisions. It is carried along with the place where the rules have it. */
#ifndef RP_FIGURE_RAGDOLL_H
#define RP_FIGURE_RAGDOLL_H

#include "figure/solver.h"

enum { RP_RAGDOLL_POINTS = 13 };

#define RP_GRAB_SECONDS 0.16f /* to stop being limp, on the rock */

/* A zeroed one is not limp. Places and velocities are measured from the motion's own. */
typedef struct rp_ragdoll {
    float limpness; /* 0 to 1 */
    float daze;     /* seconds until it starts to pull itself together */
    bool airborne;
    bool is_told;             /* the motion says how limp it is, and has a clip for it */
    rp_vec3 carrier_velocity; /* the last motion's */
    rp_vec3 places[RP_RAGDOLL_POINTS], velocities[RP_RAGDOLL_POINTS];
} rp_ragdoll;

/* Goes limp or recovers, as the motion has it. `chance`, from -1 to 1, picks the way it tumbles. */
void rp_ragdoll_follow(rp_ragdoll *ragdoll, const rp_motion *motion, float chance, float seconds);
/* While it is limp: adds its pulls to a goal, and slackens the goal's tone. `angles` are the
 * last frame's. */
void rp_ragdoll_pull(const rp_ragdoll *ragdoll, const rp_angles *angles, rp_vec3 carrier,
                     float seconds, rp_goal *goal);
/* Every frame: learns where the body went. */
void rp_ragdoll_note(rp_ragdoll *ragdoll, const rp_rig *rig, const rp_rock *rock, rp_vec3 carrier,
                     float seconds);

#endif
