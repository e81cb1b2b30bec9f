/* Guests who come while a round is under way. */
#include "server/machines.h"

SCRATCH_TEST(a_late_joiner_watches_one_round_and_plays_the_next)
{
    machine *server = serve(home, "--seconds", "1", "--pause", "0", "--rounds", "0", "--json");
    machine *early = join(home, server, "--name", "Ada", "--json");
    await_log(early, "Playing round 1");
    machine *late = join(home, server, "--name", "Bo", "--rounds", "1", "--json");
    machine *watcher = join(home, server, "--spectate", "--rounds", "1", "--json");

    run_result played = machine_end(late, 0), watched = machine_end(watcher, 0);
    const char *results = await_output(server, "\"Bo\"");
    assert_status(played, 0);
    assert_status(watched, 0);
    assert_contains(played.err, "Watching round 1");
    assert_int_equal(count_in(played.out, "\n"), 1);
    assert_same_result(played.out, 0, results, 1);
    assert_same_result(watched.out, 0, results, 0);
    assert_string_equal(result_at(home, results, 0, "seats"), "1");
    assert_string_equal(result_at(home, results, 1, "seats"), "2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(a_late_joiner_watches_one_round_and_plays_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
