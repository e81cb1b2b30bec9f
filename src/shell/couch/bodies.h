/* Choosing a body: the built-in ones, and then the characters that this machine has. */
#ifndef RP_SHELL_BODIES_H
#define RP_SHELL_BODIES_H

#include "shell/lobby/rows.h"

void rp_body_row_add(rp_rows *rows, const rp_look *look);
void rp_body_step(rp_look *look, int step);
/* Puts on the character that --body gave, if it gave one. */
void rp_body_take_flag(rp_look *look);

#endif
