/* The shell's side of replays: keeping matches, and ghosts. */
#ifndef RP_SHELL_REPLAYS_H
#define RP_SHELL_REPLAYS_H

#include "shell/shell.h"

/* Before a session opens: gives it its ghost, if its mode has one. best_run is where the best run
 * on its level would be; --ghost, or a replay chosen from the menu, goes before it. */
void rp_replays_prepare(rp_shell *shell, rp_session_desc *desc, const char *best_run);

/* Keeps the session's match among the last ten, and as --record asks. Called when the match ends,
 * and again before any session is destroyed. */
void rp_replays_keep(rp_shell *shell);

/* Saves a seat's run so far, to be raced as a ghost. */
bool rp_replays_save_ghost(rp_shell *shell, int seat, const char *path, rp_error *error);

void rp_replays_close(rp_shell *shell);

#endif
