#include "party/cup_steward.h"

#include "base/clock.h"
#include "match/groundwork.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_MATCH_STREAM = 1 };

/* Seconds that a phase lasts: once everyone is ready, at most, and if it has no people. */
typedef struct pace {
    float least, most, unattended;
} pace;

static const pace OPENING = {1, 6, 4}, STANDINGS = {2.5f, 12, 6}, BRIEFING = {0.5f, 24, 3};
static const pace BEFORE_BOUT = {1.5f, 6, 2.5f}, UNSEEN_BOUT = {1, 1, 1}, AFTER_FINAL = {2, 6, 4};
static const pace RESULT = {2.5f, 8, 5}, BOUT_RESULT = {1.5f, 1.5f, 1.5f};

static void take_seats(rp_cup *cup, const rp_steward_desc *desc)
{
    rp_setup field = *desc->setup;
    cup->entrant_count = field.seat_count;
    cup->seat_count = field.seat_count > RP_CUP_LEAST_BRACKET ? RP_CUP_SEATS : RP_CUP_LEAST_BRACKET;
    while (field.seat_count < cup->seat_count)
        rp_roster_add(&field, RP_SEAT_CPU, RP_EASY); /* they meet the leaders, who have earned it */
    for (int i = 0; i < cup->seat_count; i++) {
        rp_cup_seat *seat = &cup->seats[i];
        seat->who = field.seats[i];
        seat->who.pick_count = 0; /* each game gives its own */
        if (seat->who.kind != RP_SEAT_PLAYER)
            continue;
        seat->machine = desc->machines ? desc->machines[i] : 0;
        seat->player = i > 0 && seat[-1].machine == seat->machine ? seat[-1].player + 1 : 0;
    }
}

static void describe(rp_cup_leg *leg, const rp_fixture *fixture)
{
    const rp_cup_round *round = fixture->round;
    const char *goal = round->goal ? round->goal : fixture->game->about;
    const char *place = round->is_bracket ? "Knock-out" : "";
    leg->is_bracket = round->is_bracket;
    rp_text_copy(leg->game, sizeof leg->game, fixture->game->title);
    rp_text_copy(leg->level, sizeof leg->level, fixture->level.id ? fixture->level.name : place);
    if (fixture->level.id && strcmp(fixture->level.id, RP_RANDOM_LEVEL_ID) == 0)
        snprintf(leg->level, sizeof leg->level, "A new %s", fixture->game->level.id);
    rp_text_copy(leg->goal, sizeof leg->goal, goal ? goal : "");
}

static void enter(rp_steward *steward, rp_cup_phase phase)
{
    rp_cup *cup = &steward->cup;
    cup->phase = phase;
    cup->step++;
    cup->seconds_left = 0;
    steward->age = 0;
    for (int seat = 0; seat < cup->seat_count; seat++)
        cup->seats[seat].is_ready = false;
}

static void enter_round(rp_steward *steward, int round)
{
    rp_cup *cup = &steward->cup;
    cup->round = round;
    cup->slot_count = 0;
    if (cup->legs[round].is_bracket)
        rp_cup_draw_bracket(cup);
    steward->has_briefed = false;
    enter(steward, RP_CUP_STANDINGS);
}

rp_steward *rp_steward_create(const rp_steward_desc *desc, rp_error *error)
{
    const rp_setup *setup = desc->setup;
    const rp_cup_options *options = setup->options ? setup->options : rp_cup_game.options->defaults;
    if (setup->seat_count < rp_cup_game.min_seats || setup->seat_count > RP_CUP_SEATS) {
        rp_fail(error, "a cup takes %d to %d seats, not %d", rp_cup_game.min_seats, RP_CUP_SEATS,
                setup->seat_count);
        return NULL;
    }
    rp_steward *steward = rp_alloc(1, sizeof *steward);
    steward->desc = *desc;
    steward->desc.setup = NULL;
    steward->desc.machines = NULL;
    rp_fixtures fixtures = rp_fixtures_build(desc->games, setup->seat_count, desc->all_open,
                                             setup->seed, &steward->arena);
    if (fixtures.count == 0) {
        rp_fail(error, "no game has a cup round that is open and takes %d seats",
                setup->seat_count);
        rp_steward_destroy(steward);
        return NULL;
    }
    rp_cup *cup = &steward->cup;
    cup->seed = setup->seed;
    cup->round_count = options->rounds;
    take_seats(cup, desc);
    rp_fixtures_draw(fixtures, cup->seed, cup->round_count, steward->fixtures);
    for (int round = 0; round < cup->round_count; round++)
        describe(&cup->legs[round], steward->fixtures[round]);
    enter_round(steward, 0);
    return steward;
}

