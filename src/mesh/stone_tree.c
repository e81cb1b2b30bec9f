/* Builds the tree in linear time: triangles are sorted along a Morton curve, and split by its bits.
 */
#include "mesh/stone.h"

#include <stdlib.h>

enum { LEAF_TRIANGLES = 4, AXIS_BITS = 10, AXIS_STEPS = 1 << AXIS_BITS };
static const float LEAST_SPAN = 1e-8f; /* m²: a smaller triangle has no normal to speak of */

typedef struct sort_key {
    uint32_t code;
    int corner; /* the triangle's first, in the mesh's indices */
} sort_key;

typedef struct builder {
    const sort_key *keys;
    const rp_stone_triangle *triangles;
    rp_stone_node *nodes;
    int node_count, node_capacity;
} builder;

static rp_bounds widened(rp_bounds bounds, rp_vec3 point)
{
    rp_vec3 low = bounds.low, high = bounds.high;
    return (rp_bounds){{rp_min(low.x, point.x), rp_min(low.y, point.y), rp_min(low.z, point.z)},
                       {rp_max(high.x, point.x), rp_max(high.y, point.y), rp_max(high.z, point.z)}};
}

static rp_stone_triangle triangle_at(const rp_mesh *mesh, int corner)
{
    const uint32_t *index = &mesh->indices[corner];
    return (rp_stone_triangle){mesh->vertices[index[0]].position, mesh->vertices[index[1]].position,
                               mesh->vertices[index[2]].position};
}

/* Puts two zeros between each bit and the next. */
static uint32_t spread(float share)
{
    uint32_t bits = (uint32_t)rp_clamp(share * AXIS_STEPS, 0, AXIS_STEPS - 1);
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

static int list_keys(const rp_mesh *mesh, sort_key *keys)
{
    rp_bounds all = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (int i = 0; i < mesh->vertex_count; i++)
        all = widened(all, mesh->vertices[i].position);
    float across = rp_distance(all.low, all.high);
    int count = 0;
    for (int corner = 0; corner + 2 < mesh->index_count; corner += 3) {
        rp_stone_triangle triangle = triangle_at(mesh, corner);
        if (!(rp_length(rp_stone_span(&triangle)) > LEAST_SPAN))
            continue;
        rp_vec3 middle = rp_scale(rp_add(rp_add(triangle.a, triangle.b), triangle.c), 1.0f / 3);
        rp_vec3 share = rp_scale(rp_sub(middle, all.low), 1 / across);
        keys[count++] =
            (sort_key){spread(share.x) << 2 | spread(share.y) << 1 | spread(share.z), corner};
    }
    return count;
}

/* One pass of a radix sort. */
static void sort_by_digit(const sort_key *from, sort_key *to, int count, int shift)
{
    int starts[AXIS_STEPS + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[(from[i].code >> shift) % AXIS_STEPS + 1]++;
    for (int digit = 0; digit < AXIS_STEPS; digit++)
        starts[digit + 1] += starts[digit];
    for (int i = 0; i < count; i++)
        to[starts[(from[i].code >> shift) % AXIS_STEPS]++] = from[i];
}

/* How many of these go to the first child: those without the highest bit in which any differ. */
static int split_of(const sort_key *keys, int count)
{
    uint32_t differing = keys[0].code ^ keys[count - 1].code;
    if (differing == 0)
        return count / 2;
    while (differing & (differing - 1))
        differing &= differing - 1;
    int low = 0, high = count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(keys[middle].code & differing ? &high : &low) = middle;
    }
    return high;
}

static void build_node(builder *build, int index, int first, int count)
{
    rp_stone_node node = {{build->triangles[first].a, build->triangles[first].a}, first, count};
    if (count <= LEAF_TRIANGLES) {
        for (const rp_stone_triangle *each = &build->triangles[first]; count-- > 0; each++)
            node.bounds = widened(widened(widened(node.bounds, each->a), each->b), each->c);
    } else {
        int child = build->node_count, split = split_of(&build->keys[first], count);
        build->node_count += 2;
        build->nodes = rp_grow(build->nodes, &build->node_capacity, build->node_count, sizeof node);
        build_node(build, child, first, split);
        build_node(build, child + 1, first + split, count - split);
        rp_bounds left = build->nodes[child].bounds, right = build->nodes[child + 1].bounds;
        node = (rp_stone_node){widened(widened(left, right.low), right.high), child, 0};
    }
    build->nodes[index] = node;
}

const rp_stone *rp_stone_build(const rp_mesh *mesh, rp_arena *arena)
{
    size_t most = (size_t)mesh->index_count / 3 + 1;
    sort_key *unsorted = rp_alloc(most, sizeof *unsorted), *keys = rp_alloc(most, sizeof *keys);
    int count = list_keys(mesh, unsorted);
    sort_by_digit(unsorted, keys, count, 0);
    sort_by_digit(keys, unsorted, count, AXIS_BITS);
    sort_by_digit(unsorted, keys, count, 2 * AXIS_BITS);
    free(unsorted);

    rp_stone_triangle *triangles = rp_arena_alloc(arena, most, sizeof *triangles);
    for (int i = 0; i < count; i++)
        triangles[i] = triangle_at(mesh, keys[i].corner);
    builder build = {keys, triangles, rp_alloc(1, sizeof *build.nodes), 1, 1};
    build_node(&build, 0, 0, count);

    rp_stone *stone = rp_arena_alloc(arena, 1, sizeof *stone);
    size_t node_bytes = (size_t)build.node_count * sizeof *build.nodes;
    *stone = (rp_stone){triangles, rp_arena_copy(arena, build.nodes, node_bytes), count};
    free(build.nodes);
    free(keys);
    return stone;
}

rp_bounds rp_stone_bounds(const rp_stone *stone)
{
    return stone->nodes[0].bounds;
}
