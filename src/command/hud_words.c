/* The hint, and the toast: over it, or in a low pane in its place. */
#include "command/hud_parts.h"

#include <stdio.h>
#include <string.h>

static const float HINT_SIZE = 16, SMALL_HINT_SIZE = 13, TOAST_SIZE = 24, SMALL_TOAST_SIZE = 17;
static const float HINT_HEIGHT = 1.9f, TOAST_HEIGHT = 1.5f; /* of their letters, as pills are */
static const float TOAST_SECONDS = 2, FADE_SECONDS = 0.15f, TOAST_RISE = 12;
static const float LOW_HINT_SECONDS = 12; /* after which a low pane is better off with the view */
static const char DIVIDER[] = "  ·  ";

/* Over the buttons, and clear of the thumb stick. */
static rp_rect room_for_words(const rp_hud_page *page, float height)
{
    const rp_hud_layout *layout = &page->layout;
    rp_rect room = rp_rect_inset(page->pane->area, layout->margin, 0);
    room.y = layout->bar.y - (layout->tile_count > 0 ? layout->margin * 0.75f : 0) - height;
    room.height = height;
    if (layout->stick_radius > 0) {
        float taken = layout->stick.x + layout->stick_radius + layout->margin - room.x;
        room.x += taken;
        room.width -= taken;
    }
    return room;
}

/* In the middle of the pane, or as near to it as the room allows. */
static void draw_pill(const rp_hud_page *page, rp_rect room, const char *text, rp_text_style style,
                      rp_ink patch)
{
    style.width = room.width - room.height;
    float width = rp_ui_text_width(page->ui, text, style) + room.height;
    rp_vec2 at = {rp_max(rp_rect_centre(page->pane->area).x, room.x + width / 2),
                  rp_rect_centre(room).y};
    rp_ui_pill(page->ui, at, text, style, patch);
}

static bool can_do(const rp_controls *controls, const char *id, size_t length)
{
    if (rp_controls_withholds(controls, id, length))
        return false;
    if (rp_controls_family(controls) == RP_FAMILY_TOUCH)
        return rp_controls_touch_name(controls, id, length) != NULL;
    return rp_controls_binding(controls, id, length) ||
           rp_controls_has_default(controls, id, length);
}

static bool can_do_all(const rp_controls *controls, const char *phrase, const char *end)
{
    for (const char *open = strchr(phrase, '{'); open && open < end; open = strchr(open + 1, '{'))
        if (!can_do(controls, open + 1, strcspn(open + 1, "}")))
            return false;
    return true;
}

/* The phrases that apply to the device in hand, as far as they fit. */
static rp_phrase fitting_phrases(rp_ui *ui, const char *hint, rp_text_style style, float width)
{
    rp_phrase kept = {""};
    for (const char *phrase = hint; *phrase;) {
        const char *next = strstr(phrase, DIVIDER), *end = next ? next : strchr(phrase, '\0');
        size_t used = strlen(kept.text);
        if (can_do_all(style.prompts, phrase, end))
            snprintf(kept.text + used, sizeof kept.text - used, "%s%.*s", used ? DIVIDER : "",
                     (int)(end - phrase), phrase);
        if (used > 0 && rp_ui_text_width(ui, kept.text, style) > width) {
            kept.text[used] = '\0';
            break;
        }
        phrase = next ? next + strlen(DIVIDER) : end;
    }
    return kept;
}

static void draw_hint(const rp_hud_page *page, rp_rect room, float size, bool is_low)
{
    rp_ui *ui = page->ui;
    rp_hud_motion *motion = &page->desk->motion;
    rp_text_style style = {.size = size, .prompts = page->pane->controls};
    rp_phrase words = fitting_phrases(ui, page->hud->hint, style, room.width - room.height);
    motion->hint_age =
        strcmp(words.text, motion->hint.text) == 0 ? motion->hint_age + page->seconds : 0;
    motion->hint = words;
    if (is_low)
        ui->opacity *=
            rp_smoothstep(LOW_HINT_SECONDS + FADE_SECONDS, LOW_HINT_SECONDS, motion->hint_age);
    if (!words.text[0] || ui->no_hints)
        return;
    ui->has_hint = true;
    draw_pill(page, room, words.text, style, RP_INK_CARD);
}

void rp_hud_draw_words(const rp_hud_page *page)
{
    rp_ui *ui = page->ui;
    rp_command_notice *toast = &page->desk->toast;
    toast->seconds_drawn += toast->is_drawn ? page->seconds : 0;
    toast->is_drawn = true;
    float age = rp_max(toast->seconds_read, toast->seconds_drawn), opacity = ui->opacity;
    float risen = toast->text.text[0] ? rp_smoothstep(0, FADE_SECONDS, age) : 0;
    float shown = risen * rp_smoothstep(TOAST_SECONDS, TOAST_SECONDS - FADE_SECONDS, age);
    bool is_low = page->pane->area.height < RP_ROOMY_PANE_HEIGHT;
    float hint_size = page->layout.is_compact ? SMALL_HINT_SIZE : HINT_SIZE;
    float toast_size = page->layout.is_compact ? SMALL_TOAST_SIZE : TOAST_SIZE;
    rp_rect room = room_for_words(page, HINT_HEIGHT * hint_size);

    ui->opacity = opacity * (is_low ? 1 - shown : 1);
    if (page->pane->is_played && page->hud->hint)
        draw_hint(page, room, hint_size, is_low);
    if (!is_low)
        room.y -= room.height / 2 + page->layout.margin + TOAST_HEIGHT * toast_size / 2;
    room.y += ui->reduced_motion ? 0 : TOAST_RISE * (1 - risen);
    ui->opacity = opacity * shown;
    if (shown > 0)
        draw_pill(page, room, toast->text.text,
                  (rp_text_style){.size = toast_size, .ink = RP_INK_DARK}, RP_INK_TEXT);
    ui->opacity = opacity;
}
