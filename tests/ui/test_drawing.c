/* The interface, drawn on black in a real context and read back. */
#include "platform/controls.h"
#include "platform/window.h"
#include "render/picture.h"
#include "support/test.h"
#include "ui/canvas.h"
#include <epoxy/gl.h>

enum { WIDTH = 960, HEIGHT = 720 };

static rp_window *window;
static rp_ui *ui;

typedef struct ink_found {
    int left, right;
    double amount; /* in white pixels */
    int coloured;
} ink_found;

static int open_canvas(void **state)
{
    (void)state;
    rp_error error;
    window = rp_window_create(&(rp_window_desc){"test", WIDTH, HEIGHT, .offscreen = true}, &error);
    ui = window ? rp_ui_create(&error) : NULL;
    if (!ui)
        rp_log("%s", error.message);
    return !ui;
}

static int close_canvas(void **state)
{
    (void)state;
    rp_ui_destroy(ui);
    rp_window_destroy(window);
    return 0;
}

static void begin(void)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    rp_ui_begin(ui, WIDTH, HEIGHT);
}

static ink_found finish(void)
{
    rp_ui_flush(ui);
    rp_picture picture = rp_picture_capture(WIDTH, HEIGHT);
    ink_found found = {.left = WIDTH};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = &picture.pixels[3 * i];
        if (pixel[0] | pixel[1] | pixel[2]) {
            found.left = rp_min_int(found.left, i % WIDTH);
            found.right = rp_max_int(found.right, i % WIDTH + 1);
            found.amount += pixel[1] / 255.0;
            found.coloured += pixel[0] > pixel[2] + 100;
        }
    }
    rp_picture_free(&picture);
    return found;
}

static ink_found written(const char *text, rp_text_style style)
{
    begin();
    rp_ui_text(ui, (rp_vec2){400, 100}, text, style);
    return finish();
}

TEST(shapes_cover_their_areas)
{
    const rp_vec2 triangle[] = {{100, 100}, {300, 130}, {100, 200}};
    begin();
    rp_ui_box(ui, (rp_rect){10, 10, 200, 100}, 20, RP_INK_TEXT);
    assert_near(finish().amount, 200 * 100 - (4 - RP_PI) * 400, 10);
    begin();
    rp_ui_polygon(ui, triangle, 3, RP_INK_TEXT);
    assert_near(finish().amount, 200 * 100 / 2.0, 30);
    begin();
    rp_ui_ring(ui, (rp_vec2){300, 300}, 100, 4, 0.25f, RP_INK_TEXT);
    ink_found quarter = finish();
    assert_near(quarter.amount, 2 * RP_PI * 100, 10);
    assert_near(quarter.left, 300, 1);
}

TEST(text_stands_where_it_was_measured)
{
    float width = rp_ui_text_width(ui, "Mountain", (rp_text_style){0});
    ink_found found = written("Mountain", (rp_text_style){.align = RP_ALIGN_RIGHT});
    assert_near(found.left, 400 - width, 3);
    assert_near(found.right, 400, 3);
}

TEST(text_never_passes_its_width)
{
    const char *const texts[] = {
        "A name that goes on and on and on and on", "ÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅ",
        "bad \xff\xfe bytes, and then a good many more", "A little too long"};
    for (int i = 0; i < 4; i++)
        assert_between(written(texts[i], (rp_text_style){.width = 150}).right, 500, 551);
    begin();
    float height =
        rp_ui_paragraph(ui, (rp_vec2){400, 100}, texts[0], (rp_text_style){.width = 150});
    assert_between(finish().right, 500, 551);
    assert_between(height, 2.5 * 29, 4.5 * 29);
}

TEST(a_hint_wraps_between_its_phrases_and_drops_the_dot)
{
    const char *const texts[] = {"Both hands  ·  Both feet  ·  Aim",
                                 "Both hands\nBoth feet  ·  Aim"};
    rp_text_style style = {.width =
                               rp_ui_text_width(ui, "Both hands  ·  Both", (rp_text_style){0}) + 1};
    double amounts[2];
    for (int i = 0; i < 2; i++) {
        begin();
        assert_near(rp_ui_paragraph(ui, (rp_vec2){400, 100}, texts[i], style), 2 * 29, 0.01);
        amounts[i] = finish().amount;
    }
    assert_near(amounts[0], amounts[1], 0.01);
}

