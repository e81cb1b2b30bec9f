#include "kits/grip/spots.h"

#include "kits/grip/lookup.h"

static const float LEAST_GRID_CELL = 0.5f; /* m */
enum { MOST_GRID_CELLS = 64 };             /* along an axis */

static const float HAND_TO_HAND = 0.85f; /* m: the longest move that the guide counts on */
static const float MOVE_COST = 0.2f;     /* m, for making one at all */
static const float GOOD_WORTH = 0.6f, BLANK_COST = 5; /* times as far, over rock worth nothing */
static const float NO_WAY = 1e4f;

static int cell_along(const rp_spots *spots, float offset, int axis)
{
    return (int)rp_clamp(offset / spots->cell, 0, spots->cells[axis] - 1);
}

static void cell_of(const rp_spots *spots, rp_vec3 point, int cell[3])
{
    rp_vec3 offset = rp_sub(point, spots->origin);
    cell[0] = cell_along(spots, offset.x, 0);
    cell[1] = cell_along(spots, offset.y, 1);
    cell[2] = cell_along(spots, offset.z, 2);
}

static int index_of(const rp_spots *spots, int x, int y, int z)
{
    return (y * spots->cells[2] + z) * spots->cells[0] + x;
}

static int *start_for(const rp_spots *spots, rp_vec3 point)
{
    int cell[3];
    cell_of(spots, point, cell);
    return &spots->starts[index_of(spots, cell[0], cell[1], cell[2])];
}

rp_spots *rp_spots_sort(const rp_grip_spot *found, int count, rp_bounds bounds, rp_arena *arena)
{
    rp_vec3 size = rp_sub(bounds.high, bounds.low);
    float cell = rp_max(rp_max(rp_max(size.x, size.y), size.z) / MOST_GRID_CELLS, LEAST_GRID_CELL);
    rp_spots *spots = rp_arena_alloc(arena, 1, sizeof *spots);
    *spots = (rp_spots){
        .items = rp_arena_alloc(arena, count, sizeof *found),
        .count = count,
        .origin = bounds.low,
        .cell = cell,
        .cells = {(int)(size.x / cell) + 1, (int)(size.y / cell) + 1, (int)(size.z / cell) + 1}};
    int cells = spots->cells[0] * spots->cells[1] * spots->cells[2];
    spots->starts = rp_arena_alloc(arena, cells + 1, sizeof *spots->starts);
    for (int i = 0; i < count; i++)
        ++*start_for(spots, found[i].point);
    for (int i = 0; i < cells; i++)
        spots->starts[i + 1] += spots->starts[i];
    for (int i = 0; i < count; i++)
        spots->items[--*start_for(spots, found[i].point)] = found[i];
    return spots;
}

int rp_spots_near(const rp_spots *spots, rp_vec3 centre, float radius, int near[RP_MAX_NEAR_SPOTS])
{
    int low[3], high[3], count = 0;
    cell_of(spots, rp_sub(centre, rp_v3(radius, radius, radius)), low);
    cell_of(spots, rp_add(centre, rp_v3(radius, radius, radius)), high);
    for (int y = high[1]; y >= low[1]; y--) {
        for (int z = low[2]; z <= high[2]; z++) {
            int end = spots->starts[index_of(spots, high[0], y, z) + 1];
            for (int i = spots->starts[index_of(spots, low[0], y, z)]; i < end; i++) {
                rp_vec3 offset = rp_sub(spots->items[i].point, centre);
                if (rp_dot(offset, offset) <= radius * radius && count < RP_MAX_NEAR_SPOTS)
                    near[count++] = i;
            }
        }
    }
    return count;
}

static bool is_goal(const rp_grip_spot *spot, const rp_boulder *boulder)
{
    return spot->point.y >= boulder->summit &&
           (spot->facing.y > RP_WALKABLE || !boulder->has_standing_top);
}

/* Dijkstra's search, down from the summit. */
void rp_spots_guide(rp_spots *spots, const rp_boulder *boulder)
{
    rp_queue open = {0};
    for (int i = 0; i < spots->count; i++) {
        float lack = rp_max(1 - spots->items[i].worth / GOOD_WORTH, 0);
        spots->items[i].effort = rp_mix(1, BLANK_COST, lack * lack);
        spots->items[i].guide = is_goal(&spots->items[i], boulder) ? 0 : NO_WAY;
        if (spots->items[i].guide == 0)
            rp_queue_push(&open, 0, i);
    }
    for (rp_queued next; rp_queue_pop(&open, &next);) {
        const rp_grip_spot *hold = &spots->items[next.item];
        if (next.priority > hold->guide)
            continue;

        int near[RP_MAX_NEAR_SPOTS];
        for (int i = rp_spots_near(spots, hold->point, HAND_TO_HAND, near); i-- > 0;) {
            rp_grip_spot *from = &spots->items[near[i]];
            if (from->guide <= hold->guide)
                continue;
            float guide =
                hold->guide + (MOVE_COST + rp_distance(from->point, hold->point)) * hold->effort;
            if (guide < from->guide) {
                from->guide = guide;
                rp_queue_push(&open, guide, near[i]);
            }
        }
    }
    rp_queue_free(&open);
}
