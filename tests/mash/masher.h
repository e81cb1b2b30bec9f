/* A player who works the controls at random, knowing nothing of the game but its schemas. */
#ifndef TEST_MASH_MASHER_H
#define TEST_MASH_MASHER_H

#include "rumpus/match.h"

enum { MASHER_MOST_CONTROLS = 64 };

typedef struct masher {
    rp_random random;
    int seat;
    /* Chance alone would never leave the start, so in some spells the seat's brain drives. */
    bool is_away;
    int spell_ticks, longest_hold;
    int held_ticks[MASHER_MOST_CONTROLS]; /* left, for each number of the input */
} masher;

masher masher_make(uint32_t seed, int seat);

/* Before a tick: changes the controls that are due, and now and then gives a command. `command` is
 * room for one. */
void masher_play(masher *player, rp_match *match, void *input, void *command);

#endif
