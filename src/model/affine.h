/* The transforms of a model's nodes, which may scale, shear and mirror. */
#ifndef RP_MODEL_AFFINE_H
#define RP_MODEL_AFFINE_H

#include "rumpus/maths.h"
#include <stdbool.h>

typedef struct rp_affine {
    rp_vec3 x, y, z, origin; /* where it takes each axis, and the origin */
} rp_affine;
#define RP_NO_AFFINE ((rp_affine){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

rp_affine rp_affine_make(rp_pose pose, rp_vec3 scale);
rp_affine rp_affine_mul(rp_affine second, rp_affine first);
rp_affine rp_affine_inverse(rp_affine affine); /* of one that flattens things: RP_NO_AFFINE */
rp_affine rp_affine_add_scaled(rp_affine sum, rp_affine more, float factor);
float rp_affine_volume(rp_affine affine); /* of a unit cube; negative if it mirrors */

rp_vec3 rp_affine_point(rp_affine affine, rp_vec3 point);
rp_vec3 rp_affine_vector(rp_affine affine, rp_vec3 vector);
rp_vec3 rp_affine_normal(rp_affine affine, rp_vec3 normal); /* a unit vector */

/* What is left without its scale, and without mirroring its x. */
rp_quat rp_affine_rotation(rp_affine affine);

#endif
