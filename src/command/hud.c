/* The panel, the buttons, the toast and the hint. */
#include "command/hud_parts.h"

#include <string.h>

static const float EASING_RATE = 22, BAR_RATE = 10; /* a second */
static const float TOAST_SECONDS = 2, FADE_SECONDS = 0.15f, TOAST_RISE = 12;
static const rp_ink HOVERED = 0x34425fe6u, PRESSED = 0x55668cf2u;
static const char DIVIDER[] = "  ·  ";

/* Sizes, in points. */
typedef struct lettering {
    float title, line, gauge_label, bar;
    float icon, icon_drop, label, label_drop, prompt, corner;
    float hint, toast;
} lettering;

static const lettering ROOMY = {.title = 22,
                                .line = 16,
                                .gauge_label = 72,
                                .bar = 8,
                                .icon = 32,
                                .icon_drop = 26,
                                .label = 14,
                                .label_drop = 53,
                                .prompt = 15,
                                .corner = 16,
                                .hint = 16,
                                .toast = 24};
static const lettering COMPACT = {.title = 16,
                                  .line = 13,
                                  .gauge_label = 48,
                                  .bar = 6,
                                  .icon = 22,
                                  .icon_drop = 16,
                                  .label = 12,
                                  .label_drop = 36,
                                  .prompt = 13,
                                  .corner = 10,
                                  .hint = 13,
                                  .toast = 17};

static const lettering *lettering_of(const rp_hud_page *page)
{
    return page->layout.is_compact ? &COMPACT : &ROOMY;
}

float rp_hud_ease(const rp_hud_page *page, float *value, float aim)
{
    return *value = rp_mix(*value, aim, page->easing);
}

rp_ink rp_ink_between(rp_ink a, rp_ink b, float share)
{
    rp_ink mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (rp_ink)roundf(rp_mix(a >> shift & 0xff, b >> shift & 0xff, share)) << shift;
    return mixed;
}

void rp_hud_draw_icon(rp_ui *ui, const rp_command_item *item, rp_vec2 centre, float size,
                      rp_ink ink)
{
    const float emoji_size = 0.8f;
    if (item->illustrate)
        item->illustrate(ui, (rp_rect){centre.x - size / 2, centre.y - size / 2, size, size}, ink);
    else if (item->symbol != RP_SYMBOL_NONE)
        rp_ui_symbol(ui, item->symbol, centre, size, ink);
    else if (item->icon)
        rp_ui_text(ui, centre, item->icon,
                   (rp_text_style){.size = emoji_size * size,
                                   .ink = item->is_off ? rp_ink_faded(ink, 0.4f) : ink,
                                   .align = RP_ALIGN_CENTRE});
}

static void draw_line(const rp_hud_page *page, int index)
{
    const lettering *size = lettering_of(page);
    const rp_panel_line *line = &page->hud->lines[index];
    rp_rect row = page->layout.lines[index];
    rp_vec2 at = {row.x, row.y + row.height / 2};
    rp_text_style style = {.size = size->line, .ink = line->ink, .width = row.width};
    if (line->has_bar) {
        rp_rect bar = {row.x, row.y + row.height - 1.5f * size->bar, row.width, size->bar};
        if (rp_hud_is_gauge(line)) {
            style.width = size->gauge_label;
            float taken = style.width + size->bar / 2;
            bar = (rp_rect){row.x + taken, at.y - size->bar / 2, row.width - taken, size->bar};
        } else {
            at.y = (row.y + bar.y) / 2;
        }
        float *shown = &page->desk->motion.bars[index];
        *shown =
            rp_mix(*shown, line->share, page->easing < 1 ? rp_ease(BAR_RATE, page->seconds) : 1);
        rp_ui_bar(page->ui, bar, *shown, line->ink ? line->ink : RP_INK_GOOD);
        style.ink = RP_INK_QUIET;
    }
    rp_ui_text(page->ui, at, line->text.text, style);
}

static void draw_panel(const rp_hud_page *page)
{
    const rp_hud_layout *layout = &page->layout;
    if (layout->panel.height == 0)
        return;
    rp_ui_card(page->ui, layout->panel);
    rp_ui_text(page->ui, (rp_vec2){layout->title.x, layout->title.y + 0.45f * layout->title.height},
               page->hud->title.text,
               (rp_text_style){.size = lettering_of(page)->title,
                               .ink = RP_INK_GOLD,
                               .width = layout->title.width});
    for (int i = 0; i < layout->line_count; i++)
        draw_line(page, i);
}

static bool is_pressed(const rp_command_desk *desk, const rp_hud_layout *layout, int tile)
{
    for (const rp_contact *each = desk->contacts; each < desk->contacts + RP_CONTACT_COUNT; each++)
        if (each->use == RP_CONTACT_TILE && each->tile == tile &&
            rp_hud_tile_at(layout, each->at) == tile)
            return true;
    return false;
}

