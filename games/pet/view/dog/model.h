/* Makes a dog's meshes. */
#ifndef PET_DOG_MODEL_H
#define PET_DOG_MODEL_H

#include "build.h"
#include "clay.h"

typedef struct dog_model {
    const dog_build *build;
    const dog_coat *coat;
    uint32_t collar; /* 0xrrggbb */
    float fineness;  /* 1 is coarse, and 2 has four times the triangles */
    dog_hide hide;
    rp_mesh face;      /* its eyes and nose, which are glossy and move with the head */
    rp_coat *polishes; /* for each vertex of the face */
} dog_model;

/* Each adds to a model whose first four fields are set. */
void dog_model_body(dog_model *model);
void dog_model_head(dog_model *model);
void dog_model_free(dog_model *model);

/* The coat's colours. The first two are painters, whose context is the model. */
rp_color dog_paint_body(const void *context, rp_vec3 point, rp_vec3 normal);
rp_color dog_paint_head(const void *context, rp_vec3 point, rp_vec3 normal);
rp_color dog_paint_tail(const dog_model *model, float along);

#endif
