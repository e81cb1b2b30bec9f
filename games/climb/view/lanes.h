/* Where the faces stand: side by side, centred on x = 0, in seat order from the left. */
#ifndef CLIMB_LANES_H
#define CLIMB_LANES_H

#include "../sim/climb.h"

static inline rp_vec3 climb_lane_origin(int lane, int lane_count)
{
    return rp_v3((lane - (lane_count - 1) * 0.5f) * CLIMB_LANE_SPACING, 0, 0);
}

/* The start menu's line-up stands this far out, so that the summit shows above its heads. */
static inline float climb_line_up_z(const rp_wall *wall)
{
    return rp_clamp(2.7f * wall->height, 30, 130);
}

#endif
