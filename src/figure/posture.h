/* From a stance to the bones that are drawn: the solver's goal, and its answer from frame to
 * frame. */
#ifndef RP_FIGURE_POSTURE_H
#define RP_FIGURE_POSTURE_H

#include "figure/ragdoll.h"
#include "figure/stance.h"

/* A zeroed one has no past. */
typedef struct rp_posture {
    bool taken;
    rp_angles wish, angles; /* the last frame's */
    rp_vec3 place;          /* of its root */
    rp_vec3 knuckles[2], toes[2];
    rp_ragdoll ragdoll;
    float slipping; /* seconds for which limbs may still press past flesh */
    float shaken;   /* 1 while limp, and fading afterwards: the hands are not held steady */
} rp_posture;

/* Places every bone but the halfway ones. `carrier` is the motion's position. */
void rp_posture_take(rp_posture *posture, const rp_stance *stance, const rp_skeleton *skeleton,
                     const rp_hull *hull, rp_vec3 carrier, float seconds, rp_pose *bones);

/* The same with no solving: the sketch as it stands. */
void rp_posture_sketch(rp_posture *posture, const rp_stance *stance, const rp_skeleton *skeleton,
                       rp_pose *bones);

#endif
