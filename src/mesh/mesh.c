#include "rumpus/mesh.h"

#include "rumpus/memory.h"
#include <stdlib.h>

void rp_mesh_free(rp_mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (rp_mesh){0};
}

uint32_t rp_mesh_vertex(rp_mesh *mesh, rp_vertex vertex)
{
    mesh->vertices =
        rp_grow(mesh->vertices, &mesh->vertex_capacity, mesh->vertex_count + 1, sizeof vertex);
    mesh->vertices[mesh->vertex_count] = vertex;
    return mesh->vertex_count++;
}

void rp_mesh_triangle(rp_mesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    mesh->indices = rp_grow(mesh->indices, &mesh->index_capacity, mesh->index_count + 3, sizeof a);
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

void rp_mesh_quad(rp_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    rp_mesh_triangle(mesh, a, b, c);
    rp_mesh_triangle(mesh, a, c, d);
}

/* Twice the triangle's area long. */
static rp_vec3 area_normal(rp_vec3 a, rp_vec3 b, rp_vec3 c)
{
    return rp_cross(rp_sub(b, a), rp_sub(c, a));
}

void rp_mesh_facet(rp_mesh *mesh, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_color color)
{
    rp_vec3 normal = rp_unit(area_normal(a, b, c));
    uint32_t first = rp_mesh_vertex(mesh, (rp_vertex){a, normal, color});
    rp_mesh_vertex(mesh, (rp_vertex){b, normal, color});
    rp_mesh_vertex(mesh, (rp_vertex){c, normal, color});
    rp_mesh_triangle(mesh, first, first + 1, first + 2);
}

void rp_mesh_append(rp_mesh *mesh, const rp_mesh *part, rp_pose pose, rp_vec3 scale)
{
    uint32_t first = mesh->vertex_count;
    for (int i = 0; i < part->vertex_count; i++) {
        rp_vertex vertex = part->vertices[i];
        rp_vec3 at = vertex.position, normal = vertex.normal;
        vertex.position =
            rp_pose_apply(pose, rp_v3(at.x * scale.x, at.y * scale.y, at.z * scale.z));
        normal = rp_unit(rp_v3(normal.x / scale.x, normal.y / scale.y, normal.z / scale.z));
        vertex.normal = rp_rotate(pose.rotation, normal);
        rp_mesh_vertex(mesh, vertex);
    }
    int swap = scale.x * scale.y * scale.z < 0; /* a mirror image winds the other way */
    for (int i = 0; i < part->index_count; i += 3) {
        const uint32_t *corners = &part->indices[i];
        rp_mesh_triangle(mesh, first + corners[0], first + corners[1 + swap],
                         first + corners[2 - swap]);
    }
}

void rp_mesh_smooth(rp_mesh *mesh)
{
    rp_vertex *vertices = mesh->vertices;
    for (int i = 0; i < mesh->vertex_count; i++)
        vertices[i].normal = rp_v3(0, 0, 0);
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        rp_vec3 normal = area_normal(vertices[corners[0]].position, vertices[corners[1]].position,
                                     vertices[corners[2]].position);
        for (int corner = 0; corner < 3; corner++)
            vertices[corners[corner]].normal = rp_add(vertices[corners[corner]].normal, normal);
    }
    for (int i = 0; i < mesh->vertex_count; i++)
        vertices[i].normal = rp_unit(vertices[i].normal);
}
