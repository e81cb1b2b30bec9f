/* Only a window on a display can fill it, so this program starts itself again under Xvfb. */
#include "settings/desk.h"

#include <stdlib.h>

static bool is_fullscreen(void)
{
    return SDL_GetWindowFlags(SDL_GL_GetCurrentWindow()) & SDL_WINDOW_FULLSCREEN;
}

static void switch_it(scratch *home)
{
    rp_shell *shell = desk_open(home, (desk_desc){.quality_flag = true, .on_display = true});
    assert_false(is_fullscreen());
    desk_change(shell, "Full screen", "Return", 1);
    assert_true(is_fullscreen());
    assert_json(home, "settings.json", "graphics.fullscreen", "true");
    desk_do(shell, "key tap F11; wait 1");
    assert_false(is_fullscreen());
    assert_json(home, "settings.json", "graphics.fullscreen", "false");
    desk_close(shell);
}

SCRATCH_TEST(the_row_and_f11_switch_full_screen_and_save_it)
{
    const char *self = TEST_BUILD_DIR "/test_settings_fullscreen";
    if (getenv("TEST_UNDER_XVFB"))
        switch_it(home);
    else
        assert_status(run(home, "TEST_UNDER_XVFB=1", "WAYLAND_DISPLAY=", "ALSOFT_DRIVERS=null",
                          "DBUS_SESSION_BUS_ADDRESS=disabled:", "xvfb-run", "-a", self),
                      0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_row_and_f11_switch_full_screen_and_save_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
