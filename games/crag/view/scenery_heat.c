/* The heat map. Its ramp runs from a dull blue to a bright yellow, which every kind of colour
 * vision tells apart, and it keeps the rock's own shading. */
#include "scenery_site.h"

enum { VERTICES_A_FRAME = 200, KEY_STEPS = 22 };

static const uint32_t RAMP[] = {0x565c88, 0x5c84a0, 0x7cb488, 0xd8d858, 0xffe840};
static const float GOOD_HOLD = 0.75f;   /* the worth at the top of the ramp */
static const float USUAL_PAINT = 0.26f; /* the mean of the stone's channels */

static rp_color heat_color(float worth)
{
    float along = rp_clamp(worth / GOOD_HOLD, 0, 1) * (RP_COUNT(RAMP) - 1);
    int step = rp_min_int((int)along, RP_COUNT(RAMP) - 2);
    return rp_color_mix(rp_hex(RAMP[step]), rp_hex(RAMP[step + 1]), along - step);
}

static rp_color paint_vertex(const void *boulder, rp_vertex vertex)
{
    float paint = (vertex.color.r + vertex.color.g + vertex.color.b) / 3;
    return rp_color_scale(heat_color(rp_boulder_worth(boulder, vertex.position, vertex.normal)),
                          rp_clamp(sqrtf(paint / USUAL_PAINT), 0.5f, 1.2f));
}

static int first_player(const rp_stage *stage)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (stage->controls[seat])
            return seat;
    return 0;
}

float crag_paint_heat(const rp_stage *stage, rp_relief *rock)
{
    crag_subject subject = crag_subject_of(stage, first_player(stage));
    return rp_relief_paint_overlay(rock, &(rp_overlay_desc){paint_vertex, subject.boulder,
                                                            subject.body->trunk.position,
                                                            VERTICES_A_FRAME});
}

void crag_draw_heat_key(rp_ui *ui, rp_rect card, float share_done)
{
    const float margin = 16;
    rp_rect bar = {card.x + margin, card.y + margin, card.width - 2 * margin, 12};
    rp_ui_card(ui, card);
    for (int step = 0; step < KEY_STEPS; step++) {
        float left = bar.width * step / KEY_STEPS;
        rp_ui_box(ui, (rp_rect){bar.x + left, bar.y, bar.width - left, bar.height}, step ? 2 : 0,
                  rp_hex_of(heat_color(GOOD_HOLD * step / (KEY_STEPS - 1))) << 8 | 0xff);
    }
    float words = card.y + card.height - 19;
    rp_ui_text(ui, (rp_vec2){bar.x, words}, "Blank", (rp_text_style){.size = 18});
    rp_ui_text(ui, (rp_vec2){bar.x + bar.width, words}, "Good hold",
               (rp_text_style){.size = 18, .align = RP_ALIGN_RIGHT});
    if (share_done < 1)
        rp_ui_bar(ui, (rp_rect){bar.x, bar.y - 7, bar.width, 3}, share_done, RP_INK_QUIET);
}
