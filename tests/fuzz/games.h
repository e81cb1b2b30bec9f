/* The rules of all six games. */
#ifndef TEST_FUZZ_GAMES_H
#define TEST_FUZZ_GAMES_H

#include "rumpus/game.h"

enum { GAME_CLIMB, GAME_CRAG, GAME_RACING, GAME_DUEL, GAME_PET, GAME_PLATOON, GAME_COUNT };

extern const rp_game *const all_games[GAME_COUNT + 1]; /* NULL ends them */

/* Whatever was read must be fit to send: finite, within its ranges, and with its texts ended. */
void require_in_range(const rp_schema *schema, const void *value);

#endif
