/* People's own models, as props. */
#ifndef RP_COMMAND_SCENERY_MODELS_H
#define RP_COMMAND_SCENERY_MODELS_H

#include "rumpus/scenery.h"

/* Lists the names of the site's props, each with the path of its model if there is one. */
void rp_find_prop_models(const rp_site *site, const char *game_id, rp_scenery_report *report);

/* How a model covers a prop: a long fence is a row of it. */
typedef struct rp_prop_run {
    int count;
    rp_vec3 step;   /* m from each to the next, in the prop's axes */
    rp_vec3 size;   /* m, of each, in the model's */
    bool is_turned; /* by a quarter, so that their long sides agree */
} rp_prop_run;

rp_prop_run rp_prop_run_of(const rp_prop *prop, rp_vec3 model_size);

#endif
