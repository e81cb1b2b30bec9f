/* The values that a body's state may take. */
#ifndef RP_PHYSICS_BODY_STATE_H
#define RP_PHYSICS_BODY_STATE_H

#include "rumpus/physics.h"

bool rp_body_state_is_sane(const rp_body_state *state);

/* The nearest sane state, so that whatever a world saves it can also load. */
rp_body_state rp_body_state_limited(rp_body_state state);
void rp_body_state_limit_motion(rp_body_state *state); /* only its velocity and spin */

#endif
