/* Whoever cannot get in is told why, and exits with 1. */
#include "server/machines.h"

#include "base/text.h"
#include <signal.h>

static void assert_refused(machine *guest, const char *reason)
{
    run_result result = machine_end(guest, 0);
    assert_status(result, 1);
    assert_contains(result.err, reason);
    assert_string_equal(result.out, "");
}

SCRATCH_TEST(passwords)
{
    machine *locked = serve(home, "--password", "naïve café", "--wait", "2");
    machine *open = serve(home, "--wait", "2");
    assert_refused(join(home, locked, "--json"), "needs a password");
    assert_refused(join(home, locked, "--password", "naive cafe"), "The password is wrong");
    assert_refused(join(home, open, "--password", "naïve café"), "has no password");
    await_log(join(home, locked, "--password", "naïve café"), "by a direct route");
}

SCRATCH_TEST(a_full_server_still_lets_in_a_watcher)
{
    machine *server = serve(home, "--max-players", "3", "--wait", "3");
    await_log(join(home, server, "--players", "2"), "Joined");
    assert_refused(join(home, server, "--players", "2"), "room for 1 more, and not for 2");
    await_log(join(home, server, "--players", "1"), "Joined");
    assert_refused(join(home, server, "--players", "1"), "The game is full");
    await_log(join(home, server, "--spectate"), "Joined");
}

SCRATCH_TEST(a_game_that_this_program_lacks)
{
    machine *server = server_start(home, WORDS("sumo", "serve", "--wait", "2"));
    assert_refused(join(home, server, "--json"), "playing Sumo, which this program has not got");
}

SCRATCH_TEST(a_port_that_is_taken)
{
    const char *port = rp_format(&home->arena, "%d", serve(home, "--json")->port);
    assert_refused(machine_start(home, WORDS(SERVER, "serve", "climb", "--port", port)), port);
}

SCRATCH_TEST(a_target_that_makes_no_sense_or_does_not_answer)
{
    machine *frozen = serve(home, "--json");
    kill(frozen->process, SIGSTOP);
    machine *patient = join(home, frozen, "--json"), *impatient = join(home, frozen, "--json");
    run_result misuse = run(home, SERVER, "join", "127.0.0.1:99999", "--headless");
    assert_status(misuse, 2);
    assert_contains(misuse.err, "99999");
    assert_refused(machine_start(home, WORDS(SERVER, "join", "ABC-123", "--headless")), "relay");
    await_log(impatient, "Joining");
    assert_status(machine_end(impatient, SIGINT), 0);
    assert_refused(patient, frozen->target);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(passwords),
        machine_test(a_full_server_still_lets_in_a_watcher),
        machine_test(a_game_that_this_program_lacks),
        machine_test(a_port_that_is_taken),
        machine_test(a_target_that_makes_no_sense_or_does_not_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
