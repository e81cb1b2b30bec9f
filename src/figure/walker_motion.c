#include "figure/skeleton.h"
#include "rumpus/person.h"

static const float HANDS_APART = 0.48f, SHUFFLE_STRIDE = 0.5f;
static const float LEDGE_GRIP = 0.7f;

/* Metres to the right of its place. As the body shimmies, each hand in turn stays behind and then
 * catches up. The cycle is laid out over the ground, so it needs no memory. */
static float shuffle(const rp_walker *walker, rp_side side)
{
    float cycles = (walker->ledge.x + walker->ledge.z) / SHUFFLE_STRIDE + (side == RP_RIGHT) / 2.0f;
    float share = cycles - floorf(cycles);
    rp_vec3 right = rp_heading(walker->yaw - RP_PI / 2);
    float way = rp_clamp(right.x + right.z, -1, 1);
    return way * SHUFFLE_STRIDE * (rp_smoothstep(0.25f, 0.75f, share) - share);
}

rp_motion rp_motion_of_walker(const rp_walker *walker, rp_vec3 origin)
{
    static const rp_activity ACTIVITIES[] = {
        [RP_WALK_GROUND] = RP_ACTIVITY_ON_FOOT,
        [RP_WALK_AIR] = RP_ACTIVITY_AIRBORNE,
        [RP_WALK_HANG] = RP_ACTIVITY_CLIMBING,
        [RP_WALK_CLIMB_UP] = RP_ACTIVITY_MANTLING,
    };
    rp_vec3 position = rp_add(walker->position, origin);
    rp_motion motion = {
        .activity = ACTIVITIES[walker->phase],
        .position = position,
        .velocity = walker->velocity,
        .yaw = walker->yaw,
        .hips = rp_raised(position, rp_standard_proportions.hips_height),
        .progress = walker->progress,
        .edge = rp_add(walker->ledge, origin),
    };
    if (walker->phase != RP_WALK_HANG && walker->phase != RP_WALK_CLIMB_UP)
        return motion;
    rp_pose edge = {motion.edge, rp_quat_yaw(walker->yaw)};
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        motion.hands[side] = (rp_limb_target){
            .weight = 1,
            .position = rp_pose_apply(
                edge, rp_v3(rp_outward(side) * HANDS_APART / 2 + shuffle(walker, side), 0, 0)),
            .grip = LEDGE_GRIP,
        };
    return motion;
}
