/* The manual's tables of keys are what the schemas say. */
#include "support/run.h"

#define KEY_TABLES TEST_SOURCE_DIR "/scripts/key-tables", TEST_BUILD_DIR "/rumpus"

SCRATCH_TEST(the_pages_are_up_to_date)
{
    run_result result = run(home, "sh", "-c", "\"$1\" \"$2\" --check \"$0\"/*.md",
                            TEST_SOURCE_DIR "/docs", KEY_TABLES);
    assert_string_equal(result.out, "");
    assert_status(result, 0);
}

SCRATCH_TEST(a_stale_table_is_found_and_rewritten)
{
    scratch_write(home, "page.md", "Before\n<!-- keys: mountain -->\nstale\n<!-- end -->\nAfter\n");
    assert_status(run(home, KEY_TABLES, "--check", "page.md"), 1);
    assert_status(run(home, KEY_TABLES, "page.md"), 0);
    assert_status(run(home, KEY_TABLES, "--check", "page.md"), 0);
    const char *page = scratch_read(home, "page.md");
    assert_contains(page, "Before\n<!-- keys: mountain -->\n| Key |");
    assert_contains(page, "| `height` | 6 to 80 m | `36` | From the ground to the summit |\n");
    assert_contains(page, "|\n<!-- end -->\nAfter\n");
    assert_null(strstr(page, "stale"));
}

SCRATCH_TEST(every_key_has_a_meaning_and_an_unknown_kind_is_refused)
{
    run_result result = run(home, "rumpus", "keys");
    assert_contains(result.out, "| `fog.heightFalloff` |");
    assert_contains(result.out, "| `audio.master` |");
    assert_null(strstr(result.out, "|   |\n"));
    result = run(home, "rumpus", "keys", "moutain");
    assert_status(result, 2);
    assert_contains(result.err, "did you mean \"mountain\"");
}

SCRATCH_TEST(settings_can_be_checked)
{
    scratch_write(home, "mine.json",
                  "{\"version\": 1, \"audio\": {\"mastre\": 3, \"effects\": 5}}");
    run_result result = run(home, "rumpus", "check", "--json", "mine.json");
    assert_contains(result.out, "\"kind\": \"settings\"");
    assert_contains(result.out, "\"effects\": 5");
    assert_contains(result.err, "did you mean \"master\"");
    assert_null(strstr(result.err, "version"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_pages_are_up_to_date),
        scratch_test(a_stale_table_is_found_and_rewritten),
        scratch_test(every_key_has_a_meaning_and_an_unknown_kind_is_refused),
        scratch_test(settings_can_be_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
