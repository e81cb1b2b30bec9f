/* Lines and paragraphs of text, with prompts in them. */
#include "ui/canvas.h"

#include "base/misuse.h"
#include "platform/controls.h"
#include "rumpus/memory.h"
#include "ui/prompt_art.h"
#include <string.h>

/* In ems. */
static const float BASELINE_DROP = 0.36f; /* half a capital's height */
static const float LINE_HEIGHT = 1.45f;
static const float PROMPT_HEIGHT = 1.3f, PROMPT_GAP = 0.12f;
static const float SHADOW_DROP = 0.06f;

static const float USUAL_SIZE = 20;
static const float MOST_SHRINKING = 0.75f;
static const rp_ink SHADOW = 0x0a1020b0u;
static const char ELLIPSIS[] = "…";
static const char SEPARATOR[] = "  ·  "; /* between the phrases of a hint */

/* A pen that is not down only measures. */
typedef struct pen {
    rp_ui *ui;
    rp_text_style style;
    rp_vec2 at;
    bool down;
} pen;

static int pixels_per_em(const pen *writer)
{
    return rp_max_int((int)roundf(writer->style.size * writer->ui->scale), 1);
}

/* A shadow is moved by `offset`, in its own drops. */
static void stamp(const pen *writer, const rp_shaped_line *line, bool as_shadow, rp_vec2 offset)
{
    rp_ui *ui = writer->ui;
    int em = pixels_per_em(writer);
    float drop = ceilf(SHADOW_DROP * em), left = writer->at.x * ui->scale + offset.x * drop;
    float baseline = roundf(writer->at.y * ui->scale + BASELINE_DROP * em) + offset.y * drop;
    rp_ink ink = as_shadow ? rp_ink_faded(SHADOW, (writer->style.ink & 0xff) / 255.0f)
                           : rp_ui_legible(ui, writer->style.ink);
    for (int i = 0; i < line->count; i++) {
        const rp_glyph *glyph = &line->glyphs[i];
        rp_sprite sprite = rp_atlas_glyph(ui, glyph, em);
        rp_rect pixels = {roundf(left + glyph->x * em) + sprite.left,
                          baseline + roundf(glyph->y * em) + sprite.top, sprite.width,
                          sprite.height};
        rp_ui_patch(ui, pixels, (rp_vec2){sprite.x, sprite.y},
                    sprite.coloured && !as_shadow ? ink | 0xffffff00u : ink);
    }
}

