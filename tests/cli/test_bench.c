/* `bench`. Its times are only checked against each other. */
#include "support/dump.h"

#include "base/text.h"
#include <stdlib.h>

/* The number at a path, in one line of a program's output. */
static double number_in(scratch *home, run_result result, int index, const char *path)
{
    assert_status(result, 0);
    const char *line = result.out;
    for (int i = 0; i < index && *line; line++)
        i += *line == '\n';
    scratch_write(home, "line.json",
                  rp_format(&home->arena, "%.*s", (int)strcspn(line, "\n"), line));
    return json_number(home, "line.json", path);
}

SCRATCH_TEST(it_plays_the_matches_that_sim_plays)
{
    run_result bench = run(home, "rumpus-server", "bench", "climb", "--level", "pebble_hill",
                           "--mode", "rockfall", "--seed", "5", "--json");
    run_result sim = run(home, "rumpus-server", "sim", "climb", "--level", "pebble_hill", "--mode",
                         "rockfall", "--seed", "5", "--json", "--cpus", "6", "--runs", "10");
    double ticks = 0;
    for (int i = 0; i < 10; i++)
        ticks += number_in(home, sim, i, "ticks");
    assert_near(number_in(home, bench, 0, "ticks"), ticks, 0);
    assert_json(home, "line.json", "mode", "rockfall");
    assert_json(home, "line.json", "cpus", "6");
    assert_string_equal(strchr(bench.out, '\n'), "\n");

    double speed = ticks / 60 / number_in(home, bench, 0, "cpu_seconds");
    assert_near(number_in(home, bench, 0, "times_real_time"), speed, 1 + speed / 1000);
    assert_true(number_in(home, bench, 0, "snapshot_bytes") > 1000);

    int worst_run = (int)number_in(home, bench, 0, "worst_at_seed") - 5;
    assert_in_range(worst_run, 0, 2);
    assert_in_range(number_in(home, bench, 0, "worst_at_tick"), 1,
                    number_in(home, sim, worst_run, "ticks"));
    assert_true(number_in(home, bench, 0, "worst_tick_us") > number_in(home, bench, 0, "tick_us"));
}

SCRATCH_TEST(with_no_name_it_measures_every_mode_of_every_game)
{
    run_result table =
        run(home, "rumpus-server", "bench", "--seconds", "0.1", "--level", "pebble_hill");
    assert_status(table, 0);
    const char *const words[] = {"Climb Race",    "\nrace ",   "\nrockfall ", "\nelimination ",
                                 "\ntime_trial ", "kB/s down", "Duel",        "\nfight ",
                                 "\ntraining ",   "Racing",    "\npileup ",   "Free Climb"};
    for (int i = 0; i < RP_COUNT(words); i++)
        assert_contains(table.out, words[i]);
    /* Online, every guest of every game ends on the server's result. */
    const struct {
        const char *title;
        int guests;
    } games[] = {{"Climb Race", 8}, {"Free Climb", 8},    {"Racing", 8},
                 {"Duel", 2},       {"Pet Companion", 4}, {"Platoon", 4}};
    for (int i = 0; i < RP_COUNT(games); i++) {
        const char *report =
            strstr(table.out, rp_format(&home->arena, "%s online", games[i].title));
        assert_non_null(report);
        assert_near(strtod(strstr(report, "resyncs. ") + strlen("resyncs. "), NULL),
                    games[i].guests, 0);
    }

    run_result other =
        run(home, "sumo", "bench", "sumo", "--seconds", "1", "--cpus", "3", "--json");
    assert_near(number_in(home, other, 0, "cpus"), 3, 0);
    assert_json(home, "line.json", "game", "sumo");
}

SCRATCH_TEST(online_it_counts_the_bytes_of_a_match_that_all_agree_on)
{
    run_result result =
        run(home, "rumpus-server", "bench", "climb", "online", "--seconds", "1", "--json");
    assert_near(number_in(home, result, 0, "agreeing"), 8, 0);
    assert_near(number_in(home, result, 0, "ticks"), 4 * 60, 0);
    assert_true(number_in(home, result, 0, "up_kb_per_s") > 0.5);
    assert_true(number_in(home, result, 0, "matches_per_core") > 1);
    assert_true(number_in(home, result, 0, "down_kb_per_s") >
                number_in(home, result, 0, "up_kb_per_s"));
    assert_string_equal(strchr(result.out, '\n'), "\n");
}

SCRATCH_TEST(a_wrong_name_gets_the_nearest)
{
    run_result result = run(home, "rumpus-server", "bench", "clim");
    assert_status(result, 2);
    assert_contains(result.err, "\"climb\"");
    assert_string_equal(result.out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_plays_the_matches_that_sim_plays),
        scratch_test(with_no_name_it_measures_every_mode_of_every_game),
        scratch_test(online_it_counts_the_bytes_of_a_match_that_all_agree_on),
        scratch_test(a_wrong_name_gets_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
