/* The people behind the title and the start menu: each player above their card, the rest behind. */
#ifndef RP_SHELL_LINE_UP_H
#define RP_SHELL_LINE_UP_H

#include "shell/shell.h"

/* Everyone in it, with the players at this screen first. Only the seats are set. */
void rp_line_up_seats(const rp_shell *shell, rp_setup *setup);
/* Adds them to the frame, and sets its camera. */
void rp_line_up_pose(rp_shell *shell);

#endif
