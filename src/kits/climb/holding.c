/* On the rock: getting on, reaching, stepping, and the body following the hands. */
#include "kits/climb/moves.h"

static const float REACH_TIME = 0.42f;
static const float REACH_COST = 0.9f, MATCH_COST = 0.45f, STEP_COST = 0.4f;
static const float SETTLE_SHARE = 0.11f; /* of the gap each tick: a rate of 7 a second */
static const float COIL = 0.15f;         /* m that a fully charged body sinks */
static const float LAST_STRETCH = 0.08f; /* m by which a closing hand may pull the body to it */
static const float FOOT_HIGHEST = 0.1f;  /* above the hips */
static const float MANTLE_TILT = 0.7f;   /* upwards, for a reach from a lip to mean a mantle */

/* Time to find two footholds, even for someone who fell with nothing left. */
static const float GRAB_GRACE = 0.25f;

/* Where a walker's limbs are as it turns into a climber. */
static void take_walker_pose(rp_climber *climber, const rp_walker *walker)
{
    climber->hips = rp_add(walker->position, rp_v3(0, RP_BODY.hips_height, 0));
    climber->spine = rp_v3(0, 1, 0);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 shoulder = rp_shoulder(rp_chest(climber), side);
        rp_vec3 hand = walker->phase == RP_WALK_HANG ? rp_shoulder(walker->ledge, side)
                                                     : rp_shoulder(climber->hips, side);
        climber->hands[side].position = rp_within(hand, shoulder, RP_ARM_REACH);
        climber->feet[side].position = rp_hip_joint(walker->position, side);
    }
}

void rp_grab_on(rp_climb_tick *tick, const rp_walker *walker)
{
    rp_climber *climber = tick->climber;
    rp_target targets[2];
    if (!rp_grab_targets(climber, tick->wall, walker->position, targets))
        return;
    take_walker_pose(climber, walker);
    climber->phase = RP_CLIMB_HOLDING;
    climber->stance = targets[RP_LEFT].stance;
    climber->jump_wanted = 0;
    float duration =
        rp_max(RP_QUICK_MOVE, rp_distance(rp_chest(climber), climber->stance) / RP_PULL_SPEED);
    climber->grace = duration + GRAB_GRACE;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_limb_send(&climber->hands[side], &targets[side], duration);
        rp_target foothold = rp_step_target(climber, tick->wall, side, RP_NO_HOLD);
        if (foothold.hold != RP_NO_HOLD)
            rp_limb_send(&climber->feet[side], &foothold, RP_STEP_TIME);
    }
}

static void try_reach(rp_climb_tick *tick, rp_side side)
{
    rp_climber *climber = tick->climber;
    rp_target target = rp_reach_target(climber, tick->wall, side, tick->input);
    if (target.hold == RP_NO_HOLD) {
        if (rp_stick_tilt(tick->input->aim).y > MANTLE_TILT &&
            rp_climber_can_mantle(climber, tick->wall))
            rp_mantle_begin(climber, tick->wall);
        return;
    }
    bool is_match = target.hold == climber->hands[rp_other_side(side)].hold;
    rp_stamina_spend(climber, is_match ? MATCH_COST : REACH_COST);
    rp_limb_send(&climber->hands[side], &target, is_match ? RP_QUICK_MOVE : REACH_TIME);
    climber->stance = target.stance;
    climber->grace = 0;
}

static void try_step(rp_climb_tick *tick, rp_side side)
{
    rp_target target = rp_step_target(tick->climber, tick->wall, side, tick->input->foothold - 1);
    if (target.hold == RP_NO_HOLD)
        return;
    rp_stamina_spend(tick->climber, STEP_COST);
    rp_limb_send(&tick->climber->feet[side], &target, RP_STEP_TIME);
}

static void start_moves(rp_climb_tick *tick)
{
    rp_climber *climber = tick->climber;
    /* The older press goes first. */
    rp_side first =
        climber->hands[RP_RIGHT].wanted < climber->hands[RP_LEFT].wanted ? RP_RIGHT : RP_LEFT;
    const rp_side order[] = {first, rp_other_side(first)};
    for (int i = 0; i < RP_COUNT(order) && climber->phase == RP_CLIMB_HOLDING; i++) {
        rp_side side = order[i];
        if (climber->feet[side].wanted > 0 && climber->feet[side].phase != RP_LIMB_MOVING)
            try_step(tick, side);
        if (climber->hands[side].wanted > 0 && rp_limbs_in(climber->hands, RP_LIMB_MOVING) == 0)
            try_reach(tick, side);
    }
}

