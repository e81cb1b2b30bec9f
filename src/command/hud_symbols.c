/* The icons: round-ended strokes and dots on a grid of 24, with y downwards. */
#include "command/hud_parts.h"

static const float GRID = 24, STROKE = 2.2f;
enum { MOST_MARKS = 8, MOST_CORNERS = 9, MOST_DOT_SIDES = 72 };

typedef enum mark_kind { END, PATH, LOOP, PATCH, DISC, CIRCLE } mark_kind;

typedef struct mark {
    mark_kind kind;
    float size;                    /* a radius, or else a stroke's width; 0: the usual one */
    rp_vec2 corners[MOST_CORNERS]; /* up to one at the grid's own corner */
} mark;

/* clang-format off */
static const mark SYMBOLS[RP_SYMBOL_COUNT][MOST_MARKS] = {
    [RP_SYMBOL_GO] = { /* a flag */
        {PATH, 0, {{7, 21.5f}, {7, 2.5f}}}, {PATCH, 0, {{7, 3}, {21, 8}, {7, 13}}},
        {PATH, 0, {{3, 21.5f}, {11, 21.5f}}}},
    [RP_SYMBOL_ATTACK] = { /* crossed swords */
        {PATCH, 0, {{22, 2}, {21.3f, 5.5f}, {8.9f, 17.9f}, {6.1f, 15.1f}, {18.5f, 2.7f}}},
        {PATCH, 0, {{2, 2}, {2.7f, 5.5f}, {15.1f, 17.9f}, {17.9f, 15.1f}, {5.5f, 2.7f}}},
        {PATH, 0, {{4, 14}, {10, 20}}}, {PATH, 0, {{7, 17}, {3, 21}}},
        {PATH, 0, {{20, 14}, {14, 20}}}, {PATH, 0, {{17, 17}, {21, 21}}}},
    [RP_SYMBOL_FOCUS] = {
        {CIRCLE, 7.8f, {{12, 12}}}, {DISC, 2.4f, {{12, 12}}},
        {PATH, 0, {{12, 1.2f}, {12, 6}}}, {PATH, 0, {{12, 22.8f}, {12, 18}}},
        {PATH, 0, {{1.2f, 12}, {6, 12}}}, {PATH, 0, {{22.8f, 12}, {18, 12}}}},
    [RP_SYMBOL_HOLD] = { /* a stop sign */
        {LOOP, 0, {{8, 2.4f}, {16, 2.4f}, {21.6f, 8}, {21.6f, 16}, {16, 21.6f}, {8, 21.6f},
                   {2.4f, 16}, {2.4f, 8}}},
        {PATH, 3.4f, {{7.8f, 12}, {16.2f, 12}}}},
    [RP_SYMBOL_COVER] = { /* a shield */
        {LOOP, 0, {{12, 2.2f}, {20.5f, 5}, {20.2f, 12.5f}, {17.5f, 18}, {12, 22}, {6.5f, 18},
                   {3.8f, 12.5f}, {3.5f, 5}}},
        {PATCH, 0, {{12, 2.2f}, {12, 22}, {6.5f, 18}, {3.8f, 12.5f}, {3.5f, 5}}}},
    [RP_SYMBOL_REGROUP] = {
        {PATCH, 0, {{9.5f, 9.5f}, {2.5f, 9}, {9, 2.5f}}}, {PATH, 0, {{2.5f, 2.5f}, {7, 7}}},
        {PATCH, 0, {{14.5f, 9.5f}, {21.5f, 9}, {15, 2.5f}}}, {PATH, 0, {{21.5f, 2.5f}, {17, 7}}},
        {PATCH, 0, {{9.5f, 14.5f}, {2.5f, 15}, {9, 21.5f}}}, {PATH, 0, {{2.5f, 21.5f}, {7, 17}}},
        {PATCH, 0, {{14.5f, 14.5f}, {21.5f, 15}, {15, 21.5f}}},
        {PATH, 0, {{21.5f, 21.5f}, {17, 17}}}},
    [RP_SYMBOL_FOLLOW] = { /* footprints */
        {PATH, 6, {{6.3f, 10}, {7, 14}}}, {DISC, 2.5f, {{7.8f, 20.7f}}},
        {PATH, 6, {{17.7f, 4}, {17, 8}}}, {DISC, 2.5f, {{16.2f, 14.7f}}}},
    [RP_SYMBOL_WEDGE] = {
        {DISC, 2.7f, {{12, 5}}}, {DISC, 2.7f, {{7.5f, 12}}}, {DISC, 2.7f, {{16.5f, 12}}},
        {DISC, 2.7f, {{3, 19}}}, {DISC, 2.7f, {{21, 19}}}},
    [RP_SYMBOL_LINE] = {
        {DISC, 2.6f, {{2.5f, 16}}}, {DISC, 2.6f, {{8.83f, 16}}}, {DISC, 2.6f, {{15.17f, 16}}},
        {DISC, 2.6f, {{21.5f, 16}}}, {PATH, 0, {{8.5f, 8.5f}, {12, 5}, {15.5f, 8.5f}}}},
    [RP_SYMBOL_COLUMN] = {
        {DISC, 2.7f, {{8, 4}}}, {DISC, 2.7f, {{8, 12}}}, {DISC, 2.7f, {{8, 20}}},
        {DISC, 2.7f, {{16, 4}}}, {DISC, 2.7f, {{16, 12}}}, {DISC, 2.7f, {{16, 20}}}},
    [RP_SYMBOL_CIRCLE] = {
        {DISC, 2.7f, {{12, 3.5f}}}, {DISC, 2.7f, {{19.4f, 7.75f}}}, {DISC, 2.7f, {{19.4f, 16.25f}}},
        {DISC, 2.7f, {{12, 20.5f}}}, {DISC, 2.7f, {{4.6f, 16.25f}}}, {DISC, 2.7f, {{4.6f, 7.75f}}}},
    [RP_SYMBOL_COME] = { /* a paw */
        {DISC, 2.5f, {{3.8f, 11}}}, {DISC, 2.8f, {{8.6f, 5.6f}}}, {DISC, 2.8f, {{15.4f, 5.6f}}},
        {DISC, 2.5f, {{20.2f, 11}}}, {LOOP, 6.4f, {{12, 13.8f}, {15.6f, 18.3f}, {8.4f, 18.3f}}}},
    [RP_SYMBOL_SIT] = { /* a dog */
        {DISC, 3.4f, {{15.3f, 6}}}, {PATH, 3, {{16, 6.8f}, {20.8f, 7.2f}}},
        {PATCH, 0, {{12, 5.5f}, {12.6f, 0.5f}, {16, 3}}}, {PATH, 5.6f, {{14, 11}, {10, 17}}},
        {DISC, 4, {{9, 18}}}, {PATH, 2.6f, {{15.5f, 12}, {16.2f, 20.8f}, {18, 20.8f}}},
        {PATH, 2.4f, {{8, 20.9f}, {12.5f, 20.9f}}},
        {PATH, 2, {{6, 20}, {3, 18.3f}, {2, 14.5f}}}},
    [RP_SYMBOL_STAY] = { /* a hand */
        {PATH, 2.7f, {{8.3f, 4.6f}, {8.3f, 15}}}, {PATH, 2.7f, {{11.9f, 2.6f}, {11.9f, 15}}},
        {PATH, 2.7f, {{15.5f, 3.8f}, {15.5f, 15}}}, {PATH, 2.7f, {{19.1f, 7}, {19.1f, 15}}},
        {PATH, 3, {{3.2f, 12.5f}, {9.5f, 19.8f}}}, {DISC, 6.7f, {{13.7f, 16}}},
        {PATCH, 0, {{7, 11.5f}, {20.4f, 11.5f}, {20.4f, 16}, {7, 16}}}},
    [RP_SYMBOL_FETCH] = { /* a bone */
        {PATH, 4.6f, {{6.5f, 17.5f}, {17.5f, 6.5f}}}, {DISC, 3.1f, {{4.4f, 15.8f}}},
        {DISC, 3.1f, {{8.2f, 19.6f}}}, {DISC, 3.1f, {{15.8f, 4.4f}}}, {DISC, 3.1f, {{19.6f, 8.2f}}}},
    [RP_SYMBOL_DROP] = {
        {PATH, 0, {{12, 1.8f}, {12, 9.5f}}}, {PATH, 0, {{8, 6}, {12, 10}, {16, 6}}},
        {DISC, 3.8f, {{12, 16.8f}}}, {PATH, 0, {{4, 22}, {20, 22}}}},
    [RP_SYMBOL_PAT] = { /* a heart */
        {DISC, 5.6f, {{7.3f, 8.8f}}}, {DISC, 5.6f, {{16.7f, 8.8f}}},
        {PATCH, 0, {{12, 7}, {20.7f, 12.7f}, {12, 21.5f}, {3.3f, 12.7f}}}},
    [RP_SYMBOL_THROW] = {
        {DISC, 5, {{17.3f, 6.7f}}}, {PATH, 0, {{2.5f, 21.5f}, {6, 16.8f}, {11, 12.2f}}},
        {PATH, 0, {{3, 11.8f}, {9, 7}}}, {PATH, 0, {{11, 20}, {15.5f, 15}}}},
    [RP_SYMBOL_EVERYONE] = {
        {DISC, 3.5f, {{12, 7}}}, {DISC, 2.6f, {{3.9f, 9.4f}}}, {DISC, 2.6f, {{20.1f, 9.4f}}},
        {PATCH, 0, {{10, 12}, {14, 12}, {16, 13}, {17, 15}, {17, 21}, {7, 21}, {7, 15}, {8, 13}}},
        {PATCH, 0, {{2.6f, 13.3f}, {5.6f, 13.3f}, {5.6f, 19.5f}, {0.3f, 19.5f}, {0.3f, 15.6f}}},
        {PATCH, 0, {{21.4f, 13.3f}, {18.4f, 13.3f}, {18.4f, 19.5f}, {23.7f, 19.5f}, {23.7f, 15.6f}}}},
    [RP_SYMBOL_AT_EASE] = { /* a smile */
        {CIRCLE, 9.8f, {{12, 12}}}, {DISC, 1.5f, {{8.6f, 9.6f}}}, {DISC, 1.5f, {{15.4f, 9.6f}}},
        {PATH, 2, {{7.8f, 14.3f}, {9.6f, 16.1f}, {12, 16.8f}, {14.4f, 16.1f}, {16.2f, 14.3f}}}},
    [RP_SYMBOL_QUEUE] = {
        {PATH, 0, {{3, 5}, {20, 5}}}, {PATH, 0, {{3, 11}, {13, 11}}}, {PATH, 0, {{3, 17}, {9, 17}}},
        {PATH, 0, {{14, 17}, {22, 17}}}, {PATH, 0, {{18, 13}, {18, 21}}}},
    [RP_SYMBOL_CANCEL] = {{PATH, 3, {{5, 5}, {19, 19}}}, {PATH, 3, {{19, 5}, {5, 19}}}},
};
/* clang-format on */

