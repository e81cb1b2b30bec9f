/* The list of results, with its notes, above or beside the screen's menu. */
#ifndef RP_SHELL_RESULTS_CARD_H
#define RP_SHELL_RESULTS_CARD_H

#include "shell/match/rivals.h"

typedef struct rp_results_card {
    rp_rect box;
    rp_rect menu_box; /* beside a list that leaves the menu no room; otherwise of no size */
    float row_height, stat_width;
    float pick_width; /* of the column for the game's first pick; 0: there is none */
    rp_rivals rivals;
    int stat_count, stats[RP_MAX_STATS]; /* those with a column: they have a title, and a value */
} rp_results_card;

rp_vec2 rp_results_least_room(const rp_shell *shell);
rp_rect rp_results_toast_room(const rp_shell *shell); /* over the card, or else beside it */
/* Places the menu too. */
rp_results_card rp_results_card_place(rp_shell *shell);
void rp_results_card_draw(const rp_shell *shell, const rp_results_card *card);

/* pair.c */
float rp_results_pair_height(const rp_results_card *card);
void rp_results_pair_draw(const rp_shell *shell, const rp_results_card *card, float top);

#endif
