#include "render/geometry.h"

#include "render/blocks.h"
#include "render/facets.h"
#include "render/shader.h"
#include "rumpus/memory.h"
#include <stddef.h>
#include <string.h>

static rp_extent bounds_between(rp_vec3 low, rp_vec3 high)
{
    return (rp_extent){rp_lerp(low, high, 0.5f), rp_scale(rp_sub(high, low), 0.5f)};
}

static rp_vec3 least(rp_vec3 a, rp_vec3 b)
{
    return rp_v3(rp_min(a.x, b.x), rp_min(a.y, b.y), rp_min(a.z, b.z));
}

static rp_vec3 greatest(rp_vec3 a, rp_vec3 b)
{
    return rp_v3(rp_max(a.x, b.x), rp_max(a.y, b.y), rp_max(a.z, b.z));
}

rp_extent rp_extent_around(rp_extent a, rp_extent b)
{
    return bounds_between(least(rp_sub(a.middle, a.half_size), rp_sub(b.middle, b.half_size)),
                          greatest(rp_add(a.middle, a.half_size), rp_add(b.middle, b.half_size)));
}

static rp_extent bounds_of(const rp_mesh *mesh)
{
    if (mesh->vertex_count == 0)
        return (rp_extent){0};
    rp_vec3 low = mesh->vertices[0].position, high = low;
    for (int i = 1; i < mesh->vertex_count; i++) {
        low = least(low, mesh->vertices[i].position);
        high = greatest(high, mesh->vertices[i].position);
    }
    return bounds_between(low, high);
}

static void read_floats(GLuint attribute, int count, int stride, size_t offset)
{
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, count, GL_FLOAT, GL_FALSE, stride, rp_buffer_offset(offset));
}

static GLuint bound_buffer(GLenum target, const void *bytes, size_t size)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, size, bytes, GL_STATIC_DRAW);
    return buffer;
}

/* Each of the vertices starts with an rp_vertex. */
static GLuint upload_vertices(const void *vertices, int count, int stride, size_t lit_at)
{
    GLuint buffer = bound_buffer(GL_ARRAY_BUFFER, vertices, (size_t)count * stride);
    read_floats(RP_ATTRIBUTE_POSITION, 3, stride, offsetof(rp_vertex, position));
    read_floats(RP_ATTRIBUTE_NORMAL, 3, stride, offsetof(rp_vertex, normal));
    read_floats(RP_ATTRIBUTE_PAINT, 3, stride, offsetof(rp_vertex, color));
    read_floats(RP_ATTRIBUTE_LIT_AT, 3, stride, lit_at);
    return buffer;
}

static GLuint upload_skin(const rp_skin *skin, int count)
{
    if (!skin)
        return 0;
    GLuint buffer = bound_buffer(GL_ARRAY_BUFFER, skin, count * sizeof *skin);
    glEnableVertexAttribArray(RP_ATTRIBUTE_BONES);
    glVertexAttribIPointer(RP_ATTRIBUTE_BONES, 4, GL_UNSIGNED_BYTE, sizeof *skin,
                           rp_buffer_offset(offsetof(rp_skin, bones)));
    glEnableVertexAttribArray(RP_ATTRIBUTE_WEIGHTS);
    glVertexAttribPointer(RP_ATTRIBUTE_WEIGHTS, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof *skin,
                          rp_buffer_offset(offsetof(rp_skin, weights)));
    return buffer;
}

static GLuint upload_coat(const rp_coat *coat, int count)
{
    if (!coat)
        return 0;
    GLuint buffer = bound_buffer(GL_ARRAY_BUFFER, coat, count * sizeof *coat);
    glEnableVertexAttribArray(RP_ATTRIBUTE_COAT);
    glVertexAttribPointer(RP_ATTRIBUTE_COAT, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof *coat, NULL);
    return buffer;
}

static GLuint upload_uvs(const rp_vec2 *uvs, int count)
{
    if (!uvs)
        return 0;
    GLuint buffer = bound_buffer(GL_ARRAY_BUFFER, uvs, count * sizeof *uvs);
    read_floats(RP_ATTRIBUTE_UV, 2, sizeof *uvs, 0);
    return buffer;
}

