/* What the commands share of a cup. */
#ifndef RP_CLI_CUP_H
#define RP_CLI_CUP_H

#include "cli/cli.h"
#include "party/cup_steward.h"

/* The games, and then the cup if they make one. NULL ends both lists. */
const rp_game *const *rp_games_with_cup(const rp_game *const *games, rp_arena *arena);

/* Gives the cup's options what the engine's own --rounds says, and logs what a cup cannot do. */
rp_exit rp_cup_read_flags(rp_invocation *invocation);

/* The part of `list cup` that no game has. */
void rp_cup_list(const rp_invocation *invocation, FILE *out);

#endif
