/* Drawing a cup's rounds from those that the games declare. */
#ifndef RP_PARTY_CUP_DRAW_H
#define RP_PARTY_CUP_DRAW_H

#include "party/cup.h"
#include "party/levels.h"

/* A declared round, with all that its matches are made from. */
typedef struct rp_fixture {
    const rp_game *game;
    const rp_cup_round *round;
    rp_level level; /* zeroed if the game has none */
    int mode;
    const void *rules;
} rp_fixture;

typedef struct rp_fixtures {
    rp_fixture *items;
    int count;
} rp_fixtures;

/* Those that have room for so many seats, on levels that the user's tours have opened. The seed
 * makes the random levels. They live in the arena. NULL ends the games. */
rp_fixtures rp_fixtures_build(const rp_game *const *games, int seats, bool all_open, uint32_t seed,
                              rp_arena *arena);

/* Fills `drawn` from one or more. Games take turns, and no level comes twice, for as long as there
 * is any other way. */
void rp_fixtures_draw(rp_fixtures fixtures, uint32_t seed, int rounds, const rp_fixture **drawn);

#endif
