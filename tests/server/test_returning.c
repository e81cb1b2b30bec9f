/* A guest who comes back. */
#include "server/machines.h"

#include <signal.h>

SCRATCH_TEST(a_killed_guest_has_its_seat_again_under_its_name)
{
    machine *server = serve(home, "--wait", "2", "--seconds", "4", "--rounds", "1", "--json");
    machine *ada = join(home, server, "--name", "Ada", "--json");
    machine *bo = join(home, server, "--name", "Bo");
    await_log(bo, "Playing round 1");
    machine_end(bo, SIGKILL);
    await_log(server, "Bo is cut off");

    run_result back = machine_end(join(home, server, "--name", "Bo", "--rounds=1", "--json"), 0);
    const char *result = machine_end(server, 0).out;
    assert_status(back, 0);
    assert_contains(back.err, "Playing round 1");
    assert_same_result(back.out, 0, result, 0);
    assert_same_result(machine_end(ada, 0).out, 0, result, 0);
    assert_string_equal(result_at(home, result, 0, "seats"), "2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(a_killed_guest_has_its_seat_again_under_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
