/* Hands and feet on their way to holds, and dangling when they have none. */
#include "kits/climb/moves.h"

static const float HAND_ARC = 0.12f, FOOT_ARC = 0.1f; /* m out from the rock, in mid-move */
static const float FREE_EASE = 0.2f;                  /* of the way to rest, each tick */
static const float FREE_GAP = 0.06f;                  /* from the rock */
static const float FREE_FASTEST = 0.11f; /* m a tick: to rest, and out of rock or a floor */

/* Where free limbs rest: out to the side, and along the spine from the shoulder or the hip. */
static const float HAND_OUT = 0.16f, HAND_FORWARD = 0.16f;
static const float HAND_DANGLING = -0.4f, HAND_FLYING = 0.55f, HAND_FALLING = 0.2f;
static const float FOOT_OUT = 0.06f, FOOT_DANGLING = 0.82f;

int rp_limbs_in(const rp_limb limbs[2], rp_limb_phase phase)
{
    return (limbs[RP_LEFT].phase == phase) + (limbs[RP_RIGHT].phase == phase);
}

void rp_limb_send(rp_limb *limb, const rp_target *target, float duration)
{
    limb->phase = RP_LIMB_MOVING;
    limb->hold = target->hold;
    limb->grip = target->grip;
    limb->from = limb->position;
    limb->progress = 0;
    limb->duration = duration;
    limb->wanted = 0;
}

void rp_limb_release(rp_limb *limb)
{
    limb->phase = RP_LIMB_FREE;
    limb->hold = RP_NO_HOLD;
    limb->progress = 0;
}

void rp_limbs_release(rp_climber *climber)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_limb_release(&climber->hands[side]);
        rp_limb_release(&climber->feet[side]);
    }
}

bool rp_limb_advance(rp_limb *limb)
{
    float seconds = limb->progress * limb->duration + RP_TICK;
    bool arrived = rp_time_is_up(seconds, limb->duration);
    limb->progress = arrived ? 1 : seconds / limb->duration;
    return arrived;
}

/* A point moved out of the rock, and off the ground and ledges towards the body at `joint`. */
static rp_vec3 in_the_open(const rp_wall *wall, rp_vec3 point, rp_vec3 joint)
{
    point.y = rp_max(point.y, 0);
    for (int i = 0; i < wall->ledge_count; i++) {
        const rp_ledge *ledge = &wall->ledges[i];
        if (point.y >= ledge->top || point.y <= ledge->top - RP_LEDGE_THICKNESS ||
            point.x <= ledge->left || point.x >= ledge->right || point.z >= ledge->front)
            continue;
        if (joint.z >= ledge->front)
            point.z = ledge->front;
        else
            point.y = joint.y > ledge->top ? ledge->top : ledge->top - RP_LEDGE_THICKNESS;
    }
    if (point.y < wall->height)
        point.z = rp_max(point.z, rp_wall_depth(wall, point.x, point.y) + FREE_GAP);
    return point;
}

/* How one limb hangs from the body. */
typedef struct limb_frame {
    rp_vec3 joint, rest;
    float length, arc;
} limb_frame;

static void place(rp_limb *limb, const rp_wall *wall, limb_frame frame, rp_vec3 carried)
{
    if (limb->phase == RP_LIMB_ON) {
        limb->position = limb->grip;
        return;
    }
    rp_vec3 at;
    if (limb->phase == RP_LIMB_MOVING) {
        float share = rp_smoothstep(0, 1, limb->progress);
        at = rp_lerp(limb->from, limb->grip, share);
        at.z += frame.arc * 4 * share * (1 - share);
    } else {
        rp_vec3 carried_to = rp_add(limb->position, carried);
        at = rp_within(rp_lerp(carried_to, frame.rest, FREE_EASE), carried_to, FREE_FASTEST);
        at = rp_within(in_the_open(wall, at, frame.joint), at, FREE_FASTEST);
    }
    limb->position = rp_within(at, frame.joint, frame.length);
}

static rp_vec3 hand_rest(const rp_climber *climber, rp_vec3 shoulder, rp_side side)
{
    rp_vec3 rest = rp_add(rp_beside(shoulder, side, HAND_OUT), rp_v3(0, 0, -HAND_FORWARD));
    if (climber->phase == RP_CLIMB_FLYING) {
        rest.x += climber->heading.x * HAND_FLYING / 2;
        return rp_add_scaled(rest, climber->spine, HAND_FLYING);
    }
    return rp_add_scaled(rest, climber->spine,
                         climber->phase == RP_CLIMB_PEELING ? HAND_FALLING : HAND_DANGLING);
}

void rp_limbs_place(rp_climber *climber, const rp_wall *wall)
{
    rp_vec3 carried = rp_scale(climber->velocity, RP_TICK), chest = rp_chest(climber);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 shoulder = rp_shoulder(chest, side), hip = rp_hip_joint(climber->hips, side);
        limb_frame arm = {shoulder, hand_rest(climber, shoulder, side), RP_ARM_REACH, HAND_ARC};
        place(&climber->hands[side], wall, arm, carried);

        /* Legs hang plumb under an overhang, and lie along a slab. */
        rp_vec3 down = climber->spine.z < 0 ? rp_scale(climber->spine, -1) : rp_v3(0, -1, 0);
        rp_vec3 rest = rp_add_scaled(rp_beside(hip, side, FOOT_OUT), down, FOOT_DANGLING);
        limb_frame leg = {hip, rest, RP_BODY.hips_height, FOOT_ARC};
        place(&climber->feet[side], wall, leg, carried);
    }
}
