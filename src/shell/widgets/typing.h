/* What the screens that show the shell's typist share. */
#ifndef RP_SHELL_TYPING_H
#define RP_SHELL_TYPING_H

#include "shell/shell.h"

bool rp_typing_hear(rp_shell *shell, rp_signal signal);
rp_typist_news rp_typing_update(rp_shell *shell);
void rp_typing_draw(rp_shell *shell);

#endif
