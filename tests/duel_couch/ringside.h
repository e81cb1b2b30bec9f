/* Duel on the desk. */
#ifndef TEST_DUEL_COUCH_RINGSIDE_H
#define TEST_DUEL_COUCH_RINGSIDE_H

#include "games/duel/sim/duel.h"
#include "settings/desk.h"

/* In the start menu, or else past the first round's intro. */
rp_shell *ringside_open(scratch *home, int players, bool in_lobby);
const duel_state *ringside_state(const rp_shell *shell);
void ringside_await(rp_shell *shell, duel_phase phase);

/* Whether pressing the button starts an attack of that corner's. */
bool ringside_punches(rp_shell *shell, duel_corner corner, const char *device, const char *button);
/* Metres that the corner goes towards the camera's right while the steps hold, until `undo`. */
float ringside_walks(rp_shell *shell, duel_corner corner, const char *steps, const char *undo);

const char *ringside_device(const rp_shell *shell, int player); /* its name, or "none" */

#endif
