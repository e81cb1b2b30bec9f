/* The tick that costs most. Each tick counts with the least of three runs, which leaves out what
 * other programs did to it. */
#ifndef RP_CLI_BENCH_WORST_H
#define RP_CLI_BENCH_WORST_H

#include "rumpus/match.h"

typedef struct rp_worst_tick {
    double seconds; /* of this thread's processor time, with the CPU players' thinking */
    int tick;       /* the first is 1 */
    uint32_t seed;
} rp_worst_tick;

/* Plays a match's first `ticks`, and replaces `worst` if one of them costs more. */
bool rp_worst_tick_seek(rp_worst_tick *worst, const rp_game *game, const rp_setup *setup, int ticks,
                        rp_error *error);

#endif
