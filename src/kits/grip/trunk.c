/* The trunk as a rigid body. Forces and torques are for each kilogram of it. */
#include "kits/grip/body.h"

static const float STEP = RP_TICK / RP_SUB_STEPS;
static const float INERTIA = 0.09f; /* m², about any axis */

/* The joints are drawn to their targets as by a critically damped spring. */
static const float STIFFNESS = 60, DAMPING = 15; /* 1/s², 1/s */
static const float MOST_HASTE = 3.5f;            /* m/s² that a climber asks for, beside gravity */
static const float SHOULDER_LEVER = 0.11f, HIP_LEVER = 0.18f; /* m: how each can twist it alone */
/* With no foot on, the arms can do little but pull along themselves, so the body swings. */
static const float SWAY = 0.35f, REACHING_SWAY = 1.3f; /* m/s² across them */
static const float HANGING_GAIN = 0.25f,
                   SWING_DAMPING = 0.3f; /* of the usual spring, for turning */

/* A straight arm holds by its sinews: this many more body weights, for a support of 1. */
static const float SINEW_STRENGTH = 2.6f, SINEW_STIFFNESS = 700, SINEW_DAMPING = 35;

static const float MOST_PUSH_OUT = 3;    /* m/s at which the rock shoves a body out of it */
static const float RIGHTING_GAIN = 0.7f; /* of the usual spring: in the air it turns upright */

static const float JUMP_STROKE = 0.42f, CAMPUS_STROKE = 0.15f; /* m of push, with feet or without */
static const float MOST_JUMP_SPEED = 4.3f, LEAST_FLIGHT = 0.28f; /* m/s; s */
static const float CATCH_REACH = 0.8f; /* of an arm, at the top of a jump */

typedef struct ball {
    float up, radius; /* up from the middle of the trunk */
} ball;

static const ball TRUNK[] = {{RP_HEAD_UP, 0.15f}, {0.22f, 0.19f}, {0, 0.17f}, {-0.25f, 0.2f}};
static const ball LEGS[] = {{-0.68f, 0.17f}, {-1.02f, 0.17f}};

static void push_at(rp_boulderer *climber, rp_vec3 lever, rp_vec3 speed)
{
    climber->velocity = rp_add(climber->velocity, speed);
    climber->spin = rp_add_scaled(climber->spin, rp_cross(lever, speed), 1 / INERTIA);
}

static rp_vec3 velocity_at(const rp_boulderer *climber, rp_vec3 lever)
{
    return rp_add(climber->velocity, rp_cross(climber->spin, lever));
}

/* About the axis that takes one to the other, and as long as the sine of the angle. */
static rp_vec3 turn_between(const rp_poise *from, const rp_poise *to)
{
    return rp_scale(
        rp_add(rp_add(rp_cross(from->right, to->right), rp_cross(from->spine, to->spine)),
               rp_cross(from->back, to->back)),
        0.5f);
}

static rp_vec3 spring(rp_vec3 error, rp_vec3 speed, float gain)
{
    return rp_add_scaled(rp_scale(error, STIFFNESS * gain), speed, -DAMPING * sqrtf(gain));
}

static void keep_out(rp_boulderer *climber, const rp_boulder *boulder, const rp_poise *poise)
{
    for (const ball *each = TRUNK; each < TRUNK + RP_COUNT(TRUNK); each++) {
        rp_vec3 lever = rp_scale(poise->spine, each->up * poise->scale), way_out;
        float depth = each->radius * poise->scale -
                      rp_gap_map_at(boulder->gaps, rp_add(poise->middle, lever), &way_out);
        if (depth <= 0)
            continue;
        way_out = rp_unit(way_out);
        rp_vec3 turning = rp_cross(lever, way_out);
        float wanted = rp_min(depth * 0.2f / STEP, MOST_PUSH_OUT) -
                       rp_dot(velocity_at(climber, lever), way_out);
        push_at(climber, lever,
                rp_scale(way_out, rp_max(wanted, 0) / (1 + rp_dot(turning, turning) / INERTIA)));
    }
}

static void advance(rp_boulderer *climber)
{
    climber->velocity = rp_at_most(climber->velocity, RP_MOST_SPEED - 1);
    climber->spin = rp_at_most(climber->spin, RP_MOST_SPEED - 1);
    climber->trunk.position =
        rp_at_most(rp_add_scaled(climber->trunk.position, climber->velocity, STEP), RP_FURTHEST);
    rp_vec3 half = rp_scale(climber->spin, STEP / 2);
    climber->trunk.rotation =
        rp_quat_unit(rp_quat_mul((rp_quat){half.x, half.y, half.z, 1}, climber->trunk.rotation));
}

/* What each limb can exert, its share of the opposition included. */
typedef struct muscle {
    float most[RP_LIMB_COUNT], all;
} muscle;

