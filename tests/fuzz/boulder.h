/* Climb Race, cut down to what is quick to build and to play. */
#ifndef TEST_FUZZ_BOULDER_H
#define TEST_FUZZ_BOULDER_H

#include "games/climb/sim/climb.h"

enum { BOULDER_HIGHEST_NOTE = 100 };

/* Its command, which does nothing, and its save. */
typedef struct boulder_shout {
    char words[16];
    int32_t count;
    uint8_t notes[32];
} boulder_shout;

/* Only that game, and without its countdown, in which no input counts. A mountain's `about` names
 * an attachment. NULL ends them. */
const rp_game *const *boulder_games(void);
/* The lowest mountain, with one CPU. */
rp_setup boulder_setup(int mode);

#endif
