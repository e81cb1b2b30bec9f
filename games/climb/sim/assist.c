/* Assist: it works the feet, rests the arms in time, and leads the hands round a dead end. */
#include "racer.h"

static const float RESERVE = 25;         /* stamina: enough to reach the next rest */
static const float PAST_DEAD_END = 0.3f; /* m above it, for both hands */
static const float NO_AIM = 0.25f;       /* the stick's tilt, at most */

enum { SETTLE_TICKS = RP_TICK_RATE * 3 / 4 }; /* after grabbing on, for the feet to prove sound */

bool climb_assist_holds_back(const rp_climber *climber)
{
    bool can_rest = climber->phase == RP_CLIMB_HOLDING;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        can_rest = can_rest && climber->hands[side].phase != RP_LIMB_FREE &&
                   climber->feet[side].phase != RP_LIMB_FREE;
    return can_rest && climber->stamina < RESERVE;
}

/* Spent arms that grab on anywhere else would only fall again, from the same spot. */
static bool could_grab_and_rest(const climb_racer *racer, const rp_wall *wall)
{
    rp_climber climber = racer->climber;
    rp_walker walker = racer->walker;
    climber.held = (rp_climber_input){0};
    rp_climber_step(&climber, &walker, wall, &(rp_climber_input){.reach = {true, true}});
    for (int tick = 0; tick < SETTLE_TICKS && climb_assist_holds_back(&climber); tick++)
        rp_climber_step(&climber, &walker, wall, &(rp_climber_input){0});
    return climb_assist_holds_back(&climber);
}

static bool hands_must_wait(const climb_racer *racer, const rp_wall *wall)
{
    const rp_climber *climber = &racer->climber;
    if (climb_is_falling(racer))
        return climber->stamina < CLIMB_SPENT && !could_grab_and_rest(racer, wall);
    if (climber->phase == RP_CLIMB_OFF)
        return racer->walker.phase == RP_WALK_GROUND && climber->stamina < RESERVE;
    return climb_assist_holds_back(climber);
}

/* Whether the player only asks to go on: with no aim, or with one nearer to up than to sideways. */
static bool asks_for_up(const rp_climber_input *input)
{
    rp_vec2 tilt = rp_stick_tilt(input->aim);
    return input->picked == 0 && (rp_length2d(tilt) <= NO_AIM || tilt.y >= fabsf(tilt.x));
}

static bool is_at_dead_end(const rp_climber *climber, const rp_wall *wall, rp_climber_input input)
{
    if (!asks_for_up(&input) || rp_climber_can_mantle(climber, wall))
        return false;
    if (rp_length2d(rp_stick_tilt(input.aim)) <= NO_AIM)
        input.aim = rp_stick_from((rp_vec2){0, 1});
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        if (climber->hands[side].phase != RP_LIMB_ON ||
            rp_climber_hand_target(climber, wall, side, &input) != RP_NO_HOLD)
            return false;
    return true;
}

/* The lead lasts until the hands are past the dead end: any sooner, "up" would go back into it.
 * A stretch that wore the arms out counts as one. */
static void note_dead_end(climb_racer *racer, const rp_wall *wall, const rp_climber_input *input)
{
    const rp_climber *climber = &racer->climber;
    float left = climber->hands[RP_LEFT].grip.y, right = climber->hands[RP_RIGHT].grip.y;
    bool is_pumped = climber->phase == RP_CLIMB_PEELING && racer->fall_cause == CLIMB_FALL_PUMPED;
    if (is_pumped || is_at_dead_end(climber, wall, *input))
        racer->dead_end = rp_max(racer->dead_end, rp_max(left, right));
    else if (rp_min(left, right) > racer->dead_end + PAST_DEAD_END)
        racer->dead_end = 0;
}

rp_climber_input climb_assist_lead(const climb_racer *racer, const climb_world *world,
                                   rp_climber_input input)
{
    const rp_climber *climber = &racer->climber;
    if (racer->dead_end > 0 && asks_for_up(&input) && climber->charge == 0 &&
        !rp_climber_can_mantle(climber, world->wall))
        input.picked = rp_wall_route_next_hold(world->route, climber) + 1;
    return input;
}

rp_climber_input climb_assist_step(climb_racer *racer, const climb_world *world,
                                   rp_climber_input input)
{
    const rp_climber *climber = &racer->climber;
    rp_side side;
    input.step[RP_LEFT] = input.step[RP_RIGHT] = false;
    input.foothold = 0;
    bool step_would_drop = climber->stamina < CLIMB_SPENT && climb_assist_holds_back(climber);
    if (climber->charge == 0 && !step_would_drop &&
        rp_climber_next_step(climber, world->wall, &side))
        input.step[side] = !climber->held.step[side];
    if (hands_must_wait(racer, world->wall))
        input.reach[RP_LEFT] = input.reach[RP_RIGHT] = false;
    note_dead_end(racer, world->wall, &input);
    return climb_assist_lead(racer, world, input);
}
