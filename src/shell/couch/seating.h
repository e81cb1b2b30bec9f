/* What happens when a device is first used, plugged in or pulled out. */
#ifndef RP_SHELL_SEATING_H
#define RP_SHELL_SEATING_H

#include "shell/shell.h"

void rp_seating_hear(rp_shell *shell, rp_signal signal);

/* Lets free devices that press "accept" in: to a seat whose pad is gone, or else to a new one if
 * `may_join`. True if anyone came. */
bool rp_seating_admit(rp_shell *shell, bool may_join);
/* The same during a match, which a newcomer sits out unless its seats can be swapped. */
void rp_seating_admit_late(rp_shell *shell);

void rp_seating_add(rp_shell *shell, int device);
void rp_seating_remove(rp_shell *shell, int player);
/* Unseats whoever has the second keys, if the game in hand has none. */
void rp_seating_fit_keyboard(rp_shell *shell);

/* On leaving the title. The party stays seated if one of them chose the game; otherwise whoever did
 * starts a new one. */
void rp_seating_gather(rp_shell *shell);

/* The first player whose device is unplugged, or else whose pedals are; or RP_NO_SEAT. */
int rp_seating_first_cut_off(const rp_shell *shell);
rp_label rp_seating_loss(const rp_shell *shell, int player); /* "Pip's pad is unplugged" */

#endif
