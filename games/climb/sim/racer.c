#include "racer.h"

static const float ON_SUMMIT = 0.1f;     /* m below its top, at most */
static const float CLEAR_OF_ROCK = 2.5f; /* m that a racer may always be out from the face */
static const float VICTORY_STEPS = 1.3f; /* m in from the lip */
static const float VICTORY_TURN = 300 * RP_DEGREE;            /* a second */
static const float SOFT_LANDING = 1.5f, HARDEST_LANDING = 15; /* m/s */

/* One racer in one tick. */
typedef struct turn {
    rp_match *match;
    const rp_wall *wall;
    climb_racer *racer;
    int seat;
} turn;

static void emit(const turn *now, climb_event kind, int detail, rp_vec3 position, float strength)
{
    rp_emit(now->match, (rp_event){.kind = kind,
                                   .seat = now->seat,
                                   .detail = detail,
                                   .position = position,
                                   .strength = strength});
}

static void report_limbs(const turn *now, const rp_climb_news *news)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb *hand = &now->racer->climber.hands[side];
        const rp_limb *foot = &now->racer->climber.feet[side];
        if (news->grabbed[side] && hand->hold != RP_NO_HOLD)
            emit(now, CLIMB_EVENT_GRAB, hand->hold, hand->position, 1);
        if (news->stepped[side] && foot->hold != RP_NO_HOLD)
            emit(now, CLIMB_EVENT_STEP, foot->hold, foot->position, 1);
        if (news->cut_loose[side])
            emit(now, CLIMB_EVENT_CUT_LOOSE, side, hand->position, 1);
        if (news->slipped[side])
            emit(now, CLIMB_EVENT_SLIP, side, foot->position, 1);
    }
}

static climb_fall_cause cause_of_fall(const climb_racer *racer, const rp_climb_news *news)
{
    if (news->missed_catch)
        return racer->broke_hold ? CLIMB_FALL_HOLD_BROKE : CLIMB_FALL_MISSED_CATCH;
    return news->pumped ? CLIMB_FALL_PUMPED : news->let_go ? CLIMB_FALL_LET_GO : CLIMB_FALL_NONE;
}

static void report_fall(const turn *now, climb_fall_cause cause)
{
    climb_racer *racer = now->racer;
    racer->falls += !racer->out;
    racer->fall_cause = cause;
    emit(now, CLIMB_EVENT_FALL, cause, racer->climber.hips, 1);
}

static void climb(const turn *now, const rp_climber_input *input)
{
    climb_racer *racer = now->racer;
    rp_climb_news news = rp_climber_step(&racer->climber, &racer->walker, now->wall, input);
    report_limbs(now, &news);
    if (news.lunged) {
        racer->lunges++;
        racer->broke_hold = false;
        emit(now, CLIMB_EVENT_LUNGE, 0, racer->climber.hips, 1);
    }
    if (news.broken_hold != RP_NO_HOLD) {
        racer->broke_hold = true;
        emit(now, CLIMB_EVENT_HOLD_BROKE, news.broken_hold, now->wall->holds[news.broken_hold].base,
             1);
    }
    climb_fall_cause cause = cause_of_fall(racer, &news);
    if (cause != CLIMB_FALL_NONE)
        report_fall(now, cause);
    else if (racer->climber.phase == RP_CLIMB_HOLDING)
        racer->fall_cause = CLIMB_FALL_NONE;
}

/* A fall from under an overhang may land beyond the lane's depth: it can only walk back in. */
static void keep_in_lane(rp_walker *walker, const rp_wall *wall, rp_vec3 before)
{
    const float side = CLIMB_LANE_HALF_WIDTH - RP_WALKER_RADIUS;
    rp_vec3 *at = &walker->position;
    float rock = rp_wall_depth(wall, at->x, at->y);
    float front = rp_max(rp_max(CLIMB_LANE_DEPTH, rock + CLEAR_OF_ROCK), before.z);
    if (fabsf(at->x) > side) {
        at->x = rp_clamp(at->x, -side, side);
        walker->velocity.x = 0;
    }
    if (at->z > front) {
        at->z = front;
        walker->velocity.z = 0;
    }
}

