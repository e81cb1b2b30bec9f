/* Taking out what is no part of a surface, and joining what is. */
#include "steps.h"

#include <stdlib.h>
#include <string.h>

/* Vertices are one if they are within both of these. */
static const float WELD_OF_EDGE = 0.2f, WELD_OF_SIZE = 3e-4f;
static const float TOUCHING = 0.002f; /* of the whole's size */
static const float FLAT = 0.9f;       /* the length of a scrap's mean normal */
enum { EDGE_SAMPLES = 1024, MOST_PROBES = 64 };

static bool runs_upwards(const rp_mesh *mesh, int triangle)
{
    const uint32_t *corners = &mesh->indices[3 * (size_t)triangle];
    return (corners[0] < corners[1]) + (corners[1] < corners[2]) + (corners[2] < corners[0]) == 2;
}

static int drop_repeats(rp_mesh *mesh, bool do_opposites_cancel)
{
    int count = mesh->index_count / 3;
    uint32_t(*sorted)[3] = rp_alloc(count, sizeof *sorted);
    bool *is_bad = rp_alloc(count, sizeof *is_bad);
    for (int i = 0; i < count; i++) {
        const uint32_t *corners = &mesh->indices[3 * (size_t)i];
        uint32_t a = corners[0], b = corners[1], c = corners[2];
        is_bad[i] = a == b || b == c || c == a;
        if (is_bad[i])
            continue;
        sorted[i][(a > b) + (a > c)] = a;
        sorted[i][(b > a) + (b > c)] = b;
        sorted[i][(c > a) + (c > b)] = c;
    }
    int *order = crag_order_by_vertices((uint32_t *)sorted, 3, count, mesh->vertex_count);
    for (int i = 1; i < count; i++) {
        int one = order[i - 1], other = order[i];
        if (memcmp(sorted[one], sorted[other], sizeof *sorted) != 0)
            continue;
        if (!do_opposites_cancel)
            is_bad[other] = true;
        else if (!is_bad[one] && runs_upwards(mesh, one) != runs_upwards(mesh, other))
            is_bad[one] = is_bad[other] = true;
    }
    free(order);
    free(sorted);
    int dropped = crag_drop_triangles(mesh, is_bad);
    free(is_bad);
    return dropped;
}

int crag_drop_bad_faces(rp_mesh *mesh)
{
    return drop_repeats(mesh, false);
}

int crag_drop_flaps(rp_mesh *mesh)
{
    return drop_repeats(mesh, true);
}

int crag_drop_strays(rp_mesh *mesh, float furthest)
{
    bool *is_stray = rp_alloc(mesh->index_count / 3, sizeof *is_stray);
    for (int i = 0; i < mesh->index_count; i++)
        is_stray[i / 3] |= rp_length(mesh->vertices[mesh->indices[i]].position) > furthest;
    int dropped = crag_drop_triangles(mesh, is_stray);
    free(is_stray);
    return dropped;
}

/* A hash table of vertices, by cells that are twice the reach wide. */
typedef struct welder {
    const rp_mesh *mesh;
    rp_vec3 corner;
    float reach;
    uint32_t *slots; /* counted from 1 */
    uint32_t mask;
} welder;

static uint32_t hash_of(const welder *w, rp_vec3 at)
{
    rp_vec3 cell = rp_scale(rp_sub(at, w->corner), 1 / (2 * w->reach));
    uint64_t hash = 0;
    hash = (hash + (uint64_t)rp_max(cell.x, 0)) * 0x9e3779b97f4a7c15u;
    hash = (hash + (uint64_t)rp_max(cell.y, 0)) * 0xc2b2ae3d27d4eb4fu;
    hash = (hash + (uint64_t)rp_max(cell.z, 0)) * 0x9e3779b97f4a7c15u;
    return hash >> 32;
}

/* An earlier vertex within reach, or else itself. */
static uint32_t find_or_add(welder *w, uint32_t vertex)
{
    rp_vec3 at = w->mesh->vertices[vertex].position;
    for (int side = 0; side < 8; side++) {
        rp_vec3 way = {side & 1 ? 1 : -1, side & 2 ? 1 : -1, side & 4 ? 1 : -1};
        uint32_t place = hash_of(w, rp_add_scaled(at, way, w->reach));
        for (; w->slots[place & w->mask]; place++) {
            uint32_t other = w->slots[place & w->mask] - 1;
            if (rp_distance(w->mesh->vertices[other].position, at) <= w->reach)
                return other;
        }
    }
    uint32_t place = hash_of(w, at);
    while (w->slots[place & w->mask])
        place++;
    w->slots[place & w->mask] = vertex + 1;
    return vertex;
}

