/* The panel, the buttons, and the order of the whole. */
#include "command/hud_parts.h"

static const float EASING_RATE = 22, BAR_RATE = 10; /* a second */
static const float LABEL_OVER_BAR = 0.85f;          /* of its letters */
static const rp_ink HOVERED = 0x34425fe6u, PRESSED = 0x55668cf2u;

/* Sizes, in points. */
typedef struct lettering {
    float title, line, gauge_label, bar;
    float icon, icon_drop, label, label_drop, prompt, prompt_drop, corner;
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
                                .prompt_drop = 4,
                                .corner = 16};
static const lettering COMPACT = {.title = 16,
                                  .line = 13,
                                  .gauge_label = 48,
                                  .bar = 6,
                                  .icon = 21,
                                  .icon_drop = 15,
                                  .label = 12,
                                  .label_drop = 34,
                                  .prompt = 13,
                                  .prompt_drop = 5,
                                  .corner = 10};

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
        rp_rect bar = {row.x, row.y + row.height - 1.25f * size->bar, row.width, size->bar};
        if (rp_hud_is_gauge(line)) {
            style.width = size->gauge_label;
            float taken = style.width + size->bar / 2;
            bar = (rp_rect){row.x + taken, at.y - size->bar / 2, row.width - taken, size->bar};
        } else {
            at.y = bar.y - LABEL_OVER_BAR * size->line;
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
                               .ink = page->hud->title_ink ? page->hud->title_ink : RP_INK_GOLD,
                               .width = layout->title.width});
    for (int i = 0; i < layout->line_count; i++)
        draw_line(page, i);
}

static bool is_pressed(const rp_command_desk *desk, const rp_hud_layout *layout, int tile)
{
    for (const rp_screen_contact *each = desk->contacts; each < desk->contacts + RP_CONTACT_COUNT;
         each++)
        if (each->use == RP_CONTACT_TILE && each->tile == tile &&
            rp_hud_tile_at(layout, each->at) == tile)
            return true;
    return false;
}

/* On a dark tab, as a D-pad's pale arms are lost on the scene. */
static void draw_prompt(const rp_hud_page *page, const char *prompt, rp_vec2 at, float room)
{
    const float tab_height = 1.55f, edge = 2; /* of its letters, and points */
    rp_text_style style = {.size = lettering_of(page)->prompt,
                           .align = RP_ALIGN_CENTRE,
                           .width = room,
                           .prompts = page->pane->controls};
    float width = rp_ui_text_width(page->ui, prompt, style), height = tab_height * style.size;
    if (width == 0 || page->ui->no_prompts)
        return;
    rp_ui_box(page->ui, rp_rect_inset((rp_rect){at.x, at.y, 0, 0}, -width / 2 - edge, -height / 2),
              height / 3, RP_INK_DARK);
    rp_ui_text(page->ui, at, prompt, style);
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
    rp_vec2 foot = {tile.x + tile.width / 2, tile.y + tile.height + size->prompt_drop};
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
        draw_prompt(page, item->prompt, foot, tile.width);
}

static void draw_tiles(const rp_hud_page *page)
{
    const rp_command_item queue = {"Queue", RP_SYMBOL_QUEUE, .is_on = page->desk->is_queueing};
    for (int i = 0; i < page->layout.tile_count; i++)
        draw_tile(page, i, i < page->layout.button_count ? &page->hud->buttons[i] : &queue);
}

/* What the wheel lies over gives way to it. */
static float opacity_under_wheel(const rp_hud_page *page, rp_rect part)
{
    const rp_order_wheel *wheel = &page->desk->picking.wheel;
    rp_vec2 nearest = {rp_clamp(wheel->centre.x, part.x, part.x + part.width),
                       rp_clamp(wheel->centre.y, part.y, part.y + part.height)};
    return rp_distance2d(nearest, wheel->centre) < wheel->rim ? 1 - page->desk->motion.wheel : 1;
}

void rp_command_desk_draw(rp_command_desk *desk, const rp_stage *stage, const rp_pane *pane,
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

    ui->wheel = rp_hud_ease(&page, &motion->wheel, pane->is_played && desk->picking.is_open);

    float opacity = ui->opacity;
    if (pane->is_played)
        rp_hud_draw_pointing(&page);
    ui->opacity = opacity * opacity_under_wheel(&page, page.layout.panel);
    draw_panel(&page);
    ui->opacity = opacity * opacity_under_wheel(&page, page.layout.bar);
    if (pane->is_played)
        draw_tiles(&page);
    ui->opacity = opacity * (1 - motion->wheel);
    rp_hud_draw_words(&page);
    ui->opacity = opacity;
    rp_hud_draw_wheel(&page);
}
