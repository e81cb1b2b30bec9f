#include "kits/walk/ledge.h"

static const float RUNG = 0.2f;    /* m between the rays that feel for a face: the thinnest slab */
static const float FINGER = 0.05f; /* m behind the edge at which the top is felt */
static const float GRIP_STEP = 0.15f;  /* m up or down that a hand follows */
static const float GRIP_SEARCH = 0.4f; /* m in front of a spot, and behind it */
static const float FLAT_TOP = 0.94f;   /* the upward part of its normal: 20 degrees */
static const float HEAD_ON = 0.5f;     /* the cosine of the widest approach to a face */

/* Feels for the top of a face, from `above` the spot where a level ray met it. */
static bool top_of(const rp_physics *physics, const rp_hit *face, rp_vec3 way, float above,
                   walk_ledge *ledge)
{
    rp_vec3 inwards = rp_unit(rp_scale(rp_flat(face->normal), -1));
    if (face->normal.y > HEAD_ON || rp_dot(inwards, way) < HEAD_ON)
        return false;
    rp_vec3 inside = rp_add_scaled(face->point, inwards, FINGER);
    rp_hit top;
    if (!rp_physics_ray(physics, rp_raised(inside, above), inside, &top) || top.normal.y < FLAT_TOP)
        return false;
    *ledge = (walk_ledge){top.body, rp_add_scaled(top.point, inwards, -FINGER), inwards};
    return true;
}

bool rp_walk_find_ledge(const rp_physics *physics, rp_vec3 soles, rp_vec3 way, float reach,
                        float highest, walk_ledge *ledge)
{
    int rungs = (int)ceilf((highest - WALK_STEP_HEIGHT) / RUNG);
    for (int i = 0; i < rungs; i++) {
        rp_vec3 from = rp_raised(soles, WALK_STEP_HEIGHT + FINGER / 2 + i * RUNG);
        rp_hit face;
        if (rp_physics_ray(physics, from, rp_add_scaled(from, way, reach), &face) &&
            top_of(physics, &face, way, RUNG + FINGER, ledge))
            return ledge->edge.y - soles.y <= highest + FINGER / 2;
    }
    return false;
}

bool rp_walk_find_grip(const rp_physics *physics, rp_vec3 spot, rp_vec3 way, walk_ledge *ledge)
{
    rp_vec3 under = rp_raised(spot, -GRIP_STEP);
    rp_hit face;
    return rp_physics_ray(physics, rp_add_scaled(under, way, -GRIP_SEARCH),
                          rp_add_scaled(under, way, GRIP_SEARCH), &face) &&
           top_of(physics, &face, way, 2 * GRIP_STEP, ledge);
}

float rp_walk_square_up(rp_walker *walker, float seconds_left)
{
    float share = RP_TICK / rp_max(seconds_left, RP_TICK);
    float turn = rp_wrap_angle(walker->memory.wall_yaw - walker->yaw);
    walker->yaw = rp_wrap_angle(walker->yaw + turn * share);
    return share;
}