static muscle muscle_of(const rp_grips *grips, const rp_burden *burden)
{
    muscle power = {.all = burden->total * RP_STRENGTH * RP_GRAVITY};
    int count = 0;
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        count += grips->of[id] != NULL;
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        if (grips->of[id])
            power.most[id] =
                (burden->limbs[id].value + burden->opposition / count) * RP_STRENGTH * RP_GRAVITY;
    return power;
}

static bool has_footing(const rp_grips *grips)
{
    return grips->of[RP_LEFT_FOOT] || grips->of[RP_RIGHT_FOOT];
}

static rp_vec3 force_needed(const rp_effort *effort, const rp_poise *now, const rp_poise *target)
{
    rp_vec3 haste = spring(rp_sub(target->middle, now->middle), effort->climber->velocity, 1);
    return rp_sub(rp_at_most(haste, MOST_HASTE), effort->boulder->pull);
}

static rp_vec3 along_the_arms(rp_vec3 force, const rp_grips *grips, const rp_poise *poise,
                              float sway)
{
    const float steepest = 0.7f; /* the least rise of the arms at which they still lift it all */
    rp_vec3 line = {0, 0, 0};
    for (rp_limb_id hand = RP_LEFT_HAND; hand <= RP_RIGHT_HAND; hand++)
        if (grips->of[hand])
            line = rp_add(line, rp_sub(grips->of[hand]->feel.point, poise->middle));
    line = rp_unit(line);
    rp_vec3 along = rp_scale(line, force.y / rp_max(line.y, steepest));
    return rp_add(along, rp_at_most(rp_sub(force, along), sway));
}

/* Each limb bears its share at its own joint. Pushing against each other, they then turn the trunk
 * as far as their strength and their spread allow. */
static void exert(rp_effort *effort, const rp_grips *grips, const muscle *power,
                  const rp_poise *now, const rp_poise *target)
{
    rp_boulderer *climber = effort->climber;
    if (power->all <= 0)
        return;
    rp_vec3 force = force_needed(effort, now, target), centre = {0, 0, 0};
    if (!has_footing(grips))
        force = along_the_arms(force, grips, now, rp_is_any_moving(climber) ? REACHING_SWAY : SWAY);
    force = rp_at_most(force, power->all);
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        centre = rp_add_scaled(centre, rp_poise_joint(now, id), power->most[id] / power->all);
    float most_torque = 0;
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        most_torque += power->most[id] * (rp_distance(rp_poise_joint(now, id), centre) +
                                          (rp_is_foot(id) ? HIP_LEVER : SHOULDER_LEVER));
    rp_vec3 lever = rp_sub(centre, now->middle);
    bool swings = !has_footing(grips) && !rp_is_any_moving(climber);
    rp_vec3 turning =
        spring(turn_between(now, target), rp_scale(climber->spin, swings ? SWING_DAMPING : 1),
               swings ? HANGING_GAIN : 1);
    rp_vec3 torque =
        rp_at_most(rp_sub(rp_scale(turning, INERTIA), rp_cross(lever, force)), most_torque);
    push_at(climber, lever, rp_scale(force, STEP));
    climber->spin = rp_add_scaled(climber->spin, torque, STEP / INERTIA);
}

static void hang_by_sinews(rp_boulderer *climber, const rp_grips *grips, const muscle *power,
                           const rp_poise *now)
{
    for (rp_limb_id hand = RP_LEFT_HAND; hand <= RP_RIGHT_HAND; hand++) {
        if (!grips->of[hand])
            continue;
        rp_vec3 joint = rp_poise_joint(now, hand), lever = rp_sub(joint, now->middle);
        rp_vec3 to_hold = rp_sub(grips->of[hand]->feel.point, joint), way = rp_unit(to_hold);
        float stretch = rp_length(to_hold) - rp_limb_length(hand, now->scale);
        float pull =
            stretch * SINEW_STIFFNESS - rp_dot(velocity_at(climber, lever), way) * SINEW_DAMPING;
        float most = power->most[hand] * SINEW_STRENGTH / RP_STRENGTH;
        if (stretch > 0)
            push_at(climber, lever, rp_scale(way, rp_clamp(pull, 0, most) * STEP));
    }
}

/* A leg that has straightened stops pushing, so a rising body does not hop off its foothold. */
static void stop_at_straight_legs(rp_boulderer *climber, const rp_grips *grips, const rp_poise *now)
{
    for (rp_limb_id foot = RP_LEFT_FOOT; foot <= RP_RIGHT_FOOT; foot++) {
        if (!grips->of[foot])
            continue;
        rp_vec3 hip = rp_poise_joint(now, foot), lever = rp_sub(hip, now->middle);
        rp_vec3 leg = rp_sub(hip, grips->of[foot]->feel.point), way = rp_unit(leg);
        rp_vec3 speed = velocity_at(climber, lever), turning = rp_cross(lever, way);
        if (speed.y > 0 && way.y > 0 && rp_length(leg) > rp_limb_length(foot, now->scale))
            push_at(climber, lever,
                    rp_scale(way, -rp_max(rp_dot(speed, way), 0) /
                                      (1 + rp_dot(turning, turning) / INERTIA)));
    }
}

