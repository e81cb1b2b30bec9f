/* A soldier's rifle. Its grip is at its origin, and it points along -z. */
#ifndef RP_FIGURE_RIFLE_H
#define RP_FIGURE_RIFLE_H

#include "figure/skeleton.h"

#define RP_RIFLE_MUZZLE ((rp_vec3){0, 0.09f, -0.78f})

rp_mesh rp_rifle_mesh(void);

/* In the right hand. It points over the left hand while that is near, and else along the arm. */
rp_pose rp_rifle_pose(const rp_skeleton *skeleton, const rp_pose *joints);

#endif
