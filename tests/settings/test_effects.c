/* What each setting does, once it has been changed on the screen. Sound has tests of its own. */
#include "settings/desk.h"

#include "ui/canvas.h"
#include <stdlib.h>

enum { PIXELS = DESK_WIDTH * DESK_HEIGHT };

static const desk_desc QUICK = {.quality_flag = true};

static rp_picture scene_of(rp_shell *shell)
{
    rp_session_render(shell->session, DESK_WIDTH, DESK_HEIGHT);
    return rp_picture_capture(DESK_WIDTH, DESK_HEIGHT);
}

/* In levels of 255, for the average pixel. */
typedef struct measures {
    double light;
    double harshness; /* the square of its step from its neighbour */
    double change;    /* from another picture */
} measures;

/* Frees the picture. */
static measures measure(rp_picture picture, const rp_picture *other)
{
    measures sum = {0};
    for (int i = 3; i < 3 * PIXELS; i++) {
        int step = picture.pixels[i] - picture.pixels[i - 3];
        sum.light += picture.pixels[i] / (3.0 * PIXELS);
        sum.harshness += step * step / (3.0 * PIXELS);
        sum.change += abs(picture.pixels[i] - other->pixels[i]) / (3.0 * PIXELS);
    }
    rp_picture_free(&picture);
    return sum;
}

/* Of the paused scene with one setting changed, which is then put back. */
static measures scene_with(rp_shell *shell, const rp_picture *usual, const char *title,
                           const char *key, int times)
{
    desk_change(shell, title, key, times);
    measures found = measure(scene_of(shell), usual);
    desk_change(shell, title, "Delete", 1);
    return found;
}

SCRATCH_TEST(each_picture_setting_changes_the_scene_at_once)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell,
            "key press Right; wait 1.2; key release Right; key tap Escape"); /* to the trees */
    rp_picture usual = scene_of(shell);
    measures before = measure(scene_of(shell), &usual);

    assert_true(scene_with(shell, &usual, "Brightness", "Right", 5).light > before.light + 10);
    assert_true(scene_with(shell, &usual, "Brightness", "Left", 5).light < before.light - 10);
    assert_between(scene_with(shell, &usual, "Shadows", "Return", 1).light - before.light, 0.1, 50);
    assert_true(scene_with(shell, &usual, "Smooth edges", "Right", 3).harshness <
                0.9 * before.harshness);
    assert_true(scene_with(shell, &usual, "Resolution", "Left", 10).harshness <
                0.6 * before.harshness);
    assert_true(scene_with(shell, &usual, "Field of view", "Right", 6).change > 5);
    assert_true(measure(scene_of(shell), &usual).change == 0);
    rp_picture_free(&usual);
    desk_close(shell);
}

SCRATCH_TEST(quality_changes_the_light_at_once_and_the_scenery_with_the_next_match)
{
    scratch_write(home, "settings.json", "{\"graphics\": {\"quality\": \"low\"}}");
    rp_shell *shell = desk_open(home, (desk_desc){0});
    desk_do(shell, "key tap Escape");
    rp_picture low = scene_of(shell);
    desk_change(shell, "Quality", "Right", 1);
    assert_true(measure(scene_of(shell), &low).change > 0.1);
    assert_int_equal(rp_scene_quality(shell->session->stage.scene), RP_QUALITY_LOW);
    desk_open_screen(shell, "key", "Race again");
    assert_int_equal(rp_scene_quality(shell->session->stage.scene), RP_QUALITY_MEDIUM);
    rp_picture_free(&low);
    desk_close(shell);
}

