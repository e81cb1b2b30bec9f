/* Racing's cars and fields on the command line, and online. */
#include "online/machines.h"

#include <stdio.h>

#define SERVER "rumpus-server"
#define sim(home, ...) run(home, SERVER, "sim", "racing", "--seconds", "0.1", __VA_ARGS__)

static const char KART[] = "name: Go Kart\norder: 99\nmass: 600\n";

SCRATCH_TEST(a_car_file_in_the_users_folder_is_listed_checked_raced_and_replayed)
{
    const char *kart = scratch_write(home, "racing/cars/kart.yaml", KART);
    scratch_write(home, "racing/cars/wreck.yaml", "mass: [\n");
    run_result listed = run(home, SERVER, "list", "racing");
    assert_status(listed, 0);
    assert_contains(listed.out, "Go Kart: Rear-wheel drive");
    assert_contains(listed.err, "wreck.yaml:");
    assert_null(strstr(listed.out, "wreck"));
    assert_contains(run(home, SERVER, "check", kart).out, "car, ok");
    assert_contains(
        run(home, SERVER, "check", scratch_write(home, "loose.yaml", "torque: 90\n")).out,
        "car, ok");
    assert_status(run(home, SERVER, "check", "--strict", "--as", "car",
                      scratch_write(home, "odd.yaml", "laps: 3\n")),
                  1);

    assert_status(
        sim(home, "--car", "ute,go kart", "--kit", "rally", "--record", "kart.replay", "--json"),
        0);
    assert_json(home, ".stdout", "seats", "12");
    assert_json(home, ".stdout", "seats.0.car", "ute");
    assert_json(home, ".stdout", "seats.11.car", "kart");
    assert_json(home, ".stdout", "seats.11.kit", "rally");
    assert_json(home, ".stdout", "seats.11.difficulty", "hard");
    assert_json(home, ".stdout", "seats.11.stats.health", "100");
    assert_int_equal(remove(kart), 0);
    assert_status(run(home, SERVER, "replay", "kart.replay", "--verify"), 0);
}

SCRATCH_TEST(a_wrong_car_or_too_large_a_field_is_refused)
{
    run_result refused = sim(home, "--car", "sports,exotik");
    assert_status(refused, 2);
    assert_contains(refused.err, "unknown car \"exotik\"; did you mean \"exotic\"?");
    refused = sim(home, "--level", "quarter_mile", "--cpus", "9");
    assert_status(refused, 2);
    assert_contains(refused.err, "\"quarter_mile\" has room for 8");
    refused = sim(home, "--level", "scrapyard_bowl", "--cpus", "1");
    assert_status(refused, 2);
    assert_contains(refused.err, "needs at least 2 seats");
    assert_status(sim(home, "--level", "scrapyard_bowl", "--mode", "time_trial", "--json"), 0);
    assert_json(home, ".stdout", "seats", "2");
    assert_status(sim(home, "--level", "quarter_mile", "--json"), 0);
    assert_json(home, ".stdout", "seats", "8");
}

SCRATCH_TEST(a_benchmark_is_run_by_its_name_and_flags_go_over_its_own)
{
    assert_status(run(home, SERVER, "bench", "pileup", "--seconds", "0.1", "--cpus", "3", "--json"),
                  0);
    assert_json(home, ".stdout", "bench", "pileup");
    assert_json(home, ".stdout", "mode", "pileup");
    assert_json(home, ".stdout", "cpus", "3");
    assert_contains(
        run(home, SERVER, "bench", "racing", "--seconds", "0.1", "--json").out,
        "\"bench\": \"racing\", \"level\": \"speedway\", \"mode\": \"race\", \"cpus\": 20,");
    assert_contains(run(home, SERVER, "bench", "pilup").err, "did you mean \"pileup\"?");
}

SCRATCH_TEST(guests_drive_the_servers_cars_and_cpus_fill_the_field)
{
    scratch *server = machine_named(home, "server"), *first = machine_named(home, "first"),
            *second = machine_named(home, "second");
    scratch_write(server, "racing/cars/kart.yaml", KART);
    scratch_write(second, "made", ""); /* and with it the folder */
    const char *address = serve_on(server, "racing", "--wait", "2", "--seconds", "0.2", "--json");
    start(first,
          "wait online.phase open; " SIT_DOWN "pad1 tap dpdown; pad1 tap dpdown; pad1 tap dpleft;"
          "wait drivers.0.car kart; dump picked.json; wait screen results",
          "rumpus", "join", address, "--json");
    machine_await(first, "picked.json");
    assert_status(run(second, SERVER, "join", address, "--headless", "--car", "hatch", "--json"),
                  0);
    finish(first);
    finish(server);
    assert_same_result(server, first);
    assert_same_result(server, second);
    assert_json(server, ".stdout", "seats", "12");
    assert_json(server, ".stdout", "seats.0.car", "kart");
    assert_json(server, ".stdout", "seats.1.car", "hatch");
}

/* On the real clock, a wait gives up after 120 s. */
SCRATCH_TEST(a_script_waits_offline_on_the_virtual_clock)
{
    const char *script =
        scratch_write(home, "long.txt", "0.1 key tap Return\n1 wait match.ticks >7500\n");
    assert_status(run(home, "rumpus", "play", "racing", "--mode", "time_trial", "--level",
                      "quarter_mile", "--size", "640x360", "--quality", "low", "--script", script),
                  0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_car_file_in_the_users_folder_is_listed_checked_raced_and_replayed),
        scratch_test(a_wrong_car_or_too_large_a_field_is_refused),
        scratch_test(a_benchmark_is_run_by_its_name_and_flags_go_over_its_own),
        scratch_test(a_script_waits_offline_on_the_virtual_clock),
        online_test(guests_drive_the_servers_cars_and_cpus_fill_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
