/* A stone's insides: a tree of boxes over its triangles. */
#ifndef RP_MESH_STONE_H
#define RP_MESH_STONE_H

#include "rumpus/stone.h"

enum { RP_STONE_DEPTH = 64 }; /* of the tree, at most: 30 bits of place, then 24 halvings */

typedef struct rp_stone_triangle {
    rp_vec3 a, b, c;
} rp_stone_triangle;

typedef struct rp_stone_node {
    rp_bounds bounds;
    int first; /* a leaf's first triangle, or else the first of its two children */
    int count; /* of triangles; 0: it is no leaf */
} rp_stone_node;

struct rp_stone {
    const rp_stone_triangle *triangles;
    const rp_stone_node *nodes; /* the first is the root */
    int triangle_count;
};

/* Along its normal, and twice its area long. */
static inline rp_vec3 rp_stone_span(const rp_stone_triangle *triangle)
{
    return rp_cross(rp_sub(triangle->b, triangle->a), rp_sub(triangle->c, triangle->a));
}

#endif
