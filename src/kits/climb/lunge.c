/* The lunge: the charge, the flight to the dead point, and the catch. */
#include "kits/climb/moves.h"

static const float CHARGE_TIME = 0.75f;
static const float SHORTEST = 0.35f, LONGEST = 1.35f; /* m that the body flies */
static const float LEAST_COST = 6, MOST_COST = 16;
static const float CATCH_WINDOW = 0.4f; /* seconds after the dead point */
static const float CATCH_TIME = 0.1f;   /* for the hand to close */
static const float WISH_AHEAD = 0.6f;   /* of the chest at the top, for the hold to catch */

typedef struct flight {
    rp_vec2 heading;
    rp_vec3 top; /* of the chest */
} flight;

static float power_of(float charge)
{
    return rp_max(charge - RP_LEAST_CHARGE, 0) / (1 - RP_LEAST_CHARGE);
}

static rp_vec2 heading_of(const rp_climber *climber, const rp_wall *wall,
                          const rp_climber_input *input)
{
    int picked = rp_picked_hold(wall, input);
    rp_vec2 way = rp_stick_tilt(input->aim);
    if (picked != RP_NO_HOLD) {
        rp_vec3 to_hold = rp_sub(wall->holds[picked].grip, climber->stance);
        way = (rp_vec2){to_hold.x, to_hold.y};
    }
    float length = rp_length2d(way);
    return length > RP_DEAD_TILT ? (rp_vec2){way.x / length, way.y / length} : (rp_vec2){0, 1};
}

static flight plan_flight(const rp_climber *climber, const rp_wall *wall,
                          const rp_climber_input *input)
{
    rp_vec2 heading = heading_of(climber, wall, input);
    float distance = rp_mix(SHORTEST, LONGEST, power_of(climber->charge));
    float rise = heading.y * distance * rp_wall_up(wall, climber->stance.y).y;
    rp_vec3 top =
        rp_body_at_ease(wall, climber->stance.x + heading.x * distance, climber->stance.y + rise);
    float hands_y = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (climber->hands[side].phase != RP_LIMB_FREE)
            hands_y = rp_max(hands_y, climber->hands[side].grip.y);
    return (flight){heading, rp_body_clear(wall, top, rp_wall_up(wall, top.y), &hands_y)};
}

static rp_vec3 wish_of(flight path, const rp_wall *wall, const rp_climber_input *input)
{
    int picked = rp_picked_hold(wall, input);
    if (picked != RP_NO_HOLD)
        return wall->holds[picked].grip;
    return rp_add_scaled(path.top, rp_v3(path.heading.x, path.heading.y, 0), WISH_AHEAD);
}

/* On the way up a hand waits for the hold that it will have at the top, so that an early press
 * does not snatch at one that is passing. On the way down it takes what it can. */
static rp_target flight_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                               const rp_climber_input *input)
{
    rp_vec3 wish = wish_of((flight){climber->heading, climber->stance}, wall, input);
    rp_target now = rp_catch_target(climber, wall, side, rp_chest(climber), climber->heading, wish);
    if (now.hold != RP_NO_HOLD && !rp_time_is_up(climber->seconds, RP_DEAD_POINT) &&
        now.hold !=
            rp_catch_target(climber, wall, side, climber->stance, climber->heading, wish).hold)
        now.hold = RP_NO_HOLD;
    return now;
}

int rp_climber_hand_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                           const rp_climber_input *input)
{
    if (climber->phase == RP_CLIMB_HOLDING)
        return rp_reach_target(climber, wall, side, input).hold;
    if (climber->phase == RP_CLIMB_FLYING)
        return flight_target(climber, wall, side, input).hold;
    return RP_NO_HOLD;
}

int rp_climber_lunge_target(const rp_climber *climber, const rp_wall *wall,
                            const rp_climber_input *input)
{
    flight path = {climber->heading, climber->stance};
    if (climber->phase == RP_CLIMB_HOLDING && climber->charge >= RP_LEAST_CHARGE)
        path = plan_flight(climber, wall, input);
    else if (climber->phase != RP_CLIMB_FLYING)
        return RP_NO_HOLD;

    rp_vec3 wish = wish_of(path, wall, input);
    rp_target left = rp_catch_target(climber, wall, RP_LEFT, path.top, path.heading, wish);
    rp_target right = rp_catch_target(climber, wall, RP_RIGHT, path.top, path.heading, wish);
    if (left.hold == RP_NO_HOLD || right.hold == RP_NO_HOLD)
        return rp_max_int(left.hold, right.hold);
    wish.z = left.grip.z = right.grip.z = 0;
    return rp_distance(left.grip, wish) <= rp_distance(right.grip, wish) ? left.hold : right.hold;
}

