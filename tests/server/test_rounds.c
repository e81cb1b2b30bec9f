/* Rounds that run by themselves. */
#include "server/machines.h"

SCRATCH_TEST(levels_rotate_a_file_travels_and_every_recording_verifies)
{
    scratch_write(home, "etc/only here.yaml", "name: Only Here\nheight: 9\nseed: 77\n");
    const char *config = scratch_write(home, "etc/server.yaml",
                                       "levels: [only here.yaml, random]\nseed: 40\npause: 0.2\n");
    machine *server = serve(home, "--config", config, "--cpus", "1", "--difficulty", "easy",
                            "--seconds", "2", "--rounds", "2", "--record", "r.replay", "--json");
    machine *guest = join(home, server, "--players", "2", "--name", "Zoë", "--lag", "80", "--loss",
                          "5", "--record", "r.replay", "--json");
    run_result served = machine_end(server, 0), joined = machine_end(guest, 0);
    assert_status(served, 0);
    assert_status(joined, 0);
    assert_int_equal(count_in(served.out, "\n"), 2);
    assert_string_equal(result_at(home, served.out, 0, "level"), "only here");
    assert_string_equal(result_at(home, served.out, 1, "level"), "random");
    assert_string_equal(result_at(home, served.out, 1, "seed"), "41");
    assert_string_equal(result_at(home, served.out, 1, "seats"), "3");
    assert_string_equal(result_at(home, served.out, 1, "seats.0.name"), "Zoë");
    assert_string_equal(result_at(home, served.out, 1, "seats.2.difficulty"), "easy");
    assert_string_equal(result_at(home, served.out, 1, "net"), "absent");
    assert_true(number_at(home, joined.out, 1, "net.bytes_up") > 0);
    assert_true(number_at(home, joined.out, 1, "seats.1.stats.height") > 0);

    machine *both[] = {server, guest};
    for (int i = 0; i < 2; i++) {
        run_result verified =
            run(&both[i]->home, SERVER, "replay", "--verify", "--json", "r.replay", "r-2.replay");
        assert_status(verified, 0);
        assert_same_result(verified.out, 0, served.out, 0);
        assert_same_result(verified.out, 1, served.out, 1);
        assert_same_result(joined.out, i, served.out, i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(levels_rotate_a_file_travels_and_every_recording_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
