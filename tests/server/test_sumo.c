/* The smallest game, online. */
#include "server/machines.h"

#include "base/text.h"

SCRATCH_TEST(sumo_goes_online_with_no_code_of_its_own)
{
    machine *server = server_start(home, WORDS("sumo", "serve", "--shrink", "3", "--difficulty",
                                               "easy", "--seconds", "1", "--rounds", "1"));
    run_result joined = machine_end(
        machine_start(home, WORDS("sumo", "join", server->target, "--headless", "--rounds=1")), 0);
    run_result served = machine_end(server, 0);
    assert_status(joined, 0);
    assert_status(served, 0);
    assert_int_equal(count_in(served.out, "\n"), 2 + 2); /* one CPU, as the game needs two seats */
    assert_contains(served.out, " easy ");
    assert_contains(joined.out, rp_format(&home->arena, "%sNetwork: ", served.out));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(sumo_goes_online_with_no_code_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
