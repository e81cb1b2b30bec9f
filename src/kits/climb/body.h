/* The climber's body: where it hangs under the hands, and how it keeps out of rock and ledges.
 * It is placed by its chest, the point between the shoulders. */
#ifndef RP_KITS_CLIMB_BODY_H
#define RP_KITS_CLIMB_BODY_H

#include "rumpus/climber.h"

#define RP_BODY rp_standard_proportions
#define RP_ARM_REACH (RP_BODY.arm + RP_BODY.hand) /* shoulder to knuckles */

static inline float rp_side_sign(rp_side side)
{
    return side == RP_LEFT ? -1 : 1;
}
static inline rp_side rp_other_side(rp_side side)
{
    return side == RP_LEFT ? RP_RIGHT : RP_LEFT;
}
static inline rp_vec3 rp_beside(rp_vec3 point, rp_side side, float distance)
{
    return rp_v3(point.x + rp_side_sign(side) * distance, point.y, point.z);
}
static inline rp_vec3 rp_shoulder(rp_vec3 chest, rp_side side)
{
    return rp_beside(chest, side, RP_BODY.shoulder_half);
}
static inline rp_vec3 rp_hip_joint(rp_vec3 hips, rp_side side)
{
    return rp_beside(hips, side, RP_BODY.hip_half);
}
static inline rp_vec3 rp_hips_under(rp_vec3 chest, rp_vec3 spine)
{
    return rp_add_scaled(chest, spine, -RP_BODY.shoulders_up);
}
static inline rp_vec3 rp_chest(const rp_climber *climber)
{
    return rp_add_scaled(climber->hips, climber->spine, RP_BODY.shoulders_up);
}

/* The point nearest to `point` that is no further than `reach` from `centre`. */
rp_vec3 rp_within(rp_vec3 point, rp_vec3 centre, float reach);

/* The chest of a body at ease in front of the rock at x and y. */
rp_vec3 rp_body_at_ease(const rp_wall *wall, float x, float y);

/* The least move that takes head, chest, hips and knees out of the rock, ledges and ground. Given
 * the height of the upper hand, the head stays under a ledge above that, and over any other. */
rp_vec3 rp_body_clear(const rp_wall *wall, rp_vec3 chest, rp_vec3 spine, const float *hands_y);

/* Where the chest hangs from two grips. False if the arms cannot reach both from anywhere. */
bool rp_body_hang(const rp_wall *wall, const rp_vec3 grips[2], rp_vec3 *chest);

/* Pulls the body to within reach of the hands that hold. */
void rp_body_hold(rp_climber *climber);

/* One tick of a moving body: turns the spine towards the rock's lean, and moves the chest a
 * share of the way to `goal`, as far as the rock and the hands that hold allow. */
void rp_body_move(rp_climber *climber, const rp_wall *wall, rp_vec3 goal, float share);

/* Where an upright person with these soles would be clear of rock, ledges and ground. Coming
 * down from `from_y`, it lands on a ledge below that. */
rp_vec3 rp_body_upright_clear(const rp_wall *wall, rp_vec3 soles, float from_y);

#endif
