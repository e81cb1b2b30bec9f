/* rumpus-server, with Climb Race and its real files. */
#include "support/run.h"

#include "data/tree.h"
#include <stdlib.h>

#define SERVER "rumpus-server"

static const char server_path[] = TEST_BUILD_DIR "/" SERVER;

/* One line of the output. The name makes the parser treat it as JSON. */
static const rp_node *json_line(scratch *home, run_result result, int index)
{
    const char *line = result.out;
    for (int i = 0; i < index && *line; line++)
        i += *line == '\n';
    const rp_node *object =
        rp_tree_parse("out.json", line, strcspn(line, "\n"), &home->arena, NULL);
    if (!object || !object->count)
        fail_msg("line %d is no JSON object:\n%s%s", index, result.out, result.err);
    return object;
}

/* The scalar at a path such as "seats.0.name". */
static const char *at(const rp_node *node, const char *path)
{
    for (const char *rest = path; node && *rest; rest += strspn(rest, ".")) {
        char key[32] = "";
        size_t size = strcspn(rest, ".");
        memcpy(key, rest, size);
        rest += size;
        int index = strtol(key, NULL, 10);
        node = node->first;
        while (node && (node->key ? strcmp(node->key, key) != 0 : index-- > 0))
            node = node->next;
    }
    return node && node->text ? node->text : "(missing)";
}

static double number_at(const rp_node *node, const char *path)
{
    double number = NAN;
    rp_parse_number(at(node, path), &number);
    return number;
}

SCRATCH_TEST(a_result_has_every_key_of_the_contract)
{
    run_result result = run(home, SERVER, "sim", "climb", "--level", "Pebble HILL", "--cpus", "3",
                            "--difficulty", "normal,expert", "--json");
    assert_status(result, 0);
    assert_string_equal(result.err, "");
    assert_int_equal(count_in(result.out, "\n"), 1);
    const rp_node *match = json_line(home, result, 0);
    const char *expected[][2] = {{"game", "climb"},
                                 {"level", "pebble_hill"},
                                 {"mode", "race"},
                                 {"seed", "1"},
                                 {"finished", "true"},
                                 {"seats.0.name", "Pip"},
                                 {"seats.0.kind", "cpu"},
                                 {"seats.0.difficulty", "normal"},
                                 {"seats.2.difficulty", "expert"},
                                 {"seats.0.finished", "true"},
                                 {"seats.0.score", "0"},
                                 {"seats.0.stats.height", "12"},
                                 {"seats.3.name", "(missing)"}};
    for (int i = 0; i < RP_COUNT(expected); i++)
        assert_string_equal(at(match, expected[i][0]), expected[i][1]);
    assert_near(number_at(match, "seconds"), number_at(match, "ticks") / 60, 0.001);
    assert_between(number_at(match, "seats.0.time"), 1, number_at(match, "seconds") - 2.999);
    assert_between(number_at(match, "seats.0.place"), 1, 3);
    assert_between(number_at(match, "cpu_seconds"), 1e-6, INFINITY);
    assert_int_equal(strspn(at(match, "hash"), "0123456789abcdef"), 16);
}

SCRATCH_TEST(seconds_count_from_go)
{
    run_result result = run(home, SERVER, "sim", "climb", "--seconds", "10", "--verbose", "--json");
    const rp_node *match = json_line(home, result, 0);
    assert_string_equal(at(match, "level"), "granite_tower");
    assert_string_equal(at(match, "ticks"), "780");
    assert_string_equal(at(match, "finished"), "false");
    assert_string_equal(at(match, "seats.1.difficulty"), "hard");
    assert_string_equal(at(match, "seats.1.time"), "null");
    assert_int_equal(count_in(result.err, "\n"), 2);
    assert_contains(result.err, "   10 s: 1 ");
}

SCRATCH_TEST(each_run_is_the_match_of_its_seed)
{
    run_result runs = run(home, SERVER, "sim", "climb", "--level=random", "--seconds=5", "--json",
                          "--seed=7", "--runs=2");
    run_result second =
        run(home, SERVER, "sim", "climb", "--level=random", "--seconds=5", "--json", "--seed=8");
    assert_int_equal(count_in(runs.out, "\n"), 2);
    assert_string_equal(runs.err, ""); /* no progress bar but on a terminal */
    const char *hash = at(json_line(home, second, 0), "hash");
    assert_string_equal(at(json_line(home, runs, 1), "hash"), hash);
    assert_string_not_equal(at(json_line(home, runs, 0), "hash"), hash);
}

