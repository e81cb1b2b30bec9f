/* Pet Companion in the real programs. */
#define _GNU_SOURCE /* for prlimit */
#include "online/machines.h"

#include "base/text.h"
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define SAVE "pet_companion_save.json"

SCRATCH_TEST(both_modes_roll_back_and_their_replays_verify)
{
    const char *const modes[] = {"garden", "agility"};
    for (int i = 0; i < RP_COUNT(modes); i++) {
        assert_status(run(home, "rumpus-server", "sim", "pet", "--mode", modes[i], "--cpus", "2",
                          "--seconds", "9", "--sync-test"),
                      0);
        run_result result = run(home, "rumpus-server", "sim", "pet", "--mode", modes[i], "--json",
                                "--record", "visit.replay");
        assert_contains(result.out, "\"finished\": true");
        assert_string_equal(result.err, "");
        assert_status(run(home, "rumpus", "replay", "visit.replay", "--verify"), 0);
    }
    assert_null(scratch_read(home, SAVE));
}

/* Once it has saved, a limit on the size of files kills it part of the way through its next save.
 */
SCRATCH_TEST(the_pet_survives_a_kill_in_mid_save)
{
    enum { WRITTEN = 40 };
    scratch_write(
        home, SAVE,
        "{\"version\": 1, \"breed\": \"pug\", \"name\": \"Mr Wuff\", \"bestTime\": 21.5}");
    const char *script = scratch_write(
        home, "script.txt", "0.1 key tap Return\n32 dump saved.json\n33 wait screen never\n");
    pid_t game =
        run_start(home, (const char *const[]){"MESA_SHADER_CACHE_DISABLE=true", "rumpus", "play",
                                              "pet", "--size", "320x180", "--quality", "low",
                                              "--script", script, NULL});
    run_await(home, game, "saved.json");
    assert_int_equal(prlimit(game, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL), 0);
    assert_int_equal(prlimit(game, RLIMIT_FSIZE, &(struct rlimit){WRITTEN, WRITTEN}, NULL), 0);
    assert_status(run_wait(home, game), 128 + SIGXFSZ);
    const char *draft = scratch_read(home, rp_format(&home->arena, SAVE ".%d.tmp", game));
    assert_non_null(draft);
    assert_int_equal(strlen(draft), WRITTEN);
    assert_between(json_number(home, SAVE, "care.thirst"), 0.32, 1);

    play(home, "0.1 key tap Return\n1 quit\n", "rumpus", "play", "pet");
    assert_between(json_number(home, SAVE, "care.thirst"), 0.32, 1);
    assert_json(home, SAVE, "breed", "pug");
    assert_json(home, SAVE, "name", "Mr Wuff");
    assert_json(home, SAVE, "bestTime", "21.5");
}

SCRATCH_TEST(a_guest_plays_with_the_hosts_dog_and_keeps_their_own)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *own = "{\"version\": 1, \"breed\": \"husky\"}";
    scratch_write(host, SAVE, "{\"version\": 1, \"breed\": \"greyhound\"}");
    scratch_write(guest, SAVE, own);
    const char *address =
        host_on(host, STAY, "rumpus", "play", "pet", "--wait", "1", "--seconds", "6", "--json");
    start(guest,
          SIT_DOWN "wait online.round.phase playing; wait match.ticks >20; pad1 tap dpright; wait "
                   "online.phase closed",
          "rumpus", "join", address, "--json");
    finish(guest);
    finish(host);
    assert_same_result(host, guest);
    assert_json(host, ".stdout", "seats.1.stats.fetches", "1");
    assert_json(host, SAVE, "breed", "greyhound");
    assert_string_equal(scratch_read(guest, SAVE), own);
}

SCRATCH_TEST(check_knows_a_save_and_an_impossible_garden_and_does_not_guess_at_nothing)
{
    scratch_write(home, SAVE, "{\"version\": 1, \"name\": \"Rex\", \"food\": 1, \"bestTime\": 9}");
    assert_contains(run(home, "rumpus-server", "check", SAVE).out, "pet_companion_save, ok");
    scratch_write(home, "far.yaml", "bed: [0, 0]\nhedgehog: [50, 0]\n");
    assert_contains(run(home, "rumpus-server", "check", "far.yaml").err,
                    "far.yaml:2:11: warning: hedgehog at [50, 0] is off the site");
    scratch_write(home, "blank.yaml", "");
    assert_contains(run(home, "rumpus-server", "check", "blank.yaml").err, "name one with --as");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(both_modes_roll_back_and_their_replays_verify),
        online_test(check_knows_a_save_and_an_impossible_garden_and_does_not_guess_at_nothing),
        online_test(the_pet_survives_a_kill_in_mid_save),
        online_test(a_guest_plays_with_the_hosts_dog_and_keeps_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