rp_geometry rp_geometry_upload(const rp_drawable_desc *desc)
{
    const rp_mesh *mesh = desc->mesh;
    rp_geometry geometry = {.index_count = mesh->index_count, .bounds = bounds_of(mesh)};
    size_t indices_size = mesh->index_count * sizeof *mesh->indices;
    glGenVertexArrays(1, &geometry.vertex_array);
    glBindVertexArray(geometry.vertex_array);
    if (desc->finish == RP_FINISH_FACETED) {
        rp_facets facets = rp_facets_of(desc);
        geometry.vertices =
            upload_vertices(facets.vertices, facets.vertex_count, sizeof *facets.vertices,
                            offsetof(rp_facet_vertex, middle));
        geometry.skin = upload_skin(facets.skin, facets.vertex_count);
        geometry.indices = bound_buffer(GL_ELEMENT_ARRAY_BUFFER, facets.indices, indices_size);
        rp_facets_free(&facets);
    } else {
        geometry.vertices = upload_vertices(mesh->vertices, mesh->vertex_count,
                                            sizeof *mesh->vertices, offsetof(rp_vertex, position));
        geometry.skin = upload_skin(desc->skin, mesh->vertex_count);
        geometry.coat = upload_coat(desc->coat, mesh->vertex_count);
        geometry.uvs = upload_uvs(desc->uvs, mesh->vertex_count);
        geometry.indices = bound_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, indices_size);
    }
    for (GLuint attribute = RP_ATTRIBUTE_PLACE; attribute <= RP_ATTRIBUTE_LAMPS; attribute++)
        glVertexAttribDivisor(attribute, 1);
    glBindVertexArray(0);
    return geometry;
}

rp_geometry rp_geometry_take(rp_mesh *mesh)
{
    rp_geometry geometry =
        rp_geometry_upload(&(rp_drawable_desc){.mesh = mesh, .finish = RP_FINISH_SMOOTH});
    rp_mesh_free(mesh);
    return geometry;
}

rp_geometry rp_geometry_square(void)
{
    static const rp_vec3 corners[] = {{-1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {-1, 0, -1}};
    rp_mesh mesh = {0};
    for (int i = 0; i < RP_COUNT(corners); i++)
        rp_mesh_vertex(&mesh, (rp_vertex){.position = corners[i]});
    rp_mesh_quad(&mesh, 0, 1, 2, 3);
    return rp_geometry_take(&mesh);
}

void rp_geometry_free(rp_geometry *geometry)
{
    if (!geometry->vertex_array)
        return;
    glDeleteVertexArrays(1, &geometry->vertex_array);
    glDeleteBuffers(5, (GLuint[]){geometry->vertices, geometry->skin, geometry->coat, geometry->uvs,
                                  geometry->indices});
    *geometry = (rp_geometry){0};
}

void rp_geometry_draw(const rp_geometry *geometry)
{
    glBindVertexArray(geometry->vertex_array);
    glDrawElements(GL_TRIANGLES, geometry->index_count, GL_UNSIGNED_INT, NULL);
}

void rp_geometry_draw_instances(const rp_geometry *geometry, GLuint buffer, int first, int count)
{
    int stride = sizeof(rp_lit_instance);
    size_t start = (size_t)first * stride;
    glBindVertexArray(geometry->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    read_floats(RP_ATTRIBUTE_PLACE, 3, stride, start + offsetof(rp_instance, pose.position));
    read_floats(RP_ATTRIBUTE_TURN, 4, stride, start + offsetof(rp_instance, pose.rotation));
    read_floats(RP_ATTRIBUTE_SCALE, 3, stride, start + offsetof(rp_instance, scale));
    read_floats(RP_ATTRIBUTE_TINT, 3, stride, start + offsetof(rp_instance, tint));
    if (geometry->coat)
        read_floats(RP_ATTRIBUTE_LAMPS, RP_MAX_LAMPS, stride,
                    start + offsetof(rp_lit_instance, lamps));
    glDrawElementsInstanced(GL_TRIANGLES, geometry->index_count, GL_UNSIGNED_INT, NULL, count);
}
