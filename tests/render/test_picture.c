#include "platform/window.h"
#include "render/picture.h"
#include "support/scratch.h"
#include <stb_image.h>
#include <stdlib.h>

SCRATCH_TEST(a_pasted_picture_survives_saving)
{
    rp_picture sheet = rp_picture_blank(8, 6), tile = rp_picture_blank(16, 16);
    memset(tile.pixels, 200, 16 * 16 * 3);
    rp_picture_paste(&sheet, &tile, 4, 2, 4, 3);
    const char *path = scratch_path(home, "sheet.png");
    assert_true(rp_picture_save_png(&sheet, path, NULL));
    int width, height, channels;
    uint8_t *pixels = stbi_load(path, &width, &height, &channels, 3);
    assert_true(pixels && width == 8 && height == 6);
    for (int i = 0; i < width * height; i++)
        assert_near(pixels[3 * i], i % 8 >= 4 && i >= 16 && i < 40 ? 200 : 0, 1);
    stbi_image_free(pixels);
    rp_picture_free(&tile);
    rp_picture_free(&sheet);
}

SCRATCH_TEST(a_failed_save_says_why)
{
    rp_picture picture = rp_picture_blank(4, 4);
    rp_error error;
    assert_false(rp_picture_save_png(&picture, scratch_path(home, "absent/a.png"), &error));
    assert_contains(error.message, "a.png: cannot write the picture: No such file");
    assert_false(rp_picture_save_png(&picture, "/dev/full", &error));
    assert_contains(error.message, "No space left");
    rp_picture_free(&picture);
}

TEST(without_a_display_only_an_offscreen_window_opens)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    rp_error error;
    rp_window_desc desc = {.title = "", .width = 64, .height = 48};
    assert_false(rp_display_available());
    assert_null(rp_window_create(&desc, &error));
    assert_contains(error.message, "no display");
    desc.offscreen = true;
    rp_window *window = rp_window_create(&desc, &error);
    assert_non_null(window);
    int width, height;
    rp_window_size(window, &width, &height);
    assert_true(width == 64 && height == 48);
    rp_window_destroy(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_pasted_picture_survives_saving),
        scratch_test(a_failed_save_says_why),
        cmocka_unit_test(without_a_display_only_an_offscreen_window_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
