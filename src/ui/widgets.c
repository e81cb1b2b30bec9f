#include "ui/canvas.h"

#include "base/text.h"
#include "platform/controls.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const float CARD_RADIUS = 16, CONTRAST_EDGE = 2;
static const float MARGIN = 16;
static const float HINT_SIZE = 20, SMALL_HINT_SIZE = 17, LEAST_HINT_SHRINKING = 0.82f;

rp_ink rp_ink_of_seat(const rp_seat *seat)
{
    return rp_look_srgb(seat->look, RP_LOOK_TOP) << 8 | 0xff;
}

rp_ink rp_ink_faded(rp_ink ink, float opacity)
{
    return (ink & 0xffffff00u) | (uint32_t)((ink & 0xff) * rp_clamp(opacity, 0, 1));
}

rp_ink rp_ink_of_reserve(float share, bool blinks, float clock)
{
    const float warning_from = 0.5f, bad_below = 0.25f, blinks_a_second = 3, lit_share = 0.4f;
    if (share >= bad_below)
        return share > warning_from ? RP_INK_GOOD : RP_INK_WARNING;
    float blink = clock * blinks_a_second;
    return blinks && blink - floorf(blink) < lit_share ? RP_INK_TEXT : RP_INK_BAD;
}

/* In high contrast, a dark patch has a white edge and any other a black one. */
static void draw_patch(rp_ui *ui, rp_rect box, float radius, rp_ink ink)
{
    const float edge = CONTRAST_EDGE;
    if (ui->high_contrast)
        rp_ui_box(ui, rp_rect_inset(box, -edge, -edge), radius + edge,
                  ink == RP_INK_CARD || ink == RP_INK_DARK ? RP_INK_TEXT : RP_INK_DARK);
    rp_ui_box(ui, box, radius, ink);
}

void rp_ui_card(rp_ui *ui, rp_rect box)
{
    draw_patch(ui, box, CARD_RADIUS, RP_INK_CARD);
}

void rp_ui_bar(rp_ui *ui, rp_rect box, float share, rp_ink ink)
{
    rp_ui_box(ui, box, box.height / 2, RP_INK_TRACK);
    box.width *= rp_clamp(share, 0, 1);
    rp_ui_box(ui, box, box.height / 2, ink);
}

void rp_ui_pill(rp_ui *ui, rp_vec2 centre, const char *text, rp_text_style style, rp_ink patch)
{
    style.size = style.size > 0 ? style.size : HINT_SIZE;
    style.align = RP_ALIGN_CENTRE;
    float height = style.size * (style.prompts ? 1.9f : 1.5f);
    float width = rp_ui_text_width(ui, text, style) + height * 0.8f;
    draw_patch(ui, (rp_rect){centre.x - width / 2, centre.y - height / 2, width, height},
               height / 2, style.ink == RP_INK_DARK ? rp_ui_legible(ui, patch) : patch);
    rp_ui_text(ui, centre, text, style);
}

static bool names_withheld_action(const char *part, const char *end, const rp_controls *prompts)
{
    for (const char *open = strchr(part, '{'); prompts && open && open < end;
         open = strchr(open + 1, '{'))
        if (rp_controls_withholds(prompts, open + 1, strcspn(open + 1, "}")))
            return true;
    return false;
}

static rp_phrase offered_parts(const char *text, const rp_controls *prompts)
{
    static const char divider[] = "  ·  ";
    rp_phrase kept = {""};
    for (const char *part = text; *part;) {
        const char *next = strstr(part, divider), *end = next ? next : strchr(part, '\0');
        size_t used = strlen(kept.text);
        if (!names_withheld_action(part, end, prompts))
            snprintf(kept.text + used, sizeof kept.text - used, "%s%.*s", used ? divider : "",
                     (int)(end - part), part);
        part = next ? next + strlen(divider) : end;
    }
    return kept;
}

void rp_ui_hint(rp_ui *ui, rp_rect area, const char *text, const rp_controls *prompts)
{
    rp_phrase offered = offered_parts(text, prompts);
    text = offered.text;
    if (ui->no_prompts || ui->no_hints || !text[0])
        return;
    ui->has_hint = true;
    const float roomy = 900; /* points across */
    rp_text_style style = {.size = area.width < roomy ? SMALL_HINT_SIZE : HINT_SIZE,
                           .align = RP_ALIGN_CENTRE,
                           .prompts = prompts};
    float room = area.width - 3 * MARGIN, width = rp_ui_text_width(ui, text, style);
    rp_vec2 at = {area.x + area.width / 2, area.y + area.height - MARGIN - style.size};
    if (width * LEAST_HINT_SHRINKING <= room) {
        style.width = room;
        rp_ui_pill(ui, at, text, style, RP_INK_DARK); /* solid: the ground may have lettering */
        return;
    }
    style.width = rp_min(room, width * 0.65f); /* two lines of like length */
    float height = rp_ui_paragraph_height(ui, text, style) + MARGIN / 2;
    rp_rect card = {at.x - style.width / 2 - MARGIN, area.y + area.height - MARGIN - height,
                    style.width + 2 * MARGIN, height};
    draw_patch(ui, card, CARD_RADIUS, RP_INK_DARK);
    rp_ui_paragraph(ui, (rp_vec2){at.x, card.y + style.size}, text, style);
}

rp_label rp_label_of(const char *format, ...)
{
    rp_label label;
    char longer[sizeof label.text + 4]; /* holds the whole of a character that the label cannot */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    rp_text_copy(label.text, sizeof label.text, longer);
    return label;
}

rp_label rp_label_of_time(float seconds)
{
    int hundredths = (int)roundf(rp_max(seconds, 0) * 100);
    return rp_label_of("%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

rp_label rp_label_of_place(int place)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = place % 10;
    bool usual = last < 1 || last > 3 || place / 10 % 10 == 1;
    return rp_label_of("%d%s", place, endings[usual ? 0 : last]);
}