SCRATCH_TEST(each_palette_recolours_the_scene_and_the_menus_as_far_as_its_strength)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "key tap Escape; wait 0.5");
    rp_picture last = scene_of(shell);
    for (int palette = 1; palette < RP_VISION_COUNT; palette++) {
        desk_change(shell, "Colour vision", "Right", 1);
        assert_true(measure(scene_of(shell), &last).change > 2);
        rp_picture_free(&last);
        last = scene_of(shell);
    }
    rp_picture_free(&last);

    desk_change(shell, "Colour vision", "Delete", 1);
    rp_picture usual = scene_of(shell), menu = rp_shell_capture(shell);
    desk_change(shell, "Colour vision", "Right", 1);
    rp_picture shifted = rp_shell_capture(shell);
    rp_rect rows = shell->menu.area; /* its highlight is solid gold */
    float pixels = DESK_WIDTH / shell->area.width;
    float y = rows.y + (shell->menu.cursor + 0.5f) * rows.height / shell->menu.count;
    int gold = 3 * ((int)(y * pixels) * DESK_WIDTH + (int)((rows.x + rows.width * 0.6f) * pixels));
    assert_memory_equal(menu.pixels + gold, "\xff\xd2\x3f", 3);
    assert_memory_not_equal(shifted.pixels + gold, menu.pixels + gold, 3);

    double full = measure(scene_of(shell), &usual).change;
    desk_change(shell, "Colour strength", "Left", 5);
    assert_between(measure(scene_of(shell), &usual).change, 0.3 * full, 0.7 * full);
    rp_picture_free(&usual);
    rp_picture_free(&menu);
    rp_picture_free(&shifted);
    desk_close(shell);
}

static int pixels_of(rp_shell *shell, const char *colour)
{
    rp_picture picture = rp_shell_capture(shell);
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += memcmp(picture.pixels + 3 * i, colour, 3) == 0;
    rp_picture_free(&picture);
    return count;
}

SCRATCH_TEST(high_contrast_makes_cards_black_and_a_larger_interface_makes_them_larger)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "key tap Escape; wait 0.5");
    assert_true(pixels_of(shell, "\0\0\0") < PIXELS / 1000);
    desk_change(shell, "High contrast", "Return", 1);
    assert_true(pixels_of(shell, "\0\0\0") > PIXELS / 10);

    desk_do(shell, "key tap Escape");
    int usual = pixels_of(shell, "\0\0\0");
    desk_change(shell, "Interface size", "Right", 4);
    desk_do(shell, "key tap Escape");
    assert_screen(shell, "match");
    assert_true(pixels_of(shell, "\0\0\0") > 3 * usual);
    desk_close(shell);
}

SCRATCH_TEST(a_screen_grows_only_as_far_as_it_fits)
{
    scratch_write(home, "settings.json", "{\"graphics\": {\"uiScale\": 2.5}}");
    rp_shell *shell = desk_open(home, (desk_desc){.players = 4, .quality_flag = true});
    assert_true(shell->session->panes[0].area.height >= 360);
    desk_do(shell, "key tap Escape");
    assert_true(shell->ui->zoom > 1);
    assert_true(shell->menu.area.y + shell->menu.area.height < shell->area.height);
    desk_open_screen(shell, "key", "Controls");
    assert_true(shell->ui->zoom == 2);
    assert_true(shell->sheet.card.y >= 0 && shell->sheet.shown >= 4);
    desk_close(shell);
}

/* How much the picture changes in the moment after the cursor has moved. */
static double glide(rp_shell *shell)
{
    desk_do(shell, "key tap Down");
    rp_picture first = rp_shell_capture(shell);
    desk_do(shell, "wait 0.5");
    double change = measure(rp_shell_capture(shell), &first).change;
    rp_picture_free(&first);
    return change;
}

SCRATCH_TEST(reduced_motion_stills_the_menus_and_is_passed_to_the_view)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "key tap Escape; wait 0.5");
    assert_true(glide(shell) > 0);
    assert_false(shell->session->stage.reduced_motion);
    desk_change(shell, "Reduced motion", "Return", 1);
    assert_true(glide(shell) == 0);
    assert_true(shell->session->stage.reduced_motion);
    desk_close(shell);
}

static rp_vec2 bearing(const rp_shell *shell)
{
    rp_camera camera = shell->session->panes[0].camera;
    rp_vec3 way = rp_unit(rp_sub(camera.target, camera.eye));
    return (rp_vec2){atan2f(way.x, -way.z), asinf(way.y)};
}

