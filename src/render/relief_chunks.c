#include "render/relief_chunks.h"

#include <meshoptimizer.h>
#include <stdbool.h>
#include <stdlib.h>

enum { FEWEST_TRIANGLES = 400, MOST_TRIANGLES = 3000 }; /* below and above which size is ignored */

/* Metres by which each detail may stray from the one before it, on average over a triangle. */
static const float ERRORS[RP_CHUNK_DETAILS] = {0.0048f, 0.014f, 0.04f, 0.12f};
static const float CHUNK_SIZE = 2.6f;   /* m across */
static const float PAINT_DEPTH = 0.03f; /* m: to the simplifier, white stands this far off black */

typedef struct triangle {
    uint32_t corners[3];
} triangle;

typedef struct cutter {
    const rp_mesh *mesh;
    const rp_vec3 *embossed; /* by vertex */
    uint32_t *numbers;       /* by vertex: one more than its index in the chunk in hand, or 0 */
    rp_chunks chunks;
} cutter;

/* In place. Returns how many indices are left. */
static int simplify(uint32_t *indices, int index_count, const rp_vec3 *points, int point_count,
                    float metres)
{
    float size = meshopt_simplifyScale(&points->x, point_count, sizeof *points);
    if (size <= 0)
        return index_count;
    return (int)meshopt_simplify(indices, indices, index_count, &points->x, point_count,
                                 sizeof *points, 0, metres / size, meshopt_SimplifyLockBorder,
                                 NULL);
}

static void add_chunk(cutter *cut, const triangle *triangles, int count, rp_vec3 middle)
{
    int index_count = 3 * count, vertex_count = 0;
    uint32_t *indices = rp_alloc(index_count, sizeof *indices);
    uint32_t *sources = rp_alloc(index_count, sizeof *sources);
    for (int i = 0; i < index_count; i++) {
        uint32_t source = triangles[i / 3].corners[i % 3];
        if (cut->numbers[source] == 0) {
            sources[vertex_count++] = source;
            cut->numbers[source] = vertex_count;
        }
        indices[i] = cut->numbers[source] - 1;
    }
    rp_chunks *chunks = &cut->chunks;
    rp_vertex *vertices = rp_arena_alloc(&chunks->arena, vertex_count, sizeof *vertices);
    rp_vec3 *points = rp_alloc(vertex_count, sizeof *points);
    for (int i = 0; i < vertex_count; i++) {
        vertices[i] = cut->mesh->vertices[sources[i]];
        points[i] = cut->embossed[sources[i]];
        cut->numbers[sources[i]] = 0;
    }
    rp_relief_chunk chunk = {
        .sources = rp_arena_copy(&chunks->arena, sources, vertex_count * sizeof *sources),
        .middle = middle};
    for (int detail = 0; detail < RP_CHUNK_DETAILS; detail++) {
        if (detail > 0)
            index_count = simplify(indices, index_count, points, vertex_count, ERRORS[detail]);
        chunk.details[detail] = (rp_mesh){
            .vertices = vertices,
            .indices = rp_arena_copy(&chunks->arena, indices, index_count * sizeof *indices),
            .vertex_count = vertex_count,
            .index_count = index_count};
    }
    chunks->items = rp_grow(chunks->items, &chunks->capacity, chunks->count + 1, sizeof chunk);
    chunks->items[chunks->count++] = chunk;
    free(points);
    free(sources);
    free(indices);
}

static rp_vec3 middle_of(const rp_mesh *mesh, const triangle *one)
{
    rp_vec3 sum = {0};
    for (int i = 0; i < 3; i++)
        sum = rp_add(sum, mesh->vertices[one->corners[i]].position);
    return rp_scale(sum, 1 / 3.0f);
}

/* Halves the triangles' box across its longest side, until each part is small enough. */
static void cut_up(cutter *cut, triangle *triangles, int count)
{
    rp_vec3 low = middle_of(cut->mesh, triangles), high = low;
    for (int i = 1; i < count; i++) {
        rp_vec3 at = middle_of(cut->mesh, &triangles[i]);
        low = rp_v3(rp_min(low.x, at.x), rp_min(low.y, at.y), rp_min(low.z, at.z));
        high = rp_v3(rp_max(high.x, at.x), rp_max(high.y, at.y), rp_max(high.z, at.z));
    }
    rp_vec3 size = rp_sub(high, low), middle = rp_lerp(low, high, 0.5f);
    float longest = rp_max(size.x, rp_max(size.y, size.z));
    rp_vec3 axis =
        longest == size.x ? rp_v3(1, 0, 0) : rp_v3(0, longest == size.y, longest > size.y);
    bool is_large = count > (longest > CHUNK_SIZE ? FEWEST_TRIANGLES : MOST_TRIANGLES);
    int below = 0;
    for (int i = 0; is_large && i < count; i++) {
        triangle one = triangles[i];
        if (rp_dot(rp_sub(middle_of(cut->mesh, &one), middle), axis) < 0) {
            triangles[i] = triangles[below];
            triangles[below++] = one;
        }
    }
    if (below == 0 || below == count) {
        add_chunk(cut, triangles, count, middle);
        return;
    }
    cut_up(cut, triangles, below);
    cut_up(cut, triangles + below, count - below);
}

rp_chunks rp_chunks_of(const rp_mesh *mesh, const rp_vec3 *guides, float fineness)
{
    if (mesh->index_count == 0)
        return (rp_chunks){0};
    rp_arena scratch = {0};
    rp_vec3 *embossed = rp_arena_alloc(&scratch, mesh->vertex_count, sizeof *embossed);
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vertex vertex = mesh->vertices[i];
        float lightness = sqrtf((vertex.color.r + vertex.color.g + vertex.color.b) / 3);
        embossed[i] = rp_add_scaled(vertex.position, guides[i], PAINT_DEPTH * lightness);
    }
    /* The finest detail is made before the cuts, so that the borders are simplified too. */
    uint32_t *indices = rp_arena_copy(&scratch, mesh->indices, mesh->index_count * sizeof *indices);
    int count =
        simplify(indices, mesh->index_count, embossed, mesh->vertex_count, ERRORS[0] / fineness) /
        3;
    cutter cut = {.mesh = mesh,
                  .embossed = embossed,
                  .numbers = rp_arena_alloc(&scratch, mesh->vertex_count, sizeof *cut.numbers)};
    if (count > 0)
        cut_up(&cut, rp_arena_copy(&scratch, indices, count * sizeof(triangle)), count);
    rp_arena_free(&scratch);
    return cut.chunks;
}

void rp_chunks_free(rp_chunks *chunks)
{
    free(chunks->items);
    rp_arena_free(&chunks->arena);
    *chunks = (rp_chunks){0};
}
