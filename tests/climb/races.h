/* Mountains and races for the tests and the sweep. */
#ifndef TEST_CLIMB_RACES_H
#define TEST_CLIMB_RACES_H

#include "games/climb/sim/mountain.h"
#include "rumpus/match.h"

enum { SHIPPED_MOUNTAINS = 6, CORNER_MOUNTAINS = 512 };
#define TIME_ALLOWED (15 * 60.0f) /* seconds */

extern const char *const SHIPPED_IDS[SHIPPED_MOUNTAINS];

/* Ends the program unless the file loads without a problem. */
climb_mountain shipped_mountain(const char *id);

/* Each of the nine shape keys at its least or its most, by the bits of `corner`. */
climb_mountain corner_mountain(int corner, uint32_t seed);

/* Each shape key anywhere in its range. */
climb_mountain any_mountain(uint32_t seed);

/* Seats of one kind. `levels` has a difficulty for each. */
rp_match *start_race(const climb_mountain *mountain, uint32_t seed, rp_seat_kind kind,
                     const rp_difficulty *levels, int seat_count);

/* Steps until the race is over or the time allowed is up. */
rp_standings run_race(rp_match *match);

/* One CPU's result. */
rp_standing solo_result(const climb_mountain *mountain, uint32_t seed, rp_difficulty level);

/* Each level's mean time over the seeds 1 to `seeds`. False if anyone failed to finish. */
bool mean_times(const climb_mountain *mountain, int seeds, float means[RP_DIFFICULTY_COUNT]);

#endif
