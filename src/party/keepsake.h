/* A game's save, among the user's files. */
#ifndef RP_PARTY_KEEPSAKE_H
#define RP_PARTY_KEEPSAKE_H

#include "rumpus/game.h"

/* A save's last field may be a struct called `so_far`, for how an endless match stands when it has
 * to begin again. The file leaves it out, and for every other match it is zeroed. */
rp_schema rp_keepsake_file_schema(const rp_game *game);
void rp_keepsake_forget(const rp_game *game, void *save);

/* Fills the game's struct: with its defaults if there is no file, or if this fails. A damaged file
 * is set aside. */
bool rp_keepsake_load(const rp_game *game, void *save, rp_error *error);

/* Makes `save` the match's, as of its last tick, and writes it. If only the writing fails, `save`
 * is up to date all the same. */
bool rp_keepsake_write(const rp_match *match, void *save, rp_error *error);

#endif
