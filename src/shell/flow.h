/* The ways from one screen to another. */
#ifndef RP_SHELL_FLOW_H
#define RP_SHELL_FLOW_H

#include "shell/shell.h"

void rp_shell_show(rp_shell *shell, const rp_screen *screen);
/* Shows a screen from which rp_shell_go_back returns to this one, with its cursor as it was. */
void rp_shell_open_over(rp_shell *shell, const rp_screen *screen);
void rp_shell_go_back(rp_shell *shell);
float rp_shell_screen_age(const rp_shell *shell); /* seconds */

/* Makes it the game in hand, with default choices; levels are as for rp_choices_open. False if that
 * ended the program. */
bool rp_shell_take_game(rp_shell *shell, const rp_view *view, const rp_levels *levels);
/* The same, with last time's choices and the same players, unless it is in hand already. */
bool rp_shell_turn_to(rp_shell *shell, const rp_game *game);
/* Brings back what was chosen last time. */
void rp_shell_recall_choices(rp_shell *shell);
void rp_shell_save_choices(rp_shell *shell);

int rp_shell_local_seats(const rp_shell *shell); /* that the game has for this screen's players */
/* Whether the game is for exactly two, so that the start menu asks who faces whom. */
bool rp_shell_is_head_to_head(const rp_shell *shell);
/* How many of those at the start menu will play. */
int rp_shell_entrants(const rp_shell *shell);

int rp_shell_people(const rp_shell *shell); /* those, and the ones at other machines */

/* The level in hand: the one chosen, or for a guest the host's. NULL if the game has none. */
const rp_level *rp_shell_level(const rp_shell *shell);
/* Its stop on this machine's tour; -1 if there is none of its shape. */
int rp_shell_stop(const rp_shell *shell);

/* Replaces the session, in the game in hand. It fills in the view, the renderer and the controls.
 */
void rp_shell_open_session(rp_shell *shell, const rp_session_desc *wanted);
/* The same, but a failure is the caller's, and leaves no session. */
bool rp_shell_try_session(rp_shell *shell, const rp_session_desc *wanted, rp_error *error);
/* Of the next match, if it is played here. */
void rp_shell_chosen_setup(const rp_shell *shell, rp_setup *setup);
/* Builds the scene that the choices or the room make, with its people lined up. */
void rp_shell_line_up(rp_shell *shell);
bool rp_shell_is_lined_up(const rp_shell *shell);

void rp_shell_go_to_title(rp_shell *shell);
void rp_shell_go_to_lobby(rp_shell *shell);
void rp_shell_start_match(rp_shell *shell);
/* Starts an endless match again, if somebody has joined or its two hours are nearly up. */
void rp_shell_renew(rp_shell *shell);
bool rp_shell_has_next_level(const rp_shell *shell);
void rp_shell_start_next_level(rp_shell *shell);
/* Whether every player here is done, and the match could be played to its end at once. */
bool rp_shell_can_skip(const rp_shell *shell);
/* Writes it to standard output, if the flags ask for that. */
void rp_shell_print(const rp_shell *shell, const rp_result *result);
/* Reports the result as the flags ask, and shows it unless a menu is up. */
void rp_shell_end_match(rp_shell *shell);
/* From the pause menu or the how-to-play sheet, back to what was under it. */
void rp_shell_resume(rp_shell *shell);

const char *rp_shell_again_label(const rp_shell *shell);

/* The how-to-play sheet of the match in hand. It is due until it has been seen once. */
const rp_how_to_card *rp_how_to_cards(const rp_shell *shell);
void rp_how_to_draw_card(const rp_shell *shell, int index, rp_rect box);
bool rp_how_to_is_due(const rp_shell *shell);
void rp_how_to_mark_seen(rp_shell *shell);

#endif
