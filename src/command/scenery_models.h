/* People's own models, as props. */
#ifndef RP_COMMAND_SCENERY_MODELS_H
#define RP_COMMAND_SCENERY_MODELS_H

#include "rumpus/scenery.h"

#define RP_MOST_PROP_TRIANGLES 6000

/* Lists the names of the site's props, each with the path of its model if there is one. */
void rp_find_prop_models(const rp_site *site, const char *game_id, rp_scenery_report *report);

/* Upright, standing on its origin, a metre each way, and simplified if it has too many triangles.
 * Empty, after a warning, if the file cannot be used. */
rp_mesh rp_prop_model_mesh(const char *path);

#endif
