/* A card of tabs and scrolling rows, with a line of help and a footer. Any device can work it, and
 * so can the pointer. Its screen says what the rows hold. */
#ifndef RP_SHELL_SHEET_H
#define RP_SHELL_SHEET_H

#include "shell/widgets/strip.h"

enum { RP_ON_TABS = -1 };
enum { RP_SHEET_LEAST_WIDTH = 480, RP_SHEET_LEAST_HEIGHT = 360 }; /* points */

typedef struct rp_sheet {
    const char *title;
    rp_tabs tabs;
    rp_footer footer;
    int row_count;
    int cursor;     /* a row, or RP_ON_TABS */
    bool has_toast; /* which may take the help's place */
                    /* Set by rp_sheet_place. */
    rp_rect screen, card, rows;
    int first_shown, shown;
} rp_sheet;

/* Makes it tall enough for that many rows if the screen is, and scrolls to the cursor. */
void rp_sheet_place(rp_sheet *sheet, rp_rect screen, int most_rows);
/* Moves the cursor and turns the tabs. True if it turned them. */
bool rp_sheet_update(rp_sheet *sheet, const rp_couch *couch);

/* In this frame: by any device, or by a click on the action's prompt. */
bool rp_sheet_pressed(const rp_sheet *sheet, const rp_couch *couch, rp_menu_action action);
/* 1 for right and -1 for left, on a row. */
int rp_sheet_sideways(const rp_sheet *sheet, const rp_couch *couch);

rp_rect rp_sheet_row(const rp_sheet *sheet, int row);
/* Above the tabs if there is room, or else in place of the help. */
rp_rect rp_sheet_toast_room(const rp_sheet *sheet);
int rp_sheet_rows_end(const rp_sheet *sheet); /* one past the last that is shown */

/* All but the rows. The help is plain text. */
void rp_sheet_draw(const rp_sheet *sheet, const rp_couch *couch, rp_ui *ui, const char *help,
                   rp_ink help_ink);

/* Less of the scene shows through it than through other cards, as its text is smaller. */
void rp_sheet_draw_card(rp_ui *ui, rp_rect card);
/* A value between two arrows; an arrow is left out where there is no further to go. */
void rp_sheet_draw_choice(rp_ui *ui, rp_rect box, const char *value, bool has_less, bool has_more,
                          rp_ink ink);

#endif
