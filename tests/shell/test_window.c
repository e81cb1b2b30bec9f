#include "support/run.h"

/* An X server that reset as the game left would refuse the last key press. */
SCRATCH_TEST(real_keys_in_a_real_window_start_a_race)
{
    run_result result =
        run(home, "WAYLAND_DISPLAY=", "xvfb-run", "-a", "-s", "-screen 0 1280x1024x24 -noreset",
            TEST_SOURCE_DIR "/tests/shell/window-session", TEST_BUILD_DIR "/rumpus");
    assert_status(result, 0);
    assert_contains(result.out, "\"level\": \"pebble_hill\"");
    assert_contains(result.out, "\"ticks\": 210");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(real_keys_in_a_real_window_start_a_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
