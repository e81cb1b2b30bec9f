/* The people behind the title and the start menu: each player above their card, the CPUs behind. */
#ifndef RP_SHELL_LINE_UP_H
#define RP_SHELL_LINE_UP_H

#include "shell/shell.h"

/* Adds them to the frame, and sets its camera. */
void rp_line_up_pose(rp_shell *shell);

#endif
