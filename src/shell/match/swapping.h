/* Seats that pass between players and CPUs in mid-match. Players have the first seats, so the one
 * that can be taken is the next, and the one that can be handed over is the last. */
#ifndef RP_SHELL_SWAPPING_H
#define RP_SHELL_SWAPPING_H

#include "shell/shell.h"

/* Whether a CPU has a seat that a newcomer could take now. */
bool rp_swapping_can_take(const rp_shell *shell);
bool rp_swapping_can_hand_over(const rp_shell *shell);

/* With that device; for RP_NO_DEVICE, with whichever free one is pressed next. */
void rp_swapping_take(rp_shell *shell, int device);
void rp_swapping_hand_over(rp_shell *shell);
/* The shortcut: takes a seat if one can be taken, and otherwise hands the last one over. */
void rp_swapping_toggle(rp_shell *shell);

/* "Red corner to player 2" and "Red corner to a CPU", for the seats that those would change. */
rp_label rp_swapping_take_label(const rp_shell *shell);
rp_label rp_swapping_hand_over_label(const rp_shell *shell);

#endif
