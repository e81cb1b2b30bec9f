/* Rows of equal cells across a card: its tabs, and the prompts along its foot. */
#ifndef RP_SHELL_STRIP_H
#define RP_SHELL_STRIP_H

#include "shell/widgets/menu.h"

enum { RP_MAX_STRIP_CELLS = 12 };

typedef struct rp_tabs {
    int count, chosen;
    const char *titles[RP_MAX_STRIP_CELLS];
    rp_rect box;
} rp_tabs;

/* Turns by `step`, or to a tab that was clicked. True if another is chosen now. */
bool rp_tabs_update(rp_tabs *tabs, int step, const rp_pointer *pointer, rp_rect screen);
/* `menu` gives the buttons that turn them; NULL if there are none. */
void rp_tabs_draw(const rp_tabs *tabs, rp_ui *ui, bool has_cursor, const rp_controls *menu);

/* Each prompt is also a button for the pointer. */
typedef struct rp_footer {
    int count;
    struct {
        rp_menu_action action;
        const char *label;
    } prompts[RP_MAX_STRIP_CELLS];
    rp_rect box;
} rp_footer;

void rp_footer_add(rp_footer *footer, rp_menu_action action, const char *label);
bool rp_footer_clicked(const rp_footer *footer, rp_menu_action action, const rp_pointer *pointer,
                       rp_rect screen);
void rp_footer_draw(const rp_footer *footer, rp_ui *ui, const rp_controls *menu);

/* One of `count` equal columns. */
rp_rect rp_rect_column(rp_rect box, int index, int count);

#endif
