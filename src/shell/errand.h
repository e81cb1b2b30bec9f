/* A card that says what the program is waiting for: an attachment on its way, or a slow world. */
#ifndef RP_SHELL_ERRAND_H
#define RP_SHELL_ERRAND_H

#include "shell/shell.h"

rp_room_errand rp_shell_errand(const rp_shell *shell);
void rp_shell_draw_errand(const rp_shell *shell);

#endif
