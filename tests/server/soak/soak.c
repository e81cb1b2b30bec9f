/* The trials on whole races, held to the figures that need a quiet machine. */
#include "server/trials.h"

#include "rumpus/game.h"
#include <stdio.h>

static const double MOST_STALLED = 0.01; /* of the ticks */
/* Seconds: a round waits for its guests to be ready, and its last tick for their inputs. */
static const double MOST_OVERRUN = 1.5;

static void hold_to_targets(trial_figures figures)
{
    double stalled = figures.most_stalled_ticks / (double)figures.ticks;
    printf("%d ticks (%.1f s) took %.2f s longer; at most %d stalled (%.2f%%); %d resyncs; "
           "%ld messages of flood\n",
           figures.ticks, figures.ticks / (double)RP_TICK_RATE, figures.overrun,
           figures.most_stalled_ticks, 100 * stalled, figures.resyncs, figures.flooded);
    assert_between(stalled, 0, MOST_STALLED);
    assert_near(figures.overrun, 0, MOST_OVERRUN);
    assert_int_equal(figures.resyncs, 0);
}

SCRATCH_TEST(four_guests_on_bad_lines)
{
    hold_to_targets(race_on_bad_lines(home, "0"));
}

SCRATCH_TEST(two_guests_beside_a_frozen_one_a_killed_one_and_a_flood)
{
    hold_to_targets(race_beside_bad_guests(home, "0"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(four_guests_on_bad_lines),
        machine_test(two_guests_beside_a_frozen_one_a_killed_one_and_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
