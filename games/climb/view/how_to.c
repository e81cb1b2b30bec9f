/* The pictures of the how-to-play sheet. Places are in points from the middle of a picture. */
#include "show.h"

static const rp_ink ROCK = 0x8a8478ffu, GRASS = 0x6fae4fffu, FIGURE = 0xf1f4faffu,
                    LIP = 0xcfcabfffu;
static const rp_ink JUG = 0x4fc04affu, CRIMP = 0xff9330ffu, SLOPER = 0x4a8df0ffu,
                    DULL = 0x66885affu;
static const float HALF_HEIGHT = 52, LIMB_WIDTH = 5;

typedef struct sketch {
    rp_ui *ui;
    rp_vec2 middle;
} sketch;

/* From the hips. Limbs are an elbow or knee, then a hand or foot. */
typedef struct stick_figure {
    rp_vec2 neck, arms[2][2], legs[2][2];
} stick_figure;

static const stick_figure RUNNING = {{7, -22},
                                     {{{-6, -16}, {-10, -5}}, {{16, -12}, {26, -18}}},
                                     {{{-7, 14}, {-21, 18}}, {{13, 9}, {11, 26}}}};
static const stick_figure CLIMBING = {{0, -23},
                                      {{{-15, -24}, {-19, -38}}, {{12, -34}, {16, -49}}},
                                      {{{-15, 6}, {-13, 22}}, {{10, 12}, {11, 28}}}};
static const stick_figure RESTING = {{0, -23},
                                     {{{-14, -27}, {-14, -42}}, {{14, -27}, {14, -42}}},
                                     {{{-13, 10}, {-14, 26}}, {{13, 10}, {14, 26}}}};
static const stick_figure LUNGING = {{9, -21},
                                     {{{-3, -27}, {-8, -39}}, {{22, -29}, {34, -38}}},
                                     {{{-11, 9}, {-25, 14}}, {{-1, 15}, {-10, 27}}}};
static const stick_figure MANTLING = {{13, -18},
                                      {{{13, -5}, {21, 6}}, {{22, -7}, {28, 6}}},
                                      {{{0, 16}, {-4, 31}}, {{12, 2}, {8, 16}}}};
static const stick_figure FALLING = {{-5, -22},
                                     {{{-18, -27}, {-25, -40}}, {{9, -29}, {23, -35}}},
                                     {{{-12, 11}, {-8, 26}}, {{15, 5}, {21, 19}}}};

static sketch begin(rp_ui *ui, rp_rect area)
{
    return (sketch){ui, {area.x + area.width / 2, area.y + area.height / 2}};
}

static rp_vec2 place(sketch page, float x, float y)
{
    return (rp_vec2){page.middle.x + x, page.middle.y + y};
}

static void block(sketch page, float left, float top, float right, float bottom, rp_ink ink)
{
    rp_ui_box(page.ui,
              (rp_rect){page.middle.x + left, page.middle.y + top, right - left, bottom - top}, 4,
              ink);
}

static void bone(sketch page, rp_vec2 from, rp_vec2 to)
{
    rp_ui_line(page.ui, place(page, from.x, from.y), place(page, to.x, to.y), LIMB_WIDTH, FIGURE);
    rp_ui_disc(page.ui, place(page, to.x, to.y), LIMB_WIDTH / 2, FIGURE);
}

static void figure(sketch page, float x, float y, const stick_figure *pose)
{
    const rp_vec2 hips = {0, 0};
    page.middle = place(page, x, y);
    bone(page, pose->neck, hips);
    for (int side = 0; side < 2; side++) {
        bone(page, pose->neck, pose->arms[side][0]);
        bone(page, pose->arms[side][0], pose->arms[side][1]);
        bone(page, hips, pose->legs[side][0]);
        bone(page, pose->legs[side][0], pose->legs[side][1]);
    }
    rp_ui_disc(page.ui, place(page, pose->neck.x * 1.4f, pose->neck.y * 1.4f), 7, FIGURE);
}

static void jug(sketch page, float x, float y, rp_ink ink)
{
    rp_ui_polygon(page.ui,
                  (const rp_vec2[]){place(page, x - 9, y - 6), place(page, x + 9, y - 6),
                                    place(page, x + 7, y + 2), place(page, x, y + 7),
                                    place(page, x - 7, y + 2)},
                  5, ink);
}

