/* The folders that people keep their own models in. No result may depend on what is found there. */
#ifndef RP_DATA_ASSETS_H
#define RP_DATA_ASSETS_H

#include <stdbool.h>

/* For the whole process, from --assets and --verbose. The folder is copied; empty: none. */
void rp_assets_configure(const char *path, bool are_listed);
bool rp_assets_are_listed(void); /* whoever uses them should log which */

/* Calls `visit` for each file in and below these, in turn: the configured folder, and the folders
 * named `kind` in the user's folder for the game, in the user's own, and in the game's data. Within
 * each, shallower files come first. `game_id` may be NULL. */
void rp_assets_visit(const char *game_id, const char *kind,
                     void (*visit)(void *context, const char *path), void *context);

#endif