static void write_words(pen *writer, const char *text, int length)
{
    /* In high contrast the shadow falls every way, and makes an outline. */
    static const rp_vec2 shadows[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                      {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    int shadow_count = writer->ui->high_contrast ? RP_COUNT(shadows) : 1;
    rp_shaped_line line;
    rp_fonts_shape(writer->ui->fonts, text, length, !writer->style.regular, &line);
    for (int i = 0; writer->down && writer->style.shadow && i < shadow_count; i++)
        stamp(writer, &line, true, shadows[i]);
    if (writer->down)
        stamp(writer, &line, false, (rp_vec2){0, 0});
    writer->at.x += line.width * pixels_per_em(writer) / writer->ui->scale;
}

static void write_prompts(pen *writer, const char *action_id, int length)
{
    const rp_controls *controls = writer->style.prompts;
    if (!rp_controls_has_action(controls, action_id, length))
        rp_warn_once("the prompt {%.*s} names no action", length, action_id);
    const rp_binding *binding = rp_controls_binding(controls, action_id, length);
    rp_prompt prompts[RP_MAX_PROMPTS];
    int count = binding ? rp_prompts_of(binding, rp_controls_family(controls), prompts) : 0;
    if (!binding && rp_controls_has_default(controls, action_id, length))
        prompts[count++] = (rp_prompt){.shape = RP_PROMPT_UNBOUND, .label = "unbound"};
    const char *zone = rp_controls_touch_name(controls, action_id, length);
    if (zone && rp_controls_family(controls) == RP_FAMILY_TOUCH)
        prompts[count++] = rp_prompt_labelled(RP_PROMPT_SHOULDER, zone);
    float height = writer->style.size * PROMPT_HEIGHT, gap = writer->style.size * PROMPT_GAP;
    for (int i = 0; i < count; i++) {
        float width = rp_prompt_width(writer->ui, &prompts[i], height);
        if (writer->down)
            rp_prompt_draw(
                writer->ui, &prompts[i],
                (rp_rect){writer->at.x + gap / 2, writer->at.y - height / 2, width, height});
        writer->at.x += width + gap;
    }
}

static void write_line(pen *writer, const char *text, int length)
{
    const char *end = text + length;
    while (writer->style.prompts) {
        const char *open = memchr(text, '{', end - text);
        const char *close = open ? memchr(open, '}', end - open) : NULL;
        if (!close)
            break;
        write_words(writer, text, open - text);
        write_prompts(writer, open + 1, close - open - 1);
        text = close + 1;
    }
    write_words(writer, text, end - text);
}

static float measure(rp_ui *ui, const char *text, int length, rp_text_style style)
{
    pen ruler = {.ui = ui, .style = style};
    write_line(&ruler, text, length);
    return ruler.at.x;
}

/* A line as it will be drawn: perhaps smaller, perhaps cut short. */
typedef struct fitted_line {
    rp_text_style style;
    int length;
    bool cut;
    float width;
} fitted_line;

static int whole_characters(const char *text, int length)
{
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    return length;
}

static fitted_line fit(rp_ui *ui, const char *text, int length, rp_text_style style)
{
    fitted_line line = {style, length, false, measure(ui, text, length, style)};
    if (style.width <= 0 || line.width <= style.width)
        return line;
    float shrinking = rp_max(style.width / line.width, MOST_SHRINKING);
    /* Letters come in whole pixels, and must lose at least one. */
    float em = style.size * ui->scale;
    line.style.size = rp_min(floorf(em * shrinking - 0.25f), roundf(em) - 1) / ui->scale;
    line.width = measure(ui, text, length, line.style);
    while (line.width > style.width && line.length > 0) {
        int guess = (int)(line.length * style.width / line.width);
        line.length = whole_characters(text, rp_min_int(guess, line.length - 1));
        line.cut = true;
        line.width = measure(ui, text, line.length, line.style) +
                     measure(ui, ELLIPSIS, strlen(ELLIPSIS), line.style);
    }
    return line;
}

static rp_text_style with_defaults(rp_text_style style)
{
    style.size = style.size > 0 ? style.size : USUAL_SIZE;
    style.ink = style.ink ? style.ink : RP_INK_TEXT;
    return style;
}

static float draw_line(rp_ui *ui, rp_vec2 at, const char *text, int length, rp_text_style style)
{
    fitted_line line = fit(ui, text, length, style);
    pen writer = {ui, line.style, {at.x - line.width * style.align / RP_ALIGN_RIGHT, at.y}, true};
    write_line(&writer, text, line.length);
    if (line.cut)
        write_words(&writer, ELLIPSIS, strlen(ELLIPSIS));
    return line.width;
}

float rp_ui_text(rp_ui *ui, rp_vec2 at, const char *text, rp_text_style style)
{
    if (ui->no_prompts && style.prompts)
        return 0;
    return draw_line(ui, at, text, strlen(text), with_defaults(style));
}

float rp_ui_text_width(rp_ui *ui, const char *text, rp_text_style style)
{
    return fit(ui, text, strlen(text), with_defaults(style)).width;
}

rp_label rp_ui_keep_last_word(rp_ui *ui, const char *text, rp_text_style style)
{
    rp_label line = rp_label_of("%s", text);
    const char *last_word = strrchr(text, ' ');
    int length = last_word ? (int)(last_word - text) : 0;
    while (length > 0 && fit(ui, line.text, strlen(line.text), with_defaults(style)).cut) {
        length = whole_characters(text, length - 1);
        while (length > 0 && text[length - 1] == ' ')
            length--;
        line = rp_label_of("%.*s%s%s", length, text, ELLIPSIS, last_word);
    }
    return line;
}

/* As many whole words as fit, and at least one. */
static int first_line_length(rp_ui *ui, const char *text, rp_text_style style)
{
    int length = strcspn(text, " \n");
    while (text[length] == ' ') {
        int longer = length + 1 + strcspn(text + length + 1, " \n");
        if (style.width > 0 && measure(ui, text, longer, style) > style.width)
            break;
        length = longer;
    }
    return length;
}

/* Where a line of that length had better end: after its last whole phrase, if more is to come. */
static int whole_phrases(const char *text, int length)
{
    if (text[length] != ' ')
        return length;
    for (int end = length; end > 0; end--)
        if (strncmp(text + end, SEPARATOR, strlen(SEPARATOR)) == 0)
            return end;
    return length;
}

static float lay_out_paragraph(rp_ui *ui, const rp_vec2 *at, const char *text, rp_text_style style)
{
    style = with_defaults(style);
    float height = 0;
    while (*text) {
        int length = whole_phrases(text, first_line_length(ui, text, style));
        if (at)
            draw_line(ui, (rp_vec2){at->x, at->y + height}, text, length, style);
        height += style.size * LINE_HEIGHT;
        text += length;
        text +=
            strncmp(text, SEPARATOR, strlen(SEPARATOR)) == 0 ? strlen(SEPARATOR) : *text != '\0';
    }
    return height;
}

float rp_ui_paragraph(rp_ui *ui, rp_vec2 at, const char *text, rp_text_style style)
{
    return lay_out_paragraph(ui, &at, text, style);
}

float rp_ui_paragraph_height(rp_ui *ui, const char *text, rp_text_style style)
{
    return lay_out_paragraph(ui, NULL, text, style);
}
