#include "shell/widgets/strip.h"

#include <assert.h>

static const float TURN_ROOM = 36, MOST_PROMPT_WIDTH = 152, TEXT_SIZE = 17, RADIUS = 8;

rp_rect rp_rect_column(rp_rect box, int index, int count)
{
    return (rp_rect){box.x + index * box.width / count, box.y, box.width / count, box.height};
}

static rp_rect tab_box(const rp_tabs *tabs, int index)
{
    return rp_rect_column(rp_rect_inset(tabs->box, TURN_ROOM, 0), index, tabs->count);
}

bool rp_tabs_update(rp_tabs *tabs, int step, const rp_pointer *pointer, rp_rect screen)
{
    int before = tabs->chosen;
    tabs->chosen = (before + step + tabs->count) % tabs->count;
    for (int i = 0; pointer->clicked && i < tabs->count; i++)
        if (rp_pointer_is_over(pointer, screen, tab_box(tabs, i)))
            tabs->chosen = i;
    return tabs->chosen != before;
}

void rp_tabs_draw(const rp_tabs *tabs, rp_ui *ui, bool has_cursor, const rp_controls *menu)
{
    rp_rect box = tabs->box;
    float middle = rp_rect_centre(box).y;
    rp_ui_box(ui, rp_rect_inset(box, TURN_ROOM, 0), RADIUS, RP_INK_TRACK);
    rp_ui_box(ui, tab_box(tabs, tabs->chosen), RADIUS, has_cursor ? RP_INK_GOLD : RP_INK_TEXT);
    for (int i = 0; i < tabs->count; i++)
        rp_ui_text(ui, rp_rect_centre(tab_box(tabs, i)), tabs->titles[i],
                   (rp_text_style){.size = TEXT_SIZE,
                                   .ink = i == tabs->chosen ? RP_INK_DARK : RP_INK_QUIET,
                                   .align = RP_ALIGN_CENTRE,
                                   .width = tab_box(tabs, i).width - 4});
    if (!menu)
        return;
    rp_text_style style = {.size = TEXT_SIZE, .prompts = menu};
    rp_ui_text(ui, (rp_vec2){box.x, middle}, "{previous_tab}", style);
    style.align = RP_ALIGN_RIGHT;
    rp_ui_text(ui, (rp_vec2){box.x + box.width, middle}, "{next_tab}", style);
}

void rp_footer_add(rp_footer *footer, rp_menu_action action, const char *label)
{
    assert(footer->count < RP_MAX_STRIP_CELLS);
    footer->prompts[footer->count].action = action;
    footer->prompts[footer->count++].label = label;
}

/* From the right, so that the last stays put as others come and go. */
static rp_rect prompt_box(const rp_footer *footer, int index)
{
    rp_rect box = footer->box;
    float width = rp_min(box.width / footer->count, MOST_PROMPT_WIDTH);
    return (rp_rect){box.x + box.width - (footer->count - index) * width, box.y, width, box.height};
}

bool rp_footer_clicked(const rp_footer *footer, rp_menu_action action, const rp_pointer *pointer,
                       rp_rect screen)
{
    for (int i = 0; pointer->clicked && i < footer->count; i++)
        if (footer->prompts[i].action == action &&
            rp_pointer_is_over(pointer, screen, prompt_box(footer, i)))
            return true;
    return false;
}

void rp_footer_draw(const rp_footer *footer, rp_ui *ui, const rp_controls *menu)
{
    for (int i = 0; i < footer->count; i++) {
        rp_rect box = rp_rect_inset(prompt_box(footer, i), 2, 0);
        rp_ui_box(ui, box, RADIUS, RP_INK_TRACK);
        rp_ui_text(ui, rp_rect_centre(box),
                   rp_label_of("{%s} %s", rp_menu_actions[footer->prompts[i].action].id,
                               footer->prompts[i].label)
                       .text,
                   (rp_text_style){.size = TEXT_SIZE - 1,
                                   .align = RP_ALIGN_CENTRE,
                                   .width = box.width - RADIUS,
                                   .prompts = menu});
    }
}
