/* Where each game's world ends. */
#ifndef TEST_MASH_EDGES_H
#define TEST_MASH_EDGES_H

#include "rumpus/match.h"

extern const rp_game *const edged_games[]; /* NULL ends them */

/* Fails, saying what is where, if any body is beyond the world's edge or under its ground. */
bool all_are_inside(const rp_match *match, rp_error *error);

#endif
