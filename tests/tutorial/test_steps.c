/* The game that docs/tutorial.md makes does what the page says. CMakeLists.txt builds it. */
#include "base/text.h"
#include "support/dump.h"

static const char PAGE[] = TEST_SOURCE_DIR "/docs/tutorial.md";
static const char FOLLOW[] = TEST_SOURCE_DIR "/tests/tutorial/follow.awk";
static const char UNMENDED[] = TEST_BUILD_DIR "/tutorial_unmended";

/* The lines of the page's block of that language. */
static const char *block(scratch *home, const char *language)
{
    const char *script = rp_format(&home->arena, "/^```%s$/,/^```$/{/^```/!p}", language);
    return run(home, "sed", "-n", script, PAGE).out;
}

SCRATCH_TEST(rand_fails_the_sync_test_with_the_pages_message)
{
    assert_status(run(home, "ln", "-s", UNMENDED, "potato"), 0);
    run_result result = run(home, "./potato", "sim", "--sync-test");
    assert_status(result, 1);
    assert_string_equal(block(home, "console"),
                        rp_format(&home->arena, "$ build/potato sim --sync-test\n%s", result.err));
}

SCRATCH_TEST(the_mended_game_passes_it_on_the_pages_level)
{
    scratch_write(home, "stove.yaml", block(home, "yaml"));
    assert_status(run(home, "tutorial_potato", "check", "--strict", "stove.yaml"), 0);
    run_result result = run(home, "tutorial_potato", "sim", "--sync-test", "--level", "stove.yaml",
                            "--seconds", "11");
    assert_status(result, 0);
    assert_contains(result.err, "repeated exactly");
}

/* Only the potato can put out one of two players who stand still: no ring under them has sunk. */
SCRATCH_TEST(the_potato_goes_off_within_its_fuse)
{
    play(home,
         "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap a\n7.5 dump early.json\n13 dump late.json\n",
         "tutorial_potato", "play", "--players", "2", "--cpus", "0");
    assert_json(home, "early.json", "match.finished", "false");
    assert_json(home, "late.json", "match.finished", "true");
}

SCRATCH_TEST(a_hunk_that_does_not_fit_is_refused)
{
    scratch_write(home, "page.md", "## 1. One\n```diff\n@@ here\n-same\n+other\n```\n");
    const char *const sources[][2] = {{"same\nsame\n", "more than once"},
                                      {"same again\n", "nowhere"}};
    for (int i = 0; i < RP_COUNT(sources); i++) {
        run_result result = run(home, "awk", "-v", "steps=1", "-v", "out=new.c", "-f", FOLLOW,
                                "page.md", scratch_write(home, "old.c", sources[i][0]));
        assert_status(result, 1);
        assert_contains(result.err, sources[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(rand_fails_the_sync_test_with_the_pages_message),
        scratch_test(the_mended_game_passes_it_on_the_pages_level),
        scratch_test(the_potato_goes_off_within_its_fuse),
        scratch_test(a_hunk_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
