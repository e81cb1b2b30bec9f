/* Giving a model a seat's colour. The commonest colour of its clothes is dyed, with its shading. */
#ifndef RP_FIGURE_DYE_H
#define RP_FIGURE_DYE_H

#include "figure/character/anatomy.h"

typedef struct rp_dye_plan {
    rp_color cloth;
    bool spares_head; /* or the whites of its eyes would go with a white shirt */
    bool is_plain;    /* it is all one colour, so it is painted with clothes instead */
} rp_dye_plan;

/* How a vertex or a pixel takes a dye. */
typedef struct rp_stain {
    uint8_t amount, shade;
} rp_stain;

typedef struct rp_fabric {
    rp_image image;
    const rp_stain *stains; /* one for each pixel; NULL if none takes any dye */
} rp_fabric;

/* `is_worn` has an entry for each part. */
rp_dye_plan rp_dye_plan_make(const rp_anatomy *anatomy, const bool *is_worn);
rp_stain rp_stain_of(const rp_dye_plan *plan, rp_color color);
rp_color rp_dyed(rp_color color, rp_stain stain, rp_color dye);

/* With a copy of the image, made smaller if it is very large. */
rp_fabric rp_fabric_build(const rp_image *image, const rp_dye_plan *plan, rp_arena *arena);
rp_image rp_fabric_dye(const rp_fabric *fabric, rp_color dye, rp_arena *arena);

/* Our bone that a triangle goes with, mostly. */
int rp_triangle_owner(const rp_anatomy *anatomy, int part, const uint32_t corners[3]);

#endif
