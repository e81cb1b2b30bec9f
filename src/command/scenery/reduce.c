/* Simplifying a merged model. Its seams are kept if that is enough, and else it is closed up, and
 * each new corner takes the vertex at its place that suits it best. */
#include "rumpus/prop.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

static const float SEAMED_ERROR = 0.01f, CLOSED_ERROR = 0.03f; /* of the model's size */
static const float NEAR_ENOUGH = 1.3f;                         /* times the triangles wanted */
static const float UV_WEIGHT = 8;
enum { MOST_COMPARED = 16 }; /* of the vertices at one place */

static size_t simplified(const rp_mesh *mesh, uint32_t *indices, size_t count, size_t most,
                         float error)
{
    return meshopt_simplify(indices, indices, count, &mesh->vertices->position.x,
                            mesh->vertex_count, sizeof *mesh->vertices, most, error, 0, NULL);
}

static float unlikeness(const rp_merged_model *model, uint32_t a, uint32_t b)
{
    rp_color one = model->mesh.vertices[a].color, other = model->mesh.vertices[b].color;
    return rp_distance(rp_v3(one.r, one.g, one.b), rp_v3(other.r, other.g, other.b)) +
           UV_WEIGHT * rp_distance2d(model->uvs[a], model->uvs[b]);
}

/* `next` links the vertices of each place, from its first, and ends with 0. */
static void choose_corners(const rp_merged_model *model, const uint32_t *next, uint32_t corners[3])
{
    const rp_vertex *vertices = model->mesh.vertices;
    rp_vec3 first = vertices[corners[0]].position;
    rp_vec3 normal = rp_unit(rp_cross(rp_unit(rp_sub(vertices[corners[1]].position, first)),
                                      rp_unit(rp_sub(vertices[corners[2]].position, first))));
    for (int k = 0; k < 3; k++) {
        float best = -INFINITY;
        uint32_t other = corners[k];
        for (int i = 0; i < MOST_COMPARED && (i == 0 || other); i++, other = next[other]) {
            float merit = rp_dot(normal, vertices[other].normal) -
                          (k > 0 ? unlikeness(model, other, corners[0]) : 0);
            if (merit > best) {
                best = merit;
                corners[k] = other;
            }
        }
    }
}

static void reopen(const rp_merged_model *model, uint32_t *indices, size_t count)
{
    uint32_t *next = rp_alloc(model->mesh.vertex_count, sizeof *next);
    for (uint32_t i = 0; i < (uint32_t)model->mesh.vertex_count; i++) {
        uint32_t first = model->places[i];
        if (first != i) {
            next[i] = next[first];
            next[first] = i;
        }
    }
    for (size_t first = 0; first < count; first += 3)
        choose_corners(model, next, indices + first);
    free(next);
}

/* The simplifier takes vertices at one place for a seam even if no triangle uses them, so it is
 * given only the first at each. */
static size_t close_and_simplify(const rp_merged_model *model, uint32_t *indices, size_t count,
                                 size_t most)
{
    rp_mesh closed = {0};
    uint32_t *numbers = rp_alloc(model->mesh.vertex_count, sizeof *numbers); /* from 1 */
    uint32_t *origins = rp_alloc(model->mesh.vertex_count, sizeof *origins);
    for (size_t i = 0; i < count; i++) {
        uint32_t place = model->places[indices[i]];
        if (!numbers[place]) {
            origins[closed.vertex_count] = place;
            numbers[place] = rp_mesh_vertex(&closed, model->mesh.vertices[place]) + 1;
        }
        indices[i] = numbers[place] - 1;
    }
    count = simplified(&closed, indices, count, most, CLOSED_ERROR);
    uint32_t *kept = memcpy(rp_alloc(count + 1, sizeof *kept), indices, count * sizeof *kept);
    if (count > NEAR_ENOUGH * most)
        count = meshopt_simplifySloppy(kept, indices, count, &closed.vertices->position.x,
                                       closed.vertex_count, sizeof *closed.vertices, most, 1, NULL);
    for (size_t i = 0; i < count; i++)
        indices[i] = origins[kept[i]];
    rp_mesh_free(&closed);
    free(kept);
    free(origins);
    free(numbers);
    return count;
}

int rp_merged_model_reduce(const rp_merged_model *model, uint32_t *indices, int index_count,
                           int most)
{
    size_t count = index_count, wanted = 3 * (size_t)most;
    if (count > NEAR_ENOUGH * wanted)
        count = simplified(&model->mesh, indices, count, wanted, SEAMED_ERROR);
    if (count > NEAR_ENOUGH * wanted) {
        count = close_and_simplify(model, indices, count, wanted);
        reopen(model, indices, count);
    }
    return (int)count;
}
