/* Where the interface is drawn: triangles in pixels, and one atlas of glyphs and discs. */
#ifndef RP_UI_CANVAS_H
#define RP_UI_CANVAS_H

#include "render/vision.h"
#include "rumpus/ui.h"
#include "ui/fonts.h"

enum { RP_SPRITE_SLOTS = 4096, RP_BATCH_VERTICES = 3 * 4096 };

typedef struct rp_ui_vertex {
    rp_vec2 position; /* pixels */
    rp_vec2 texel;    /* zero: solid */
    uint8_t ink[4];
} rp_ui_vertex;

typedef struct rp_sprite {
    uint64_t key;            /* 0: a free slot */
    int x, y, width, height; /* in the atlas */
    int left, top;           /* from the pen */
    bool coloured;
} rp_sprite;

typedef struct rp_atlas {
    unsigned texture;
    int size;
    int shelf_x, shelf_y, shelf_height; /* it fills in rows */
    int count;
    rp_sprite slots[RP_SPRITE_SLOTS];
} rp_atlas;

struct rp_ui {
    rp_fonts *fonts;
    rp_atlas atlas;
    unsigned program, vertex_array, buffer;
    float scale;     /* pixels a point */
    float opacity;   /* of all that is drawn from now on */
    bool no_prompts; /* hints, and lines with prompts, are left out: nobody is playing */
    bool no_hints;   /* only hints are: something else has their place */
    bool has_hint;   /* one has been drawn since this was last cleared */
    float wheel;     /* how far the latest pane's order wheel has opened, 0 to 1 */
    /* The player's wishes. Set them before rp_ui_begin. */
    float zoom; /* multiplies the size of everything */
    rp_color_filter filter;
    bool high_contrast;
    bool reduced_motion; /* things appear in their places, and do not slide, bob or pulse */
    int vertex_count;
    rp_ui_vertex vertices[RP_BATCH_VERTICES];
};

/* Needs a current OpenGL context. */
rp_ui *rp_ui_create(rp_error *error);
void rp_ui_destroy(rp_ui *ui); /* accepts NULL */

/* A window of that many pixels, in points at a zoom of 1. */
rp_rect rp_ui_screen(int width, int height);

/* Drawing goes over whatever the back buffer holds. */
void rp_ui_begin(rp_ui *ui, int width, int height);
/* The same in the middle of a window, whose edges are made black. */
void rp_ui_begin_within(rp_ui *ui, rp_rect pixels);
void rp_ui_flush(rp_ui *ui);

/* For letters, and for what dark letters stand on: a bright ink that the colour filter would
 * darken, made paler until it is easy to read again. */
rp_ink rp_ui_legible(const rp_ui *ui, rp_ink ink);

rp_ui_vertex rp_ui_corner(const rp_ui *ui, rp_vec2 pixel, rp_ink ink);
void rp_ui_triangle(rp_ui *ui, rp_ui_vertex a, rp_ui_vertex b, rp_ui_vertex c);
/* Shows the atlas from `texel` on, pixel for pixel; a zero texel fills the box. */
void rp_ui_patch(rp_ui *ui, rp_rect pixels, rp_vec2 texel, rp_ink ink);

/* Empties the atlas, and makes it `size` pixels square. */
void rp_atlas_reset(rp_atlas *atlas, int size);
/* A sprite stays in the atlas until the next is asked for. One too large comes back empty. */
rp_sprite rp_atlas_glyph(rp_ui *ui, const rp_glyph *glyph, int pixels_per_em);
rp_sprite rp_atlas_disc(rp_ui *ui, int diameter);

#endif
