/* The pictures of the how-to-play sheet. */
#include "show.h"

#include <rumpus/sketch.h>

static const rp_ink ROCK = 0x8a8478ffu, GRASS = 0x6fae4fffu, LIP = 0xcfcabfffu;
static const rp_ink JUG = 0x4fc04affu, CRIMP = 0xff9330ffu, SLOPER = 0x4a8df0ffu,
                    DULL = 0x66885affu;
static const float HALF_HEIGHT = 52;

static const rp_stick_figure RUNNING = {{7, -22},
                                        {{{-6, -16}, {-10, -5}}, {{16, -12}, {26, -18}}},
                                        {{{-7, 14}, {-21, 18}}, {{13, 9}, {11, 26}}}};
static const rp_stick_figure CLIMBING = {{0, -23},
                                         {{{-15, -24}, {-19, -38}}, {{12, -34}, {16, -49}}},
                                         {{{-15, 6}, {-13, 22}}, {{10, 12}, {11, 28}}}};
static const rp_stick_figure RESTING = {{0, -23},
                                        {{{-14, -27}, {-14, -42}}, {{14, -27}, {14, -42}}},
                                        {{{-13, 10}, {-14, 26}}, {{13, 10}, {14, 26}}}};
static const rp_stick_figure LUNGING = {{9, -21},
                                        {{{-3, -27}, {-8, -39}}, {{22, -29}, {34, -38}}},
                                        {{{-11, 9}, {-25, 14}}, {{-1, 15}, {-10, 27}}}};
static const rp_stick_figure MANTLING = {{13, -18},
                                         {{{13, -5}, {21, 6}}, {{22, -7}, {28, 6}}},
                                         {{{0, 16}, {-4, 31}}, {{12, 2}, {8, 16}}}};
static const rp_stick_figure FALLING = {{-5, -22},
                                        {{{-18, -27}, {-25, -40}}, {{9, -29}, {23, -35}}},
                                        {{{-12, 11}, {-8, 26}}, {{15, 5}, {21, 19}}}};

static void jug(rp_sketch page, float x, float y, rp_ink ink)
{
    rp_ui_polygon(page.ui,
                  (const rp_vec2[]){rp_sketch_at(page, x - 9, y - 6),
                                    rp_sketch_at(page, x + 9, y - 6),
                                    rp_sketch_at(page, x + 7, y + 2), rp_sketch_at(page, x, y + 7),
                                    rp_sketch_at(page, x - 7, y + 2)},
                  5, ink);
}

void climb_picture_get_on(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, 40, -HALF_HEIGHT + 6, 110, 40, ROCK);
    rp_sketch_block(page, -110, 36, 110, HALF_HEIGHT - 6, GRASS);
    jug(page, 56, -4, JUG);
    jug(page, 84, -28, JUG);
    rp_sketch_figure(page, -60, 8, &RUNNING);
    rp_sketch_dots(page, (rp_vec2){-16, -4}, (rp_vec2){26, -4}, RP_INK_GOLD);
}

void climb_picture_choose(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    jug(page, -80, -12, JUG);
    climb_draw_hand_marker(ui, RP_LEFT, rp_sketch_at(page, -80, -12), 20);
    rp_sketch_block(page, -13, -15, 13, -9, CRIMP);
    rp_ui_disc(ui, rp_sketch_at(page, 80, -12), 11, SLOPER);
    climb_draw_hand_marker(ui, RP_RIGHT, rp_sketch_at(page, 80, -12), 20);
    rp_sketch_caption(page, -80, 32, "jug");
    rp_sketch_caption(page, 0, 32, "crimp");
    rp_sketch_caption(page, 80, 32, "sloper");
}

void climb_picture_reach(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    jug(page, -99, -19, JUG);
    jug(page, -62, -32, JUG);
    climb_draw_hand_marker(ui, RP_RIGHT, rp_sketch_at(page, -62, -32), 12);
    rp_sketch_figure(page, -80, 18, &CLIMBING);
    jug(page, 88, -28, JUG);
    climb_draw_lunge_marker(ui, rp_sketch_at(page, 88, -28), 14);
    rp_sketch_dots(page, (rp_vec2){-22, 44}, (rp_vec2){2, 34}, RP_INK_GOLD);
    rp_sketch_figure(page, 38, 16, &LUNGING);
}

void climb_picture_breathe(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    jug(page, -78, -34, JUG);
    jug(page, -50, -34, JUG);
    rp_sketch_figure(page, -64, 6, &RESTING);
    climb_draw_foot_marker(ui, RP_LEFT, rp_sketch_at(page, -80, 39), 9);
    climb_draw_foot_marker(ui, RP_RIGHT, rp_sketch_at(page, -48, 39), 9);
    rp_ui_bar(ui, (rp_rect){page.middle.x - 10, page.middle.y - 2, 120, 16}, 0.7f, RP_INK_GOOD);
    rp_sketch_caption(page, 50, -18, "stamina");
}

void climb_picture_top(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -30, 12, 110, HALF_HEIGHT - 6, ROCK);
    rp_sketch_block(page, -34, 8, 110, 17, LIP);
    rp_sketch_figure(page, -48, 0, &MANTLING);
    rp_sketch_block(page, 59, -42, 62, 8, RP_INK_FIGURE);
    rp_ui_polygon(ui,
                  (const rp_vec2[]){rp_sketch_at(page, 62, -42), rp_sketch_at(page, 96, -31),
                                    rp_sketch_at(page, 62, -20)},
                  3, RP_INK_GOLD);
}

void climb_picture_slip(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    jug(page, -70, 22, DULL);
    rp_ui_line(ui, rp_sketch_at(page, -72, 15), rp_sketch_at(page, -68, 29), 2, RP_INK_DARK);
    rp_sketch_dots(page, (rp_vec2){-64, -38}, (rp_vec2){-70, 2}, RP_INK_QUIET);
    jug(page, 44, -22, JUG);
    climb_draw_hand_marker(ui, RP_RIGHT, rp_sketch_at(page, 44, -22), 12);
    rp_sketch_figure(page, 6, 12, &FALLING);
}
