/* One mesh in the GPU's memory. */
#ifndef RP_RENDER_GEOMETRY_H
#define RP_RENDER_GEOMETRY_H

#include "rumpus/scene.h"
#include <epoxy/gl.h>

/* A box along the axes. */
typedef struct rp_extent {
    rp_vec3 middle, half_size;
} rp_extent;

typedef struct rp_geometry {
    GLuint vertex_array, vertices, skin, coat, uvs, indices; /* skin, coat and uvs may be 0 */
    int index_count;
    rp_extent bounds;
} rp_geometry;

rp_geometry rp_geometry_upload(const rp_drawable_desc *desc);
rp_geometry rp_geometry_take(rp_mesh *mesh); /* uploads its vertices as they are, and frees it */
rp_geometry rp_geometry_square(void);        /* from -1 to 1 in x and z, facing up */
void rp_geometry_free(rp_geometry *geometry);

void rp_geometry_draw(const rp_geometry *geometry);
/* Draws `count` of the buffer's rp_lit_instance structs, from `first` on. */
void rp_geometry_draw_instances(const rp_geometry *geometry, GLuint buffer, int first, int count);

rp_extent rp_extent_around(rp_extent a, rp_extent b);
/* How far the box reaches from its middle along a direction. */
static inline float rp_extent_reach(rp_extent bounds, rp_vec3 direction)
{
    return rp_dot(bounds.half_size,
                  rp_v3(fabsf(direction.x), fabsf(direction.y), fabsf(direction.z)));
}

#endif
