#include "bodies.h"

static const float TIRED_BELOW = 0.45f * RP_FULL_STAMINA;
static const float TOES_AHEAD = 0.22f, TOE_GAP = 0.04f;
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

static rp_rock rock_beside(const rp_wall *wall, float height, rp_vec3 origin)
{
    rp_vec3 up = rp_wall_up(wall, height);
    return (rp_rock){{0, -up.z, up.y}, wall_gap, wall, origin};
}

static float height_over_floor(const rp_wall *wall, rp_vec3 point)
{
    const float margin = 0.1f;
    float height = point.y;
    for (const rp_ledge *ledge = wall->ledges; ledge < wall->ledges + wall->ledge_count; ledge++)
        if (point.x > ledge->left && point.x < ledge->right && point.z < ledge->front &&
            point.y > ledge->top - margin)
            height = point.y - ledge->top;
    return height;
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
static rp_vec3 point_of_interest(const rp_climber *climber)
{
    const rp_vec3 ahead = {0, 0, -0.9f};
    const rp_limb *limbs[] = {&climber->hands[RP_LEFT], &climber->hands[RP_RIGHT],
                              &climber->feet[RP_LEFT], &climber->feet[RP_RIGHT]};
    for (int i = 0; i < RP_COUNT(limbs); i++)
        if (limbs[i]->phase == RP_LIMB_MOVING)
            return limbs[i]->grip;
    rp_vec3 overhead = rp_add_scaled(climber->hips, climber->spine, 1.5f);
    return rp_add(overhead, ahead);
}

/* A free foot dangles, unless there is a floor to stand on. The rules hang it under the hip, which
 * is the place for an ankle, so its toes go further in. */
static rp_limb_target foot_target(const rp_limb *foot, const rp_wall *wall, rp_vec3 origin)
{
    rp_limb_target target = limb_target(foot, wall, origin);
    if (foot->phase == RP_LIMB_ON)
        return target;
    float standing = rp_smoothstep(0.3f, 0.16f, height_over_floor(wall, foot->position));
    float room = rp_clamp(wall_gap(wall, foot->position) - TOE_GAP, 0, TOES_AHEAD);
    target.position.z -= room * rp_smoothstep(0.7f, 0, foot->progress);
    if (foot->phase == RP_LIMB_FREE)
        target.weight = standing;
    return target;
}

static void climb(rp_motion *motion, const rp_climber *climber, const rp_wall *wall, rp_vec3 origin)
{
    motion->activity = RP_ACTIVITY_CLIMBING;
    motion->spine = climber->spine;
    motion->coil = climber->charge;
    motion->looking = true;
    motion->look_at = rp_add(point_of_interest(climber), origin);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        motion->hands[side] = limb_target(&climber->hands[side], wall, origin);
        if (climber->hands[side].phase == RP_LIMB_FREE && climber->phase != RP_CLIMB_FLYING)
            motion->hands[side].weight = 0;
        motion->feet[side] = foot_target(&climber->feet[side], wall, origin);
    }
}

static void mantle(rp_motion *motion, const rp_climber *climber, rp_vec3 origin)
{
    motion->activity = RP_ACTIVITY_MANTLING;
    motion->progress = climber->mantle;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        motion->hands[side] = (rp_limb_target){1, rp_add(climber->hands[side].grip, origin),
                                               STRAIGHT_OUT, GRIPS[RP_HOLD_EDGE]};
    motion->edge = rp_lerp(motion->hands[RP_LEFT].position, motion->hands[RP_RIGHT].position, 0.5f);
}

rp_motion climb_racer_motion(const climb_racer *racer, const rp_wall *wall, rp_vec3 origin)
{
    const rp_climber *climber = &racer->climber;
    rp_motion motion = rp_motion_of_walker(&racer->walker, origin);
    motion.rock = rock_beside(wall, motion.hips.y - origin.y, origin);
    if (climber->phase == RP_CLIMB_HOLDING || climber->phase == RP_CLIMB_FLYING)
        climb(&motion, climber, wall, origin);
    else if (climber->phase == RP_CLIMB_MANTLING)
        mantle(&motion, climber, origin);

    if (!racer->finished)
        motion.tiredness = rp_smoothstep(TIRED_BELOW, 0, climber->stamina);
    else if (motion.activity == RP_ACTIVITY_ON_FOOT)
        motion.gesture = "cheer";
    return motion;
}
