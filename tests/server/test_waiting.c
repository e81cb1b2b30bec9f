/* When --wait counts. */
#include "server/machines.h"

#include <signal.h>

SCRATCH_TEST(later_rounds_go_on_with_whoever_is_there_until_the_server_empties)
{
    machine *server =
        serve(home, "--wait", "2", "--seconds", "0.5", "--pause", "1", "--rounds", "0");
    machine *stayer = join(home, server, "--name", "Ada");
    machine_end(join(home, server, "--name", "Bo", "--rounds", "1"), 0);
    await_log(server, "Round 2 begins: \"granite_tower\", seed 2, 1 player\n");

    machine_end(stayer, SIGINT);
    await_log(server, "Waiting for 2 players");
    await_log(join(home, server, "--name", "Cy"), "Joined");
    machine_type(server, "status\n");
    await_output(server, "with 1 of 16 players\nWaiting for 2 to start round 3");
    join(home, server, "--name", "Di");
    await_log(server, "Round 3 begins: \"granite_tower\", seed 3, 2 players");
}

SCRATCH_TEST(with_no_wait_the_cpus_play_alone)
{
    machine *server = serve(home, "--wait=0", "--cpus=2", "--seconds=0.5", "--json");
    run_result served = machine_end(server, 0);
    assert_status(served, 0);
    assert_same_result(served.out, 0,
                       run(home, SERVER, "sim", "climb", "--cpus=2", "--seconds=0.5", "--json").out,
                       0);
}

SCRATCH_TEST(guests_fill_the_seats_that_a_mode_needs_with_no_cpu_beside_them)
{
    machine *server = server_start(home, WORDS(SERVER, "serve", "platoon", "--mode", "versus",
                                               "--wait", "2", "--seconds", "0.1", "--json"));
    machine *first = join(home, server, "--rounds", "1"),
            *second = join(home, server, "--rounds", "1");
    assert_status(machine_end(first, 0), 0);
    assert_status(machine_end(second, 0), 0);
    run_result served = machine_end(server, 0);
    assert_status(served, 0);
    assert_contains(served.out, "\"versus\"");
    assert_null(strstr(served.out, "\"cpu\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(guests_fill_the_seats_that_a_mode_needs_with_no_cpu_beside_them),
        machine_test(later_rounds_go_on_with_whoever_is_there_until_the_server_empties),
        machine_test(with_no_wait_the_cpus_play_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
