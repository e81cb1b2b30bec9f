/* A game's own rows in the pause menu. Their ids there are their indices, from `first_id`. */
#ifndef RP_SHELL_PAUSE_ROWS_H
#define RP_SHELL_PAUSE_ROWS_H

#include "shell/shell.h"

/* Adds those that apply to whoever has paused. */
void rp_pause_rows_add(rp_shell *shell, int first_id);
void rp_pause_rows_show_values(rp_shell *shell, int first_id);
/* With the menu's step. A button also ends the pause. */
void rp_pause_rows_choose(rp_shell *shell, int index);

#endif
