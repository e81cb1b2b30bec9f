/* Standing up on a ledge: the body rocks over it, low and leaning in, while each foot steps to its
 * place. Only then does it straighten, and the hands leave as the arms run out. */
#include "kits/grip/body.h"

/* Metres, for the standard body. */
static const float CROUCH = 0.52f, OVER_THE_FEET = 0.27f;
static const float IN_PLACE = 0.2f, NO_STEP = 0.05f; /* of a foot from its place, if flat or not */
static const float LEAN = 0.85f;                     /* of the spine while crouched, as a slope */

bool rp_rising_steps(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    if (rp_is_any_moving(climber))
        return false;
    float scale = climber->height / RP_STANDARD_HEIGHT;
    rp_vec3 right = rp_cross(rp_heading(climber->yaw), RP_UP);
    rp_contact *left = &climber->limbs[RP_LEFT_FOOT];
    rp_limb_id foot = left->position.y < left[1].position.y ? RP_LEFT_FOOT : RP_RIGHT_FOOT;
    for (int i = 0; i < 2; i++, foot = rp_twin_of(foot)) {
        rp_contact *limb = &climber->limbs[foot];
        rp_vec3 place =
            rp_add_scaled(climber->soles, right, rp_side_of(foot) * RP_STANCE_HALF_WIDTH * scale);
        bool is_placed = limb->phase == RP_CONTACT_ON &&
                         rp_distance(limb->hold, place) < IN_PLACE && limb->normal.y > RP_WALKABLE;
        rp_purchase floor;
        if (is_placed || !rp_purchase_near(effort->boulder, place, &floor) ||
            (limb->phase == RP_CONTACT_ON && rp_distance(limb->hold, floor.feel.point) < NO_STEP))
            continue;
        rp_contact_send(limb, &floor);
        return false;
    }
    return rp_flat_distance(climber->soles, climber->trunk.position) < OVER_THE_FEET * scale;
}

rp_poise rp_rising_target(const rp_boulderer *climber, bool is_ready)
{
    rp_poise target =
        rp_poise_standing(climber->soles, climber->yaw, climber->height / RP_STANDARD_HEIGHT);
    target.middle.y -= RP_KNEES_BENT * target.scale;
    if (is_ready)
        return target;
    target.middle.y -= CROUCH * target.scale;
    target.spine = rp_unit(rp_add_scaled(RP_UP, target.back, -LEAN));
    target.back = rp_cross(target.right, target.spine);
    return target;
}
