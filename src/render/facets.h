/* Meshes as the GPU takes them. */
#ifndef RP_RENDER_FACETS_H
#define RP_RENDER_FACETS_H

#include "rumpus/scene.h"

typedef struct rp_facet_vertex {
    rp_vertex vertex;
    rp_vec3 middle; /* of the triangle that it lights */
} rp_facet_vertex;

/* OpenGL gives a flat triangle the values of its last vertex. So each triangle here ends in a
 * vertex that holds its normal and mean colour, and borrows its other corners from its neighbours:
 * about one vertex is shaded for each triangle, instead of three. */
typedef struct rp_facets {
    rp_facet_vertex *vertices;
    rp_skin *skin;     /* NULL if the mesh had none */
    uint32_t *indices; /* as many as the mesh's */
    int vertex_count;
} rp_facets;

rp_facets rp_facets_of(const rp_drawable_desc *desc);
void rp_facets_free(rp_facets *facets);

#endif
