#include "ui/fonts.h"

#include "base/text.h"
#include "rumpus/maths.h"
#include "rumpus/memory.h"
#include "ui/unicode.h"
#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <hb.h>
#include <stb_image_resize.h>
#include <stdlib.h>
#include <string.h>
#include FT_FREETYPE_H

enum { REGULAR, BOLD, MAX_FONTS = 64, MAX_MISSES = 64 };
enum { REPLACEMENT = 0xfffd };

typedef struct font {
    FT_Face face;
    hb_font_t *shaper;
    bool for_emoji; /* many a text font has plain ones, which would otherwise do */
} font;

struct rp_fonts {
    FcConfig *config;
    FT_Library library;
    hb_buffer_t *buffer;
    int count;
    font list[MAX_FONTS];
    int miss_count;
    uint32_t misses[MAX_MISSES]; /* recent characters that no font has: searching is slow */
};

static bool open_file(rp_fonts *fonts, const char *path, int index)
{
    font *opened = &fonts->list[fonts->count];
    if (fonts->count == MAX_FONTS || FT_New_Face(fonts->library, path, index, &opened->face) != 0)
        return false;
    hb_blob_t *blob = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(blob, index);
    opened->shaper = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    fonts->count++;
    return true;
}

/* Opens the installed font nearest to the description that has the character. */
static bool open_match(rp_fonts *fonts, const char *description, uint32_t character)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)description);
    FcCharSet *characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    FcPatternAddCharSet(wanted, FC_CHARSET, characters);
    FcCharSetDestroy(characters);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);

    FcResult result;
    FcPattern *match = FcFontMatch(fonts->config, wanted, &result);
    FcChar8 *path;
    int index;
    bool opened = match &&
                  FcPatternGetCharSet(match, FC_CHARSET, 0, &characters) == FcResultMatch &&
                  FcCharSetHasChar(characters, character) &&
                  FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                  FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch &&
                  open_file(fonts, (const char *)path, index);
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(wanted);
    return opened;
}

rp_fonts *rp_fonts_create(rp_error *error)
{
    rp_fonts *fonts = rp_alloc(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    fonts->buffer = hb_buffer_create();
    if (fonts->config && FT_Init_FreeType(&fonts->library) == 0 &&
        open_match(fonts, "Noto Sans", 'A') && open_match(fonts, "Noto Sans:bold", 'A'))
        return fonts;
    rp_fonts_destroy(fonts);
    rp_fail(error, "no font is installed: install Noto Sans (on Debian, fonts-noto-core)");
    return NULL;
}

void rp_fonts_destroy(rp_fonts *fonts)
{
    if (!fonts)
        return;
    for (int i = 0; i < fonts->count; i++)
        hb_font_destroy(fonts->list[i].shaper);
    hb_buffer_destroy(fonts->buffer);
    FT_Done_FreeType(fonts->library);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts);
}

static bool has(const rp_fonts *fonts, int index, uint32_t character)
{
    hb_codepoint_t glyph;
    return hb_font_get_nominal_glyph(fonts->list[index].shaper, character, &glyph);
}

static int font_for(rp_fonts *fonts, uint32_t character, bool emoji, int usual)
{
    if (!emoji && has(fonts, usual, character))
        return usual;
    for (int i = BOLD + 1; i < fonts->count; i++)
        if ((fonts->list[i].for_emoji || !emoji) && has(fonts, i, character))
            return i;
    for (int i = 0; i < rp_min_int(fonts->miss_count, MAX_MISSES); i++)
        if (fonts->misses[i] == character)
            return usual;
    if (open_match(fonts, emoji ? "Noto Color Emoji" : "Noto Sans:bold", character)) {
        fonts->list[fonts->count - 1].for_emoji = emoji;
        return fonts->count - 1;
    }
    fonts->misses[fonts->miss_count++ % MAX_MISSES] = character;
    return usual;
}

