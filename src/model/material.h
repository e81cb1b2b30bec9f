/* What assimp's materials say of how a mesh looks. */
#ifndef RP_MODEL_MATERIAL_H
#define RP_MODEL_MATERIAL_H

#include "model/assimp.h"

typedef struct rp_model_material {
    const char *name;
    const char *picture; /* the one that gives it its colour, or NULL */
    unsigned uv_set;
    rp_vec3 to_u, to_v; /* each takes one of assimp's u, v, 1 to a place on the picture */
    rp_color color;
    float clearness;
    bool is_cut_out; /* by its picture's opacity */
    bool is_two_sided;
} rp_model_material;

/* Its text lasts as long as the scene. An index that is out of range gives plain white. */
rp_model_material rp_material_of(const rp_intake *intake, const struct aiScene *scene,
                                 unsigned index);
/* From inside the file or beside it. It warns and has no pixels if that fails. */
rp_image rp_material_picture(rp_intake *intake, const struct aiScene *scene, const char *name);

#endif
