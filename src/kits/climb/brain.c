/* A CPU climber's choices: feet, then a rest if it needs one, then the next hand. */
#include "kits/climb/moves.h"
#include "kits/climb/route.h"

typedef struct style {
    float pause;      /* seconds between moves when fresh; twice that when spent */
    bool lunges;      /* when fresh */
    float rest_at;    /* below this stamina it takes any good rest that comes; 0: it pushes on */
    float rest_below; /* and below this it seeks a jug to rest on, or a ledge */
    float rest_until;
} style;

static const style STYLES[RP_DIFFICULTY_COUNT] = {
    [RP_EASY] = {1.0f, false, 70, 55, 97},
    [RP_NORMAL] = {0.6f, true, 70, 45, 90},
    [RP_HARD] = {0.42f, true, 70, 45, 90},
    [RP_EXPERT] = {0.26f, true, 0, 35, 80},
};

static const float PAUSE_SPREAD = 0.25f; /* each pause is this share longer or shorter, at most */
static const float STEP_PAUSE = 0.4f;    /* of a pause: feet are quicker to decide on */
static const float LONGEST_IDLE = 5;
static const float GOOD_REST = 3.3f, BEST_REST = 5; /* stamina a second */
static const float DESPERATE = 0.75f; /* of rest_below: from there it rests wherever it can */
/* What it allows for a move from a jug, for each second of its pause, and over. */
static const float MOVE_COST = 4, PAUSE_COST = 3.5f, SPARE = 7;
static const float BREATHER = 20; /* gained at a poor stance, before looking for a better */
static const float MOST_REST_BELOW = 70;
static const float FRESH = 70, LUNGE_CHANCE = 0.14f;
static const float STANDING_PAUSE = 0.6f; /* on a ledge */
static const float AT_ENTRY = 0.2f;       /* m to either side of the hold that it starts from */
static const float REGRAB_STAMINA = 20;   /* with less, it needs both feet on at once */
static const float CLEARANCE = 0.03f;     /* m */
static const float LEAST_DODGE_TIME = 0.25f, LEAST_DODGE_STAMINA = 8;

enum { MOST_BLUNDERS = 8 };
enum { TOLERATED_DETOUR = 2 }; /* in the route's costs: what skipping a hold of the line adds */

/* All that one thought works on. */
typedef struct thought {
    rp_climber_brain *brain;
    const rp_climber *climber;
    const rp_wall_route *route;
    const rp_climb_hazard *hazard;
    const style *style;
    rp_random *random;
    rp_climber_input input;
} thought;

static float pause_of(const thought *now)
{
    float spent = 1 - now->climber->stamina / RP_FULL_STAMINA;
    return now->style->pause * (1 + spent) * (1 - now->brain->hurry);
}

static void press(thought *now, bool *button)
{
    *button = true;
    now->brain->idle = 0;
    now->brain->hurry = rp_random_range(now->random, -PAUSE_SPREAD, PAUSE_SPREAD);
}

static int cost_of(const thought *now, int hold)
{
    return hold == RP_NO_HOLD ? RP_NO_WAY + 1 : now->route->costs[hold];
}

/* The hand that is further along the way. */
static rp_side leading_side(const thought *now)
{
    const rp_limb *hands = now->climber->hands;
    return cost_of(now, hands[RP_RIGHT].hold) < cost_of(now, hands[RP_LEFT].hold) ? RP_RIGHT
                                                                                  : RP_LEFT;
}

typedef struct move {
    rp_side side;
    rp_stick aim;
    int hold;       /* RP_NO_HOLD: there is no such move */
    rp_vec3 stance; /* after it */
} move;

static move look(const thought *now, rp_side side, rp_aim aim)
{
    rp_climber_input input = {.aim = rp_aim_stick(aim, side)};
    rp_target target = rp_reach_target(now->climber, now->route->wall, side, &input);
    return (move){side, input.aim, target.hold, target.stance};
}

static bool is_in_harms_way(const thought *now, rp_vec3 chest)
{
    const rp_climb_hazard *hazard = now->hazard;
    return hazard->radius > 0 &&
           rp_flat_distance(chest, hazard->point) < hazard->radius + CLEARANCE;
}

/* It waits rather than move under something that is falling. */
static void reach(thought *now, move chosen)
{
    if (is_in_harms_way(now, chosen.stance) && !is_in_harms_way(now, now->climber->stance))
        return;
    now->input.aim = chosen.aim;
    press(now, &now->input.reach[chosen.side]);
}

