/* The folders that people keep their own models in. */
#ifndef RP_DATA_ASSETS_H
#define RP_DATA_ASSETS_H

#include "rumpus/assets.h"
#include "rumpus/error.h"

#define RP_CHARACTERS "characters" /* the kind of rigged people */

/* For the whole process, from --assets and --verbose. The folder is copied; empty: none. The error
 * gives the cause alone. */
bool rp_assets_configure(const char *path, bool are_listed, rp_error *error);
bool rp_assets_are_listed(void); /* whoever uses them should log which */

/* A file from the command line, which then heads every list of its kind. Configuring forgets it. */
void rp_assets_choose(const char *kind, const char *path);
const char *rp_assets_chosen(const char *kind); /* its name, or NULL */

/* The next of rp_asset_warn's warnings that has not been on the screen, or NULL. */
const char *rp_assets_take_notice(void);

/* By its extension, in any case. */
bool rp_is_model_path(const char *path);

#endif
