/* A model that has been read as a prop. */
#ifndef RP_COMMAND_PROP_H
#define RP_COMMAND_PROP_H

#include "rumpus/prop.h"

#define RP_MOST_PROP_TRIANGLES 6000

typedef struct rp_prop_model {
    rp_merged_model merged; /* upright, on its origin, facing -z, and simplified if need be */
    rp_vec3 size;           /* in the file's units; never quite flat */
} rp_prop_model;

/* False, once the player has been told why, if the file cannot be used. */
bool rp_prop_model_build(const char *path, rp_prop_model *model, rp_arena *arena);
/* Stretches it to that size, in metres, and uploads it with desc's settings. */
rp_drawable rp_prop_model_upload_at(rp_scene *scene, rp_prop_model *model, rp_vec3 size,
                                    rp_drawable_desc desc);

#endif
