/* Cups of the real games. */
#ifndef TEST_CUP_CUPS_H
#define TEST_CUP_CUPS_H

#include "party/cup_steward.h"
#include "support/scratch.h"

/* NULL ends each, after the cup. The second leaves out Free Climb, whose rocks are slow to build.
 */
extern const rp_game *const all_games[], *const quick_games[];

/* People, and then CPUs. It lasts until the next call. */
const rp_setup *field_of(int people, int cpus, int rounds, uint32_t seed);

/* With every level open, and matches of a second or so. */
rp_steward *steward_of(const rp_game *const *games, const rp_setup *field);

/* The first seed whose cup of three quick games has its bracket in that round. */
uint32_t seed_with_bracket_in(int round);

#endif
