/* Tailors a model to our skeleton. The rules reach by our limbs' lengths, so its limbs are made
 * that long; it keeps its girth, its head, its hands and the pose that it was modelled in. */
#ifndef RP_FIGURE_FITTING_H
#define RP_FIGURE_FITTING_H

#include "figure/character/anatomy.h"
#include "rumpus/stone.h"

typedef struct rp_fitting {
    rp_skeleton skeleton;           /* its bind pose is the model's */
    rp_affine warps[RP_BONE_COUNT]; /* take the skin of each bone from the model to that pose */
    float scale;                    /* metres for each of the model's units, on the whole */
    rp_bounds head;                 /* from the head's joint */
    float wrist_radius;
    float stretches[RP_BONE_COUNT]; /* of a limb's bone, along it against across; otherwise 0 */
} rp_fitting;

void rp_fitting_make(rp_fitting *fitting, const rp_anatomy *anatomy);

/* As a bone's warp, but what lies past the ends of a limb's bone is not drawn out with it. */
rp_vec3 rp_fitting_place(const rp_fitting *fitting, int bone, rp_vec3 place);

#endif
