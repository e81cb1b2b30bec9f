/* A server's settings: the file, variables over it, and flags over those. */
#include "server/machines.h"

#include "base/text.h"
#include <signal.h>

#define EXAMPLE (TEST_SOURCE_DIR "/packaging/server.yaml")

static void assert_setting(machine *server, const char *key, const char *value)
{
    assert_contains(await_log(server, "Listening"),
                    rp_format(&server->home.arena, "\n  %-20s %s\n", key, value));
}

SCRATCH_TEST(flags_go_over_variables_which_go_over_the_file)
{
    const char *text = "name: From the file\nmotd: Mind the rocks\npassword: open sesame\n"
                       "wait: 2\nmax_players: 5\ninput-delay: 4\ncpus: 3\ndifficulty: easy\n"
                       "levels: [Pebble Hill, random]\npause: 2,5\nport: 1\n";
    const char *file = scratch_write(home, "server.yaml", text);
    machine *server = server_start(home, WORDS("RUMPUS_WAIT=3", "RUMPUS_MAX_PLAYERS=6", SERVER,
                                               "serve", "--max-players", "7", "--config", file,
                                               "--input-delay", "0", "--cpus", "2"));
    assert_setting(server, "name", "From the file");
    assert_setting(server, "levels", "pebble_hill, random");
    assert_setting(server, "pause", "2.5");
    assert_setting(server, "wait", "3");
    assert_setting(server, "maxPlayers", "7");
    assert_setting(server, "inputDelay", "0");
    assert_setting(server, "difficulty", "easy, easy");
    assert_setting(server, "password", "********");

    await_log(join(home, server, "--password", "open sesame"), "Mind the rocks");
    run_result result = machine_end(server, SIGTERM);
    assert_status(result, 0);
    assert_null(strstr(result.err, "sesame"));
    assert_string_equal(scratch_read(home, "server.yaml"), text);
}

SCRATCH_TEST(a_variable_names_the_file_and_a_level_replaces_its_rotation)
{
    machine *server = server_start(home, WORDS(rp_format(&home->arena, "RUMPUS_CONFIG=%s", EXAMPLE),
                                               SERVER, "serve", "--level", "cloud_spire"));
    assert_setting(server, "name", "Friday climbs");
    assert_setting(server, "levels", "cloud_spire");
}

SCRATCH_TEST(a_game_has_its_own_options_under_its_id)
{
    const char *file =
        scratch_write(home, "sumo.json", "{\"game\": \"sumo\", \"sumo\": {\"shrink\": 4}}");
    assert_setting(server_start(home, WORDS("sumo", "serve", "--config", file)), "shrink", "4");
    assert_setting(server_start(home, WORDS("sumo", "serve", "--shrink", "5", "--config", file)),
                   "shrink", "5");
    assert_setting(server_start(home, WORDS("sumo", "serve")), "shrink", "7");
    assert_contains(run(home, "sumo", "keys", "server").out, "| `sumo.shrink` | 3 to 20 s | `7` |");
}

SCRATCH_TEST(check_knows_the_file)
{
    run_result result = run(home, SERVER, "check", "--strict", "--json", EXAMPLE);
    assert_status(result, 0);
    assert_string_equal(result_at(home, result.out, 0, "kind"), "server");
    assert_string_equal(result_at(home, result.out, 0, "values.levels.3"), "random");
    assert_string_equal(result_at(home, result.out, 0, "values.inputDelay"), "2");
}

SCRATCH_TEST(a_file_with_any_mistake_is_refused)
{
    static const struct {
        const char *text, *complaint;
    } cases[] = {
        {"pasword: x", "bad.yaml:1:1: warning: unknown key \"pasword\"; did you mean \"password\""},
        {"wait: 1\nport: 70000", "bad.yaml:2:7: warning: port is 70000, outside 0 to 65535"},
        {"game: clibm", "bad.yaml:1:7: warning: game"},
        {"password: #1 secret", "bad.yaml:1:1: warning: password has no value"},
        {"mode: raec", "bad.yaml:1:7: warning: Climb Race has no mode \"raec\"; did you mean"},
        {"levels: [random, peble_hill]", "did you mean \"pebble_hill\""},
        {"levels: [random, gone.yaml]", "bad.yaml:1:9: warning: there is no file \"gone.yaml\""},
        {"difficulty: {a: b}", "bad.yaml:1:13: warning: difficulty[0] must be"},
        {"levels: [random", "bad.yaml:"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        scratch_write(home, "bad.yaml", cases[i].text);
        run_result result = run(home, SERVER, "serve", "--config", "bad.yaml");
        assert_status(result, 1);
        assert_contains(result.err, cases[i].complaint);
        assert_contains(run(home, SERVER, "check", "--as", "server", "bad.yaml").err,
                        cases[i].complaint);
    }
    scratch_write(home, "broken.yaml", "height: [");
    scratch_write(home, "bad.yaml", "levels: [random, broken.yaml]");
    assert_contains(run(home, SERVER, "serve", "--config", "bad.yaml").err,
                    "until levels[1] of bad.yaml is mended");
    run_result result = run(home, SERVER, "serve", "--config=missing.yaml");
    assert_status(result, 1);
    assert_contains(result.err, "missing.yaml");
}

static void assert_misuse(run_result result, const char *complaint)
{
    assert_status(result, 2);
    assert_contains(result.err, complaint);
}

SCRATCH_TEST(options_that_cannot_work_are_refused)
{
    assert_misuse(run(home, SERVER, "serve", "climb", "--wait", "5", "--max-players", "4"),
                  "wait for 5 players, but let in only 4");
    assert_misuse(run(home, SERVER, "serve", "climb", "--max-players", "17"), "has 16 seats");
    assert_misuse(run(home, SERVER, "serve", "climb", "--mode", "raec"), "did you mean \"race\"");
    assert_misuse(run(home, SERVER, "serve", "--players", "1"), "an option of another command");
    assert_misuse(run(home, SERVER, "serve", "--config", "--json"), "--config needs a value");
    assert_misuse(run(home, SERVER, "join", "127.0.0.1"), "needs --headless");
    assert_misuse(run(home, SERVER, "join", "--headless"), "name the host");
    assert_misuse(run(home, SERVER, "join", "127.0.0.1", "--headless", "--spectate", "--players=2"),
                  "cannot have --players");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(flags_go_over_variables_which_go_over_the_file),
        machine_test(a_variable_names_the_file_and_a_level_replaces_its_rotation),
        machine_test(a_game_has_its_own_options_under_its_id),
        machine_test(check_knows_the_file),
        machine_test(a_file_with_any_mistake_is_refused),
        machine_test(options_that_cannot_work_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