SCRATCH_TEST(a_level_may_be_any_file)
{
    scratch_write(home, "my \"rock\".yaml", "height: 6\nledges: 0");
    const rp_node *match = json_line(
        home, run(home, SERVER, "sim", "climb", "--level", "my \"rock\".yaml", "--json"), 0);
    assert_string_equal(at(match, "level"), "my \"rock\"");
    assert_string_equal(at(match, "seats.0.stats.height"), "6");

    run_result missing = run(home, SERVER, "sim", "climb", "--level", "gone.yaml");
    assert_status(missing, 1);
    assert_contains(missing.err, "gone.yaml: error: cannot be read: No such file");
    run_result misspelt = run(home, SERVER, "sim", "climb", "--level", "peble_hill");
    assert_status(misspelt, 2);
    assert_contains(misspelt.err, "did you mean \"pebble_hill\"?");
}

SCRATCH_TEST(a_typo_gets_its_line_and_a_wild_value_is_clamped)
{
    scratch_write(home, "crag.yaml", "ledges: 2\nhieght: 20\nslab: 90\n");
    run_result result = run(home, SERVER, "check", "crag.yaml");
    assert_status(result, 0);
    assert_string_equal(result.out, "crag.yaml: mountain, 2 warnings\n");
    assert_string_equal(result.err,
                        "crag.yaml:2:1: warning: unknown key \"hieght\"; did you mean \"height\"?\n"
                        "crag.yaml:3:7: warning: slab is 90, outside 0 to 35 degrees; using 35\n");

    result = run(home, SERVER, "check", "--strict", "--json", "crag.yaml");
    assert_status(result, 1);
    const rp_node *verdict = json_line(home, result, 0);
    const char *expected[][2] = {{"file", "crag.yaml"},      {"kind", "mountain"},
                                 {"values.name", "crag"},    {"values.height", "36"},
                                 {"values.slab", "35"},      {"values.loose", "0.06"},
                                 {"values.medals.2", "0"},   {"problems.1.line", "3"},
                                 {"problems.1.column", "7"}, {"problems.1.level", "warning"}};
    for (int i = 0; i < RP_COUNT(expected); i++)
        assert_string_equal(at(verdict, expected[i][0]), expected[i][1]);
}

SCRATCH_TEST(a_broken_file_loses_only_itself)
{
    const char *broken =
        scratch_write(home, "climb/mountains/broken.yaml", "height: 9\nname: a: b\n");
    const char *good = scratch_write(home, "climb/mountains/good.json", "{\"order\": 0}");
    run_result result = run(home, SERVER, "list", "climb", "--json");
    assert_status(result, 0);
    assert_contains(result.err, "broken.yaml:2:8: error: ");
    assert_string_equal(at(json_line(home, result, 0), "levels.0.file"), good);
    assert_string_equal(at(json_line(home, result, 0), "levels.7.id"), "random");
    assert_status(run(home, SERVER, "sim", "climb", "--level", "good", "--seconds", "1"), 0);
    assert_status(run(home, SERVER, "sim", "climb", "--level", "broken"), 1);

    result = run(home, SERVER, "check", broken, good, "--json");
    assert_status(result, 1);
    assert_string_equal(at(json_line(home, result, 0), "problems.0.level"), "error");
    assert_string_equal(at(json_line(home, result, 1), "values.order"), "0");
}

SCRATCH_TEST(a_users_level_replaces_the_shipped_one_and_twins_are_named)
{
    scratch_write(home, "climb/mountains/pebble_hill.json", "{\"order\": 1, \"height\": 7.0}");
    scratch_date(home, "climb/mountains/pebble_hill.json", 1000);
    scratch_write(home, "climb/mountains/pebble_hill.yaml", "height: 7\norder: 1");
    run_result result = run(home, SERVER, "list", "climb", "--json");
    assert_string_equal(result.err, "");
    assert_string_equal(at(json_line(home, result, 0), "levels.0.user"), "true");
    assert_string_equal(at(json_line(home, result, 0), "levels.1.id"), "meadow_crag");

    scratch_write(home, "climb/mountains/pebble_hill.yaml", "height: 8");
    assert_contains(run(home, SERVER, "list", "climb").err,
                    "pebble_hill.yaml: warning: read in place of pebble_hill.json");
}

