/* How a mesh's triangles join up. An edge is named by the place in the indices where it starts. */
#ifndef CRAG_IMPORT_SURFACE_H
#define CRAG_IMPORT_SURFACE_H

#include <rumpus/stone.h>

enum { CRAG_NO_TWIN = -1 };

typedef enum crag_pairing {
    CRAG_PAIR_LONE,    /* where just two edges meet, whichever way they run */
    CRAG_PAIR_OPPOSED, /* those that run opposite ways, so that the rest make loops */
} crag_pairing;

/* Triangles that are joined by their edges. */
typedef struct crag_shell {
    int triangles;
    double area;
    rp_vec3 facing; /* the sum of its normals, by area: zero if it is closed */
    rp_bounds bounds;
    int rim; /* its widest loop, or -1 */
} crag_shell;

/* Open edges that run round a hole, or round the outside of a sheet. */
typedef struct crag_loop {
    const uint32_t *vertices;
    int count, shell;
    rp_vec3 facing; /* of the surface within it, as long as the area it spans */
    rp_vec3 middle;
    float lowest;
} crag_loop;

typedef struct crag_surface {
    int *twins;    /* of each edge */
    int *shell_of; /* each triangle */
    crag_shell *shells;
    crag_loop *loops; /* only if it was paired as opposed */
    uint32_t *loop_vertices;
    int edge_count, shell_count, loop_count;
    int largest; /* shell */
    rp_bounds bounds;
    rp_vec3 facing;
} crag_surface;

/* The mesh must have a triangle, and none with a repeated corner. */
crag_surface crag_surface_of(const rp_mesh *mesh, crag_pairing pairing);
void crag_surface_free(crag_surface *surface);
int *crag_twins_of(const rp_mesh *mesh, crag_pairing pairing); /* free() them */
bool crag_shell_is_large(const crag_surface *surface, int shell);

static inline int crag_next_edge(int edge)
{
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline rp_vec3 crag_corner(const rp_mesh *mesh, int triangle, int corner)
{
    return mesh->vertices[mesh->indices[3 * triangle + corner]].position;
}

rp_vec3 crag_facing(const rp_mesh *mesh, int triangle); /* its normal, as long as its area */
rp_vec3 crag_middle(const rp_mesh *mesh, int triangle);
rp_bounds crag_bounds_of(const rp_mesh *mesh); /* of its vertices */

/* 0 to count - 1, sorted in linear time by each one's `width` vertices. free() them. */
int *crag_order_by_vertices(const uint32_t *keys, int width, int count, int vertex_count);

/* Takes out the triangles that are marked, if any, and then unused vertices. Returns how many
 * triangles. */
int crag_drop_triangles(rp_mesh *mesh, const bool *is_dropped);

/* Sorts the values. 0 if there are none. */
float crag_quantile(float *values, int count, float share);

#endif
