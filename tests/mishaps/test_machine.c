/* What a machine may do to a program: its window, its focus and its OpenGL. */
#include "support/dump.h"

#define UNDER_X "WAYLAND_DISPLAY=", "xvfb-run", "-a", "-s", "-screen 0 800x600x24 -noreset"

SCRATCH_TEST(a_match_ends_well_in_a_window_that_is_squeezed_and_hidden)
{
    const char *session = TEST_SOURCE_DIR "/tests/mishaps/rough-session";
    const char *program = TEST_BUILD_DIR "/rumpus";
    run_result result = run(home, UNDER_X, session, program, "climb", "--level", "pebble_hill");
    assert_status(result, 0);
    assert_contains(result.out, "\"ticks\": 210");
}

SCRATCH_TEST(losing_the_focus_pauses_a_match)
{
    play(home,
         "0.1 key tap Return\n0.2 window blur\n0.3 dump away.json\n0.4 window focus\n0.5 dump "
         "back.json\n",
         "rumpus", "play", "climb", "--level", "pebble_hill");
    assert_json(home, "back.json", "screen", "pause");
    assert_json(home, "back.json", "match.ticks", json_at(home, "away.json", "match.ticks"));
}

SCRATCH_TEST(without_opengl_3_3_it_says_so)
{
    const char *const lacks[] = {"MESA_GL_VERSION_OVERRIDE=3.2", "__EGL_VENDOR_LIBRARY_DIRS=none"};
    for (int i = 0; i < RP_COUNT(lacks); i++) {
        run_result result = run(home, "LIBGL_ALWAYS_SOFTWARE=1", lacks[i], "rumpus", "shot",
                                "climb", "--at", "0", "--out", "a.png");
        /* Another maker's driver takes no notice of Mesa's variables. */
        if (result.status == 0)
            skip();
        assert_status(result, 1);
        assert_contains(result.err, "OpenGL 3.3");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_ends_well_in_a_window_that_is_squeezed_and_hidden),
        scratch_test(losing_the_focus_pauses_a_match),
        scratch_test(without_opengl_3_3_it_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
