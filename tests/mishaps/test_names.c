/* names_sweep does the same for what is drawn. */
#include "odd_names.h"

#include "base/files.h"
#include "base/text.h"
#include "support/dump.h"

static run_result assert_runs_plainly(run_result result)
{
    assert_plain(result.out);
    assert_plain(result.err);
    assert_status(result, 0);
    return result;
}

SCRATCH_TEST(a_levels_names_are_only_text_in_logs_tables_and_json)
{
    const char *const games[] = {"climb", "racing"};
    for (int i = 0; i < RP_COUNT(games); i++) {
        const char *path = odd_level_write(home, games[i]);
        assert_contains(assert_runs_plainly(run(home, "rumpus-server", "check", path)).err,
                        ODD_ID_SHOWN ".json:1:");
        assert_runs_plainly(run(home, "rumpus-server", "check", path, "--json"));
        assert_json(home, RUN_OUTPUT, "values.name", ODD_NAME);
        assert_contains(assert_runs_plainly(run(home, "rumpus-server", "list", games[i])).out,
                        ODD_NAME);
        assert_runs_plainly(run(home, "rumpus-server", "sim", games[i], "--level", ODD_NAME,
                                "--seconds", "0.1", "--json"));
        assert_json(home, RUN_OUTPUT, "game", games[i]);
    }
    const char *flag = "--" ODD_ID, *model = ODD_ID ".glb";
    assert_plain(run(home, "rumpus-server", "sim", "climb", flag).err);
    assert_plain(run(home, "rumpus-server", "check", model).err);
}

SCRATCH_TEST(a_name_is_no_formula_in_a_trace_and_no_path_for_a_replay)
{
    odd_names_give(home);
    play(home, "0.1 key tap Return\n1 quit\n", "rumpus", "play", "pet", "--seconds", "0.2",
         "--record", "visit.replay");
    assert_runs_plainly(
        run(home, "rumpus-server", "replay", "visit.replay", "--verify", "--trace", "visit.csv"));
    assert_contains(scratch_read(home, "visit.csv"), ",\"'=1+1\"\"%s{no}../🧗\",");

    play(home, "0.1 key tap Return\n9 quit\n", "rumpus", "play", "climb", "--cpus", "0",
         "--seconds", "5", "--level", odd_level_write(home, "climb"));
    const char *all = "";
    const char **names = rp_folder_list(scratch_path(home, "replays"), &home->arena, NULL);
    for (; names && *names; names++)
        all = rp_format(&home->arena, "%s%s\n", all, *names);
    assert_contains(all, "_climb__n__no___2J_سلام.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_levels_names_are_only_text_in_logs_tables_and_json),
        scratch_test(a_name_is_no_formula_in_a_trace_and_no_path_for_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
