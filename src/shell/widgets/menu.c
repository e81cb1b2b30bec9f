#include "shell/widgets/menu.h"

#include "shell/widgets/strip.h"
#include "ui/canvas.h"
#include "ui/prompt_art.h"
#include <assert.h>

static const float ROW_HEIGHT = 48, PADDING = 16, TEXT_SIZE = 24;
static const float VALUE_SHARE = 0.52f, VALUE_SIZE = 20, ARROW_RADIUS = 7;
static const float GLIDE_RATE = 24; /* per second */

void rp_menu_add(rp_menu *menu, int id, const char *label, const char *shortcut)
{
    assert(menu->count < RP_MAX_MENU_ITEMS);
    menu->items[menu->count++] =
        (rp_menu_item){.id = id, .label = rp_label_of("%s", label), .shortcut = shortcut};
}

static float row_height(const rp_menu *menu)
{
    return menu->most_height > 0 ? rp_min(menu->most_height / menu->count, ROW_HEIGHT) : ROW_HEIGHT;
}

float rp_menu_height(const rp_menu *menu)
{
    return menu->count * row_height(menu);
}

void rp_menu_place(rp_menu *menu, float x, float y, float width)
{
    menu->area = (rp_rect){x, y, width, rp_menu_height(menu)};
}

static rp_rect row_box(const rp_menu *menu, float row)
{
    float height = row_height(menu);
    return (rp_rect){menu->area.x, menu->area.y + row * height, menu->area.width, height};
}

/* With an arrow at each end. */
static rp_rect value_box(rp_rect row)
{
    float width = row.width * VALUE_SHARE;
    return (rp_rect){row.x + row.width - width, row.y, width, row.height};
}

bool rp_pointer_is_over(const rp_pointer *pointer, rp_rect screen, rp_rect box)
{
    float x = pointer->at.x * screen.width - box.x, y = pointer->at.y * screen.height - box.y;
    return x >= 0 && x < box.width && y >= 0 && y < box.height;
}

int rp_menu_update(rp_menu *menu, const rp_couch *couch, rp_rect screen, float seconds)
{
    int step = rp_couch_any_pressed(couch, RP_MENU_DOWN) - rp_couch_any_pressed(couch, RP_MENU_UP);
    menu->cursor = (menu->cursor + step + menu->count) % menu->count;
    bool chosen = rp_couch_any_pressed(couch, RP_MENU_ACCEPT);
    int sideways =
        rp_couch_any_pressed(couch, RP_MENU_RIGHT) - rp_couch_any_pressed(couch, RP_MENU_LEFT);

    const rp_pointer *pointer = &couch->devices.pointer;
    for (int row = 0; row < menu->count && (pointer->moved || pointer->clicked); row++) {
        if (rp_pointer_is_over(pointer, screen, row_box(menu, row))) {
            menu->cursor = row;
            chosen |= pointer->clicked;
            rp_rect back = value_box(row_box(menu, row));
            back.width /= 3;
            if (pointer->clicked && rp_pointer_is_over(pointer, screen, back))
                sideways = -1;
        }
    }
    menu->step = !menu->items[menu->cursor].has_value ? 0 : sideways ? sideways : chosen;
    chosen |= menu->step != 0;
    menu->highlight = rp_mix(menu->highlight, menu->cursor, rp_ease(GLIDE_RATE, seconds));
    return chosen ? menu->items[menu->cursor].id : RP_NOTHING_CHOSEN;
}

/* Returns the width that it takes from the label. */
static float draw_value(rp_ui *ui, const rp_menu_item *item, rp_rect row, bool lit)
{
    rp_rect box = value_box(row);
    rp_vec2 centre = rp_rect_centre(box);
    float reach = box.width / 2 - PADDING - ARROW_RADIUS / 2;
    rp_ink arrows = lit ? RP_INK_DARK : RP_INK_QUIET;
    rp_ui_arrow(ui, (rp_vec2){centre.x - reach, centre.y}, ARROW_RADIUS, RP_TILT_LEFT, arrows);
    rp_ui_arrow(ui, (rp_vec2){centre.x + reach, centre.y}, ARROW_RADIUS, RP_TILT_RIGHT, arrows);
    rp_ui_text(ui, centre, item->value.text,
               (rp_text_style){.size = VALUE_SIZE,
                               .ink = lit ? RP_INK_DARK : RP_INK_GOLD,
                               .align = RP_ALIGN_CENTRE,
                               .width = 2 * (reach - 2 * ARROW_RADIUS)});
    return box.width - 1.5f * PADDING;
}

void rp_menu_draw(const rp_menu *menu, const rp_couch *couch, rp_ui *ui)
{
    float highlight = ui->reduced_motion ? menu->cursor : menu->highlight;
    if (!menu->unlit)
        rp_ui_box(ui, row_box(menu, highlight), PADDING - 4, RP_INK_GOLD);
    for (int row = 0; row < menu->count; row++) {
        const rp_menu_item *item = &menu->items[row];
        rp_rect box = row_box(menu, row);
        bool lit = !menu->unlit && fabsf(highlight - row) < 0.5f;
        float middle = box.y + box.height / 2, taken = 0;
        if (item->shortcut && !lit)
            taken =
                rp_ui_text(ui, (rp_vec2){box.x + box.width - PADDING, middle}, item->shortcut,
                           (rp_text_style){.align = RP_ALIGN_RIGHT,
                                           .prompts = rp_couch_shortcuts(couch, couch->last_used)});
        if (item->has_value)
            taken = draw_value(ui, item, box, lit);
        else if (lit)
            taken = rp_ui_text(ui, (rp_vec2){box.x + box.width - PADDING, middle}, "{accept}",
                               (rp_text_style){.align = RP_ALIGN_RIGHT,
                                               .prompts = rp_couch_menu(couch, couch->last_used)});
        rp_text_style style = {.size = TEXT_SIZE,
                               .ink = lit ? RP_INK_DARK : RP_INK_TEXT,
                               .width = box.width - taken - 2.5f * PADDING};
        rp_label label =
            item->ends_in_count ? rp_ui_keep_last_word(ui, item->label.text, style) : item->label;
        rp_ui_text(ui, (rp_vec2){box.x + PADDING, middle}, label.text, style);
    }
}
