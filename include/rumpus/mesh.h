/* Triangle meshes built in code. Front faces wind anticlockwise, and a zeroed mesh is empty. */
#ifndef RUMPUS_MESH_H
#define RUMPUS_MESH_H

#include "rumpus/maths.h"

typedef struct rp_vertex {
    rp_vec3 position, normal;
    rp_color color; /* paint, with any occlusion baked in */
} rp_vertex;

typedef struct rp_mesh {
    rp_vertex *vertices;
    uint32_t *indices; /* three a triangle */
    int vertex_count, index_count;
    int vertex_capacity, index_capacity;
} rp_mesh;

/* Releases its vertices and indices, and leaves it empty. */
void rp_mesh_free(rp_mesh *mesh);

/* Returns the new vertex's index. */
uint32_t rp_mesh_vertex(rp_mesh *mesh, rp_vertex vertex);
void rp_mesh_triangle(rp_mesh *mesh, uint32_t a, uint32_t b, uint32_t c);
void rp_mesh_quad(rp_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

/* A flat triangle with vertices of its own. */
void rp_mesh_facet(rp_mesh *mesh, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_color color);

/* Adds a copy of part, scaled along its own axes and then posed. */
void rp_mesh_append(rp_mesh *mesh, const rp_mesh *part, rp_pose pose, rp_vec3 scale);

/* Gives every vertex the mean normal of the triangles that share it. */
void rp_mesh_smooth(rp_mesh *mesh);

/* Shapes, centred on their pose. Round ones stand along y and have `sides` flat faces around. */
void rp_mesh_box(rp_mesh *mesh, rp_pose pose, rp_vec3 half_size, rp_color color);
void rp_mesh_cylinder(rp_mesh *mesh, rp_pose pose, float radius, float height, int sides,
                      rp_color color);

void rp_mesh_sphere(rp_mesh *mesh, rp_pose pose, float radius, int sides, rp_color color);
/* A cylinder between two points, with open ends. */
void rp_mesh_rod(rp_mesh *mesh, rp_vec3 from, rp_vec3 to, float radius, int sides, rp_color color);

/* Spins a profile of (radius, height) points about y. Its outside is on the right as it is walked,
 * so a profile that rises faces outwards. */
void rp_mesh_lathe(rp_mesh *mesh, rp_pose pose, const rp_vec2 *profile, int point_count, int sides,
                   rp_color color);

#endif