TEST(other_scripts_and_emoji_come_from_other_fonts)
{
    double missing = written("\xf4\x8f\xbf\xbd", (rp_text_style){0}).amount;
    assert_true(written("א", (rp_text_style){0}).amount != missing);
    assert_true(written("ก", (rp_text_style){0}).amount != missing);
    assert_true(written("a\nb\x1b", (rp_text_style){0}).amount ==
                written("a b", (rp_text_style){0}).amount);
    assert_true(written("😀", (rp_text_style){.size = 40}).coloured > 300);
}

TEST(braces_are_prompts_only_when_asked)
{
    static const rp_action actions[RP_MAX_ACTIONS] = {{"jump", .keyboard = {"J"}, .pad = {"a"}}};
    static rp_devices devices;
    rp_bindings bindings;
    rp_controls controls;
    assert_true(rp_bindings_make(&bindings, actions, NULL));
    rp_controls_init(&controls, &bindings, &devices, RP_KEYBOARD);
    assert_near(written("{jump}", (rp_text_style){.prompts = &controls}).right, 427, 2);
    assert_true(written("{jump}", (rp_text_style){0}).right > 460);
}

TEST(an_action_that_has_lost_its_bindings_leaves_no_hole)
{
    static const rp_action actions[RP_MAX_ACTIONS] = {{"jump", .keyboard = {"J"}, .pad = {"a"}},
                                                      {"wave", .keyboard = {NULL}, .pad = {"b"}}};
    static rp_devices devices;
    rp_bindings bindings;
    rp_controls controls;
    assert_true(rp_bindings_make(&bindings, actions, NULL));
    rp_bindings_set(&bindings, 0, false, &(rp_slots){0});
    rp_controls_init(&controls, &bindings, &devices, RP_KEYBOARD);
    assert_true(written("{jump}", (rp_text_style){.prompts = &controls}).right > 460);
    assert_true(written("{wave}", (rp_text_style){.prompts = &controls}).amount == 0);
}

TEST(text_is_right_after_the_atlas_has_overflowed)
{
    double before = written("Rumpus", (rp_text_style){0}).amount;
    begin();
    for (int size = 100; size < 300; size += 10)
        rp_ui_text(ui, (rp_vec2){-9000, 0}, "ABCDEFGH", (rp_text_style){.size = size});
    rp_ui_text(ui, (rp_vec2){400, 100}, "Rumpus", (rp_text_style){0});
    assert_true(finish().amount == before);
}

TEST(the_screen_is_at_least_960_by_720_points)
{
    assert_near(rp_ui_screen(3840, 2160).width, 1280, 0.01);
    assert_near(rp_ui_screen(2520, 1080).width, 1680, 0.01);
    assert_near(rp_ui_screen(600, 600).height, 960, 0.01);
}

TEST(labels_read_well)
{
    const rp_label labels[] = {rp_label_of_time(68.874f), rp_label_of_time(59.999f),
                               rp_label_of_time(-2),      rp_label_of_place(1),
                               rp_label_of_place(12),     rp_label_of_place(23)};
    const char *const expected[] = {"1:08.87", "1:00.00", "0:00.00", "1st", "12th", "23rd"};
    for (int i = 0; i < 6; i++)
        assert_string_equal(labels[i].text, expected[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_areas),
        cmocka_unit_test(text_stands_where_it_was_measured),
        cmocka_unit_test(text_never_passes_its_width),
        cmocka_unit_test(a_hint_wraps_between_its_phrases_and_drops_the_dot),
        cmocka_unit_test(other_scripts_and_emoji_come_from_other_fonts),
        cmocka_unit_test(braces_are_prompts_only_when_asked),
        cmocka_unit_test(an_action_that_has_lost_its_bindings_leaves_no_hole),
        cmocka_unit_test(text_is_right_after_the_atlas_has_overflowed),
        cmocka_unit_test(the_screen_is_at_least_960_by_720_points),
        cmocka_unit_test(labels_read_well),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