static float weld_reach(const rp_mesh *mesh, rp_bounds bounds)
{
    const float finest = 1e-7f; /* of its size, as floats are */
    float lengths[EDGE_SAMPLES], size = rp_distance(bounds.low, bounds.high);
    for (int64_t i = 0; i < EDGE_SAMPLES; i++) {
        int edge = (int)(i * mesh->index_count / EDGE_SAMPLES);
        lengths[i] = rp_distance(mesh->vertices[mesh->indices[edge]].position,
                                 mesh->vertices[mesh->indices[crag_next_edge(edge)]].position);
    }
    return rp_clamp(WELD_OF_EDGE * crag_quantile(lengths, EDGE_SAMPLES, 0.25f), finest * size,
                    WELD_OF_SIZE * size);
}

int crag_weld(rp_mesh *mesh)
{
    int *twins = crag_twins_of(mesh, CRAG_PAIR_LONE), welded = 0;
    bool *is_open = rp_alloc(mesh->vertex_count, sizeof *is_open);
    for (int edge = 0; edge < mesh->index_count; edge++)
        if (twins[edge] == CRAG_NO_TWIN)
            is_open[mesh->indices[edge]] = is_open[mesh->indices[crag_next_edge(edge)]] = true;
    free(twins);
    rp_bounds bounds = crag_bounds_of(mesh);
    welder w = {mesh, bounds.low, weld_reach(mesh, bounds), .mask = 1};
    while (w.mask < 2u * mesh->vertex_count)
        w.mask = 2 * w.mask + 1;
    w.slots = rp_alloc(w.mask + 1, sizeof *w.slots);
    uint32_t *becomes = rp_alloc(mesh->vertex_count, sizeof *becomes);
    for (uint32_t vertex = 0; vertex < (uint32_t)mesh->vertex_count; vertex++) {
        becomes[vertex] = is_open[vertex] ? find_or_add(&w, vertex) : vertex;
        welded += becomes[vertex] != vertex;
    }
    for (int i = 0; i < mesh->index_count; i++)
        mesh->indices[i] = becomes[mesh->indices[i]];
    free(becomes);
    free(w.slots);
    free(is_open);
    return welded;
}

static const rp_stone *stone_of_large(const rp_mesh *mesh, const crag_surface *surface,
                                      rp_arena *arena)
{
    rp_mesh large = {.vertices = mesh->vertices,
                     .vertex_count = mesh->vertex_count,
                     .indices = rp_arena_alloc(arena, mesh->index_count, sizeof(uint32_t))};
    for (int i = 0; i < mesh->index_count; i++)
        if (crag_shell_is_large(surface, surface->shell_of[i / 3]))
            large.indices[large.index_count++] = mesh->indices[i];
    return rp_stone_build(&large, arena);
}

/* A knob has a part that is in or on the rock, and a part that stands out of it. */
static void find_knobs(const rp_mesh *mesh, const crag_surface *surface, bool *is_kept,
                       rp_arena *arena)
{
    struct {
        int met;
        bool touches, stands_out;
    } *probed = rp_arena_alloc(arena, surface->shell_count, sizeof *probed);
    rp_bounds whole = surface->shells[surface->largest].bounds;
    float touching = TOUCHING * rp_distance(whole.low, whole.high);
    const rp_stone *stone = NULL;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        int index = surface->shell_of[triangle];
        const crag_shell *shell = &surface->shells[index];
        if (is_kept[index] || shell->triangles < 4 ||
            rp_length(shell->facing) >= FLAT * shell->area ||
            probed[index].met++ % (1 + shell->triangles / MOST_PROBES) != 0)
            continue;
        stone = stone ? stone : stone_of_large(mesh, surface, arena);
        float range = touching + rp_distance(shell->bounds.low, shell->bounds.high);
        rp_stone_point nearest;
        if (!rp_stone_nearest(stone, crag_corner(mesh, triangle, 0), range, &nearest))
            continue;
        probed[index].touches |= nearest.distance < touching;
        probed[index].stands_out |= nearest.distance > touching;
        is_kept[index] = probed[index].touches && probed[index].stands_out;
    }
}

int crag_drop_specks(rp_mesh *mesh, crag_pairing pairing)
{
    rp_arena arena = {0};
    crag_surface surface = crag_surface_of(mesh, pairing);
    bool *is_kept = rp_arena_alloc(&arena, surface.shell_count, sizeof *is_kept);
    bool *is_dropped = rp_arena_alloc(&arena, mesh->index_count / 3, sizeof *is_dropped);
    for (int shell = 0; shell < surface.shell_count; shell++)
        is_kept[shell] = crag_shell_is_large(&surface, shell);
    find_knobs(mesh, &surface, is_kept, &arena);
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++)
        is_dropped[triangle] = !is_kept[surface.shell_of[triangle]];
    int specks = 0;
    for (int shell = 0; shell < surface.shell_count; shell++)
        specks += !is_kept[shell];
    crag_drop_triangles(mesh, is_dropped);
    crag_surface_free(&surface);
    rp_arena_free(&arena);
    return specks;
}
