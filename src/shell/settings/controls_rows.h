/* The rows of the Controls screen, and how they are drawn. */
#ifndef RP_SHELL_CONTROLS_ROWS_H
#define RP_SHELL_CONTROLS_ROWS_H

#include "shell/shell.h"

typedef enum rp_controls_row_kind {
    RP_CONTROLS_GAME,
    RP_CONTROLS_DEVICE,
    RP_CONTROLS_ACTION,
    RP_CONTROLS_LEFT_HANDED,
    RP_CONTROLS_RESET,
    RP_CONTROLS_TABS, /* the cursor is on no row */
} rp_controls_row_kind;

typedef struct rp_controls_row {
    rp_controls_row_kind kind;
    rp_keymap_entry entry; /* its context and action count only for an action */
} rp_controls_row;

int rp_controls_row_count(const rp_shell *shell);
/* For the player and the kind of device that the screen shows. */
rp_controls_row rp_controls_row_at(const rp_shell *shell, int index);
rp_rect rp_controls_slot_box(rp_rect row, int slot);

void rp_controls_draw(const rp_shell *shell);

#endif
