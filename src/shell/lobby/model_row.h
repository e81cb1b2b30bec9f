/* The start menu's row for a game's own kind of model. It is there only if someone has one. */
#ifndef RP_SHELL_MODEL_ROW_H
#define RP_SHELL_MODEL_ROW_H

#include "shell/lobby/rows.h"

/* In a game with no such row, gives the players the models that they last chose, or the flag's.
 * A cup's rounds need them, and so may a host whose game is not known yet. */
void rp_model_row_borrow(rp_shell *shell);

/* Looks for them, the first time that it is called for a game. */
void rp_model_row_prepare(rp_shell *shell);
void rp_model_row_add(rp_rows *rows, const rp_shell *shell, int player);
void rp_model_row_step(rp_shell *shell, int player, int step);

#endif
