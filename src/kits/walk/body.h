/* How a walker meets the world. Its trunk is a capsule that floats a step above the soles, and is
 * pushed out of whatever it enters; its legs are a ray. Steps and slopes need nothing more. */
#ifndef RP_KITS_WALK_BODY_H
#define RP_KITS_WALK_BODY_H

#include "rumpus/walk.h"

#define WALK_STEP_HEIGHT 0.4f
#define WALK_SNAP_DOWN 0.25f
#define WALK_JUMP_SPEED 5.2f /* m/s: 1.38 m high */
#define WALK_MAX_SPEED 55.0f /* m/s along each axis: a falling person's */
#define WALK_RANGE 10000.0f  /* m from the origin along each axis */

static inline rp_vec3 walk_limited(rp_vec3 v, float limit)
{
    return rp_v3(rp_clamp(v.x, -limit, limit), rp_clamp(v.y, -limit, limit),
                 rp_clamp(v.z, -limit, limit));
}

/* Each moves the walker for a tick. False if it lost its footing, or did not find one. */
bool rp_walk_over_ground(rp_walker *walker, const rp_physics *physics);
bool rp_walk_fly_until_landing(rp_walker *walker, const rp_physics *physics);

/* Moves a newly placed walker a little way out of what it is in. True once it is out. */
bool rp_walk_emerge(rp_walker *walker, const rp_physics *physics);

bool rp_walk_has_room(const rp_physics *physics, rp_vec3 soles);

/* Makes the walker move with the point of a body that it stands on or holds. */
void rp_walk_ride(rp_walker *walker, const rp_physics *physics, rp_body body, rp_vec3 point);

/* Into the air, with the velocity of what carried it added to its own. */
void rp_walk_take_off(rp_walker *walker);

#endif