/* Returns the share of the way to its stance that the body goes this tick. While a hold is beyond
 * the arm, the body keeps time with the hand, so that they arrive together. */
static float move_hands(rp_climb_tick *tick)
{
    rp_climber *climber = tick->climber;
    rp_vec3 chest = rp_chest(climber);
    float timed_share = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_limb *hand = &climber->hands[side];
        if (hand->phase != RP_LIMB_MOVING)
            continue;
        float before = rp_smoothstep(0, 1, hand->progress);
        bool arrived = rp_limb_advance(hand);
        float share = arrived ? 1 : (rp_smoothstep(0, 1, hand->progress) - before) / (1 - before);
        bool is_beyond = rp_distance(rp_shoulder(chest, side), hand->grip) > RP_ARM_REACH;
        if (is_beyond && hand->duration >= RP_QUICK_MOVE) /* a catch is too quick to keep up with */
            timed_share = rp_max(timed_share, share);
    }
    if (timed_share > 0)
        return timed_share;
    float gap = rp_distance(chest, climber->stance);
    return gap * SETTLE_SHARE > RP_PULL_SPEED * RP_TICK ? RP_PULL_SPEED * RP_TICK / gap
                                                        : SETTLE_SHARE;
}

static void close_hand(rp_climb_tick *tick, rp_side side)
{
    rp_limb *hand = &tick->climber->hands[side];
    rp_vec3 shoulder = rp_shoulder(rp_chest(tick->climber), side);
    if (hand->phase == RP_LIMB_MOVING && hand->progress == 1 &&
        rp_distance(shoulder, hand->grip) <= RP_ARM_REACH + LAST_STRETCH) {
        hand->phase = RP_LIMB_ON;
        tick->news.grabbed[side] = true;
        rp_body_hold(tick->climber);
    }
}

static bool leg_reaches(rp_vec3 hips, rp_side side, const rp_limb *foot)
{
    return rp_distance(rp_hip_joint(hips, side), foot->grip) <= RP_BODY.leg &&
           foot->grip.y <= hips.y + FOOT_HIGHEST;
}

static void move_foot(rp_climb_tick *tick, rp_side side)
{
    rp_climber *climber = tick->climber;
    rp_limb *foot = &climber->feet[side];
    if (foot->phase == RP_LIMB_ON && !leg_reaches(climber->hips, side, foot)) {
        rp_limb_release(foot);
        tick->news.slipped[side] = true;
    } else if (foot->phase == RP_LIMB_MOVING && rp_limb_advance(foot)) {
        rp_vec3 hips_to_be =
            rp_hips_under(climber->stance, rp_wall_up(tick->wall, climber->stance.y));
        if (leg_reaches(climber->hips, side, foot)) {
            foot->phase = RP_LIMB_ON;
            tick->news.stepped[side] = true;
        } else if (!leg_reaches(hips_to_be, side, foot)) {
            rp_limb_release(foot);
        }
    }
}

void rp_holding_step(rp_climb_tick *tick)
{
    rp_climber *climber = tick->climber;
    start_moves(tick);
    if (climber->phase != RP_CLIMB_HOLDING)
        return;

    float share = move_hands(tick);
    float coil = rp_limbs_in(climber->hands, RP_LIMB_MOVING) > 0 ? 0 : COIL * climber->charge;
    rp_vec3 goal = rp_add_scaled(climber->stance, climber->spine, -coil);
    rp_body_move(climber, tick->wall, goal, share);
    close_hand(tick, RP_LEFT);
    close_hand(tick, RP_RIGHT);
    move_foot(tick, RP_LEFT);
    move_foot(tick, RP_RIGHT);

    float gained = rp_climber_stamina_rate(climber, tick->wall) * RP_TICK;
    climber->stamina = rp_clamp(climber->stamina + gained, 0, RP_FULL_STAMINA);
    if (climber->stamina <= 0 && climber->grace <= 0) {
        tick->news.pumped = true;
        rp_fall_begin(climber);
    }
}
