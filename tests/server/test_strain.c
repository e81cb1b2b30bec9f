/* What must hold however busy the machine is. `make soak` has the strict figures. */
#include "server/trials.h"

#include "rumpus/game.h"

enum { COUNTDOWN = 3 };

SCRATCH_TEST(four_guests_on_bad_lines_agree_with_the_server)
{
    trial_figures figures = race_on_bad_lines(home, "3");
    assert_int_equal(figures.ticks, (COUNTDOWN + 3) * RP_TICK_RATE);
}

SCRATCH_TEST(a_round_ends_beside_a_frozen_guest_a_killed_one_and_a_flood)
{
    trial_figures figures = race_beside_bad_guests(home, "3");
    assert_int_equal(figures.ticks, (COUNTDOWN + 3) * RP_TICK_RATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(four_guests_on_bad_lines_agree_with_the_server),
        machine_test(a_round_ends_beside_a_frozen_guest_a_killed_one_and_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
