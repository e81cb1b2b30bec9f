/* A climber's tick: finding presses, running the phase, and trading places with the walker. */
#include "kits/climb/moves.h"

static const float PRESS_LIFE = 0.3f; /* seconds that a press waits for its chance */
static const float STANDING_RECOVERY = 30;
static const float PUSH_OFF = 0.6f; /* m/s out from the rock, in a fall */

static float run_down(float seconds)
{
    return seconds > RP_OVER_A_TICK ? seconds - RP_TICK : 0;
}

static void note_presses(rp_climber *climber, const rp_climber_input *input)
{
    const rp_climber_input *held = &climber->held;
    bool hand_is_busy = rp_limbs_in(climber->hands, RP_LIMB_MOVING) > 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_limb *hand = &climber->hands[side], *foot = &climber->feet[side];
        /* A trigger that stays down keeps its turn however long the other hand takes. */
        if (input->reach[side] && !held->reach[side])
            hand->wanted = PRESS_LIFE;
        else if (!(input->reach[side] && hand_is_busy))
            hand->wanted = run_down(hand->wanted);
        foot->wanted = input->step[side] && !held->step[side] ? PRESS_LIFE : run_down(foot->wanted);
    }
    climber->jump_wanted = input->jump && !held->jump ? PRESS_LIFE : run_down(climber->jump_wanted);
}

static void step_off_rock(rp_climb_tick *tick, const rp_walker *walker)
{
    rp_climber *climber = tick->climber;
    if (walker->phase == RP_WALK_GROUND)
        climber->stamina = rp_min(climber->stamina + STANDING_RECOVERY * RP_TICK, RP_FULL_STAMINA);
    bool wanted = climber->hands[RP_LEFT].wanted > 0 || climber->hands[RP_RIGHT].wanted > 0;
    if (wanted && climber->regrab_wait <= 0 && walker->phase != RP_WALK_CLIMB_UP)
        rp_grab_on(tick, walker);
}

/* The choices that end a hold on the rock. */
static void choose_to_leave(rp_climb_tick *tick)
{
    rp_climber *climber = tick->climber;
    if (tick->input->let_go && !climber->held.let_go) {
        tick->news.let_go = true;
        rp_fall_begin(climber);
    } else if ((climber->jump_wanted > 0 || climber->charge > 0) &&
               rp_climber_can_mantle(climber, tick->wall)) {
        rp_mantle_begin(climber, tick->wall);
    } else {
        rp_lunge_charge(tick, tick->input->jump && !climber->held.jump);
    }
}

static void leave_rock(rp_climber *climber, rp_walker *walker)
{
    rp_vec3 velocity = {0};
    if (climber->phase == RP_CLIMB_PEELING)
        velocity = rp_v3(0, rp_min(climber->velocity.y, 0), PUSH_OFF);
    *walker = rp_walker_make(walker->position, velocity, 0);
    rp_limbs_release(climber);
    climber->phase = RP_CLIMB_OFF;
    climber->mantle = 0;
}

static void step_on_rock(rp_climb_tick *tick, rp_walker *walker)
{
    rp_climber *climber = tick->climber;
    rp_vec3 hips_before = climber->hips;
    if (climber->phase == RP_CLIMB_HOLDING)
        choose_to_leave(tick);

    bool is_over = false;
    switch (climber->phase) {
    case RP_CLIMB_HOLDING: rp_holding_step(tick); break;
    case RP_CLIMB_FLYING: rp_flight_step(tick); break;
    case RP_CLIMB_MANTLING: is_over = rp_mantle_step(climber); break;
    case RP_CLIMB_PEELING: is_over = rp_peel_step(climber, tick->wall); break;
    case RP_CLIMB_OFF: break;
    }
    climber->velocity = rp_scale(rp_sub(climber->hips, hips_before), RP_TICK_RATE);
    if (climber->phase != RP_CLIMB_MANTLING)
        rp_limbs_place(climber, tick->wall);

    rp_vec3 soles = rp_sub(climber->hips, rp_v3(0, RP_BODY.hips_height, 0));
    *walker = rp_walker_make(soles, climber->velocity, 0);
    if (is_over)
        leave_rock(climber, walker);
}

rp_climb_news rp_climber_step(rp_climber *climber, rp_walker *walker, const rp_wall *wall,
                              const rp_climber_input *input)
{
    rp_climb_tick tick = {climber, wall, input, {.broken_hold = RP_NO_HOLD}};
    note_presses(climber, input);
    climber->regrab_wait = run_down(climber->regrab_wait);
    climber->grace = run_down(climber->grace);
    if (climber->phase == RP_CLIMB_OFF)
        step_off_rock(&tick, walker);
    else
        step_on_rock(&tick, walker);
    climber->held = *input;
    return tick.news;
}

static bool is_handhold(const rp_wall *wall, int hold)
{
    return hold >= 0 && hold < wall->hold_count && wall->holds[hold].kind != RP_HOLD_CHIP;
}

static bool limb_is_valid(const rp_limb *limb, const rp_wall *wall, bool is_hand)
{
    if (limb->last_hold != RP_NO_HOLD && !is_handhold(wall, limb->last_hold))
        return false;
    if (limb->phase == RP_LIMB_FREE)
        return limb->hold == RP_NO_HOLD;
    return is_hand ? is_handhold(wall, limb->hold)
                   : limb->hold >= 0 && limb->hold < wall->hold_count;
}

bool rp_climber_valid(const rp_climber *climber, const rp_wall *wall)
{
    static const float LEAST_UPRIGHT = 0.5f;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (!limb_is_valid(&climber->hands[side], wall, true) ||
            !limb_is_valid(&climber->feet[side], wall, false))
            return false;
    if (climber->phase == RP_CLIMB_HOLDING && rp_limbs_in(climber->hands, RP_LIMB_FREE) == 2)
        return false;
    return climber->spine.y >= LEAST_UPRIGHT;
}
