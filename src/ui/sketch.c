#include "rumpus/sketch.h"

static const float LIMB_WIDTH = 5;

rp_sketch rp_sketch_in(rp_ui *ui, rp_rect area)
{
    return (rp_sketch){ui, {area.x + area.width / 2, area.y + area.height / 2}};
}

rp_vec2 rp_sketch_at(rp_sketch page, float x, float y)
{
    return (rp_vec2){page.middle.x + x, page.middle.y + y};
}

void rp_sketch_block(rp_sketch page, float left, float top, float right, float bottom, rp_ink ink)
{
    rp_ui_box(page.ui,
              (rp_rect){page.middle.x + left, page.middle.y + top, right - left, bottom - top}, 4,
              ink);
}

static void bone(rp_sketch page, rp_vec2 from, rp_vec2 to)
{
    rp_ui_line(page.ui, rp_sketch_at(page, from.x, from.y), rp_sketch_at(page, to.x, to.y),
               LIMB_WIDTH, RP_INK_FIGURE);
    rp_ui_disc(page.ui, rp_sketch_at(page, to.x, to.y), LIMB_WIDTH / 2, RP_INK_FIGURE);
}

void rp_sketch_figure(rp_sketch page, float x, float y, const rp_stick_figure *pose)
{
    const rp_vec2 hips = {0, 0};
    page.middle = rp_sketch_at(page, x, y);
    bone(page, pose->neck, hips);
    for (int side = 0; side < 2; side++) {
        bone(page, pose->neck, pose->arms[side][0]);
        bone(page, pose->arms[side][0], pose->arms[side][1]);
        bone(page, hips, pose->legs[side][0]);
        bone(page, pose->legs[side][0], pose->legs[side][1]);
    }
    rp_ui_disc(page.ui, rp_sketch_at(page, pose->neck.x * 1.4f, pose->neck.y * 1.4f), 7,
               RP_INK_FIGURE);
}

void rp_sketch_caption(rp_sketch page, float x, float y, const char *text)
{
    rp_ui_text(page.ui, rp_sketch_at(page, x, y), text,
               (rp_text_style){.size = 15, .align = RP_ALIGN_CENTRE});
}

void rp_sketch_dots(rp_sketch page, rp_vec2 from, rp_vec2 to, rp_ink ink)
{
    for (int i = 0; i < 4; i++)
        rp_ui_disc(
            page.ui,
            rp_sketch_at(page, rp_mix(from.x, to.x, i / 3.0f), rp_mix(from.y, to.y, i / 3.0f)),
            2 + i / 2.0f, ink);
}
