/* Where the start menu's parts stand. A larger interface leaves fewer points: the empty seats then
 * share one narrow card, and the lists scroll. */
#ifndef RP_SHELL_LOBBY_LAYOUT_H
#define RP_SHELL_LOBBY_LAYOUT_H

#include "shell/lobby/rows.h"

/* For its rp_screen. */
rp_vec2 rp_lobby_least_room(const rp_shell *shell);
rp_rect rp_lobby_toast_room(const rp_shell *shell);

/* The most that the heading may take. A brief one has two lines, not three; online, each has one
 * more. */
rp_rect rp_lobby_heading(const rp_shell *shell);
bool rp_lobby_heading_is_brief(const rp_shell *shell);

/* The list of everyone online, down one column after another. */
typedef struct rp_roster_layout {
    rp_rect card, first_seat;
    int rows; /* 0: there is no list, or in a larger interface no room for it */
} rp_roster_layout;

rp_roster_layout rp_lobby_roster(const rp_shell *shell);
int rp_lobby_roster_length(const rp_shell *shell); /* it leaves out the CPUs of a large field */
rp_rect rp_lobby_clear(const rp_shell *shell); /* between the heading, the cards and the panel */
float rp_lobby_panel_left(const rp_shell *shell);

/* The match's seat that a player's card stands for, or RP_NO_SEAT if the room has given it none.
 * Beside a lone player in a game for two, the empty card stands for the other seat. */
int rp_lobby_seat_of_card(const rp_shell *shell, int player);
/* A seat that there is no room for has a card of no width. */
rp_rect rp_lobby_card(const rp_shell *shell, int player);
/* Gives the rows their boxes, with the player's cursor in view. */
void rp_lobby_place_rows(const rp_shell *shell, int player, rp_rows *rows);

#endif