/* Improves on `best` if this hand is offered a better way on from the hold `lead`. */
static void look_around(const thought *now, rp_side side, int lead, move *best)
{
    const rp_wall_route *route = now->route;
    for (rp_aim aim = RP_AIM_NONE; aim < RP_AIM_IN; aim++) {
        int to_beat =
            best->hold == RP_NO_HOLD ? RP_NO_WAY : rp_route_cost_via(route, lead, best->hold);
        if (to_beat <= route->costs[lead] && best->hold != RP_NO_HOLD)
            return; /* nothing is better */
        move seen = look(now, side, aim);
        if (cost_of(now, seen.hold) < route->costs[lead] &&
            rp_route_cost_via(route, lead, seen.hold) < to_beat)
            *best = seen;
    }
}

/* Takes the best move that gets it out from under a hazard, if there is one and time for it. */
static bool dodge(thought *now)
{
    if (!is_in_harms_way(now, now->climber->stance) || now->hazard->seconds < LEAST_DODGE_TIME ||
        now->climber->stamina < LEAST_DODGE_STAMINA || now->brain->idle < RP_OVER_A_TICK)
        return false;
    move best = {.hold = RP_NO_HOLD};
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        for (rp_aim aim = RP_AIM_NONE; aim <= RP_AIM_IN; aim++) {
            move seen = look(now, side, aim);
            if (cost_of(now, seen.hold) < rp_min_int(cost_of(now, best.hold), RP_NO_WAY) &&
                !is_in_harms_way(now, seen.stance))
                best = seen;
        }
    }
    if (best.hold != RP_NO_HOLD)
        reach(now, best);
    return best.hold != RP_NO_HOLD;
}

/* At a dead end it tries anything, and in the end lets go. */
static void blunder(thought *now)
{
    if (now->brain->blunders >= MOST_BLUNDERS) {
        now->brain->gave_up = true;
        press(now, &now->input.let_go);
        return;
    }
    now->brain->blunders++;
    rp_side side = rp_random_chance(now->random, 0.5f) ? RP_LEFT : RP_RIGHT;
    reach(now, look(now, side, rp_random_below(now->random, RP_AIM_IN)));
}

static void move_hand(thought *now)
{
    const rp_limb *hands = now->climber->hands;
    rp_side leader = leading_side(now), follower = rp_other_side(leader);
    int lead = hands[leader].hold;
    bool matched = lead == hands[follower].hold;
    move best = {.hold = RP_NO_HOLD};
    look_around(now, follower, lead, &best);
    if (matched)
        look_around(now, leader, lead, &best);

    /* A match is better than leaving the way, as either hand can lead from it. */
    bool strays = best.hold == RP_NO_HOLD || rp_route_cost_via(now->route, lead, best.hold) >
                                                 now->route->costs[lead] + TOLERATED_DETOUR;
    if (strays && !matched && now->route->costs[lead] < RP_NO_WAY) {
        move match = look(now, follower, RP_AIM_IN);
        if (match.hold == lead)
            best = match;
    }
    if (best.hold == RP_NO_HOLD) {
        blunder(now);
        return;
    }
    if (now->route->wall->holds[best.hold].on_line && best.hold != lead && !strays)
        now->brain->blunders = 0;
    reach(now, best);
}

/* Looks for the weakest lunge that catches a sound hold on the line, past the next one. */
static bool plan_lunge(thought *now)
{
    static const float CHARGES[] = {0.55f, 0.7f, 0.85f, 1};
    static const rp_aim AIMS[] = {RP_AIM_UP, RP_AIM_UP_OUT, RP_AIM_UP_IN};
    const rp_wall *wall = now->route->wall;
    int cost = cost_of(now, now->climber->hands[leading_side(now)].hold);
    rp_climber imagined = *now->climber;
    for (int i = 0; i < RP_COUNT(CHARGES) * RP_COUNT(AIMS); i++) {
        imagined.charge = CHARGES[i / RP_COUNT(AIMS)];
        rp_climber_input input = {.aim = rp_aim_stick(AIMS[i % RP_COUNT(AIMS)], RP_RIGHT)};
        int hold = rp_climber_lunge_target(&imagined, wall, &input);
        if (cost_of(now, hold) < cost - 1 && wall->holds[hold].on_line) {
            now->brain->lunge_hold = hold;
            now->brain->lunge_aim = input.aim;
            now->brain->lunge_charge = imagined.charge;
            return true;
        }
    }
    return false;
}

static void charge_lunge(thought *now)
{
    now->input.aim = now->brain->lunge_aim;
    now->input.jump = now->climber->charge < now->brain->lunge_charge;
}

