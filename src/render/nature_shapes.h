/* The meshes of plants and stones. Each stands on its origin and reaches a little below it, for
 * slopes. They are meant to be drawn faceted, with their own normals. */
#ifndef RP_RENDER_NATURE_SHAPES_H
#define RP_RENDER_NATURE_SHAPES_H

#include "rumpus/nature.h"

typedef enum rp_nature_detail {
    RP_DETAIL_FINE,
    RP_DETAIL_COARSE,
    RP_DETAIL_LEAST
} rp_nature_detail;

typedef struct rp_nature_colors {
    rp_color grass, dry_grass, soil, rock, needles, leaves;
} rp_nature_colors;

typedef struct rp_nature_shape {
    rp_nature_kind kind;
    int variant;
    rp_nature_detail detail; /* the details of one variant share their outline */
    uint32_t seed;
    rp_nature_colors colors;
} rp_nature_shape;

rp_nature_colors rp_nature_colors_of(rp_nature_palette palette);
rp_mesh rp_nature_mesh(const rp_nature_shape *shape);

#endif
