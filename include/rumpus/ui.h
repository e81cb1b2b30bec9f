/* Drawing the interface. It measures in points from the top left: the screen is at least 960 by
 * 720 of them at any resolution. Keep to a grid of 8. */
#ifndef RUMPUS_UI_H
#define RUMPUS_UI_H

#include "rumpus/controls.h"
#include "rumpus/seat.h"

typedef struct rp_ui rp_ui;

typedef struct rp_rect {
    float x, y, width, height;
} rp_rect;

rp_vec2 rp_rect_centre(rp_rect box);
/* Smaller by that much on each side, or larger if it is negative. */
rp_rect rp_rect_inset(rp_rect box, float across, float down);
bool rp_rect_holds(rp_rect box, rp_vec2 at); /* its left and top edges are in it */
bool rp_rect_overlaps(rp_rect a, rp_rect b); /* not if they only touch */

/* 0xrrggbbaa, in sRGB. */
typedef uint32_t rp_ink;

/* The theme. */
#define RP_INK_TEXT 0xffffffffu
#define RP_INK_QUIET 0xb9c4d8ffu
#define RP_INK_DARK 0x131b2effu
#define RP_INK_CARD 0x131b2ed9u
#define RP_INK_TRACK 0xffffff26u
#define RP_INK_GOOD 0x63d96effu
#define RP_INK_WARNING 0xffb52effu
#define RP_INK_BAD 0xff5449ffu
#define RP_INK_GOLD 0xffd23fffu

rp_ink rp_ink_of_seat(const rp_seat *seat);
rp_ink rp_ink_faded(rp_ink ink, float opacity);
/* For a bar of something that runs out: good, a warning from half, and bad under a quarter. There
 * it may blink, in time with a clock of seconds. */
rp_ink rp_ink_of_reserve(float share, bool blinks, float clock);

/* Shapes, with smooth edges. */
void rp_ui_box(rp_ui *ui, rp_rect box, float corner_radius, rp_ink ink);
void rp_ui_disc(rp_ui *ui, rp_vec2 centre, float radius, rp_ink ink);
void rp_ui_polygon(rp_ui *ui, const rp_vec2 *corners, int count, rp_ink ink); /* convex */
void rp_ui_line(rp_ui *ui, rp_vec2 from, rp_vec2 to, float width, rp_ink ink);
void rp_ui_path(rp_ui *ui, const rp_vec2 *points, int count, float width, rp_ink ink); /* open */
void rp_ui_outline(rp_ui *ui, const rp_vec2 *corners, int count, float width, rp_ink ink);
/* Clockwise from the top, for `share` of the way round. */
void rp_ui_ring(rp_ui *ui, rp_vec2 centre, float radius, float width, float share, rp_ink ink);

typedef enum rp_align { RP_ALIGN_LEFT, RP_ALIGN_CENTRE, RP_ALIGN_RIGHT } rp_align;

typedef struct rp_text_style {
    float size; /* 0: 20 */
    rp_ink ink; /* 0: RP_INK_TEXT */
    rp_align align;
    float width;  /* at most: a line shrinks a little and is then cut short; 0: any */
    bool regular; /* not bold */
    bool shadow;  /* for text straight on the scene */
    /* Draws each {action} as this player's button for it. Leave it NULL for users' own text. */
    const rp_controls *prompts;
} rp_text_style;

/* One line of UTF-8, with its middle at at.y. Both return its width. */
float rp_ui_text(rp_ui *ui, rp_vec2 at, const char *text, rp_text_style style);
float rp_ui_text_width(rp_ui *ui, const char *text, rp_text_style style);

/* Wraps at style.width, with the first line as for rp_ui_text. Returns the height it took. */
float rp_ui_paragraph(rp_ui *ui, rp_vec2 at, const char *text, rp_text_style style);
float rp_ui_paragraph_height(rp_ui *ui, const char *text, rp_text_style style);

/* Widgets. */
void rp_ui_card(rp_ui *ui, rp_rect box);
void rp_ui_bar(rp_ui *ui, rp_rect box, float share, rp_ink ink);
/* Text on a rounded patch that fits it. */
void rp_ui_pill(rp_ui *ui, rp_vec2 centre, const char *text, rp_text_style style, rp_ink patch);
/* What to press next, along the bottom of an area. Of its parts between "  ·  ", those that
 * prompt an action that is not offered are left out. */
void rp_ui_hint(rp_ui *ui, rp_rect area, const char *text, const rp_controls *prompts);

/* A few words, by value. */
typedef struct rp_label {
    char text[192];
} rp_label;

rp_label rp_label_of(const char *format, ...) RP_PRINTF(1, 2);
rp_label rp_label_of_time(float seconds); /* "1:08.87" */
rp_label rp_label_of_place(int place);    /* "2nd" */
/* A line cut short before its last word, so that this still shows within style.width. */
rp_label rp_ui_keep_last_word(rp_ui *ui, const char *text, rp_text_style style);

#endif
