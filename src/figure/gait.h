/* Standing, walking, running and sprinting as one cycle, matched to the ground. */
#ifndef RP_FIGURE_GAIT_H
#define RP_FIGURE_GAIT_H

#include "figure/clip.h"

/* Cycles a second; a cycle is two steps. */
float rp_gait_cadence(rp_clips *clips, float speed);

/* velocity is level, and in the body's frame. `cycle` runs from 0 to 1. */
rp_key rp_gait_pose(rp_clips *clips, rp_vec3 velocity, float cycle, float idle_seconds);

#endif
