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

/* What --level random makes of a seed. */
climb_mountain random_mountain(uint32_t seed);

/* Each shape key anywhere in its range. */
climb_mountain any_mountain(uint32_t seed);

/* Seats of one kind. `levels` has a difficulty for each. */
rp_match *start_race(const climb_mountain *mountain, uint32_t seed, rp_seat_kind kind,
                     const rp_difficulty *levels, int seat_count);

/* Six CPUs in any mode. Seeds that are 0 to 3 modulo 5 give all six that level; the rest mix them.
 */
rp_match *start_field(const climb_mountain *mountain, climb_mode mode, uint32_t seed);

/* Ends the program unless the match can be made. */
rp_match *start_setup(const rp_setup *setup);

/* Steps until the race is over or the time allowed is up. */
rp_standings run_race(rp_match *match);
rp_standings run_race_until(rp_match *match, float clock);

/* One CPU's result. */
rp_standing solo_result(const climb_mountain *mountain, uint32_t seed, rp_difficulty level);

/* How CPUs of one level do on a mountain. */
typedef struct form {
    float mean;                   /* seconds */
    float finished, gold, bronze; /* the shares of their races that finish, and beat those times */
} form;

/* Over the seeds 1 to `seeds`. */
void measure_form(const climb_mountain *mountain, int seeds, form levels[RP_DIFFICULTY_COUNT]);

#endif
