/* What the cup's screens have in common. */
#ifndef RP_SHELL_CUP_CARDS_H
#define RP_SHELL_CUP_CARDS_H

#include "shell/shell.h"

#define RP_CUP_MARGIN 16.0f /* points */
#define RP_CUP_FOOTER 64.0f /* points along the bottom, for the prompt */
#define RP_CUP_ROW 48.0f    /* points, of a table */

/* Lets spare pads take over, and opens the pause menu. False if it has. */
bool rp_cup_mind_couch(rp_shell *shell);
/* The same, and hears who is ready. Without `each`, anyone speaks for the whole couch. */
void rp_cup_hear_couch(rp_shell *shell, bool each);

const rp_controls *rp_cup_prompts(const rp_shell *shell);
/* How to go on, or else whom it waits for; and the seconds that are left. */
void rp_cup_draw_footer(const rp_shell *shell, const char *action);
/* Big letters, over a line on a patch. */
void rp_cup_draw_heading(const rp_shell *shell, rp_vec2 middle, float width, const char *title,
                         const char *line);
rp_label rp_cup_round_label(const rp_cup *cup, int round); /* "Round 2 of 5" */
rp_label rp_cup_bracket_news(const rp_cup *cup);           /* "Final: Pip against Juno" */

typedef struct rp_cup_row {
    int seat;
    int place;       /* 0: it has none yet */
    rp_label note;   /* small, before the figure */
    rp_ink note_ink; /* 0: quiet */
    rp_label figure;
    float share; /* of the row that its colour fills */
} rp_cup_row;

void rp_cup_draw_row(const rp_shell *shell, rp_rect box, const rp_cup_row *row);
/* Of a table with that many rows, at the right of the screen and centred above `bottom`. */
rp_rect rp_cup_table_card(const rp_shell *shell, int rows, float bottom);
void rp_cup_draw_table_card(rp_ui *ui, rp_rect card, const char *title, const char *aside);
rp_rect rp_cup_table_row(rp_rect card, float rank); /* from 0 */

void rp_cup_draw_trophy(rp_ui *ui, rp_vec2 centre, float height);
rp_rect rp_cup_toast_room(const rp_shell *shell);

#endif