static void launch(rp_climb_tick *tick)
{
    rp_climber *climber = tick->climber;
    flight path = plan_flight(climber, tick->wall, tick->input);
    rp_stamina_spend(climber, rp_mix(LEAST_COST, MOST_COST, power_of(climber->charge)));
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_limb *hand = &climber->hands[side];
        hand->last_hold = hand->hold;
        if (hand->phase == RP_LIMB_FREE) /* the catch is measured from the hand that held */
            hand->grip = climber->hands[rp_other_side(side)].grip;
    }
    rp_limbs_release(climber);
    climber->phase = RP_CLIMB_FLYING;

    climber->stance = path.top;
    climber->heading = path.heading;
    climber->seconds = climber->charge = climber->grace = climber->jump_wanted = 0;
    tick->news.lunged = true;
}

void rp_lunge_charge(rp_climb_tick *tick, bool pressed)
{
    rp_climber *climber = tick->climber;
    if (pressed || (tick->input->jump && climber->charge > 0))
        climber->charge = rp_min(climber->charge + RP_TICK / CHARGE_TIME, 1);
    else if (climber->charge < RP_LEAST_CHARGE)
        climber->charge = 0;
    else if (rp_limbs_in(climber->hands, RP_LIMB_MOVING) == 0)
        launch(tick);
}

/* The hand that did not catch goes back to its hold, if the body can hang between the two. */
static void return_or_cut_loose(rp_climb_tick *tick, rp_side side)
{
    rp_climber *climber = tick->climber;
    rp_limb *hand = &climber->hands[side];
    if (hand->last_hold == RP_NO_HOLD)
        return;
    rp_target old = {.hold = hand->last_hold, .grip = hand->grip};
    if (rp_climber_has_broken(climber, &tick->wall->holds[old.hold]) ||
        !rp_can_hold_both(tick->wall, side, climber->hands[rp_other_side(side)].grip, &old)) {
        tick->news.cut_loose[side] = true;
        return;
    }
    climber->stance = old.stance;
    rp_limb_send(hand, &old, RP_STEP_TIME);
}

static void try_catch(rp_climb_tick *tick, rp_side side)
{
    rp_climber *climber = tick->climber;
    rp_target target = flight_target(climber, tick->wall, side, tick->input);
    if (target.hold == RP_NO_HOLD)
        return;
    int loose = tick->wall->holds[target.hold].loose;
    if (loose >= 0) {
        climber->broken[loose / 32] |= UINT32_C(1) << loose % 32;
        climber->hands[side].wanted = 0;
        tick->news.broken_hold = target.hold;
        return;
    }
    climber->phase = RP_CLIMB_HOLDING;
    climber->stance = target.stance;
    rp_limb_send(&climber->hands[side], &target, CATCH_TIME);
    return_or_cut_loose(tick, rp_other_side(side));
}

/* Up it slows evenly to the dead point, and from there it drops. */
static void fly(rp_climber *climber, const rp_wall *wall)
{
    float to_go = RP_DEAD_POINT - climber->seconds;
    climber->seconds += RP_TICK;
    if (to_go > RP_TICK / 2) {
        float left = 1 - RP_TICK / to_go;
        rp_body_move(climber, wall, climber->stance, 1 - left * left);
    } else {
        float drop = RP_GRAVITY * (RP_TICK / 2 - to_go) * RP_TICK;
        rp_body_move(climber, wall, rp_add(rp_chest(climber), rp_v3(0, -drop, 0)), 1);
    }
}

void rp_flight_step(rp_climb_tick *tick)
{
    rp_climber *climber = tick->climber;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (climber->phase == RP_CLIMB_FLYING && tick->news.broken_hold == RP_NO_HOLD &&
            climber->hands[side].wanted > 0)
            try_catch(tick, side);
    if (climber->phase != RP_CLIMB_FLYING)
        return;

    fly(climber, tick->wall);
    if (rp_time_is_up(climber->seconds, RP_DEAD_POINT + CATCH_WINDOW)) {
        tick->news.missed_catch = true;
        rp_fall_begin(climber);
    }
}
