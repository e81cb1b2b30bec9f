/* Seeded online matches of Duel in virtual time, at 150 ms and 5% loss each way. */
#ifndef TEST_DUEL_ONLINE_H
#define TEST_DUEL_ONLINE_H

typedef struct online_totals {
    int matches, finished, rollbacks, most_rollback;
    int screens, blows, blows_heard; /* blows are summed over the screens */
} online_totals;

/* Plays to the end, or for that many seconds. Fails unless every machine ends with the host's hash,
 * none has needed a snapshot, and none has heard a blow twice. */
void play_online(int seed, float time_limit, online_totals *totals);
void print_online_totals(const online_totals *totals);

#endif