/* It waits for the hold that it planned on, and past the dead point takes any that looks sound. */
static void catch_hold(thought *now)
{
    const rp_wall *wall = now->route->wall;
    bool is_late = now->climber->seconds > RP_DEAD_POINT;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        int hold = rp_climber_hand_target(now->climber, wall, side, &now->input);
        if (hold != RP_NO_HOLD && wall->holds[hold].loose < 0 &&
            (is_late || hold == now->brain->lunge_hold)) {
            press(now, &now->input.reach[side]);
            return;
        }
    }
}

/* At the end of a rest it leaves planted feet where they are. */
static bool find_step(const thought *now, rp_side *found)
{
    return !(now->brain->resting && rp_limbs_in(now->climber->feet, RP_LIMB_ON) == 2) &&
           rp_climber_next_step(now->climber, now->route->wall, found);
}

/* Whether what is left in its arms will do until it can stand. */
static bool can_last_to_lip(const thought *now)
{
    const rp_wall_route *route = now->route;
    int hold = now->climber->hands[leading_side(now)].hold;
    float left = now->climber->stamina - SPARE - now->hazard->blow;
    while (hold != RP_NO_HOLD && left > 0) {
        const rp_hold *on = &route->wall->holds[hold];
        if (on->kind == RP_HOLD_EDGE)
            return true;
        left -= (MOVE_COST + PAUSE_COST * now->style->pause) / rp_hold_quality(on);
        hold = route->next[hold];
    }
    return false;
}

static bool is_tired(const thought *now)
{
    return now->climber->stamina < now->style->rest_below && !can_last_to_lip(now);
}

static bool wants_rest(const thought *now)
{
    const style *habit = now->style;
    float stamina = now->climber->stamina;
    float rate = rp_climber_stamina_rate(now->climber, now->route->wall);
    if (rate <= 0)
        return false;
    if (rate < GOOD_REST)
        return stamina < habit->rest_below * DESPERATE + (now->brain->resting ? BREATHER : 0) &&
               !can_last_to_lip(now);
    if (!now->brain->resting)
        return stamina < habit->rest_at || is_tired(now);
    return stamina < habit->rest_until && (habit->rest_at > 0 || !can_last_to_lip(now));
}

/* Both hands on one hold rest best, and the line's footholds are laid out for that. */
static bool match_to_rest(thought *now)
{
    const rp_climber *climber = now->climber;
    rp_side leader = leading_side(now), follower = rp_other_side(leader);
    int lead = climber->hands[leader].hold;
    bool is_worth_it = now->route->wall->holds[lead].kind == RP_HOLD_JUG ||
                       climber->stamina < now->style->rest_below * DESPERATE;
    if (!is_worth_it || !is_tired(now) || climber->hands[follower].hold == lead ||
        rp_climber_stamina_rate(climber, now->route->wall) >= BEST_REST)
        return false;
    move match = look(now, follower, RP_AIM_IN);
    if (match.hold == lead)
        reach(now, match);
    return match.hold == lead;
}

static bool holds_lip_to_mantle(const thought *now, rp_side side)
{
    int hold = now->climber->hands[side].hold;
    const rp_hold *holds = now->route->wall->holds;
    return hold != RP_NO_HOLD && holds[hold].kind == RP_HOLD_EDGE &&
           now->route->mantles[holds[hold].ledge];
}

static void choose_move(thought *now)
{
    const rp_climber *climber = now->climber;
    bool at_lip = holds_lip_to_mantle(now, leading_side(now));
    if (!at_lip && match_to_rest(now))
        return;
    now->brain->resting = !at_lip && wants_rest(now);
    if (now->brain->resting)
        return;
    if (at_lip && rp_climber_can_mantle(climber, now->route->wall)) {
        press(now, &now->input.jump);
    } else if (now->style->lunges && !at_lip && climber->stamina >= FRESH &&
               now->hazard->radius == 0 && rp_limbs_in(climber->feet, RP_LIMB_ON) > 0 &&
               rp_random_chance(now->random, LUNGE_CHANCE) && plan_lunge(now)) {
        now->input.aim = now->brain->lunge_aim;
        press(now, &now->input.jump);
    } else {
        move_hand(now);
    }
}

static bool has_just_passed(float idle, float moment)
{
    return idle >= moment && idle - RP_TICK < moment;
}