void rp_steward_destroy(rp_steward *steward)
{
    if (!steward)
        return;
    rp_arena_free(&steward->arena);
    free(steward);
}

static bool is_in_next_match(const rp_cup *cup, int seat)
{
    if (cup->slot_count == 0)
        return seat < cup->entrant_count;
    int pair = 2 * rp_cup_next_bout(cup);
    return cup->slots[pair] == seat || cup->slots[pair + 1] == seat;
}

static void seat_those(rp_cup_match *match, const rp_cup *cup, rp_seat_kind kind)
{
    rp_setup *setup = &match->setup;
    for (int i = 0; i < cup->seat_count; i++) {
        const rp_cup_seat *seat = &cup->seats[i];
        if (!is_in_next_match(cup, i) || rp_cup_seat_is_played(seat) != (kind == RP_SEAT_PLAYER))
            continue;
        match->seated[setup->seat_count] = i;
        rp_seat *who = &setup->seats[setup->seat_count++];
        *who = seat->who;
        who->kind = kind;
        who->assist &= kind == RP_SEAT_PLAYER && match->fixture->game->assist;
    }
}

void rp_steward_next(const rp_steward *steward, rp_cup_match *match)
{
    const rp_cup *cup = &steward->cup;
    const rp_fixture *fixture = steward->fixtures[cup->round];
    int stream = FIRST_MATCH_STREAM + cup->round * RP_COUNT(cup->slots) + cup->slot_count;
    rp_random random = rp_random_seeded(cup->seed, stream);
    *match = (rp_cup_match){fixture,
                            {.seed = rp_random_below(&random, INT32_MAX),
                             .mode = fixture->mode,
                             .level = fixture->level.data,
                             .options = fixture->round->options,
                             .rules = fixture->rules},
                            .time_limit = fixture->round->seconds};
    if (steward->desc.most_seconds > 0)
        match->time_limit = rp_min(match->time_limit, steward->desc.most_seconds);
    rp_text_copy(match->setup.level_id, sizeof match->setup.level_id,
                 fixture->level.id ? fixture->level.id : "");
    seat_those(match, cup, RP_SEAT_PLAYER);
    seat_those(match, cup, RP_SEAT_CPU);
}

static void count_match(rp_steward *steward, const rp_result *result)
{
    const uint64_t odd_multiplier = 0x100000001b3;
    rp_cup *cup = &steward->cup;
    uint64_t hash = cup->hash[1];
    hash = (hash << 32 | cup->hash[0]) * odd_multiplier ^ result->hash;
    cup->hash[0] = hash & UINT32_MAX;
    cup->hash[1] = hash >> 32;
    cup->ticks += result->ticks;
    steward->cpu_seconds += result->cpu_seconds;
}

static void score(rp_steward *steward, const uint8_t *seated, const rp_result *result)
{
    rp_cup *cup = &steward->cup;
    const rp_standing *standings = result->standings.seats;
    count_match(steward, result);
    if (cup->slot_count == 0) {
        for (int seat = 0; seat < cup->entrant_count; seat++)
            cup->legs[cup->round].places[seated[seat]] = standings[seat].place;
    } else if (standings[0].place == standings[1].place) {
        rp_cup_send_through(cup, rp_cup_better_seed(cup, seated[0], seated[1]));
    } else {
        rp_cup_send_through(cup, seated[standings[1].place < standings[0].place]);
    }
}

void rp_steward_begin(rp_steward *steward, const rp_cup_match *match, int number)
{
    rp_cup *cup = &steward->cup;
    cup->match = number;
    cup->seated_count = match->setup.seat_count;
    memcpy(cup->seated, match->seated, sizeof cup->seated);
    enter(steward, steward->has_briefed ? RP_CUP_PLAYING : RP_CUP_BRIEFING);
    steward->has_briefed = true;
}

void rp_steward_end(rp_steward *steward, const rp_result *result)
{
    score(steward, steward->cup.seated, result);
    enter(steward, RP_CUP_RESULT);
}

void rp_steward_hear_ready(rp_steward *steward, uint32_t machine, uint32_t step, unsigned players)
{
    rp_cup *cup = &steward->cup;
    for (rp_cup_seat *seat = cup->seats; seat < cup->seats + cup->entrant_count; seat++)
        if (step == cup->step && rp_cup_seat_is_played(seat) && seat->machine == machine)
            seat->is_ready |= players >> seat->player & 1;
}

