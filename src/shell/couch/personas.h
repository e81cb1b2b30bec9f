/* Changing a player's name and look. No two players share a name or a colour. */
#ifndef RP_SHELL_PERSONAS_H
#define RP_SHELL_PERSONAS_H

#include "shell/lobby/choices.h"

/* step is 1 or -1. */
void rp_persona_step_name(rp_picks *picks, int player_count, int player, int step);
void rp_persona_step_look(rp_picks *picks, int player_count, int player, rp_look_part part,
                          int step);

/* For one who has just joined, after the others. */
void rp_persona_make_distinct(rp_picks *picks, int player);
/* Those after the player move up, and keep their names and looks. */
void rp_persona_leave(rp_picks *picks, int player_count, int player);

#endif
