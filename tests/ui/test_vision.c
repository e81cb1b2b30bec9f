/* The palettes, drawn by the real shader and then seen through simulated eyes. */
#include "match/palettes.h"
#include "platform/window.h"
#include "render/picture.h"
#include "rumpus/memory.h"
#include "support/test.h"
#include "ui/canvas.h"
#include <stdio.h>

enum { SIDE = 16, MOST_COLORS = 16 };

/* Machado, Oliveira and Fernandes (2009), at full severity: the rows of a matrix on linear RGB. */
static const rp_vec3 EYES[RP_VISION_COUNT][3] = {
    [RP_VISION_PROTANOPIA] = {{0.152286f, 1.052583f, -0.204868f},
                              {0.114503f, 0.786281f, 0.099216f},
                              {-0.003882f, -0.048116f, 1.051998f}},
    [RP_VISION_DEUTERANOPIA] = {{0.367322f, 0.860646f, -0.227968f},
                                {0.280085f, 0.672501f, 0.047413f},
                                {-0.011820f, 0.042940f, 0.968881f}},
    [RP_VISION_TRITANOPIA] = {{1.255528f, -0.076749f, -0.178779f},
                              {-0.078411f, 0.930809f, 0.147602f},
                              {0.004733f, 0.691367f, 0.303900f}},
};

/* Oklab, in which distances are as they look. */
static const rp_vec3 TO_CONES[3] = {
    {0.4122f, 0.5363f, 0.0514f}, {0.2119f, 0.6807f, 0.1074f}, {0.0883f, 0.2817f, 0.6300f}};
static const rp_vec3 TO_LAB[3] = {
    {0.2105f, 0.7936f, -0.0041f}, {1.9780f, -2.4286f, 0.4506f}, {0.0259f, 0.7828f, -0.8087f}};

static rp_vec3 times(const rp_vec3 rows[3], rp_vec3 v)
{
    return rp_v3(rp_dot(rows[0], v), rp_dot(rows[1], v), rp_dot(rows[2], v));
}

static uint32_t drawn(rp_ui *ui, uint32_t srgb)
{
    rp_ui_begin(ui, SIDE, SIDE);
    rp_ui_box(ui, rp_ui_screen(SIDE, SIDE), 0, srgb << 8 | 0xff);
    rp_ui_flush(ui);
    rp_picture picture = rp_picture_capture(SIDE, SIDE);
    const uint8_t *middle = &picture.pixels[3 * (SIDE + 1) * SIDE / 2];
    uint32_t found = middle[0] << 16 | middle[1] << 8 | middle[2];
    rp_picture_free(&picture);
    return found;
}

static rp_vec3 seen(rp_vision vision, uint32_t srgb)
{
    rp_color color = rp_hex(srgb);
    rp_vec3 light = times(EYES[vision], rp_v3(color.r, color.g, color.b));
    rp_vec3 cones = times(
        TO_CONES, rp_v3(rp_clamp(light.x, 0, 1), rp_clamp(light.y, 0, 1), rp_clamp(light.z, 0, 1)));
    return times(TO_LAB, rp_v3(cbrtf(cones.x), cbrtf(cones.y), cbrtf(cones.z)));
}

/* A zero ends the colours. */
static float nearest_pair(rp_ui *ui, rp_vision vision, float strength, const uint32_t *colors)
{
    ui->filter = rp_vision_correction(vision, strength);
    rp_vec3 looks[MOST_COLORS];
    float nearest = INFINITY;
    for (int i = 0; colors[i]; i++) {
        looks[i] = seen(vision, drawn(ui, colors[i]));
        for (int j = 0; j < i; j++)
            nearest = rp_min(nearest, rp_length(rp_sub(looks[i], looks[j])));
    }
    return nearest;
}

TEST(each_palette_parts_the_colours_that_its_eyes_confuse_and_leaves_greys)
{
    rp_window *window =
        rp_window_create(&(rp_window_desc){"test", SIDE, SIDE, .offscreen = true}, NULL);
    assert_non_null(window);
    rp_ui *ui = rp_ui_create(NULL);
    assert_non_null(ui);
    uint32_t sets[][MOST_COLORS] = {
        {0},
        {0x4cb468, 0xff8a24, 0x4a94e0, 0xeae2cc}, /* as of Climb Race's holds */
        {RP_INK_GOOD >> 8, RP_INK_WARNING >> 8, RP_INK_BAD >> 8},
    };
    const char *const titles[] = {"seats", "holds", "signals"};
    for (int top = 0; top < rp_palettes[RP_LOOK_TOP].count; top++)
        sets[0][top] = rp_look_srgb((rp_look){.top = top}, RP_LOOK_TOP);

    for (rp_vision vision = RP_VISION_PROTANOPIA; vision < RP_VISION_COUNT; vision++) {
        for (int set = 0; set < RP_COUNT(sets); set++) {
            float without = nearest_pair(ui, vision, 0, sets[set]);
            float half = nearest_pair(ui, vision, 0.5f, sets[set]);
            float with = nearest_pair(ui, vision, 1, sets[set]);
            printf("palette %d, %s: %.3f without, %.3f with\n", vision, titles[set], without, with);
            assert_true(half > without && with > without && with > 0.07f);
        }
        assert_int_equal(drawn(ui, 0x808080), 0x808080);
    }
    rp_ui_destroy(ui);
    rp_window_destroy(window);
}

static float contrast(uint32_t bright, uint32_t dark)
{
    const rp_vec3 weights = {0.2126f, 0.7152f, 0.0722f};
    rp_color a = rp_hex(bright), b = rp_hex(dark);
    return (rp_dot(weights, rp_v3(a.r, a.g, a.b)) + 0.05f) /
           (rp_dot(weights, rp_v3(b.r, b.g, b.b)) + 0.05f);
}

TEST(letters_stay_legible_under_every_palette)
{
    rp_window *window =
        rp_window_create(&(rp_window_desc){"test", SIDE, SIDE, .offscreen = true}, NULL);
    assert_non_null(window);
    rp_ui *ui = rp_ui_create(NULL);
    assert_non_null(ui);
    const rp_ink pad_b = 0xff6b5effu, pad_x = 0x62b0ffffu;
    const rp_ink inks[] = {pad_b, pad_x, RP_INK_GOOD, RP_INK_WARNING, RP_INK_BAD, RP_INK_GOLD};
    for (rp_vision vision = RP_VISION_TYPICAL; vision < RP_VISION_COUNT; vision++) {
        ui->filter = rp_vision_correction(vision, 1);
        for (int i = 0; i < RP_COUNT(inks); i++) {
            rp_ink ink = rp_ui_legible(ui, inks[i]);
            assert_true(vision != RP_VISION_TYPICAL || ink == inks[i]);
            assert_true(contrast(drawn(ui, ink >> 8), drawn(ui, RP_INK_DARK >> 8)) > 4.5f);
        }
    }
    rp_ui_destroy(ui);
    rp_window_destroy(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_palette_parts_the_colours_that_its_eyes_confuse_and_leaves_greys),
        cmocka_unit_test(letters_stay_legible_under_every_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
