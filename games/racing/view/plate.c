#include "plate.h"

racing_plate racing_plate_within(racing_plate plate, rp_rect part)
{
    return (racing_plate){plate.ui, racing_plate_at(plate, part.x, part.y), plate.scale, part.width,
                          part.height};
}

rp_vec2 racing_plate_at(racing_plate plate, float x, float y)
{
    return (rp_vec2){plate.origin.x + x * plate.scale, plate.origin.y + y * plate.scale};
}

rp_rect racing_plate_rect(racing_plate plate, rp_rect part)
{
    rp_vec2 corner = racing_plate_at(plate, part.x, part.y);
    return (rp_rect){corner.x, corner.y, part.width * plate.scale, part.height * plate.scale};
}

void racing_plate_card(racing_plate plate, rp_rect part)
{
    rp_ui_card(plate.ui, racing_plate_rect(plate, part));
}

void racing_plate_box(racing_plate plate, rp_rect part, float corner_radius, rp_ink ink)
{
    rp_ui_box(plate.ui, racing_plate_rect(plate, part), corner_radius * plate.scale, ink);
}

void racing_plate_bar(racing_plate plate, rp_rect part, float share, rp_ink ink)
{
    rp_ui_bar(plate.ui, racing_plate_rect(plate, part), share, ink);
}

void racing_plate_disc(racing_plate plate, float x, float y, float radius, rp_ink ink)
{
    rp_ui_disc(plate.ui, racing_plate_at(plate, x, y), radius * plate.scale, ink);
}

void racing_plate_line(racing_plate plate, rp_vec2 from, rp_vec2 to, float width, rp_ink ink)
{
    rp_ui_line(plate.ui, racing_plate_at(plate, from.x, from.y), racing_plate_at(plate, to.x, to.y),
               width * plate.scale, ink);
}

static rp_text_style in_points(racing_plate plate, rp_text_style style)
{
    style.size *= plate.scale;
    style.width *= plate.scale;
    return style;
}

float racing_plate_text(racing_plate plate, float x, float y, const char *text, rp_text_style style)
{
    return rp_ui_text(plate.ui, racing_plate_at(plate, x, y), text, in_points(plate, style)) /
           plate.scale;
}

float racing_plate_text_width(racing_plate plate, const char *text, rp_text_style style)
{
    return rp_ui_text_width(plate.ui, text, in_points(plate, style)) / plate.scale;
}

void racing_plate_pill(racing_plate plate, float y, const char *text, float size, rp_ink patch)
{
    const float ends = 1.2f; /* of the size: what a pill adds to its words */
    rp_text_style style = {size, RP_INK_DARK, .width = plate.width - ends * size};
    rp_ui_pill(plate.ui, racing_plate_at(plate, plate.width / 2, y), text, in_points(plate, style),
               patch);
}