static void draw_tile(const rp_hud_page *page, int index, const rp_command_item *item)
{
    const float lift = 3, padding = 3; /* points */
    const lettering *size = lettering_of(page);
    rp_ui *ui = page->ui;
    rp_hud_motion *motion = &page->desk->motion;
    const rp_intentions *latest = &page->desk->latest;
    bool is_hovered = latest->is_on_hud && !latest->is_touch && !latest->is_boxing &&
                      rp_hud_tile_at(&page->layout, latest->pointer) == index;
    float lit = rp_hud_ease(page, &motion->lit[index], item->is_on);
    float hovered = rp_hud_ease(page, &motion->hovered[index], is_hovered && !item->is_off);
    float pressed = rp_hud_ease(page, &motion->pressed[index],
                                is_pressed(page->desk, &page->layout, index) && !item->is_off);
    rp_rect tile = page->layout.tiles[index];
    rp_vec2 foot = {tile.x + tile.width / 2, tile.y + tile.height + 0.25f * size->prompt};
    if (!ui->reduced_motion)
        tile.y += lift * (pressed - hovered);

    rp_ink patch = rp_ink_between(rp_ink_between(RP_INK_CARD, HOVERED, hovered), PRESSED, pressed);
    rp_ink ink = rp_ink_between(item->is_off ? RP_INK_OFF : RP_INK_TEXT, RP_INK_DARK, lit);
    if (ui->high_contrast)
        rp_ui_box(ui, rp_rect_inset(tile, -2, -2), size->corner + 2, ink);
    rp_ui_box(ui, tile, size->corner, rp_ink_between(patch, rp_ui_legible(ui, RP_INK_GOLD), lit));
    rp_hud_draw_icon(ui, item, (rp_vec2){foot.x, tile.y + size->icon_drop}, size->icon, ink);
    rp_text_style style = {.size = size->label,
                           .ink = ink,
                           .align = RP_ALIGN_CENTRE,
                           .width = tile.width - 2 * padding};
    rp_ui_text(ui, (rp_vec2){foot.x, tile.y + size->label_drop}, item->label, style);
    if (item->prompt && !page->is_touch)
        rp_ui_text(ui, foot, item->prompt,
                   (rp_text_style){.size = size->prompt,
                                   .align = RP_ALIGN_CENTRE,
                                   .width = tile.width,
                                   .shadow = true,
                                   .prompts = page->pane->controls});
}

static void draw_tiles(const rp_hud_page *page)
{
    const rp_command_item queue = {"Queue", RP_SYMBOL_QUEUE, .is_on = page->desk->is_queueing};
    for (int i = 0; i < page->layout.tile_count; i++)
        draw_tile(page, i, i < page->layout.button_count ? &page->hud->buttons[i] : &queue);
}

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
        room.width -= layout->is_compact ? taken : 2 * taken;
    }
    return room;
}

/* Phrases are dropped from its end until it fits. */
static void draw_hint(const rp_hud_page *page, rp_rect room)
{
    rp_ui *ui = page->ui;
    rp_text_style style = {.size = lettering_of(page)->hint, .prompts = page->pane->controls};
    rp_phrase words = rp_hint_offered_parts(page->hud->hint, style.prompts);
    float width = room.width - room.height;
    while (strstr(words.text, DIVIDER) && rp_ui_text_width(ui, words.text, style) > width) {
        char *last = strstr(words.text, DIVIDER);
        for (char *next = last; next; next = strstr(next + 1, DIVIDER))
            last = next;
        *last = '\0';
    }
    if (!words.text[0] || ui->no_hints)
        return;
    style.width = width;
    ui->has_hint = true;
    rp_ui_pill(ui, rp_rect_centre(room), words.text, style, RP_INK_CARD);
}

/* The toast stands over the hint, or in a low pane takes its place. */
static void draw_words(const rp_hud_page *page, bool is_played)
{
    const float hint_height = 1.9f, toast_height = 1.5f; /* of their letters, as pills have them */
    const lettering *size = lettering_of(page);
    rp_ui *ui = page->ui;
    rp_command_notice *toast = &page->desk->toast;
    toast->seconds_drawn += toast->is_drawn ? page->seconds : 0;
    toast->is_drawn = true;
    float age = rp_max(toast->seconds_read, toast->seconds_drawn), opacity = ui->opacity;
    float risen = rp_smoothstep(0, FADE_SECONDS, age);
    float shown = toast->text.text[0]
                      ? risen * rp_smoothstep(TOAST_SECONDS, TOAST_SECONDS - FADE_SECONDS, age)
                      : 0;
    bool is_low = page->pane->area.height < RP_ROOMY_PANE_HEIGHT;
    rp_rect room = room_for_words(page, hint_height * size->hint);

    ui->opacity = opacity * (1 - page->desk->motion.wheel) * (is_low ? 1 - shown : 1);
    if (is_played && page->hud->hint)
        draw_hint(page, room);
    rp_vec2 at = rp_rect_centre(room);
    if (!is_low)
        at.y = room.y - page->layout.margin - toast_height * size->toast / 2;
    at.y += ui->reduced_motion ? 0 : TOAST_RISE * (1 - risen);
    ui->opacity = opacity * shown;
    if (shown > 0)
        rp_ui_pill(ui, at, toast->text.text,
                   (rp_text_style){.size = size->toast,
                                   .ink = RP_INK_DARK,
                                   .width = room.width - 2 * size->toast},
                   RP_INK_TEXT);
    ui->opacity = opacity;
}

void rp_command_draw(rp_command_desk *desk, const rp_stage *stage, const rp_pane *pane,
                     const rp_command_hud *hud, rp_ui *ui)
{
    rp_hud_motion *motion = &desk->motion;
    rp_hud_page page = {.ui = ui, .desk = desk, .hud = hud, .pane = pane};
    page.is_touch = pane->is_played && rp_controls_family(pane->controls) == RP_FAMILY_TOUCH;
    page.layout = rp_hud_lay_out(hud, pane->area, page.is_touch);
    page.seconds = rp_max(stage->clock - motion->clock, stage->seconds); /* some go undrawn */
    page.easing = motion->has_begun && !ui->reduced_motion ? rp_ease(EASING_RATE, page.seconds) : 1;
    motion->clock = stage->clock;
    motion->has_begun = true;

    if (pane->is_played)
        rp_hud_draw_pointing(&page);
    draw_panel(&page);
    if (pane->is_played)
        draw_tiles(&page);
    rp_hud_ease(&page, &motion->wheel, desk->picking.is_open);
    draw_words(&page, pane->is_played);
    if (pane->is_played)
        rp_hud_draw_wheel(&page);
}
