#include "bodies.h"

static const float TIRED_BELOW = 0.45f * RP_FULL_STAMINA;
static const float OPEN_GRIP = 0.06f;
static const float GRIPS[] = {
    [RP_HOLD_JUG] = 0.78f,  [RP_HOLD_CRIMP] = 0.68f, [RP_HOLD_SLOPER] = 0.4f,
    [RP_HOLD_EDGE] = 0.72f, [RP_HOLD_CHIP] = 0.68f,
};

static const rp_vec3 STRAIGHT_OUT = {0, 0, 1};

static float wall_gap(const void *shape, rp_vec3 point)
{
    const rp_wall *wall = shape;
    return rp_max(point.z - rp_wall_depth(wall, point.x, point.y), point.y - wall->height);
}

/* The rock's lean over the length of a body, which its bumps do not disturb. */
static rp_vec3 lean_beside(const rp_wall *wall, rp_vec3 hips)
{
    const float half = 0.8f;
    float rise =
        rp_wall_depth(wall, hips.x, hips.y + half) - rp_wall_depth(wall, hips.x, hips.y - half);
    return rp_unit(rp_v3(0, -rise, 2 * half));
}

static rp_limb_target limb_target(const rp_limb *limb, const rp_wall *wall, rp_vec3 origin)
{
    rp_limb_target target = {
        .weight = 1,
        .position = rp_add(limb->position, origin),
        .normal = STRAIGHT_OUT,
        .grip = OPEN_GRIP,
    };
    if (limb->hold == RP_NO_HOLD)
        return target;
    const rp_hold *hold = &wall->holds[limb->hold];
    float closed = limb->phase == RP_LIMB_ON ? 1 : rp_smoothstep(0.8f, 1, limb->progress);
    target.grip = rp_mix(OPEN_GRIP, GRIPS[hold->kind], closed);
    if (hold->kind != RP_HOLD_EDGE)
        target.normal = hold->normal;
    return target;
}

/* Where a moving limb is going; otherwise up the rock. */
static rp_vec3 point_of_interest(const rp_climber *climber, const rp_wall *wall)
{
    const rp_vec3 ahead = {0, 1.3f, -0.9f};
    const rp_limb *limbs[] = {&climber->hands[RP_LEFT], &climber->hands[RP_RIGHT],
                              &climber->feet[RP_LEFT], &climber->feet[RP_RIGHT]};
    for (int i = 0; i < RP_COUNT(limbs); i++)
        if (limbs[i]->phase == RP_LIMB_MOVING && limbs[i]->hold != RP_NO_HOLD)
            return wall->holds[limbs[i]->hold].grip;
    return rp_add(climber->hips, ahead);
}

static void put_on_rock(rp_motion *motion, const rp_climber *climber, const rp_wall *wall,
                        rp_vec3 origin)
{
    bool mantling = climber->phase == RP_CLIMB_MANTLING;
    motion->activity = mantling ? RP_ACTIVITY_MANTLING : RP_ACTIVITY_CLIMBING;
    motion->yaw = 0;
    motion->hips = rp_add(climber->hips, origin);
    motion->progress = climber->mantle;
    motion->coil = climber->charge;
    motion->looking = !mantling;
    motion->look_at = rp_add(point_of_interest(climber, wall), origin);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        motion->hands[side] = limb_target(&climber->hands[side], wall, origin);
        if (!mantling && climber->feet[side].phase != RP_LIMB_FREE)
            motion->feet[side] = limb_target(&climber->feet[side], wall, origin);
    }
    motion->edge = rp_lerp(motion->hands[RP_LEFT].position, motion->hands[RP_RIGHT].position, 0.5f);
}

rp_motion climb_racer_motion(const climb_racer *racer, const rp_wall *wall, rp_vec3 origin)
{
    const rp_climber *climber = &racer->climber;
    rp_motion motion = rp_motion_of_walker(&racer->walker, origin);
    if (climber->phase != RP_CLIMB_OFF)
        put_on_rock(&motion, climber, wall, origin);
    motion.rock = (rp_rock){lean_beside(wall, rp_sub(motion.hips, origin)), wall_gap, wall, origin};
    if (!racer->finished)
        motion.tiredness = rp_smoothstep(TIRED_BELOW, 0, climber->stamina);
    else if (motion.activity == RP_ACTIVITY_ON_FOOT)
        motion.gesture = "cheer";
    return motion;
}
