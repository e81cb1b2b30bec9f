#include "cups.h"

#include "games/climb/sim/climb.h"
#include "games/crag/sim/crag.h"
#include "games/duel/sim/duel.h"
#include "games/racing/sim/racing.h"
#include "party/roster.h"

const rp_game *const all_games[] = {&climb_game, &crag_game,   &racing_game,
                                    &duel_game,  &rp_cup_game, NULL};
const rp_game *const quick_games[] = {&climb_game, &racing_game, &duel_game, &rp_cup_game, NULL};

const rp_setup *field_of(int people, int cpus, int rounds, uint32_t seed)
{
    static rp_cup_options options;
    static rp_setup setup;
    options.rounds = rounds;
    setup = (rp_setup){.seed = seed, .options = &options};
    for (int seat = 0; seat < people + cpus; seat++)
        rp_roster_add(&setup, seat < people ? RP_SEAT_PLAYER : RP_SEAT_CPU, RP_HARD);
    return &setup;
}

rp_steward *steward_of(const rp_game *const *games, const rp_setup *field)
{
    rp_error error;
    rp_steward *steward = rp_steward_create(
        &(rp_steward_desc){games, field, .all_open = true, .most_seconds = 1}, &error);
    if (!steward)
        fail_msg("%s", error.message);
    return steward;
}

uint32_t seed_with_bracket_in(int round)
{
    rp_arena arena = {0};
    rp_fixtures fixtures = rp_fixtures_build(quick_games, RP_CUP_SEATS, true, 0, &arena);
    const rp_fixture *drawn[RP_CUP_LEAST_ROUNDS];
    uint32_t seed = 0;
    do
        rp_fixtures_draw(fixtures, ++seed, RP_CUP_LEAST_ROUNDS, drawn);
    while (!drawn[round]->round->is_bracket);
    rp_arena_free(&arena);
    return seed;
}