static run_result check(scratch *home, const char *text)
{
    scratch_write(home, "file.yaml", text);
    return run(home, SERVER, "check", "file.yaml", "--json");
}

SCRATCH_TEST(the_kind_comes_from_the_keys_or_from_as)
{
    const rp_node *mood = json_line(home, check(home, "sky: {horizon_falloff: 3}\nlook: faded"), 0);
    assert_string_equal(at(mood, "kind"), "mood");
    assert_string_equal(at(mood, "values.sky.horizonFalloff"), "3");
    assert_string_equal(at(mood, "values.look.saturation"), "0.85");
    assert_string_equal(at(json_line(home, check(home, "exposur: 2"), 0), "kind"), "mood");

    run_result unknown = check(home, "wheelbase: 3");
    assert_status(unknown, 1);
    assert_contains(unknown.err, "--as: mountain, crag, track, car, moves, garden, field, mood");
    assert_contains(run(home, SERVER, "check", "--as", "mood", "file.yaml").out, "mood, 1 warning");
    assert_status(run(home, SERVER, "check", "--as", "mod", "file.yaml"), 2);
    assert_status(run(home, SERVER, "check"), 2);
}

SCRATCH_TEST(check_knows_moods_and_medals)
{
    assert_contains(check(home, "mood: stormy").err, "file.yaml:1:7: warning: no such mood");
    scratch_write(home, "moods/stormy.yaml", "exposure: 0.5");
    assert_string_equal(check(home, "mood: stormy").err, "");

    assert_string_equal(check(home, "medals: [20, 20, 0]").err, "");
    run_result result = check(home, "medals: [30, 20, 40]");
    assert_contains(result.err, "not ascending");
    assert_string_equal(at(json_line(home, result, 0), "values.medals.1"), "20");

    scratch_write(home, "rock.yaml", "style: slab\nmedals: [90, 0, 30]");
    assert_contains(run(home, SERVER, "check", "--as", "crag", "rock.yaml").err,
                    "rock.yaml:2:9: warning: medals are not ascending");
}

SCRATCH_TEST(the_shipped_mountains_pass_a_strict_check)
{
    const rp_node *game = json_line(home, run(home, SERVER, "list", "climb", "--json"), 0);
    for (int i = 0; i < 6; i++) {
        const char *file = at(game, rp_format(&home->arena, "levels.%d.file", i));
        assert_status(run(home, SERVER, "check", "--strict", file), 0);
    }
}

SCRATCH_TEST(what_is_no_data_file_is_refused)
{
    assert_contains(run(home, SERVER, "check", ".").err, "error: cannot be read: Is a directory");
    assert_contains(run(home, SERVER, "check", "/dev/zero").err, "limit of 8 MiB");
}

SCRATCH_TEST(an_installed_program_finds_its_files_and_never_the_current_folders)
{
    scratch_write(home, "data/climb/mountains/decoy.yaml", "");
    scratch_write(home, "usr/share/rumpus/climb/mountains/installed.yaml", "");
    scratch_write(home, "usr/bin/other", "");
    assert_status(run(home, "cp", server_path, "usr/bin/"), 0);
    const rp_node *game =
        json_line(home, run(home, "usr/bin/rumpus-server", "list", "climb", "--json"), 0);
    assert_string_equal(at(game, "levels.0.id"), "installed");
    assert_string_equal(at(game, "levels.1.id"), "random");
}

SCRATCH_TEST(output_that_cannot_be_written_is_a_failure)
{
    assert_status(run(home, "sh", "-c", "\"$0\" list > /dev/full", server_path), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_result_has_every_key_of_the_contract),
        scratch_test(seconds_count_from_go),
        scratch_test(each_run_is_the_match_of_its_seed),
        scratch_test(a_level_may_be_any_file),
        scratch_test(a_typo_gets_its_line_and_a_wild_value_is_clamped),
        scratch_test(a_broken_file_loses_only_itself),
        scratch_test(a_users_level_replaces_the_shipped_one_and_twins_are_named),
        scratch_test(the_kind_comes_from_the_keys_or_from_as),
        scratch_test(check_knows_moods_and_medals),
        scratch_test(the_shipped_mountains_pass_a_strict_check),
        scratch_test(what_is_no_data_file_is_refused),
        scratch_test(an_installed_program_finds_its_files_and_never_the_current_folders),
        scratch_test(output_that_cannot_be_written_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
