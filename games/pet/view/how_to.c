/* The pictures of the how-to-play sheet. */
#include "show.h"

#include <rumpus/sketch.h>

static const rp_ink LAWN = 0x6fae55ffu, FUR = 0xe3a45cffu, EAR = 0x9a6234ffu, BALL = 0xd9f03affu;
static const rp_ink PINK = 0xff5c8fffu, BLUE = 0x55b8ffffu;
static const float FLOOR = 41, HIPS = 13; /* points */

static const rp_stick_figure THROWING = {{5, -23},
                                         {{{19, -30}, {32, -39}}, {{-8, -14}, {-15, -5}}},
                                         {{{-6, 14}, {-16, 27}}, {{11, 13}, {13, 27}}}};
static const rp_stick_figure POINTING = {{1, -23},
                                         {{{15, -21}, {30, -19}}, {{-5, -11}, {-5, 1}}},
                                         {{{-4, 14}, {-6, 27}}, {{4, 14}, {6, 27}}}};
static const rp_stick_figure KNEELING = {{9, -21},
                                         {{{22, -19}, {37, -20}}, {{8, -9}, {15, -3}}},
                                         {{{-3, 14}, {-17, 15}}, {{15, 0}, {15, 15}}}};
static const rp_stick_figure RUNNING = {{7, -22},
                                        {{{16, -13}, {26, -20}}, {{-7, -16}, {-12, -6}}},
                                        {{{-5, 14}, {-20, 18}}, {{14, 8}, {13, 25}}}};

static rp_sketch begin(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -120, FLOOR, 120, FLOOR + 6, LAWN);
    return page;
}

/* With its paws at that height. It faces right for a way of 1; `stride` spreads its legs. */
static void dog(rp_sketch page, float x, float y, float way, float stride)
{
    const struct {
        rp_vec2 from, to;
        float width;
        rp_ink ink;
    } strokes[] = {{{-11, -16}, {-12 - stride, -2 - stride / 3}, 5, FUR},
                   {{10, -16}, {11 + stride, -2 - stride / 3}, 5, FUR},
                   {{-14, -21}, {-22, -32}, 4, FUR},
                   {{-9, -18}, {9, -18}, 14, FUR},
                   {{10, -20}, {16, -30}, 11, FUR},
                   {{17, -30}, {27, -28}, 8, FUR},
                   {{13, -34}, {10, -26}, 6, EAR},
                   {{29, -30}, {30, -30}, 4, RP_INK_DARK},
                   {{19, -33}, {19.5f, -33}, 2.5f, RP_INK_DARK}};
    for (int i = 0; i < RP_COUNT(strokes); i++)
        rp_ui_line(page.ui, rp_sketch_at(page, x + way * strokes[i].from.x, y + strokes[i].from.y),
                   rp_sketch_at(page, x + way * strokes[i].to.x, y + strokes[i].to.y),
                   strokes[i].width, strokes[i].ink);
}

static void heart(rp_sketch page, float x, float y, float size)
{
    const rp_vec2 point[] = {rp_sketch_at(page, x - 1.8f * size, y + 0.6f * size),
                             rp_sketch_at(page, x + 1.8f * size, y + 0.6f * size),
                             rp_sketch_at(page, x, y + 2.6f * size)};
    rp_ui_polygon(page.ui, point, RP_COUNT(point), PINK);
    for (int side = -1; side <= 1; side += 2)
        rp_ui_disc(page.ui, rp_sketch_at(page, x + side * 0.9f * size, y), 1.08f * size, PINK);
}

void pet_picture_throw(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    rp_sketch_figure(page, -85, HIPS, &THROWING);
    rp_sketch_dots(page, (rp_vec2){-42, -30}, (rp_vec2){70, -22}, BALL);
    rp_ui_disc(ui, rp_sketch_at(page, 86, -19), 7, BALL);
    dog(page, 25, FLOOR - 2, 1, 10);
}

void pet_picture_point(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    rp_sketch_figure(page, -85, HIPS, &POINTING);
    dog(page, 0, FLOOR, 1, 6);
    rp_ui_symbol(ui, RP_SYMBOL_GO, rp_sketch_at(page, 80, 18), 40, BLUE);
}

void pet_picture_wheel(rp_ui *ui, rp_rect area)
{
    static const rp_symbol SYMBOLS[RP_MAX_WHEEL_ITEMS] = {
        RP_SYMBOL_COME, RP_SYMBOL_GO,   RP_SYMBOL_FETCH,   RP_SYMBOL_DROP,
        RP_SYMBOL_SIT,  RP_SYMBOL_STAY, RP_SYMBOL_AT_EASE, RP_SYMBOL_PAT};
    rp_sketch page = rp_sketch_in(ui, area);
    for (int i = 0; i < RP_MAX_WHEEL_ITEMS; i++) {
        float angle = 2 * RP_PI * i / RP_MAX_WHEEL_ITEMS;
        rp_vec2 at = rp_sketch_at(page, 37 * rp_sin(angle), -37 * rp_cos(angle));
        rp_ui_disc(ui, at, 13, i == 2 ? RP_INK_GOLD : RP_INK_TRACK);
        rp_ui_symbol(ui, SYMBOLS[i], at, 18, i == 2 ? RP_INK_DARK : RP_INK_TEXT);
    }
    rp_sketch_dots(page, (rp_vec2){-4, 0}, (rp_vec2){18, 0}, RP_INK_GOLD);
}

void pet_picture_pat(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    rp_sketch_figure(page, -32, HIPS + 12, &KNEELING);
    dog(page, 24, FLOOR, -1, 0);
    heart(page, 24, -16, 5);
    heart(page, 46, -32, 4);
}

void pet_picture_care(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    dog(page, -50, FLOOR, 1, 0);
    for (int i = 0; i < PET_BOWL_COUNT; i++) {
        float x = 16 + 56.f * i;
        const rp_vec2 bowl[] = {
            rp_sketch_at(page, x - 16, FLOOR - 14), rp_sketch_at(page, x + 16, FLOOR - 14),
            rp_sketch_at(page, x + 21, FLOOR), rp_sketch_at(page, x - 21, FLOOR)};
        rp_ui_line(ui, rp_sketch_at(page, x - 10, FLOOR - 14),
                   rp_sketch_at(page, x + 10, FLOOR - 14), 9, i ? RP_INK_FIGURE : EAR);
        rp_ui_polygon(ui, bowl, RP_COUNT(bowl), i ? BLUE : RP_INK_BAD);
        rp_sketch_caption(page, x, 4, i ? "Water" : "Food");
    }
}

void pet_picture_agility(rp_ui *ui, rp_rect area)
{
    rp_sketch page = begin(ui, area);
    rp_sketch_figure(page, -70, HIPS, &RUNNING);
    for (int side = -1; side <= 1; side += 2)
        rp_sketch_block(page, 28 + side * 24.f, 8, 32 + side * 24.f, FLOOR, RP_INK_FIGURE);
    rp_sketch_block(page, 8, 18, 52, 22, RP_INK_BAD);
    dog(page, 28, 6, 1, 13);
}
