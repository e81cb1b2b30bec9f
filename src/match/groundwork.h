/* The slow parts of games' worlds: made once, shared by the matches that need them, and kept for a
 * few levels more. All calls come from one thread. */
#ifndef RP_MATCH_GROUNDWORK_H
#define RP_MATCH_GROUNDWORK_H

#include "rumpus/game.h"

typedef struct rp_foundation rp_foundation; /* all that has been made of one level */

/* Fills in the match's `ground`, and makes whatever is not yet made. The caller holds the result.
 * NULL on failure. */
rp_foundation *rp_groundwork_take(rp_match *match, rp_error *error);
void rp_groundwork_release(rp_foundation *ground); /* accepts NULL */

/* Whether a match of the setup can be created, or refused, without a long wait. If not, another
 * thread works towards it, a part at a time, for as long as this is asked again. */
bool rp_groundwork_is_ready(const rp_game *game, const rp_setup *setup);

#endif