/* Accents and joiners belong to the letter before them, whatever its font. */
static bool clings(uint32_t character)
{
    hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

static uint32_t printable(uint32_t character)
{
    return rp_is_control(character) ? ' ' : character;
}

static int decode(const char *text, int length, uint32_t *character)
{
    int used = FcUtf8ToUcs4((const FcChar8 *)text, character, length);
    *character = used > 0 ? printable(*character) : REPLACEMENT;
    return rp_max_int(used, 1);
}

/* A stretch of text in one font. */
typedef struct span {
    int font, start, length;
} span;

static void shape_span(rp_fonts *fonts, const char *text, span part, bool right_to_left,
                       rp_shaped_line *line)
{
    hb_font_t *shaper = fonts->list[part.font].shaper;
    hb_buffer_clear_contents(fonts->buffer);
    hb_buffer_add_utf8(fonts->buffer, text + part.start, part.length, 0, part.length);
    unsigned count;
    hb_glyph_info_t *characters = hb_buffer_get_glyph_infos(fonts->buffer, &count);
    for (unsigned i = 0; i < count; i++)
        characters[i].codepoint = printable(characters[i].codepoint);
    hb_buffer_set_direction(fonts->buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(fonts->buffer);
    hb_shape(shaper, fonts->buffer, NULL, 0);

    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(fonts->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(fonts->buffer, NULL);
    float per_em = hb_face_get_upem(hb_font_get_face(shaper));
    for (unsigned i = 0; i < count && line->count < RP_MAX_LINE_GLYPHS; i++) {
        line->glyphs[line->count++] =
            (rp_glyph){part.font, glyphs[i].codepoint, line->width + places[i].x_offset / per_em,
                       -places[i].y_offset / per_em};
        line->width += places[i].x_advance / per_em;
    }
}

static void shape_run(rp_fonts *fonts, const char *text, rp_text_run run, int usual,
                      rp_shaped_line *line)
{
    span spans[RP_MAX_LINE_GLYPHS];
    spans[0] = (span){usual, run.start, 0};
    int last = 0, end = run.start + run.length;
    for (int at = run.start; at < end && last + 1 < RP_COUNT(spans);) {
        uint32_t character, following = 0;
        int used = decode(text + at, end - at, &character);
        if (at + used < end)
            decode(text + at + used, end - at - used, &following);
        int needed = clings(character) && at > run.start
                         ? spans[last].font
                         : font_for(fonts, character, rp_is_emoji(character, following), usual);
        if (needed != spans[last].font)
            spans[++last] = (span){needed, at, 0};
        spans[last].length += used;
        at += used;
    }
    for (int i = 0; i <= last; i++)
        shape_span(fonts, text, spans[run.right_to_left ? last - i : i], run.right_to_left, line);
}

void rp_fonts_shape(rp_fonts *fonts, const char *text, int length, bool bold, rp_shaped_line *line)
{
    line->count = 0;
    line->width = 0;
    rp_text_run runs[RP_MAX_TEXT_RUNS];
    int count = rp_text_runs(text, length, runs);
    for (int i = 0; i < count; i++)
        shape_run(fonts, text, runs[i], bold ? BOLD : REGULAR, line);
}

static rp_bitmap from_coverage(const FT_GlyphSlotRec *slot)
{
    const FT_Bitmap *source = &slot->bitmap;
    rp_bitmap bitmap = {source->width,     source->rows, slot->bitmap_left,
                        -slot->bitmap_top, false,        NULL};
    bitmap.pixels = rp_alloc(bitmap.width * bitmap.height, 4);
    for (int y = 0; y < bitmap.height; y++)
        for (int x = 0; x < bitmap.width; x++)
            memset(&bitmap.pixels[(y * bitmap.width + x) * 4],
                   source->buffer[y * source->pitch + x], 4);
    return bitmap;
}

static rp_bitmap from_colour(const FT_GlyphSlotRec *slot, float scale)
{
    const FT_Bitmap *source = &slot->bitmap;
    rp_bitmap bitmap = {(int)ceilf(source->width * scale),
                        (int)ceilf(source->rows * scale),
                        (int)(slot->bitmap_left * scale),
                        (int)(-slot->bitmap_top * scale),
                        true,
                        NULL};
    bitmap.pixels = rp_alloc(bitmap.width * bitmap.height, 4);
    stbir_resize_uint8(source->buffer, source->width, source->rows, source->pitch, bitmap.pixels,
                       bitmap.width, bitmap.height, 0, 4);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) { /* it came as BGRA */
        uint8_t *pixel = &bitmap.pixels[i * 4], blue = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = blue;
    }
    return bitmap;
}

rp_bitmap rp_fonts_render(rp_fonts *fonts, int font_index, uint32_t index, int pixels_per_em)
{
    FT_Face face = fonts->list[font_index].face;
    /* The emoji font has bitmaps of one size only. */
    FT_Error failed =
        FT_IS_SCALABLE(face) ? FT_Set_Pixel_Sizes(face, 0, pixels_per_em) : FT_Select_Size(face, 0);
    if (failed ||
        FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_COLOR | FT_LOAD_TARGET_LIGHT) != 0)
        return (rp_bitmap){0};
    float loaded_size = face->size->metrics.y_ppem;
    switch (face->glyph->bitmap.pixel_mode) {
    case FT_PIXEL_MODE_GRAY: return from_coverage(face->glyph);
    case FT_PIXEL_MODE_BGRA: return from_colour(face->glyph, pixels_per_em / loaded_size);
    default: return (rp_bitmap){0};
    }
}
