#include "shell/menu.h"

#include "ui/canvas.h"
#include <assert.h>

static const float ROW_HEIGHT = 48, PADDING = 16, TEXT_SIZE = 24;
static const float GLIDE_RATE = 24; /* per second */

void rp_menu_add(rp_menu *menu, int id, const char *label, const char *shortcut)
{
    assert(menu->count < RP_MAX_MENU_ITEMS);
    menu->items[menu->count++] =
        (rp_menu_item){.id = id, .label = rp_label_of("%s", label), .shortcut = shortcut};
}

float rp_menu_height(const rp_menu *menu)
{
    return menu->count * ROW_HEIGHT;
}

void rp_menu_place(rp_menu *menu, float x, float y, float width)
{
    menu->area = (rp_rect){x, y, width, rp_menu_height(menu)};
}

static rp_rect row_box(const rp_menu *menu, float row)
{
    return (rp_rect){menu->area.x, menu->area.y + row * ROW_HEIGHT, menu->area.width, ROW_HEIGHT};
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

    const rp_pointer *pointer = &couch->devices.pointer;
    for (int row = 0; row < menu->count && (pointer->moved || pointer->clicked); row++) {
        if (rp_pointer_is_over(pointer, screen, row_box(menu, row))) {
            menu->cursor = row;
            chosen |= pointer->clicked;
        }
    }
    menu->highlight = rp_mix(menu->highlight, menu->cursor, rp_ease(GLIDE_RATE, seconds));
    return chosen ? menu->items[menu->cursor].id : RP_NOTHING_CHOSEN;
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
        if (lit)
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
