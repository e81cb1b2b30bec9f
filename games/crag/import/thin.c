/* Fewer triangles for the same shape. The vertices that stay do not move. */
#include "steps.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

/* Triangles. A mesh is thinned towards the fewest for as long as it keeps within the tolerance. */
enum { FEWEST = 100000, MOST = 300000, MOST_ROUGHLY = 600000, A_BATCH = 60000 };
enum { SAMPLES = 10000, PAINT_PASSES = 4 };
static const float TOLERANCE = 0.002f; /* m */
static const float ANY_ERROR = 0.05f;  /* of its size */

static rp_mesh with_copied_indices(const rp_mesh *mesh)
{
    rp_mesh copy = *mesh;
    copy.indices = rp_alloc(mesh->index_count, sizeof *copy.indices);
    memcpy(copy.indices, mesh->indices, mesh->index_count * sizeof *copy.indices);
    return copy;
}

static float measure_error(const rp_mesh *before, const rp_mesh *after)
{
    rp_arena arena = {0};
    const rp_stone *stone = rp_stone_build(after, &arena);
    rp_bounds bounds = rp_stone_bounds(stone);
    float range = ANY_ERROR * rp_distance(bounds.low, bounds.high);
    float *gaps = rp_arena_alloc(&arena, SAMPLES, sizeof *gaps);
    for (int64_t i = 0; i < SAMPLES; i++) {
        rp_vec3 at = before->vertices[i * before->vertex_count / SAMPLES].position;
        rp_stone_point nearest;
        gaps[i] = rp_stone_nearest(stone, at, range, &nearest) ? fabsf(nearest.distance) : range;
    }
    float error = crag_quantile(gaps, SAMPLES, 0.99f);
    rp_arena_free(&arena);
    return error;
}

/* Each vertex that stays takes the mean colour of those round it that go. */
static void gather_paint(const rp_mesh *before, rp_mesh *after)
{
    struct {
        uint32_t heir;
        int pass; /* that gave it one, from 1 */
        int count;
    } *owned = rp_alloc(before->vertex_count, sizeof *owned);
    for (int i = 0; i < after->index_count; i++) {
        owned[after->indices[i]].heir = after->indices[i];
        owned[after->indices[i]].pass = owned[after->indices[i]].count = 1;
    }
    for (int pass = 2; pass < 2 + PAINT_PASSES; pass++)
        for (int edge = 0; edge < before->index_count; edge++) {
            uint32_t from = before->indices[edge], to = before->indices[crag_next_edge(edge)];
            if (owned[to].pass || !owned[from].pass || owned[from].pass == pass)
                continue;
            uint32_t heir = owned[to].heir = owned[from].heir;
            owned[to].pass = pass;
            rp_color *paint = &after->vertices[heir].color;
            *paint = rp_color_mix(*paint, before->vertices[to].color, 1.0f / ++owned[heir].count);
        }
    free(owned);
}

static float finish(rp_mesh *before, rp_mesh *after)
{
    float error = measure_error(before, after);
    gather_paint(before, after);
    free(before->indices);
    crag_drop_flaps(after);
    return error;
}

/* Thins some neighbouring triangles as a mesh of their own, keeping its border so that it still
 * meets the rest. `numbers` has a zero for each vertex. Returns how many indices it wrote. */
static int thin_batch(const rp_mesh *mesh, const uint32_t *indices, int count, float share_kept,
                      uint32_t *numbers, uint32_t *out)
{
    rp_arena arena = {0};
    uint32_t *own = rp_arena_alloc(&arena, count, sizeof *own);
    uint32_t *origins = rp_arena_alloc(&arena, count, sizeof *origins), vertices = 0;
    rp_vec3 *positions = rp_arena_alloc(&arena, count, sizeof *positions);
    for (int i = 0; i < count; i++) {
        if (!numbers[indices[i]]) {
            origins[vertices] = indices[i];
            positions[vertices] = mesh->vertices[indices[i]].position;
            numbers[indices[i]] = ++vertices;
        }
        own[i] = numbers[indices[i]] - 1;
    }
    int kept = (int)meshopt_simplify(own, own, count, &positions->x, vertices, sizeof *positions,
                                     (size_t)(share_kept * count), ANY_ERROR,
                                     meshopt_SimplifyLockBorder, NULL);
    for (int i = 0; i < kept; i++)
        out[i] = origins[own[i]];
    for (uint32_t i = 0; i < vertices; i++)
        numbers[origins[i]] = 0;
    rp_arena_free(&arena);
    return kept;
}

float crag_thin_roughly(rp_mesh *mesh, rp_import *import, float progress_from, float progress_to)
{
    int count = mesh->index_count;
    if (count <= 3 * MOST_ROUGHLY)
        return 0;
    meshopt_spatialSortTriangles(mesh->indices, mesh->indices, count, &mesh->vertices->position.x,
                                 mesh->vertex_count, sizeof *mesh->vertices);
    rp_mesh before = with_copied_indices(mesh);
    uint32_t *numbers = rp_alloc(mesh->vertex_count, sizeof *numbers);
    mesh->index_count = 0;
    for (int done = 0; done < count; done += 3 * A_BATCH) {
        mesh->index_count +=
            thin_batch(mesh, before.indices + done, rp_min_int(3 * A_BATCH, count - done),
                       3.0f * MOST_ROUGHLY / count, numbers, mesh->indices + mesh->index_count);
        if (!rp_import_progress(import, rp_mix(progress_from, progress_to, (float)done / count)))
            break;
    }
    free(numbers);
    return finish(&before, mesh);
}

static void simplify(rp_mesh *mesh, const rp_mesh *from, int triangles, float error)
{
    mesh->index_count = (int)meshopt_simplify(
        mesh->indices, from->indices, from->index_count, &from->vertices->position.x,
        from->vertex_count, sizeof *from->vertices, 3 * (size_t)triangles, error, 0, NULL);
}

float crag_thin(rp_mesh *mesh)
{
    if (mesh->index_count <= 3 * FEWEST)
        return 0;
    rp_mesh before = with_copied_indices(mesh);
    float size = meshopt_simplifyScale(&mesh->vertices->position.x, mesh->vertex_count,
                                       sizeof *mesh->vertices);
    simplify(mesh, &before, FEWEST, TOLERANCE / size);
    if (mesh->index_count > 3 * MOST)
        simplify(mesh, &before, MOST, ANY_ERROR);
    return finish(&before, mesh);
}
