/* The folders that people keep their own models in. */
#ifndef RP_DATA_ASSETS_H
#define RP_DATA_ASSETS_H

#include "rumpus/assets.h"
#include "rumpus/error.h"

/* For the whole process, from --assets and --verbose. The folder is copied; empty: none. The error
 * gives the cause alone. */
bool rp_assets_configure(const char *path, bool are_listed, rp_error *error);
bool rp_assets_are_listed(void); /* whoever uses them should log which */

/* By its extension, in any case. */
bool rp_is_model_path(const char *path);

#endif