static void caption(sketch page, float x, float y, const char *text)
{
    rp_ui_text(page.ui, place(page, x, y), text,
               (rp_text_style){.size = 15, .align = RP_ALIGN_CENTRE});
}

static void dots(sketch page, rp_vec2 from, rp_vec2 to, rp_ink ink)
{
    for (int i = 0; i < 4; i++)
        rp_ui_disc(page.ui,
                   place(page, rp_mix(from.x, to.x, i / 3.0f), rp_mix(from.y, to.y, i / 3.0f)),
                   2 + i / 2.0f, ink);
}

void climb_picture_get_on(rp_ui *ui, rp_rect area)
{
    sketch page = begin(ui, area);
    block(page, 40, -HALF_HEIGHT + 6, 110, 40, ROCK);
    block(page, -110, 36, 110, HALF_HEIGHT - 6, GRASS);
    jug(page, 56, -4, JUG);
    jug(page, 84, -28, JUG);
    figure(page, -60, 8, &RUNNING);
    dots(page, (rp_vec2){-16, -4}, (rp_vec2){26, -4}, RP_INK_GOLD);
}

void climb_picture_choose(rp_ui *ui, rp_rect area)
{
    sketch page = begin(ui, area);
    jug(page, -80, -12, JUG);
    climb_draw_hand_marker(ui, RP_LEFT, place(page, -80, -12), 20);
    block(page, -13, -15, 13, -9, CRIMP);
    rp_ui_disc(ui, place(page, 80, -12), 11, SLOPER);
    climb_draw_hand_marker(ui, RP_RIGHT, place(page, 80, -12), 20);
    caption(page, -80, 32, "jug");
    caption(page, 0, 32, "crimp");
    caption(page, 80, 32, "sloper");
}

void climb_picture_reach(rp_ui *ui, rp_rect area)
{
    sketch page = begin(ui, area);
    jug(page, -99, -19, JUG);
    jug(page, -62, -32, JUG);
    climb_draw_hand_marker(ui, RP_RIGHT, place(page, -62, -32), 12);
    figure(page, -80, 18, &CLIMBING);
    jug(page, 88, -28, JUG);
    climb_draw_lunge_marker(ui, place(page, 88, -28), 14);
    dots(page, (rp_vec2){-22, 44}, (rp_vec2){2, 34}, RP_INK_GOLD);
    figure(page, 38, 16, &LUNGING);
}

void climb_picture_breathe(rp_ui *ui, rp_rect area)
{
    sketch page = begin(ui, area);
    jug(page, -78, -34, JUG);
    jug(page, -50, -34, JUG);
    figure(page, -64, 6, &RESTING);
    climb_draw_foot_marker(ui, RP_LEFT, place(page, -80, 39), 9);
    climb_draw_foot_marker(ui, RP_RIGHT, place(page, -48, 39), 9);
    rp_ui_bar(ui, (rp_rect){page.middle.x - 10, page.middle.y - 2, 120, 16}, 0.7f, RP_INK_GOOD);
    caption(page, 50, -18, "stamina");
}

void climb_picture_top(rp_ui *ui, rp_rect area)
{
    sketch page = begin(ui, area);
    block(page, -30, 12, 110, HALF_HEIGHT - 6, ROCK);
    block(page, -34, 8, 110, 17, LIP);
    figure(page, -48, 0, &MANTLING);
    block(page, 59, -42, 62, 8, FIGURE);
    rp_ui_polygon(
        ui, (const rp_vec2[]){place(page, 62, -42), place(page, 96, -31), place(page, 62, -20)}, 3,
        RP_INK_GOLD);
}

void climb_picture_slip(rp_ui *ui, rp_rect area)
{
    sketch page = begin(ui, area);
    jug(page, -70, 22, DULL);
    rp_ui_line(ui, place(page, -72, 15), place(page, -68, 29), 2, RP_INK_DARK);
    dots(page, (rp_vec2){-64, -38}, (rp_vec2){-70, 2}, RP_INK_QUIET);
    jug(page, 44, -22, JUG);
    climb_draw_hand_marker(ui, RP_RIGHT, place(page, 44, -22), 12);
    figure(page, 6, 12, &FALLING);
}