void rp_hud_draw_dot(rp_ui *ui, rp_vec2 centre, float radius, rp_ink ink)
{
    const float sides_per_root_pixel = 7;
    int sides =
        rp_clamp_int((int)(sides_per_root_pixel * sqrtf(radius * ui->scale)), 8, MOST_DOT_SIDES);
    rp_vec2 corners[MOST_DOT_SIDES];
    for (int i = 0; i < sides; i++)
        corners[i] = (rp_vec2){centre.x + radius * rp_sin(2 * RP_PI * i / sides),
                               centre.y - radius * rp_cos(2 * RP_PI * i / sides)};
    rp_ui_polygon(ui, corners, sides, ink);
}

static void draw_mark(rp_ui *ui, const mark *shape, rp_vec2 centre, float scale, rp_ink ink)
{
    rp_vec2 corners[MOST_CORNERS] = {0};
    int count = 0;
    for (; count < MOST_CORNERS && rp_length2d(shape->corners[count]) > 0; count++)
        corners[count] = (rp_vec2){centre.x + scale * (shape->corners[count].x - GRID / 2),
                                   centre.y + scale * (shape->corners[count].y - GRID / 2)};
    float size = scale * (shape->size > 0 ? shape->size : STROKE);
    if (shape->kind == DISC)
        rp_hud_draw_dot(ui, corners[0], size, ink);
    else if (shape->kind == CIRCLE)
        rp_ui_ring(ui, corners[0], size, scale * STROKE, 1, ink);
    else if (shape->kind == PATCH)
        rp_ui_polygon(ui, corners, count, ink);
    for (int i = 0; i < count && (shape->kind == PATH || shape->kind == LOOP); i++) {
        rp_hud_draw_dot(ui, corners[i], size / 2, ink);
        if (i + 1 < count || shape->kind == LOOP)
            rp_ui_line(ui, corners[i], corners[(i + 1) % count], size, ink);
    }
}

void rp_ui_symbol(rp_ui *ui, rp_symbol symbol, rp_vec2 centre, float size, rp_ink ink)
{
    for (int i = 0; symbol < RP_SYMBOL_COUNT && i < MOST_MARKS && SYMBOLS[symbol][i].kind != END;
         i++)
        draw_mark(ui, &SYMBOLS[symbol][i], centre, size / GRID, ink);
}