/* Radians that the camera turns right and up, in a new race. */
static rp_vec2 turn_by(rp_shell *shell, const char *steps)
{
    desk_open_screen(shell, "key", "Race again");
    desk_do(shell, "wait 4; mouse move 100 100; mouse tap left");
    rp_vec2 before = bearing(shell);
    desk_do(shell, "%s", steps);
    return (rp_vec2){bearing(shell).x - before.x, bearing(shell).y - before.y};
}

SCRATCH_TEST(look_speed_and_inverting_reach_the_camera)
{
    const char *const looks[] = {
        "mouse move 150 75", "key press Right; key press Up; key release Up; key release Right"};
    rp_shell *shell = desk_open(home, QUICK);
    rp_vec2 usual[] = {turn_by(shell, looks[0]), turn_by(shell, looks[1])};
    desk_change(shell, "Look speed", "Right", 10);
    desk_change(shell, "Invert look", "Return", 1);
    for (int i = 0; i < RP_COUNT(looks); i++) {
        rp_vec2 changed = turn_by(shell, looks[i]);
        assert_true(usual[i].x > 0.05f && usual[i].y > 0.02f);
        assert_near(changed.x / usual[i].x, 2, 0.1);
        assert_near(changed.y / usual[i].y, -2, 0.2);
    }
    desk_close(shell);
}

SCRATCH_TEST(the_caps_set_the_least_length_of_a_frame)
{
    rp_shell *shell = desk_open(home, QUICK);
    assert_true(rp_settings_frame_seconds(shell) < 1.0 / 360);
    desk_change(shell, "Frame cap", "Right", 1);
    assert_near(rp_settings_frame_seconds(shell), 1.0 / 30, 1e-9);
    desk_do(shell, "window blur");
    assert_near(rp_settings_frame_seconds(shell), 1.0 / 15, 1e-9);
    desk_change(shell, "Cap in background", "Left", 1);
    assert_near(rp_settings_frame_seconds(shell), 1.0 / 5, 1e-9);
    desk_do(shell, "window focus");
    assert_near(rp_settings_frame_seconds(shell), 1.0 / 30, 1e-9);
    desk_close(shell);
}

SCRATCH_TEST(vsync_reaches_the_driver)
{
    rp_shell *shell = desk_open(home, QUICK);
    assert_int_equal(SDL_GL_GetSwapInterval(), 1);
    desk_change(shell, "VSync", "Return", 1);
    assert_int_equal(SDL_GL_GetSwapInterval(), 0);
    desk_close(shell);
}

SCRATCH_TEST(f1_shows_the_timings_and_they_count_every_tick)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "key tap F1; wait 2");
    rp_timing_summary playing = rp_timings_summary(&shell->timings);
    assert_int_equal(playing.ticks, RP_TIMED_FRAMES);
    assert_true(playing.tick > 0 && playing.tick <= playing.worst_tick);
    assert_true(playing.update > 0 && playing.update <= playing.frame);

    desk_do(shell, "key tap Escape; wait 2");
    assert_int_equal(rp_timings_summary(&shell->timings).ticks, 0);
    rp_picture shown = rp_shell_capture(shell);
    desk_do(shell, "key tap F1");
    assert_false(shell->timings.shown);
    assert_true(measure(rp_shell_capture(shell), &shown).change > 0.5);
    rp_picture_free(&shown);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_picture_setting_changes_the_scene_at_once),
        scratch_test(quality_changes_the_light_at_once_and_the_scenery_with_the_next_match),
        scratch_test(each_palette_recolours_the_scene_and_the_menus_as_far_as_its_strength),
        scratch_test(high_contrast_makes_cards_black_and_a_larger_interface_makes_them_larger),
        scratch_test(a_screen_grows_only_as_far_as_it_fits),
        scratch_test(reduced_motion_stills_the_menus_and_is_passed_to_the_view),
        scratch_test(look_speed_and_inverting_reach_the_camera),
        scratch_test(the_caps_set_the_least_length_of_a_frame),
        scratch_test(vsync_reaches_the_driver),
        scratch_test(f1_shows_the_timings_and_they_count_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