static void think_on_rock(thought *now)
{
    rp_climber_brain *brain = now->brain;
    const rp_climber *climber = now->climber;
    brain->lunge_hold = RP_NO_HOLD;
    if (rp_limbs_in(climber->hands, RP_LIMB_MOVING) > 0) {
        brain->idle = 0;
        return;
    }
    if (dodge(now) || (brain->resting && wants_rest(now)))
        return;

    float pause = pause_of(now);
    bool one_handed = rp_limbs_in(climber->hands, RP_LIMB_FREE) > 0;
    bool at_lip = holds_lip_to_mantle(now, leading_side(now));
    bool hands_first = one_handed || at_lip;
    bool feet_are_still = rp_limbs_in(climber->feet, RP_LIMB_MOVING) == 0;
    bool is_time = brain->idle >= (one_handed ? pause * STEP_PAUSE : pause) && feet_are_still;
    rp_side foot;
    if (!hands_first && (is_time || has_just_passed(brain->idle, pause * STEP_PAUSE)) &&
        find_step(now, &foot))
        press(now, &now->input.step[foot]);
    else if (is_time && one_handed)
        move_hand(now);
    else if (is_time)
        choose_move(now);
}

static bool is_ready_to_start(const thought *now, const rp_walker *walker)
{
    int entry = rp_wall_route_entry(now->route, walker->position);
    if (entry == RP_NO_HOLD || now->climber->stamina < now->style->rest_until)
        return false;
    bool has_paused = entry == now->route->wall->line[0] || now->brain->idle >= STANDING_PAUSE;
    return has_paused &&
           fabsf(walker->position.x - now->route->wall->holds[entry].grip.x) < AT_ENTRY;
}

static bool has_two_footholds(const thought *now, rp_vec3 stance)
{
    rp_climber imagined = *now->climber;
    imagined.stance = stance;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        imagined.feet[side].hold =
            rp_step_target(&imagined, now->route->wall, side, RP_NO_HOLD).hold;
        if (imagined.feet[side].hold == RP_NO_HOLD)
            return false;
    }
    return true;
}

/* Whether getting on here would put a hand on a hold that leads somewhere, and it could stay. */
static bool sees_way_on(const thought *now, rp_vec3 soles)
{
    rp_target targets[2];
    return now->climber->regrab_wait <= 0 &&
           rp_grab_targets(now->climber, now->route->wall, soles, targets) &&
           rp_min_int(cost_of(now, targets[RP_LEFT].hold), cost_of(now, targets[RP_RIGHT].hold)) <
               RP_NO_WAY &&
           (now->climber->stamina >= REGRAB_STAMINA ||
            has_two_footholds(now, targets[RP_LEFT].stance));
}

static void think_off_rock(thought *now, const rp_walker *walker)
{
    rp_climber_brain *brain = now->brain;
    brain->resting = now->climber->stamina < REGRAB_STAMINA;
    brain->blunders = 0;
    brain->lunge_hold = RP_NO_HOLD;
    bool stands = walker->phase == RP_WALK_GROUND;
    brain->gave_up = brain->gave_up && !stands;
    bool wants_on =
        stands ? is_ready_to_start(now, walker)
               : walker->velocity.y <= 0 && !brain->gave_up && brain->idle >= now->style->pause;
    if (wants_on && sees_way_on(now, walker->position))
        press(now, &now->input.reach[RP_RIGHT]);
}

/* It rests sooner and for longer, by the blow that it may have to take. */
static style wary(style habit, float blow)
{
    habit.rest_below = rp_min(habit.rest_below + blow, rp_max(habit.rest_below, MOST_REST_BELOW));
    habit.rest_until = rp_max(habit.rest_until, habit.rest_below + BREATHER);
    return habit;
}

rp_climber_input rp_climber_think(rp_climber_brain *brain, const rp_climber *climber,
                                  const rp_walker *walker, const rp_wall_route *route,
                                  const rp_climb_hazard *hazard, rp_difficulty difficulty,
                                  rp_random *random)
{
    style habit = wary(STYLES[difficulty], hazard->blow);
    thought now = {brain, climber, route, hazard, &habit, random, {.jump = false}};
    brain->idle = rp_min(brain->idle + RP_TICK, LONGEST_IDLE);
    bool pressed_last_tick = brain->idle < RP_OVER_A_TICK; /* the button has to come up first */
    if (climber->phase == RP_CLIMB_HOLDING && climber->charge > 0 &&
        brain->lunge_hold != RP_NO_HOLD)
        charge_lunge(&now);
    else if (climber->phase == RP_CLIMB_MANTLING || climber->phase == RP_CLIMB_PEELING)
        brain->idle = 0;
    else if (climber->phase == RP_CLIMB_FLYING && !pressed_last_tick)
        catch_hold(&now);
    else if (climber->phase == RP_CLIMB_HOLDING)
        think_on_rock(&now);
    else if (climber->phase == RP_CLIMB_OFF)
        think_off_rock(&now, walker);
    return now.input;
}
