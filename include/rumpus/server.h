/* A program without graphics or sound: a dedicated server, and every command that needs no
 * display. */
#ifndef RUMPUS_SERVER_H
#define RUMPUS_SERVER_H

#include "rumpus/game.h"

/* NULL ends games. Returns the exit status. */
int rp_server_main(int argc, char **argv, const rp_game *const *games);

#endif