static void note_support(rp_boulderer *climber, const rp_grips *grips, const rp_burden *burden)
{
    climber->support = burden->total;
    climber->opposition = burden->opposition;
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        climber->limbs[id].support = burden->limbs[id].value;
        climber->limbs[id].pinch = burden->limbs[id].pinch;
        if (grips->of[id])
            climber->limbs[id].normal = burden->limbs[id].normal;
    }
}

void rp_trunk_climb(rp_effort *effort, const rp_poise *target)
{
    rp_boulderer *climber = effort->climber;
    rp_held held;
    rp_held_by(climber, false, &held);
    rp_poise now = rp_poise_of(climber);
    rp_burden burden = rp_burden_of(&held.grips, &now, force_needed(effort, &now, target));
    muscle power = muscle_of(&held.grips, &burden);
    note_support(climber, &held.grips, &burden);
    for (int i = 0; i < RP_SUB_STEPS; i++) {
        now = rp_poise_of(climber);
        exert(effort, &held.grips, &power, &now, target);
        climber->velocity = rp_add_scaled(climber->velocity, effort->boulder->pull, STEP);
        if (!effort->lets_hands_go)
            hang_by_sinews(climber, &held.grips, &power, &now);
        if (climber->phase == RP_BOULDER_CLIMBING)
            stop_at_straight_legs(climber, &held.grips, &now);
        keep_out(climber, effort->boulder, &now);
        advance(climber);
    }
}

/* Falling legs hang straight down, and glance off whatever is too steep to land on. */
static void fend_off(rp_boulderer *climber, const rp_boulder *boulder, float scale)
{
    const float most_drift = 1.5f; /* m/s */
    for (const ball *each = LEGS; each < LEGS + RP_COUNT(LEGS); each++) {
        rp_vec3 centre = rp_add_scaled(climber->trunk.position, RP_UP, each->up * scale), way_out;
        float depth = each->radius * scale - rp_gap_map_at(boulder->gaps, centre, &way_out);
        if (depth <= 0)
            continue;
        way_out = rp_unit(way_out);
        float closing = rp_min(rp_dot(climber->velocity, way_out), 0);
        climber->velocity =
            rp_at_most(rp_add_scaled(climber->velocity, way_out, -closing), RP_MOST_SPEED);
        climber->trunk.position = rp_add_scaled(climber->trunk.position, rp_unit(rp_flat(way_out)),
                                                rp_min(depth, most_drift * STEP));
    }
}

void rp_trunk_fly(rp_effort *effort)
{
    rp_boulderer *climber = effort->climber;
    note_support(climber, &(rp_grips){0}, &(rp_burden){0});
    for (int i = 0; i < RP_SUB_STEPS; i++) {
        rp_poise now = rp_poise_of(climber);
        rp_poise upright = rp_poise_standing(now.middle, climber->yaw, now.scale);
        bool is_falling = climber->phase == RP_BOULDER_FALLING;
        rp_vec3 turning = spring(turn_between(&now, &upright), climber->spin,
                                 is_falling ? RIGHTING_GAIN : HANGING_GAIN);
        climber->spin = rp_add_scaled(climber->spin, turning, STEP);
        climber->velocity = rp_add_scaled(climber->velocity, effort->boulder->pull, STEP);
        keep_out(climber, effort->boulder, &now);
        if (is_falling)
            fend_off(climber, effort->boulder, now.scale);
        advance(climber);
    }
}

rp_vec3 rp_jump_velocity(const rp_poise *poise, rp_limb_id hand, const rp_purchase *hold)
{
    const float shoulder_out = 0.25f;
    rp_vec3 front =
        rp_add_scaled(hold->feel.point, rp_flat(hold->outward), shoulder_out * poise->scale);
    rp_vec3 way = rp_sub(front, rp_poise_joint(poise, hand));
    way = rp_add_scaled(way, rp_unit(way), -CATCH_REACH * RP_ARM_LENGTH * poise->scale);
    float seconds = rp_max(sqrtf(2 * rp_length(way) / RP_GRAVITY), LEAST_FLIGHT);
    return rp_add_scaled(rp_scale(way, 1 / seconds), RP_UP, RP_GRAVITY * seconds / 2);
}

float rp_jump_speed(const rp_grips *grips, float support, float scale)
{
    float spare = rp_max(support * RP_STRENGTH - 1, 0) * RP_GRAVITY;
    float stroke = (has_footing(grips) ? JUMP_STROKE : CAMPUS_STROKE) * scale;
    return rp_min(sqrtf(2 * spare * stroke), MOST_JUMP_SPEED);
}
