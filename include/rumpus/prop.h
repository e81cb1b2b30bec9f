/* People's own models, made ready to draw: as one mesh with one texture, or as a prop. */
#ifndef RUMPUS_PROP_H
#define RUMPUS_PROP_H

#include "rumpus/model.h"
#include "rumpus/scene.h"

/* All of an assembly's parts. Its arrays belong to an arena, and have an item for each vertex. */
typedef struct rp_merged_model {
    rp_mesh mesh;
    const rp_image *texture; /* NULL if its vertices' colours say it all. It is white at 0, 0 */
    const rp_vec2 *uvs;
    const int *parts;       /* that each came from */
    const uint32_t *places; /* the first vertex of its node that is at the same place */
    bool is_two_sided;
} rp_merged_model;

rp_merged_model rp_merged_model_build(const rp_assembly *assembly, rp_arena *arena);

/* Simplifies some of its triangles, in place, to about `most` of them. They still use its vertices.
 * Returns how many indices are left. */
int rp_merged_model_reduce(const rp_merged_model *model, uint32_t *indices, int index_count,
                           int most);

typedef struct rp_prop_model_desc {
    const char *path;
    rp_vec3 room; /* m: it is made as large as fits in this, and keeps its proportions */
    float range;  /* as for a drawable */
    bool shadowless;
} rp_prop_model_desc;

/* It stands on its origin and faces -z, unless it fits much better side on. If the file cannot be
 * used it is none, and the player has been told why. */
rp_drawable rp_prop_model_upload(rp_scene *scene, const rp_prop_model_desc *desc);

#endif
