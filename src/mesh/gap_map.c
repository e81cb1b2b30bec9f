#include "rumpus/stone.h"

#include <stdatomic.h>

/* Corners are kept in a box of this many, which wraps round: a corner evicts those 64 cells off. */
enum { ACROSS_BITS = 6, UP_BITS = 7, ACROSS = 1 << ACROSS_BITS, UP = 1 << UP_BITS };
enum { LAP_BITS = 10 };

/* Read and written whole, so that threads need no lock: any that write one corner agree on it. */
typedef union corner {
    struct {
        uint32_t lap; /* which of the corners that share its slot it is; 0: none yet */
        float gap;
    };
    uint64_t bits;
} corner;

struct rp_gap_map {
    const rp_stone *stone;
    rp_bounds near; /* beyond it, the stone is out of range */
    float cell, range;
    bool is_wary;
    _Atomic uint64_t corners[ACROSS * UP * ACROSS];
};

rp_gap_map *rp_gap_map_build(const rp_stone *stone, float cell, float range, rp_arena *arena)
{
    rp_gap_map *map = rp_arena_alloc(arena, 1, sizeof *map);
    rp_bounds bounds = rp_stone_bounds(stone);
    rp_vec3 margin = rp_v3(range, range, range);
    map->stone = stone;
    map->near = (rp_bounds){rp_sub(bounds.low, margin), rp_add(bounds.high, margin)};
    map->cell = cell;
    map->range = range;
    return map;
}

rp_gap_map *rp_gap_map_build_wary(const rp_stone *stone, float cell, float range, rp_arena *arena)
{
    rp_gap_map *map = rp_gap_map_build(stone, cell, range, arena);
    map->is_wary = true;
    return map;
}

/* Corners count from the low one of `near`. */
static float measure(const rp_gap_map *map, uint32_t x, uint32_t y, uint32_t z)
{
    rp_vec3 point = rp_add_scaled(map->near.low, rp_v3(x, y, z), map->cell);
    rp_stone_point nearest;
    if (!rp_stone_nearest(map->stone, point, map->range, &nearest))
        return map->range;
    bool is_buried =
        map->is_wary && nearest.distance > 0 && rp_stone_buries(map->stone, point, nearest.point);
    return is_buried ? -nearest.distance : nearest.distance;
}

static inline float corner_gap(rp_gap_map *map, uint32_t x, uint32_t y, uint32_t z)
{
    _Atomic uint64_t *slot = &map->corners[((y % UP) * ACROSS + z % ACROSS) * ACROSS + x % ACROSS];
    uint32_t lap = (((y / UP) << LAP_BITS | z / ACROSS) << LAP_BITS | x / ACROSS) + 1;
    corner known = {.bits = atomic_load_explicit(slot, memory_order_relaxed)};
    if (known.lap != lap) {
        known = (corner){.lap = lap, .gap = measure(map, x, y, z)};
        atomic_store_explicit(slot, known.bits, memory_order_relaxed);
    }
    return known.gap;
}

static bool is_within(rp_bounds box, rp_vec3 point)
{
    return point.x > box.low.x && point.y > box.low.y && point.z > box.low.z &&
           point.x < box.high.x && point.y < box.high.y && point.z < box.high.z;
}

static float stone_gap(rp_gap_map *map, rp_vec3 point, rp_vec3 *slope)
{
    rp_vec3 at = rp_scale(rp_sub(point, map->near.low), 1 / map->cell);
    uint32_t x = (uint32_t)at.x, y = (uint32_t)at.y, z = (uint32_t)at.z;
    rp_vec3 share = rp_sub(at, rp_v3(x, y, z));
    float level[2], along_x[2], along_z[2];
    for (uint32_t up = 0; up < 2; up++) {
        float near_left = corner_gap(map, x, y + up, z);
        float near_right = corner_gap(map, x + 1, y + up, z);
        float far_left = corner_gap(map, x, y + up, z + 1);
        float far_right = corner_gap(map, x + 1, y + up, z + 1);
        float near = rp_mix(near_left, near_right, share.x);
        float far = rp_mix(far_left, far_right, share.x);
        level[up] = rp_mix(near, far, share.z);
        along_x[up] = rp_mix(near_right - near_left, far_right - far_left, share.z);
        along_z[up] = far - near;
    }
    *slope = rp_scale(rp_v3(rp_mix(along_x[0], along_x[1], share.y), level[1] - level[0],
                            rp_mix(along_z[0], along_z[1], share.y)),
                      1 / map->cell);
    return rp_mix(level[0], level[1], share.y);
}

float rp_gap_map_at(rp_gap_map *map, rp_vec3 point, rp_vec3 *way_out)
{
    rp_vec3 slope = {0, 0, 0};
    float gap = is_within(map->near, point) ? stone_gap(map, point, &slope) : map->range;
    if (way_out)
        *way_out = point.y < gap ? rp_v3(0, 1, 0) : slope;
    return rp_min(gap, point.y);
}
