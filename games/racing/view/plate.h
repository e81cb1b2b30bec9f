/* A part of the screen with a scale of its own, so that one drawing serves panes of any size.
 * Places and sizes are in its units, from its top left corner. */
#ifndef RACING_PLATE_H
#define RACING_PLATE_H

#include <rumpus/ui.h>

typedef struct racing_plate {
    rp_ui *ui;
    rp_vec2 origin; /* points */
    float scale;    /* points in a unit */
    float width, height;
} racing_plate;

/* The plate that is that part of another. */
racing_plate racing_plate_within(racing_plate plate, rp_rect part);
rp_vec2 racing_plate_at(racing_plate plate, float x, float y);
rp_rect racing_plate_rect(racing_plate plate, rp_rect part);

/* As in rumpus/ui.h. */
void racing_plate_card(racing_plate plate, rp_rect part);
void racing_plate_box(racing_plate plate, rp_rect part, float corner_radius, rp_ink ink);
void racing_plate_bar(racing_plate plate, rp_rect part, float share, rp_ink ink);
void racing_plate_disc(racing_plate plate, float x, float y, float radius, rp_ink ink);
void racing_plate_line(racing_plate plate, rp_vec2 from, rp_vec2 to, float width, rp_ink ink);
float racing_plate_text(racing_plate plate, float x, float y, const char *text,
                        rp_text_style style);
float racing_plate_text_width(racing_plate plate, const char *text, rp_text_style style);
/* Dark words on a patch, no wider than the plate. */
void racing_plate_pill(racing_plate plate, float y, const char *text, float size, rp_ink patch);

#endif
