/* The how-to-play sheet. Its pictures are maps, with the badges that soldiers have in the game. */
#include "show.h"

#include <rumpus/sketch.h>

static const rp_ink BARRIER = 0xb9c4d8ffu;
static const float SOLDIER = 7; /* points */

static void soldier(rp_sketch page, platoon_side side, float x, float y)
{
    platoon_draw_badge(page.ui, side, rp_sketch_at(page, x, y), SOLDIER);
}

static void selected(rp_sketch page, float x, float y)
{
    rp_ui_ring(page.ui, rp_sketch_at(page, x, y), 2 * SOLDIER, 2.5f, 1, RP_INK_GOLD);
    soldier(page, PLATOON_BLUE, x, y);
}

static void shot(rp_sketch page, rp_vec2 from, rp_vec2 to, rp_ink ink)
{
    rp_ui_line(page.ui, rp_sketch_at(page, from.x, from.y), rp_sketch_at(page, to.x, to.y), 2, ink);
}

static void picture_select(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -104, -40, 4, 40, RP_INK_TRACK);
    for (int i = 0; i < PLATOON_SECTION; i++) {
        selected(page, -82 + 32 * i, i % 2 ? 14 : -14);
        soldier(page, PLATOON_BLUE, 32 + 32 * i, i % 2 ? -14 : 14);
    }
}

static void picture_order(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    for (int i = -1; i <= 1; i++) {
        float x = i ? 56 : 84;
        selected(page, -88, 31 * i);
        rp_sketch_dots(page, (rp_vec2){-60, 31 * i}, (rp_vec2){x - 24, 28 * i}, RP_INK_TEXT);
        rp_ui_ring(ui, rp_sketch_at(page, x, 28 * i), 9, 3, 1, PLATOON_INK_BLUE);
    }
}

static void picture_cover(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    for (int i = -1; i <= 1; i += 2) {
        shot(page, (rp_vec2){76, 0}, (rp_vec2){-30, 14 * i}, RP_INK_WARNING);
        soldier(page, PLATOON_BLUE, -58, 17 * i);
        platoon_draw_shield(ui, rp_sketch_at(page, -84, 17 * i), 9, RP_INK_GOOD);
    }
    rp_sketch_block(page, -42, -36, -30, 36, BARRIER);
    soldier(page, PLATOON_RED, 84, 0);
}

static void picture_flank(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, 12, 0, 24, 44, BARRIER);
    rp_sketch_dots(page, (rp_vec2){-100, 24}, (rp_vec2){8, -32}, RP_INK_TEXT);
    for (int i = 0; i < PLATOON_SECTION; i++) {
        shot(page, (rp_vec2){36 + 30 * i, -32 + 4 * i}, (rp_vec2){44, 24}, RP_INK_GOLD);
        soldier(page, PLATOON_BLUE, 36 + 30 * i, -32 + 4 * i);
    }
    rp_ui_ring(ui, rp_sketch_at(page, 44, 24), 16, 2.5f, 1, RP_INK_BAD);
    soldier(page, PLATOON_RED, 44, 24);
}

static void picture_wheel(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    for (int i = 0; i < RP_MAX_WHEEL_ITEMS; i++) {
        float angle = 2 * RP_PI * i / RP_MAX_WHEEL_ITEMS;
        rp_vec2 at = rp_sketch_at(page, 34 * rp_sin(angle), -34 * rp_cos(angle));
        bool is_picked = i == PLATOON_CALL_FOCUS;
        rp_ui_disc(ui, at, 12.5f, is_picked ? RP_INK_GOLD : RP_INK_TRACK);
        rp_ui_symbol(ui, RP_SYMBOL_GO + i, at, 17, is_picked ? RP_INK_DARK : RP_INK_TEXT);
    }
}

static void picture_camera(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    const rp_vec2 frame[] = {rp_sketch_at(page, -88, -36), rp_sketch_at(page, 40, -36),
                             rp_sketch_at(page, 16, 36), rp_sketch_at(page, -64, 36)};
    rp_ui_polygon(ui, frame, RP_COUNT(frame), RP_INK_TRACK);
    rp_ui_outline(ui, frame, RP_COUNT(frame), 2, RP_INK_QUIET);
    soldier(page, PLATOON_BLUE, -40, 12);
    soldier(page, PLATOON_BLUE, -12, 4);
    rp_sketch_dots(page, (rp_vec2){40, 0}, (rp_vec2){72, -8}, RP_INK_TEXT);
    soldier(page, PLATOON_RED, 96, -14);
}

static void picture_flag(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_ui_ring(ui, page.middle, 42, 2.5f, 1, PLATOON_INK_BLUE);
    shot(page, (rp_vec2){0, 8}, (rp_vec2){0, -26}, RP_INK_TEXT);
    rp_sketch_block(page, 1, -26, 23, -12, PLATOON_INK_BLUE);
    soldier(page, PLATOON_BLUE, -24, -8);
    soldier(page, PLATOON_BLUE, -14, 22);
    soldier(page, PLATOON_RED, 22, 14);
    soldier(page, PLATOON_RED, 80, -14);
}

/* The first five are the same in both modes. */
/* clang-format off */
#define BASICS                                                                                     \
    {"Select", "{select} picks a soldier, and a box picks several. {everyone} picks them all.",    \
     picture_select},                                                                              \
    {"Give an order", "{order} on the ground sends them there, and on an enemy attacks. {queue} "  \
     "adds it to their queue.", picture_order},                                                    \
    {"Take cover", "{cover} sends them behind crates and barriers, which stop two hits in "        \
     "three. Any other order ends it.", picture_cover},                                            \
    {"Flank and focus", "Cover is no use against someone who is past it. {focus_fire} puts every " \
     "rifle on one enemy.", picture_flank},                                                        \
    {"The wheel", "{wheel} opens it for as long as you hold on. Pick an order, and let go.",       \
     picture_wheel}
/* clang-format on */

const rp_how_to_card *platoon_how_to(const rp_stage *stage)
{
    static const rp_how_to_card ASSAULT[RP_MAX_HOW_TO_CARDS] = {
        BASICS,
        {"Clear the field", "{pan} pans, and {turn_and_zoom} turns and zooms. Find every enemy.",
         picture_camera}};
    static const rp_how_to_card VERSUS[RP_MAX_HOW_TO_CARDS] = {
        BASICS,
        {"Hold the flag",
         "Have more soldiers in its ring for 45 seconds in all, or be the last side standing.",
         picture_flag}};
    return stage->setup->mode == PLATOON_VERSUS ? VERSUS : ASSAULT;
}
