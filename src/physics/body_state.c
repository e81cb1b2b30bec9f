#include "physics/body_state.h"

#include "physics/snapshot.h"

/* Of each component. */
#define MAX_DISTANCE 10000.0f /* m; floats are still good to a millimetre there */
#define MAX_SPEED 1000.0f     /* m/s */
#define MAX_SPIN 1000.0f      /* rad/s */

static const float UNIT_TOLERANCE = 1e-4f; /* of a rotation's squared length */

static RP_SCHEMA(
    body_schema, rp_body_state, NULL,
    {
        RP_FIELD(rp_body_state, pose, .schema = &rp_pose_schema),
        RP_FIELD(rp_body_state, velocity, .min = -MAX_SPEED, .max = MAX_SPEED, .unit = "m/s"),
        RP_FIELD(rp_body_state, spin, .min = -MAX_SPIN, .max = MAX_SPIN, .unit = "rad/s"),
        RP_FIELD(rp_body_state, parked),
    });

RP_SCHEMA(rp_physics_snapshot_schema, rp_physics_snapshot, NULL,
          {
              RP_LIST(rp_physics_snapshot, count, bodies, .schema = &body_schema),
          });

static bool within(rp_vec3 v, float limit)
{
    return fabsf(v.x) <= limit && fabsf(v.y) <= limit && fabsf(v.z) <= limit;
}

static bool is_unit(rp_quat q)
{
    return fabsf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) <= UNIT_TOLERANCE;
}

bool rp_body_state_is_sane(const rp_body_state *state)
{
    return within(state->pose.position, MAX_DISTANCE) && is_unit(state->pose.rotation) &&
           within(state->velocity, MAX_SPEED) && within(state->spin, MAX_SPIN);
}

static float limited_number(float value, float limit)
{
    return isnan(value) ? 0 : rp_clamp(value, -limit, limit);
}

static void limit_to(rp_vec3 *v, float limit)
{
    if (!within(*v, limit))
        *v = rp_v3(limited_number(v->x, limit), limited_number(v->y, limit),
                   limited_number(v->z, limit));
}

void rp_body_state_limit_motion(rp_body_state *state)
{
    limit_to(&state->velocity, MAX_SPEED);
    limit_to(&state->spin, MAX_SPIN);
}

rp_body_state rp_body_state_limited(rp_body_state state)
{
    rp_quat rotation = rp_quat_unit(state.pose.rotation);
    state.pose.rotation = is_unit(rotation) ? rotation : RP_NO_ROTATION;
    limit_to(&state.pose.position, MAX_DISTANCE);
    rp_body_state_limit_motion(&state);
    return state;
}
