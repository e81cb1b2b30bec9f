/* What other people's programs rely on: commands, flags, JSON keys, and a game made with `new`. */
#include "compat/kept.h"

static void assert_flags_kept(scratch *home, char *line)
{
    char *flags = strchr(line, ':');
    assert_non_null(flags);
    *flags++ = '\0';
    run_result help = run_line(home, rp_format(&home->arena, "%s --help", line));
    assert_status(help, 0);
    for (const char *flag = strtok(flags, " "); flag; flag = strtok(NULL, " "))
        if (!strstr(help.out, rp_format(&home->arena, "\n  %s ", flag)))
            fail_msg("`%s` has lost %s", line, flag);
}

KEPT_TEST(every_command_still_has_its_flags)
{
    char *line = rp_format(&home->arena, "%s", scratch_read(home, "flags.txt"));
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        assert_flags_kept(home, line);
    }
}

/* Each has what to `run`, and the `keys` or the `values` of its first line, or of a `file`. */
KEPT_TEST(every_answer_still_has_its_keys_and_imported_levels_their_values)
{
    const rp_node *answers = tree_of_text(home, scratch_read(home, "answers.json"))->first;
    assert_true(answers->count > 0);
    for (const rp_node *answer = answers->first; answer; answer = answer->next) {
        const char *line = rp_node_find(answer, "run")->text;
        run_result result = run_line(home, line);
        if (!rp_node_find(answer, "may_fail"))
            assert_status(result, 0);
        const rp_node *file = rp_node_find(answer, "file"), *keys = rp_node_find(answer, "keys");
        const rp_node *today =
            tree_of_text(home, file ? scratch_read(home, file->text)
                                    : rp_format(&home->arena, "%.*s",
                                                (int)strcspn(result.out, "\n"), result.out));
        if (keys)
            assert_keys_kept(line, keys, today);
        else
            assert_values_kept(line, rp_node_find(answer, "values"), today);
    }
}

KEPT_TEST(the_template_still_builds_and_plays)
{
    assert_status(run(home, ("CC=" TEST_COMPILER), TEST_CMAKE, "-S", "template", "-B", "built",
                      "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Debug", ("-DRumpus_DIR=" TEST_BUILD_DIR)),
                  0);
    run_result built = run(home, TEST_CMAKE, "--build", "built");
    assert_contains(built.out, "Linking C executable kept");
    assert_status(built, 0);
    assert_status(run_line(home, "built/kept check --strict template/data/platforms/meadow.yaml"),
                  0);
    assert_status(run_line(home, "built/kept sim --sync-test --seconds 1"), 0);
    assert_contains(run_line(home, "built/kept sim --json").out, "\"finished\": true, \"hash\"");
    assert_status(run_line(home, "built/kept shot --at 0 --size 160x90 --quality low --out a.png"),
                  0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_still_has_its_flags),
        cmocka_unit_test(every_answer_still_has_its_keys_and_imported_levels_their_values),
        cmocka_unit_test(the_template_still_builds_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