static void walk(const turn *now, rp_walk_input input)
{
    rp_walker *walker = &now->racer->walker;
    rp_vec3 before = walker->position;
    input.jump = input.jump && !now->racer->jump_spent;
    rp_walk_news news = rp_walker_step(walker, now->match->physics, &input);
    keep_in_lane(walker, now->wall, before);
    if (news.landing_speed > SOFT_LANDING)
        emit(now, CLIMB_EVENT_LAND, 0, walker->position,
             rp_min(news.landing_speed / HARDEST_LANDING, 1));
}

/* A finished racer strolls in from the lip, and turns to face the valley. */
static void take_in_the_view(const turn *now)
{
    rp_walker *walker = &now->racer->walker;
    rp_ledge summit = rp_wall_ledge(now->wall, now->wall->ledge_count);
    if (walker->position.z > summit.front - VICTORY_STEPS) {
        walk(now, (rp_walk_input){.move = rp_stick_from_ground(rp_v3(0, 0, -1)), .stroll = true});
    } else if (walker->phase != RP_WALK_GROUND || rp_length(walker->velocity) > 0) {
        walk(now, (rp_walk_input){0});
    } else {
        float outwards = walker->yaw < 0 ? -RP_PI : RP_PI;
        walker->yaw = rp_approach(walker->yaw, outwards, VICTORY_TURN * RP_TICK);
    }
}

/* What the rules make of a seat's input: Assist lends a hand, and whoever is out lets go. */
static climb_input obeyed(const turn *now, climb_input input)
{
    const rp_climber *climber = &now->racer->climber;
    if (now->racer->out)
        return (climb_input){.walk.drop = true, .rock.let_go = !climber->held.let_go};
    if (now->match->setup->seats[now->seat].assist)
        input.rock = climb_assist_step(now->racer, now->match->world, input.rock);
    return input;
}

void climb_racer_step(climb_racer *racer, rp_match *match, int seat, const climb_input *given)
{
    const climb_world *world = match->world;
    turn now = {match, world->wall, racer, seat};
    if (racer->finished) {
        take_in_the_view(&now);
        return;
    }

    if (!racer->out && rp_has_left(match, seat))
        climb_racer_put_out(racer, match, seat);
    climb_input input = obeyed(&now, *given);
    bool was_falling_off = racer->climber.phase == RP_CLIMB_PEELING;
    climb(&now, &input.rock);
    bool on_rock = racer->climber.phase != RP_CLIMB_OFF;
    racer->jump_spent = input.walk.jump && (on_rock || racer->jump_spent);
    if (on_rock || was_falling_off) /* the fall has moved it already */
        return;

    walk(&now, input.walk);
    if (!racer->out && racer->walker.phase == RP_WALK_GROUND &&
        racer->walker.position.y > world->wall->height - ON_SUMMIT) {
        racer->finished = true;
        racer->time = match->clock;
        emit(&now, CLIMB_EVENT_FINISH, 0, racer->walker.position, 1);
    }
}

void climb_racer_put_out(climb_racer *racer, rp_match *match, int seat)
{
    racer->out_height = climb_racer_height(racer, match->world);
    racer->time = match->clock;
    racer->out = true;
    emit(&(turn){.match = match, .seat = seat}, CLIMB_EVENT_OUT, 0, climb_racer_chest(racer), 1);
}

void climb_racer_knock(climb_racer *racer, rp_match *match, int seat, float stamina)
{
    if (rp_climber_knock(&racer->climber, stamina))
        report_fall(&(turn){.match = match, .racer = racer, .seat = seat}, CLIMB_FALL_KNOCKED);
}

float climb_racer_height(const climb_racer *racer, const climb_world *world)
{
    float summit = world->wall->height;
    if (racer->out)
        return racer->out_height;
    return racer->finished ? summit : rp_clamp(racer->walker.position.y, 0, summit);
}

float climb_lead_height(const climb_state *race, int seat_count, const climb_world *world)
{
    float lead = 0;
    for (int seat = 0; seat < seat_count; seat++)
        lead = rp_max(lead, climb_racer_height(&race->racers[seat], world));
    return lead;
}

rp_vec3 climb_racer_chest(const climb_racer *racer)
{
    const rp_proportions *body = &rp_standard_proportions;
    if (racer->climber.phase != RP_CLIMB_OFF)
        return rp_add_scaled(racer->climber.hips, racer->climber.spine, body->shoulders_up);
    return rp_add(racer->walker.position, rp_v3(0, body->hips_height + body->shoulders_up, 0));
}
