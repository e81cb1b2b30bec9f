/* Turns a posture and footwork into the places of the bones. */
#ifndef PET_DOG_RIG_H
#define PET_DOG_RIG_H

#include "gait.h"

/* What the mover adds to a posture, by itself. */
typedef struct dog_stirring {
    float wag_phase;   /* radians */
    float breath;      /* -1 to 1 */
    rp_vec3 ear_swing; /* in the ground's frame; 1 is about a radian */
} dog_stirring;

/* Each joint's place, and its turn from how it was modelled, in the ground's frame. */
typedef struct dog_skeleton {
    rp_pose joints[DOG_BONES];
} dog_skeleton;

void dog_rig(dog_skeleton *skeleton, const dog_build *build, const dog_posture *posture,
             const dog_gait *gait, const dog_footing *footing, const dog_stirring *stirring);
/* Where a bone has taken a point of the model. */
rp_vec3 dog_carried(const dog_skeleton *skeleton, const dog_build *build, int bone, rp_vec3 point);

#endif
