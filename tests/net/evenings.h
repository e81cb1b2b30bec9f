/* Seeded online matches of Climb Race, with any field, any mode and any line. */
#ifndef TEST_NET_EVENINGS_H
#define TEST_NET_EVENINGS_H

#include "party.h"

/* Sums over all the guests of all the matches. */
typedef struct evening_totals {
    int matches, finished, guests, most_rollback;
    long ticks, guest_ticks, rollbacks, stalled_ticks;
} evening_totals;

/* Plays until the rules end it or the match clock reaches the limit. Fails unless every machine
 * ends with the host's hash, and none has needed a snapshot. */
void play_evening(uint32_t seed, float time_limit, evening_totals *totals);
void print_totals(const evening_totals *totals);

#endif
