#include "command/hud_layout.h"

#include "base/text.h"

/* In points. */
typedef struct measures {
    float margin, padding, gap;
    float panel_width, title, line, bar;
    float tile_width, tile_height, prompt_drop;
    float stick_radius;
} measures;

static const measures ROOMY = {.margin = 16,
                               .padding = 16,
                               .gap = 8,
                               .panel_width = 272,
                               .title = 32,
                               .line = 24,
                               .bar = 14,
                               .tile_width = 88,
                               .tile_height = 72,
                               .prompt_drop = 14,
                               .stick_radius = 64};
static const measures COMPACT = {.margin = 8,
                                 .padding = 10,
                                 .gap = 4,
                                 .panel_width = 208,
                                 .title = 22,
                                 .line = 18,
                                 .bar = 10,
                                 .tile_width = 72,
                                 .tile_height = 48,
                                 .prompt_drop = 13,
                                 .stick_radius = 40};
static const float ROOMY_WIDTH = 800, FINGERTIP = 44; /* points */
static const float STICK_REACH = 1.4f; /* of its radius: a thumb lands without looking */
enum { MOST_GAUGE_LETTERS = 8 };

int rp_command_item_count(const rp_command_item *items, int most)
{
    int count = 0;
    while (count < most && items[count].label)
        count++;
    return count;
}

bool rp_hud_is_gauge(const rp_panel_line *line)
{
    int letters = 0;
    for (const char *rest = line->text.text; *rest; letters++)
        rp_utf8_next(&rest);
    return line->has_bar && letters <= MOST_GAUGE_LETTERS;
}

/* In a low pane, gauges stand two abreast. */
static void lay_out_panel(rp_hud_layout *layout, const rp_command_hud *hud, rp_rect pane,
                          const measures *size)
{
    rp_rect panel = {pane.x + size->margin, pane.y + size->margin, size->panel_width, 0};
    rp_rect row = {panel.x + size->padding, panel.y + 0.75f * size->padding,
                   panel.width - 2 * size->padding, hud->title.text[0] ? size->title : 0};
    layout->title = row;
    bool awaits_partner = false;
    for (int i = 0; i < RP_MAX_PANEL_LINES && hud->lines[i].text.text[0]; i++) {
        const rp_panel_line *line = &hud->lines[i];
        bool is_gauge = rp_hud_is_gauge(line);
        if (is_gauge && awaits_partner) {
            rp_rect *left = &layout->lines[i - 1];
            left->width = (row.width - 2 * size->gap) / 2;
            layout->lines[i] = *left;
            layout->lines[i].x += row.width - left->width;
            awaits_partner = false;
        } else {
            row.y += row.height;
            row.height = size->line + (line->has_bar && !is_gauge ? size->bar : 0);
            layout->lines[i] = row;
            awaits_partner = is_gauge && pane.height < RP_ROOMY_PANE_HEIGHT;
        }
        layout->line_count++;
    }
    panel.height = row.y + row.height + 0.75f * size->padding - panel.y;
    if (row.height > 0)
        layout->panel = panel;
}

/* In as few rows as leave each tile wide enough for a finger. */
static void lay_out_tiles(rp_hud_layout *layout, rp_rect pane, const measures *size, float drop)
{
    int count = layout->tile_count;
    float middle = pane.x + pane.width / 2, bottom = pane.y + pane.height - size->margin;
    layout->bar = (rp_rect){middle, bottom, 0, 0};
    if (count == 0)
        return;
    float room = pane.width - 2 * size->margin + size->gap;
    int most_abreast = rp_max_int((int)(room / (FINGERTIP + size->gap)), 1);
    int rows = (count + most_abreast - 1) / most_abreast, abreast = (count + rows - 1) / rows;
    float across = floorf(rp_min(size->tile_width + size->gap, room / abreast));
    float down = size->tile_height + drop + size->gap;
    rp_rect bar = {.width = abreast * across - size->gap, .height = rows * down - size->gap};
    bar.x = middle - bar.width / 2;
    bar.y = bottom - bar.height;
    for (int i = 0; i < count; i++) {
        int row = i / abreast, gaps = abreast - rp_min_int(count - row * abreast, abreast);
        layout->tiles[i] = (rp_rect){bar.x + (i % abreast + gaps / 2.0f) * across,
                                     bar.y + row * down, across - size->gap, size->tile_height};
    }
    layout->bar = bar;
}

/* Beside the buttons if there is room, and else above them. */
static void lay_out_stick(rp_hud_layout *layout, rp_rect pane, const measures *size)
{
    float reach = STICK_REACH * size->stick_radius;
    layout->stick_radius = size->stick_radius;
    layout->stick =
        (rp_vec2){pane.x + size->margin + reach, pane.y + pane.height - size->margin - reach};
    if (layout->stick.x + reach > layout->bar.x)
        layout->stick.y = layout->bar.y - reach;
}

bool rp_command_is_compact(rp_rect pane)
{
    return pane.width < ROOMY_WIDTH || pane.height < RP_ROOMY_PANE_HEIGHT;
}

rp_hud_layout rp_hud_lay_out(const rp_command_hud *hud, rp_rect pane, bool is_touch)
{
    rp_hud_layout layout = {.is_compact = rp_command_is_compact(pane),
                            .button_count =
                                rp_command_item_count(hud->buttons, RP_MAX_PICTURE_BUTTONS)};
    const measures *size = layout.is_compact ? &COMPACT : &ROOMY;
    layout.margin = size->margin;
    layout.tile_count = layout.button_count + (is_touch && hud->offers_queue);
    lay_out_panel(&layout, hud, pane, size);
    lay_out_tiles(&layout, pane, size, is_touch ? 0 : size->prompt_drop);
    if (is_touch && hud->has_thumb_stick)
        lay_out_stick(&layout, pane, size);
    return layout;
}

/* The gap between two tiles is shared between them, and a prompt is a part of its tile. */
int rp_hud_tile_at(const rp_hud_layout *layout, rp_vec2 at)
{
    const measures *size = layout->is_compact ? &COMPACT : &ROOMY;
    for (int i = layout->tile_count - 1; i >= 0; i--) {
        rp_rect tile = layout->tiles[i];
        if (rp_rect_holds((rp_rect){tile.x - size->gap / 2, tile.y, tile.width + size->gap,
                                    tile.height + size->prompt_drop},
                          at))
            return i;
    }
    return RP_NO_ITEM;
}

bool rp_hud_is_on_stick(const rp_hud_layout *layout, rp_vec2 at)
{
    return rp_distance2d(layout->stick, at) < STICK_REACH * layout->stick_radius;
}

bool rp_hud_covers(const rp_hud_layout *layout, rp_vec2 at)
{
    return rp_rect_holds(layout->panel, at) || rp_rect_holds(layout->bar, at) ||
           rp_hud_tile_at(layout, at) != RP_NO_ITEM || rp_hud_is_on_stick(layout, at);
}
