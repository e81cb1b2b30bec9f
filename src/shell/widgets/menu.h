/* A column of buttons that any device, or the pointer, can work. */
#ifndef RP_SHELL_MENU_H
#define RP_SHELL_MENU_H

#include "rumpus/ui.h"
#include "shell/couch/couch.h"

enum { RP_MAX_MENU_ITEMS = 18, RP_NOTHING_CHOSEN = -1 };

typedef struct rp_menu_item {
    int id;
    rp_label label;
    const char *shortcut; /* a prompt, or NULL */
    bool ends_in_count;   /* which stays when the label is cut short */
    bool has_value;       /* which left and right change */
    rp_label value;
} rp_menu_item;

typedef struct rp_menu {
    int count, cursor;
    rp_menu_item items[RP_MAX_MENU_ITEMS];
    int step;          /* of the item last chosen: -1 or 1 if it has a value, and else 0 */
    float most_height; /* its rows shrink to fit; 0: they never do */
    bool unlit;        /* the focus is elsewhere */
    float highlight;   /* glides after the cursor */
    rp_rect area;      /* set by rp_menu_place */
} rp_menu;

void rp_menu_add(rp_menu *menu, int id, const char *label, const char *shortcut);
float rp_menu_height(const rp_menu *menu);
void rp_menu_place(rp_menu *menu, float x, float y, float width);

/* The id of the item that was chosen in this frame, or RP_NOTHING_CHOSEN. */
int rp_menu_update(rp_menu *menu, const rp_couch *couch, rp_rect screen, float seconds);
void rp_menu_draw(const rp_menu *menu, const rp_couch *couch, rp_ui *ui);

/* Whether the pointer is over a box. */
bool rp_pointer_is_over(const rp_pointer *pointer, rp_rect screen, rp_rect box);

#endif
