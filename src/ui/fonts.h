/* Finding fonts, and turning text into glyphs and glyphs into pixels. */
#ifndef RP_UI_FONTS_H
#define RP_UI_FONTS_H

#include "rumpus/error.h"
#include <stdint.h>

typedef struct rp_fonts rp_fonts;

rp_fonts *rp_fonts_create(rp_error *error);
void rp_fonts_destroy(rp_fonts *fonts); /* accepts NULL */

/* Measures are in ems from the start of the line, with y downwards. */
typedef struct rp_glyph {
    int font;
    uint32_t index;
    float x, y;
} rp_glyph;

enum { RP_MAX_LINE_GLYPHS = 512 };

typedef struct rp_shaped_line {
    int count;
    rp_glyph glyphs[RP_MAX_LINE_GLYPHS];
    float width;
} rp_shaped_line;

/* Characters that Noto Sans lacks come from any installed font that has them. */
void rp_fonts_shape(rp_fonts *fonts, const char *text, int length, bool bold, rp_shaped_line *line);

typedef struct rp_bitmap {
    int width, height;
    int left, top;   /* of its corner, from the pen, with y downwards */
    bool coloured;   /* an emoji, which ink must not tint */
    uint8_t *pixels; /* premultiplied RGBA; the caller frees them */
} rp_bitmap;

/* Empty for a glyph with nothing to draw. */
rp_bitmap rp_fonts_render(rp_fonts *fonts, int font_index, uint32_t index, int pixels_per_em);

#endif
