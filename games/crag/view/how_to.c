/* The how-to-play sheet. */
#include "hud.h"

#include <rumpus/sketch.h>

static const rp_ink ROCK = 0x8a8478ffu, LIP = 0xcfcabfffu, SHADE = 0x5f5b54ffu;

static const rp_stick_figure REACHING = {{0, -23},
                                         {{{-15, -24}, {-19, -38}}, {{14, -28}, {22, -38}}},
                                         {{{-15, 6}, {-13, 22}}, {{10, 12}, {11, 28}}}};
static const rp_stick_figure RESTING = {{0, -23},
                                        {{{-14, -27}, {-14, -42}}, {{14, -27}, {14, -42}}},
                                        {{{-13, 10}, {-14, 26}}, {{13, 10}, {14, 26}}}};
static const rp_stick_figure LEANING = {{5, -22},
                                        {{{-12, -28}, {-24, -38}}, {{18, -26}, {12, -42}}},
                                        {{{-16, 12}, {-32, 26}}, {{15, 9}, {6, 26}}}};
static const rp_stick_figure BRIDGING = {{0, -23},
                                         {{{-14, -20}, {-27, -28}}, {{14, -20}, {27, -28}}},
                                         {{{-15, 7}, {-27, 21}}, {{15, 7}, {27, 21}}}};
static const rp_stick_figure JUMPING = {{9, -21},
                                        {{{-3, -27}, {-8, -39}}, {{22, -29}, {34, -38}}},
                                        {{{-11, 9}, {-25, 14}}, {{-1, 15}, {-10, 27}}}};
static const rp_stick_figure MANTLING = {{15, -17},
                                         {{{19, -4}, {29, 8}}, {{28, -7}, {38, 8}}},
                                         {{{0, 16}, {2, 31}}, {{15, -4}, {16, 8}}}};

static void edge(rp_sketch page, float x, float y)
{
    rp_sketch_block(page, x - 10, y, x + 10, y + 7, SHADE);
    rp_sketch_block(page, x - 11, y - 1, x + 11, y + 3, LIP);
}

static void picture_limb(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -110, -46, 110, 46, ROCK);
    edge(page, -59, -25);
    edge(page, -53, 37);
    edge(page, 50, -20);
    rp_sketch_figure(page, -40, 12, &REACHING);
    rp_sketch_dots(page, (rp_vec2){-8, -26}, (rp_vec2){24, -22}, CRAG_INK_RIGHT);
    crag_draw_marker(ui, rp_sketch_at(page, 50, -19), 17, RP_REACH_EASY, 0.85f);
}

static void picture_marker(rp_ui *ui, rp_rect area)
{
    static const struct {
        rp_reach reach;
        float support;
        const char *caption;
    } markers[] = {{RP_REACH_EASY, 0.9f, "good"},
                   {RP_REACH_EASY, 0.2f, "poor"},
                   {RP_REACH_TOO_FAR, 0.5f, "too far"}};
    rp_sketch page = rp_sketch_in(ui, area);
    for (int i = 0; i < RP_COUNT(markers); i++) {
        float x = (i - 1) * 76;
        crag_draw_marker(ui, rp_sketch_at(page, x, -12), 19, markers[i].reach, markers[i].support);
        rp_sketch_caption(page, x, 32, markers[i].caption);
    }
}

static void picture_rest(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    for (int side = -1; side <= 1; side += 2) {
        edge(page, -78 + side * 14, -34);
        edge(page, -78 + side * 14, 36);
    }
    rp_sketch_figure(page, -78, 6, &RESTING);
    rp_sketch_caption(page, 40, -32, "tiring");
    crag_draw_grip_bar(ui, (rp_rect){page.middle.x - 30, page.middle.y - 20, 140, 14},
                       (const float[]){0.35f, 0.35f, 0, 0, 0});
    rp_sketch_caption(page, 40, 14, "resting");
    crag_draw_grip_bar(ui, (rp_rect){page.middle.x - 30, page.middle.y + 26, 140, 14},
                       (const float[]){0.35f, 0.35f, 0.5f, 0.5f, 0});
}

static void picture_body(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    edge(page, -48, -34);
    edge(page, -54, 36);
    rp_sketch_dots(page, (rp_vec2){-108, 2}, (rp_vec2){-76, 2}, RP_INK_GOLD);
    rp_sketch_figure(page, -60, 6, &LEANING);
    rp_sketch_block(page, 10, -46, 30, 46, ROCK);
    rp_sketch_block(page, 90, -46, 110, 46, ROCK);
    rp_sketch_figure(page, 60, 8, &BRIDGING);
}

static void picture_jump(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    edge(page, -84, 38);
    edge(page, 52, -24);
    rp_sketch_dots(page, (rp_vec2){-72, 32}, (rp_vec2){-44, 24}, RP_INK_GOLD);
    rp_sketch_figure(page, -8, 14, &JUMPING);
    crag_draw_marker(ui, rp_sketch_at(page, 52, -23), 14, RP_REACH_BY_JUMP, 0.9f);
}

static void picture_top(rp_ui *ui, rp_rect area)
{
    rp_sketch page = rp_sketch_in(ui, area);
    rp_sketch_block(page, -34, 12, 110, 46, ROCK);
    rp_sketch_block(page, -36, 10, 110, 17, LIP);
    rp_sketch_figure(page, -42, 0, &MANTLING);
    rp_sketch_dots(page, (rp_vec2){12, -14}, (rp_vec2){50, -34}, RP_INK_GOLD);
}

const rp_how_to_card *crag_how_to(const rp_stage *stage)
{
    static const rp_how_to_card cards[RP_MAX_HOW_TO_CARDS] = {
        {"Move a limb",
         "Hold {left_hand} {right_hand} for a hand or {left_foot} {right_foot} for a foot, aim "
         "with {aim}, and release.",
         picture_limb},
        {"Read the rock",
         "Any rock will do, but the fuller the ring, the better it holds. {heat_map} shades the "
         "best of it.",
         picture_marker},
        {"Rest",
         "Your limbs add up in the grip bar. Past its notch stamina comes back; short of it, you "
         "tire and fall.",
         picture_rest},
        {"Use your body",
         "{move} walks, and on the rock it leans. Hang under your hands, stand over your feet, or "
         "press two walls apart.",
         picture_body},
        {"Jump",
         "Aim a hand beyond your reach. When the marker is a star, {jump_or_stand} jumps for it. "
         "{cancel_or_let_go} cancels.",
         picture_jump},
        {"Top out",
         "Get a foot on top, and {jump_or_stand} stands up. Stuck? Hold {start_over} to start "
         "over, or {finish} to give up.",
         picture_top},
    };
    (void)stage;
    return cards;
}