/* One with a person in it is, and so is the final of a cup that has only CPUs. */
static bool is_bout_shown(const rp_cup *cup)
{
    for (int seat = 0; seat < cup->seat_count; seat++)
        if (is_in_next_match(cup, seat) && rp_cup_seat_is_played(&cup->seats[seat]))
            return true;
    return rp_cup_people(cup) == 0 && rp_cup_next_bout(cup) == cup->seat_count - 2;
}

/* False if it cannot be built, which its owner then finds out and reports. */
static bool play_unseen(rp_steward *steward, const rp_cup_match *bout)
{
    rp_match *match = rp_match_create(bout->fixture->game, &bout->setup, NULL);
    if (!match)
        return false;
    double started = rp_cpu_seconds();
    rp_standings standings = {0};
    while (!standings.over && match->clock < bout->time_limit) {
        rp_match_step(match, NULL);
        rp_match_standings(match, &standings);
    }
    rp_result result;
    rp_result_take(&result, match, rp_cpu_seconds() - started);
    rp_match_destroy(match);
    score(steward, bout->seated, &result);
    enter(steward, RP_CUP_BRACKET);
    if (steward->desc.report)
        steward->desc.report(steward->desc.context, &result);
    return true;
}

static pace pace_of(const rp_cup *cup)
{
    switch (cup->phase) {
    case RP_CUP_STANDINGS: return cup->round == 0 ? OPENING : STANDINGS;
    case RP_CUP_BRIEFING: return BRIEFING;
    case RP_CUP_RESULT: return cup->slot_count > 0 ? BOUT_RESULT : RESULT;
    default: break;
    }
    return rp_cup_next_bout(cup) < 0 ? AFTER_FINAL : is_bout_shown(cup) ? BEFORE_BOUT : UNSEEN_BOUT;
}

/* A bout waits only for those who are in it. */
static double phase_length(const rp_cup *cup)
{
    pace times = pace_of(cup);
    bool is_before_bout = cup->phase == RP_CUP_BRACKET && rp_cup_next_bout(cup) >= 0;
    for (int i = 0; i < cup->entrant_count; i++)
        if (rp_cup_seat_is_played(&cup->seats[i]) && !cup->seats[i].is_ready &&
            (!is_before_bout || is_in_next_match(cup, i)))
            return times.most;
    return rp_cup_people(cup) > 0 ? times.least : times.unattended;
}

/* False if only a match can follow the phase. */
static bool move_on(rp_steward *steward)
{
    const rp_cup *cup = &steward->cup;
    bool is_round_over = rp_cup_rounds_played(cup) > cup->round;
    if (cup->phase == RP_CUP_BRIEFING)
        enter(steward, RP_CUP_PLAYING);
    else if (cup->slot_count > 0 && cup->phase != RP_CUP_BRACKET)
        enter(steward, RP_CUP_BRACKET);
    else if (is_round_over && cup->round + 1 < cup->round_count)
        enter_round(steward, cup->round + 1);
    else if (is_round_over)
        enter(steward, RP_CUP_PODIUM);
    else
        return false;
    return true;
}

bool rp_steward_update(rp_steward *steward, double seconds)
{
    rp_cup *cup = &steward->cup;
    if (cup->phase == RP_CUP_PLAYING || cup->phase == RP_CUP_PODIUM)
        return false;
    steward->age += seconds;
    if (steward->age >= phase_length(cup))
        move_on(steward);
    if (cup->phase == RP_CUP_PLAYING || cup->phase == RP_CUP_PODIUM)
        return false;
    double left = phase_length(cup) - steward->age;
    cup->seconds_left = (uint8_t)ceil(fmax(left, 0));
    if (cup->phase == RP_CUP_BRIEFING || cup->phase == RP_CUP_RESULT ||
        rp_cup_rounds_played(cup) > cup->round)
        return false;

    rp_cup_match next; /* its groundwork goes on while the standings are read */
    rp_steward_next(steward, &next);
    bool is_ready =
        steward->desc.builds_at_once || rp_groundwork_is_ready(next.fixture->game, &next.setup);
    if (!is_ready || left > 0)
        return false;
    return cup->slot_count == 0 || is_bout_shown(cup) || !play_unseen(steward, &next);
}

void rp_steward_hurry(rp_steward *steward)
{
    while (steward->cup.phase != RP_CUP_PODIUM && move_on(steward))
        continue;
}
