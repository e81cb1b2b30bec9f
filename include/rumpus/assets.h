/* Finding people's own models. Only a view may look, since no result can depend on what one machine
 * happens to have. */
#ifndef RUMPUS_ASSETS_H
#define RUMPUS_ASSETS_H

#include "rumpus/error.h"
#include "rumpus/memory.h"

typedef struct rp_asset {
    const char *name; /* its file's, without the extension, and of 63 bytes at most */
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

/* Tells the player why a model is not used, on the screen and on standard error. stand_in is what
 * is used instead: "the built-in car". The same warning is not repeated. */
void rp_asset_warn(const char *path, const char *stand_in, const rp_error *reason);

/* What `check` says of a model: what was matched, and as warnings, what is missing. Each of these
 * accepts NULL, and copies what it is given. */
typedef struct rp_findings rp_findings;

void rp_findings_text(rp_findings *findings, const char *key, const char *format, ...)
    RP_PRINTF(3, 4);
void rp_findings_number(rp_findings *findings, const char *key, double number);
void rp_findings_warn(rp_findings *findings, const char *format, ...) RP_PRINTF(2, 3);

#endif
