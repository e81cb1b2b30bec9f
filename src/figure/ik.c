#include "figure/ik.h"

static const float LEAST_SPAN = 0.35f;  /* in bones: folded as far as a joint goes */
static const float MOST_SWIVEL = 0.25f; /* the sine of the angle past sideways */

rp_limb_chain rp_limb_reach(rp_vec3 root, rp_vec3 goal, float bone, rp_vec3 hint)
{
    float distance = rp_distance(root, goal);
    rp_vec3 line = distance > 1e-6f ? rp_unit(rp_sub(goal, root)) : rp_v3(0, -1, 0);
    float half = rp_clamp(distance, LEAST_SPAN * bone, 2 * bone) / 2;
    rp_vec3 bend = rp_square_to(hint, line);
    if (rp_length(bend) < 1e-4f)
        bend = rp_rotate(rp_quat_between(rp_v3(0, -1, 0), line), rp_v3(0, 0, 1));
    bend = rp_unit(bend);
    float height = sqrtf(rp_max(bone * bone - half * half, 0));
    return (rp_limb_chain){root, rp_add_scaled(rp_add_scaled(root, line, half), bend, height),
                           rp_add_scaled(root, line, 2 * half), bend};
}

rp_limb_chain rp_limb_swivel(rp_limb_chain limb, rp_vec3 away, float distance)
{
    const float least_leverage = 0.08f; /* metres: a straight limb does not spin for nothing */
    rp_vec3 centre = rp_lerp(limb.root, limb.end, 0.5f);
    rp_vec3 slant = rp_square_to(away, rp_unit(rp_sub(limb.end, limb.root))), out = rp_unit(slant);
    float height = rp_distance(centre, limb.middle), now = rp_dot(limb.bend, out);
    float wanted = now + distance * rp_length(slant) / rp_max(height, least_leverage);
    wanted = rp_min(wanted, MOST_SWIVEL);
    if (wanted <= now)
        return limb;
    rp_vec3 aside = rp_unit(rp_square_to(limb.bend, out));
    limb.bend = rp_unit(rp_add_scaled(rp_scale(out, wanted), aside, sqrtf(1 - wanted * wanted)));
    limb.middle = rp_add_scaled(centre, limb.bend, height);
    return limb;
}

void rp_limb_bones(const rp_limb_chain *limb, float facing, rp_pose bones[2])
{
    rp_vec3 hinge = rp_cross(rp_unit(rp_sub(limb->root, limb->end)), limb->bend);
    const rp_vec3 joints[] = {limb->root, limb->middle, limb->end};
    for (int i = 0; i < 2; i++) {
        rp_vec3 up = rp_unit(rp_sub(joints[i], joints[i + 1]));
        bones[i] = (rp_pose){joints[i], rp_quat_look(rp_scale(rp_cross(up, hinge), facing), up)};
    }
}

rp_quat rp_give_way(rp_quat rotation, rp_vec3 axis, rp_vec3 limb, float share, float range)
{
    float angle = rp_acos(rp_dot(axis, limb)), turn = rp_max(share * angle, angle - range);
    return rp_quat_mul(rp_quat_axis(rp_unit(rp_cross(axis, limb)), turn), rotation);
}
