/* Climb Race, cut down to what is quick to build and to play. */
#ifndef TEST_FUZZ_BOULDER_H
#define TEST_FUZZ_BOULDER_H

#include "games/climb/sim/climb.h"

/* Only that game, and without its countdown, in which no input counts. A mountain's `about` names
 * an attachment. NULL ends them. */
const rp_game *const *boulder_games(void);
/* The lowest mountain, with one CPU. */
rp_setup boulder_setup(int mode);

#endif
