/* Simple pictures, for a view's how-to cards. Places are in points from a sketch's middle. */
#ifndef RUMPUS_SKETCH_H
#define RUMPUS_SKETCH_H

#include "rumpus/ui.h"

#define RP_INK_FIGURE 0xf1f4faffu

typedef struct rp_sketch {
    rp_ui *ui;
    rp_vec2 middle;
} rp_sketch;

/* From the hips, and about 70 points tall. Limbs are an elbow or knee, then a hand or foot. */
typedef struct rp_stick_figure {
    rp_vec2 neck, arms[2][2], legs[2][2];
} rp_stick_figure;

rp_sketch rp_sketch_in(rp_ui *ui, rp_rect area);
/* That place on the screen, for the calls of rumpus/ui.h. */
rp_vec2 rp_sketch_at(rp_sketch page, float x, float y);

void rp_sketch_block(rp_sketch page, float left, float top, float right, float bottom, rp_ink ink);
void rp_sketch_figure(rp_sketch page, float x, float y, const rp_stick_figure *pose);
void rp_sketch_caption(rp_sketch page, float x, float y, const char *text);
/* A trail that grows towards its end. */
void rp_sketch_dots(rp_sketch page, rp_vec2 from, rp_vec2 to, rp_ink ink);

#endif
