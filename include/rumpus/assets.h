/* Finding people's own models. Only a view may look, since no result can depend on what one machine
 * happens to have. */
#ifndef RUMPUS_ASSETS_H
#define RUMPUS_ASSETS_H

#include "rumpus/memory.h"
#include <stdbool.h>

typedef struct rp_asset {
    const char *name; /* its file's, without the extension */
    const char *path;
    /* It lies in the --assets folder, but in no folder of the kind that was asked for, so it may be
     * a model of anything. */
    bool is_unsorted;
} rp_asset;

typedef struct rp_assets {
    const rp_asset *items;
    int count;
} rp_assets;

/* The models of a kind, such as "props". They are looked for in and below the --assets folder, and
 * then the folders of that name in the user's folder for the game, in the user's own, and in the
 * game's data. Each name is listed once, for its first and shallowest file. game_id may be NULL. */
rp_assets rp_assets_build(const char *game_id, const char *kind, rp_arena *arena);

/* By name, whatever its case and whichever of "_", "-" or a space parts its words; NULL if there is
 * none. The name is only compared, so it may come from anyone. */
const rp_asset *rp_assets_find(rp_assets assets, const char *name);

#endif
