/* One match of mashers, watched for faults. Its number decides all about it. */
#ifndef TEST_MASH_ORDEAL_H
#define TEST_MASH_ORDEAL_H

#include "party/levels.h"

typedef struct ordeal_ground {
    const rp_game *game;
    rp_levels levels;
    const void *rules;
    rp_arena arena;
} ordeal_ground;

typedef struct ordeal_desc {
    int number;        /* from 0. The modes take turns, and then the levels */
    int mashed_ticks;  /* at most */
    bool is_abandoned; /* then, rather than left for CPUs to finish */
} ordeal_desc;

typedef struct ordeal_tally {
    int matches, ended;
    long mashed_ticks, finishing_ticks;
} ordeal_tally;

ordeal_ground ordeal_ground_open(const rp_game *game);
void ordeal_ground_close(ordeal_ground *ground);
int ordeal_variety(const ordeal_ground *ground); /* matches, until each mode has had each level */

/* Fails on a state that a peer would refuse (as it does any NaN), a body outside the world, memory
 * that grows, or a match that CPUs cannot finish. */
bool ordeal_play(const ordeal_ground *ground, ordeal_desc desc, ordeal_tally *tally,
                 rp_error *error);

#endif
