/* How a climber's shown fields become a person's motion. */
#include "rumpus/climber_view.h"

#include "figure/wall_rock.h"

static const float TIRED_BELOW = 0.55f * RP_FULL_STAMINA, SPENT = 0.1f * RP_FULL_STAMINA;
static const float TOES_AHEAD = 0.22f, TOE_GAP = 0.04f;
static const float OPEN_GRIP = 0.06f;
static const float GRIPS[] = {
    [RP_HOLD_JUG] = 0.7f,  [RP_HOLD_CRIMP] = 1, [RP_HOLD_SLOPER] = 0.35f,
    [RP_HOLD_EDGE] = 0.5f, [RP_HOLD_CHIP] = 1,
};

static const rp_vec3 STRAIGHT_OUT = {0, 0, 1};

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

/* A hand opens as it sets off, and closes over the last fifth of its way. */
static rp_limb_target limb_target(const rp_limb *limb, const rp_wall *wall, rp_vec3 origin)
{
    rp_limb_target target = {
        .weight = 1,
        .position = rp_add(limb->position, origin),
        .normal = STRAIGHT_OUT,
        .grip = OPEN_GRIP,
        .holding = limb->phase == RP_LIMB_ON,
    };
    if (limb->hold == RP_NO_HOLD)
        return target;
    const rp_hold *hold = &wall->holds[limb->hold];
    float closed = target.holding ? 1 : rp_smoothstep(0.8f, 1, limb->progress);
    target.grip = rp_mix(OPEN_GRIP, GRIPS[hold->kind], closed);
    if (hold->kind != RP_HOLD_EDGE)
        target.normal = hold->normal;
    return target;
}

/* The rules take a hand straight to a lip. From under the ledge it has to come out round the front,
 * and wide of the head. */
static rp_vec3 detour(const rp_limb *hand, rp_side side, const rp_wall *wall)
{
    const float clearance = 0.08f, wide = 0.3f;
    if (hand->phase != RP_LIMB_MOVING || wall->holds[hand->hold].kind != RP_HOLD_EDGE)
        return rp_v3(0, 0, 0);
    rp_vec3 to_go = rp_sub(hand->grip, hand->position);
    float out = rp_max(to_go.z + clearance, 0) * rp_smoothstep(0, 0.45f, hand->progress) *
                rp_smoothstep(0, 0.15f, to_go.y);
    float aside = wide * rp_smoothstep(0, 0.4f, hand->progress) * rp_smoothstep(0, 1, to_go.y);
    return rp_v3(side == RP_LEFT ? -aside : aside, 0, out);
}

/* The hold that a lunge is for, or else the one that the lower hand would take unaimed. */
static int next_hold(const rp_climber *climber, const rp_wall *wall)
{
    const rp_climber_input unaimed = {0};
    int hold = rp_climber_lunge_target(climber, wall, &unaimed);
    if (hold != RP_NO_HOLD || climber->charge > 0)
        return hold;
    bool left_is_lower = climber->hands[RP_LEFT].position.y < climber->hands[RP_RIGHT].position.y;
    return rp_climber_hand_target(climber, wall, left_is_lower ? RP_LEFT : RP_RIGHT, &unaimed);
}

/* Where a hand is going, or will go next; otherwise up the rock. */
static rp_vec3 point_of_interest(const rp_climber *climber, const rp_wall *wall)
{
    const rp_vec3 ahead = {0, 0, -0.9f};
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (climber->hands[side].phase == RP_LIMB_MOVING)
            return climber->hands[side].grip;
    int hold = next_hold(climber, wall);
    if (hold != RP_NO_HOLD)
        return wall->holds[hold].grip;
    return rp_add(rp_add_scaled(climber->hips, climber->spine, 1.5f), ahead);
}

/* A free foot dangles, unless there is a floor to stand on. The rules hang it under the hip, which
 * is the place for an ankle, so its toes go further in. */
static rp_limb_target foot_target(const rp_limb *foot, const rp_wall *wall, rp_vec3 origin)
{
    rp_limb_target target = limb_target(foot, wall, origin);
    if (foot->phase == RP_LIMB_ON)
        return target;
    rp_vec3 at = foot->position;
    float standing = rp_smoothstep(0.3f, 0.16f, height_over_floor(wall, at));
    float room = rp_clamp(at.z - rp_wall_depth(wall, at.x, at.y) - TOE_GAP, 0, TOES_AHEAD);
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
    motion->flying = climber->phase == RP_CLIMB_FLYING;
    motion->looking = true;
    motion->look_at = rp_add(point_of_interest(climber, wall), origin);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 round_ledge = rp_add(origin, detour(&climber->hands[side], side, wall));
        motion->hands[side] = limb_target(&climber->hands[side], wall, round_ledge);
        if (climber->hands[side].phase == RP_LIMB_FREE && !motion->flying)
            motion->hands[side].weight = 0;
        motion->feet[side] = foot_target(&climber->feet[side], wall, origin);
    }
}

static void mantle(rp_motion *motion, const rp_climber *climber, rp_vec3 origin)
{
    motion->activity = RP_ACTIVITY_MANTLING;
    motion->progress = climber->mantle;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb *hand = &climber->hands[side];
        motion->hands[side] =
            (rp_limb_target){1, rp_add(hand->grip, origin), STRAIGHT_OUT, GRIPS[RP_HOLD_EDGE],
                             .holding = hand->phase == RP_LIMB_ON};
    }
    motion->edge = rp_lerp(motion->hands[RP_LEFT].position, motion->hands[RP_RIGHT].position, 0.5f);
}

rp_motion rp_motion_of_climber(const rp_climber *climber, const rp_walker *walker,
                               const rp_wall *wall, rp_vec3 origin)
{
    rp_motion motion = rp_motion_of_walker(walker, origin);
    motion.rock = rp_rock_of_wall(wall, climber, rp_sub(motion.hips, origin), origin);
    motion.tiredness = rp_smoothstep(TIRED_BELOW, SPENT, climber->stamina);
    if (climber->phase == RP_CLIMB_HOLDING || climber->phase == RP_CLIMB_FLYING)
        climb(&motion, climber, wall, origin);
    else if (climber->phase == RP_CLIMB_MANTLING)
        mantle(&motion, climber, origin);
    return motion;
}
