/* The pictures of the how-to-play sheet. Every pose faces right, and red's is mirrored. */
#include "show.h"

#include <rumpus/sketch.h>

static const rp_ink CANVAS = 0x8d9bb8ffu;
static const float GLOVE = 6, HIPS = 12, FLOOR = 41; /* points */

static const rp_stick_figure JABBING = {{7, -22},
                                        {{{23, -24}, {39, -26}}, {{8, -10}, {17, -18}}},
                                        {{{-7, 14}, {-17, 27}}, {{13, 11}, {15, 27}}}};
static const rp_stick_figure RISING = {{4, -24},
                                       {{{20, -21}, {28, -37}}, {{-2, -11}, {8, -16}}},
                                       {{{-5, 14}, {-14, 27}}, {{10, 12}, {12, 27}}}};
static const rp_stick_figure COVERING = {{0, -22},
                                         {{{12, -17}, {13, -32}}, {{11, -12}, {15, -24}}},
                                         {{{-4, 14}, {-13, 27}}, {{10, 12}, {10, 27}}}};
static const rp_stick_figure KICKING = {{-7, -22},
                                        {{{4, -15}, {8, -27}}, {{-15, -12}, {-8, -5}}},
                                        {{{0, 14}, {-4, 27}}, {{17, -5}, {36, -6}}}};
static const rp_stick_figure REELING = {{-11, -20},
                                        {{{1, -17}, {13, -22}}, {{-20, -9}, {-28, -1}}},
                                        {{{-5, 14}, {-13, 27}}, {{11, 10}, {17, 24}}}};
static const rp_stick_figure SWAYING = {{-13, -18},
                                        {{{-2, -11}, {1, -23}}, {{-8, -7}, {-3, -16}}},
                                        {{{-2, 14}, {-15, 27}}, {{11, 13}, {20, 27}}}};
static const rp_stick_figure CHEERING = {{0, -23},
                                         {{{-13, -33}, {-17, -48}}, {{13, -33}, {17, -48}}},
                                         {{{-6, 14}, {-9, 27}}, {{6, 14}, {9, 27}}}};
static const rp_stick_figure LYING = {{-23, -1},
                                      {{{-14, -8}, {-4, -7}}, {{-34, 3}, {-47, 0}}},
                                      {{{12, -10}, {23, 2}}, {{14, 2}, {30, 2}}}};

static rp_sketch begin(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -120, FLOOR, 120, FLOOR + 6, CANVAS);
    return page;
}

static void boxer(rp_sketch page, duel_corner corner, float x, float y, rp_stick_figure pose)
{
    float way = corner == DUEL_BLUE ? 1 : -1;
    pose.neck.x *= way;
    for (int side = 0; side < 2; side++) {
        for (int joint = 0; joint < 2; joint++) {
            pose.arms[side][joint].x *= way;
            pose.legs[side][joint].x *= way;
        }
    }
    rp_sketch_figure(page, x, y, &pose);
    for (int side = 0; side < 2; side++)
        rp_ui_disc(page.ui, rp_sketch_at(page, x + pose.arms[side][1].x, y + pose.arms[side][1].y),
                   GLOVE, duel_corner_ink(corner));
}

static void flash(rp_sketch page, rp_blow_outcome outcome, float x, float y, float radius)
{
    duel_draw_flash(page.ui, &(duel_flash){outcome, .left = 0.8f}, rp_sketch_at(page, x, y),
                    radius);
}

void duel_picture_punch(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    boxer(page, DUEL_RED, -20, HIPS, REELING);
    boxer(page, DUEL_BLUE, -62, HIPS, JABBING);
    flash(page, RP_BLOW_HIT, -20, -16, 20);
    rp_sketch_caption(page, 72, -26, "1  jab");
    rp_sketch_caption(page, 80, -4, "2  cross");
    rp_sketch_caption(page, 80, 18, "3  hook");
}

void duel_picture_heavy(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    boxer(page, DUEL_RED, -36, HIPS - 7, REELING);
    boxer(page, DUEL_BLUE, -70, HIPS, RISING);
    flash(page, RP_BLOW_KNOCKDOWN, -34, -26, 22);
    rp_sketch_caption(page, 64, -16, "poise");
    for (int i = 0; i < 5; i++)
        rp_sketch_block(page, 20 + 18 * i, 0, 35 + 18 * i, 8, i ? RP_INK_TRACK : DUEL_INK_POISE);
}

void duel_picture_block(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    boxer(page, DUEL_BLUE, -94, HIPS, COVERING);
    boxer(page, DUEL_RED, -32, HIPS, JABBING);
    flash(page, RP_BLOW_BLOCKED, -76, -15, 20);
    boxer(page, DUEL_BLUE, 34, HIPS, COVERING);
    boxer(page, DUEL_RED, 84, HIPS, REELING);
    flash(page, RP_BLOW_PARRIED, 58, -17, 18);
}

void duel_picture_kick(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    boxer(page, DUEL_RED, -30, HIPS, COVERING);
    boxer(page, DUEL_BLUE, -78, HIPS, KICKING);
    flash(page, RP_BLOW_GUARD_BROKE, -40, 2, 20);
    rp_sketch_caption(page, 64, -16, "stamina");
    rp_ui_bar(ui, (rp_rect){page.middle.x + 16, page.middle.y, 96, 10}, 0.12f, RP_INK_WARNING);
}

void duel_picture_dodge(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    boxer(page, DUEL_BLUE, -48, HIPS, SWAYING);
    rp_sketch_dots(page, (rp_vec2){10, 8}, (rp_vec2){-24, 8}, RP_INK_GOLD);
    boxer(page, DUEL_RED, 56, HIPS, JABBING);
}

void duel_picture_win(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    boxer(page, DUEL_BLUE, -56, HIPS, CHEERING);
    boxer(page, DUEL_RED, 44, FLOOR - 6, LYING);
    for (int i = 0; i < DUEL_ROUNDS_TO_WIN; i++)
        rp_ui_disc(ui, rp_sketch_at(page, 36 + 26 * i, -20), 10, RP_INK_GOLD);
}
