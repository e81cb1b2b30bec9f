/* Running a shell until it quits. */
#ifndef RP_SHELL_LOOP_H
#define RP_SHELL_LOOP_H

#include "platform/script.h"
#include "shell/shell.h"

/* By the real clock, showing every frame. */
void rp_loop_run(rp_shell *shell);

/* By a virtual clock of one tick a frame, drawing only for a shot. It ends with the script. */
void rp_loop_run_script(rp_shell *shell, rp_script *script);

#endif
