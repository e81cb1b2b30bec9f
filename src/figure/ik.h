/* Inverse kinematics for a limb of two equal bones. */
#ifndef RP_FIGURE_IK_H
#define RP_FIGURE_IK_H

#include "rumpus/maths.h"

typedef struct rp_limb_chain {
    rp_vec3 root, middle, end;
    rp_vec3 bend; /* the unit vector from the line between the ends to the middle */
} rp_limb_chain;

/* Bends towards `hint`. A goal that is too far or too near is pointed at. */
rp_limb_chain rp_limb_reach(rp_vec3 root, rp_vec3 goal, float bone, rp_vec3 hint);

/* Swivels the middle about the line between the ends, by the shorter way, until it has moved
 * `distance` along the unit vector `away` or stands out to the side. */
rp_limb_chain rp_limb_swivel(rp_limb_chain limb, rp_vec3 away, float distance);

/* The two bones' poses. The bend is along their +z if `facing` is 1, and their -z if it is -1. */
void rp_limb_bones(const rp_limb_chain *limb, float facing, rp_pose bones[2]);

/* Turns a hand or a foot, whose `axis` should line up with `limb`, at least `share` of the way
 * there, and to within `range` radians. Both are unit vectors. */
rp_quat rp_give_way(rp_quat rotation, rp_vec3 axis, rp_vec3 limb, float share, float range);

#endif
