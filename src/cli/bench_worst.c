#include "cli/bench_worst.h"

#include "base/clock.h"
#include <stdlib.h>

enum { RUNS = 3 };

/* Lowers each tick's cost to this run's, where that is less. */
static void time_ticks(rp_match *match, double *costs, int ticks, bool is_first_run)
{
    double before = rp_cpu_seconds();
    for (int i = 0; i < ticks; i++) {
        rp_match_step(match, NULL);
        double after = rp_cpu_seconds();
        costs[i] = is_first_run ? after - before : fmin(costs[i], after - before);
        before = after;
    }
}

bool rp_worst_tick_seek(rp_worst_tick *worst, const rp_game *game, const rp_setup *setup, int ticks,
                        rp_error *error)
{
    double *costs = rp_alloc(ticks, sizeof *costs);
    for (int run = 0; run < RUNS && ticks > 0; run++) {
        rp_match *match = rp_match_create(game, setup, error);
        if (!match) {
            free(costs);
            return false;
        }
        time_ticks(match, costs, ticks, run == 0);
        rp_match_destroy(match);
        /* Costs only fall, so the next run can stop at the last tick that might be the worst. */
        while (ticks > 0 && costs[ticks - 1] <= worst->seconds)
            ticks--;
    }
    for (int i = 0; i < ticks; i++)
        if (costs[i] > worst->seconds)
            *worst = (rp_worst_tick){costs[i], i + 1, setup->seed};
    free(costs);
    return true;
}
