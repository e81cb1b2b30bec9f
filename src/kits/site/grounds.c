/* A site's solids: what they hide, and the ground that they leave to walk on. */
#include "kits/site/grounds.h"

#include <stdlib.h>
#include <xxhash.h>

static const float TRUNK_SHARE = 0.1f, THINNEST_TRUNK = 0.15f; /* of a prop's width; m */
static const float FINEST_CELL = 0.125f, MOST_CELLS = 640;     /* m; along a side */
static const float GROUND_MARGIN = 100, GROUND_DEPTH = 1;      /* m, of its body */

static rp_solid solid_at(rp_vec2 at, float turn, rp_vec3 size)
{
    rp_pose pose = rp_site_pose(at, turn);
    return (rp_solid){.base = pose.position,
                      .size = size,
                      .yaw = -turn * RP_DEGREE,
                      .right = rp_rotate(pose.rotation, rp_v3(1, 0, 0)),
                      .hides = true,
                      .prop = -1};
}

static int list_solids(const rp_site *site, rp_solid *solids)
{
    int count = 0;
    for (const rp_block *block = site->blocks; block < site->blocks + site->block_count; block++)
        solids[count++] = solid_at(block->at, block->turn, block->size);
    for (int i = 0; i < site->prop_count; i++) {
        const rp_prop *prop = &site->props[i];
        rp_prop_collider collider = rp_prop_collider_of(prop);
        rp_vec3 size = rp_prop_size(prop);
        if (collider == RP_PROP_NOTHING)
            continue;
        if (collider == RP_PROP_TRUNK)
            size.x = size.z = rp_max(TRUNK_SHARE * size.x, THINNEST_TRUNK);
        solids[count] = solid_at(prop->at, prop->turn, size);
        solids[count].hides = collider != RP_PROP_RAILING;
        solids[count++].prop = i;
    }
    return count;
}

static rp_ground_bounds bounds_of(const rp_solid *solid)
{
    float cosine = fabsf(solid->right.x), sine = fabsf(solid->right.z);
    rp_vec3 half = {(cosine * solid->size.x + sine * solid->size.z) / 2, 0,
                    (sine * solid->size.x + cosine * solid->size.z) / 2};
    return (rp_ground_bounds){rp_sub(solid->base, half),
                              rp_add(solid->base, rp_v3(half.x, solid->size.y, half.z))};
}

/* In the solid's own axes, from its very middle. */
static rp_vec3 local_to(const rp_solid *solid, rp_vec3 point)
{
    rp_vec3 off = rp_sub(point, solid->base), right = solid->right;
    return rp_v3(off.x * right.x + off.z * right.z, off.y - solid->size.y / 2,
                 off.z * right.x - off.x * right.z);
}

static float gap_to(const rp_solid *solid, rp_vec3 point)
{
    rp_vec3 local = local_to(solid, point);
    return rp_length2d((rp_vec2){rp_max(fabsf(local.x) - solid->size.x / 2, 0),
                                 rp_max(fabsf(local.z) - solid->size.z / 2, 0)});
}

static int cell_of(float metres, float cell, int count)
{
    return (int)rp_clamp(floorf(metres / cell), 0, count - 1);
}

/* A cell stays walkable only if all of it is clear by the radius, however thin the solid. */
static void block_cells(const rp_navmesh_desc *map, bool *is_walkable, const rp_solid *solid,
                        float radius)
{
    float clear = radius + map->cell / 2;
    rp_ground_bounds bounds = bounds_of(solid);
    rp_vec3 least = rp_sub(bounds.least, map->corner), most = rp_sub(bounds.most, map->corner);
    int left = cell_of(least.x - clear, map->cell, map->columns);
    int right = cell_of(most.x + clear, map->cell, map->columns);
    int bottom = cell_of(most.z + clear, map->cell, map->rows);
    for (int z = cell_of(least.z - clear, map->cell, map->rows); z <= bottom; z++)
        for (int x = left; x <= right; x++) {
            rp_vec3 middle = rp_add_scaled(map->corner, rp_v3(x + 0.5f, 0, z + 0.5f), map->cell);
            if (gap_to(solid, middle) < clear)
                is_walkable[z * map->columns + x] = false;
        }
}

static float cell_size(rp_vec3 site_size)
{
    return rp_max(FINEST_CELL, rp_max(site_size.x, site_size.z) / MOST_CELLS);
}

/* Returns the map's cells, to be freed; NULL if there is no room for any. */
static bool *map_cells(const rp_grounds *grounds, float radius, rp_navmesh_desc *made)
{
    rp_vec3 size = rp_sub(grounds->ground.most, grounds->ground.least);
    float cell = cell_size(size);
    rp_navmesh_desc map = {.corner = rp_add(grounds->ground.least, rp_v3(radius, 0, radius)),
                           .cell = cell,
                           .columns = (int)((size.x - 2 * radius) / cell),
                           .rows = (int)((size.z - 2 * radius) / cell)};
    if (map.columns <= 0 || map.rows <= 0)
        return NULL;
    int count = map.columns * map.rows;
    bool *is_walkable = rp_alloc(count, sizeof *is_walkable);
    for (int i = 0; i < count; i++)
        is_walkable[i] = true;
    for (int i = 0; i < grounds->solid_count; i++)
        block_cells(&map, is_walkable, &grounds->solids[i], radius);
    map.is_walkable = is_walkable;
    *made = map;
    return is_walkable;
}

static rp_navmesh *make_navmesh(const rp_grounds *grounds, float radius)
{
    rp_navmesh_desc map;
    bool *is_walkable = map_cells(grounds, radius, &map);
    rp_navmesh *navmesh = is_walkable ? rp_navmesh_create(&map) : NULL;
    free(is_walkable);
    return navmesh;
}

/* -1 if it is off the map. */
static int cell_under(const rp_navmesh_desc *map, rp_vec2 point)
{
    float x = (point.x - map->corner.x) / map->cell, z = (point.y - map->corner.z) / map->cell;
    bool is_on = x >= 0 && x < map->columns && z >= 0 && z < map->rows;
    return is_on ? (int)z * map->columns + (int)x : -1;
}

/* Closes an open cell, and every one that can be reached from it. */
static void flood(const rp_navmesh_desc *map, bool *is_open, int first)
{
    int total = map->columns * map->rows, count = 0;
    int *waiting = rp_alloc(total, sizeof *waiting);
    is_open[first] = false;
    waiting[count++] = first;
    while (count > 0) {
        int at = waiting[--count], column = at % map->columns;
        const int beside[] = {at - map->columns, at + map->columns, column > 0 ? at - 1 : -1,
                              column < map->columns - 1 ? at + 1 : -1};
        for (int i = 0; i < RP_COUNT(beside); i++)
            if (beside[i] >= 0 && beside[i] < total && is_open[beside[i]]) {
                is_open[beside[i]] = false;
                waiting[count++] = beside[i];
            }
    }
    free(waiting);
}

static int band_of(float at, float least, float most)
{
    return cell_of(at - least, (most - least) / RP_SOLID_BANDS, RP_SOLID_BANDS);
}

/* The bands that a stretch from `least` to `most` begins and ends in: along x, and then z. */
static void find_bands(const rp_grounds *grounds, rp_vec3 least, rp_vec3 most, int bands[2][2])
{
    const rp_ground_bounds *all = &grounds->ground;
    bands[0][0] = band_of(least.x, all->least.x, all->most.x);
    bands[0][1] = band_of(most.x, all->least.x, all->most.x);
    bands[1][0] = band_of(least.z, all->least.z, all->most.z);
    bands[1][1] = band_of(most.z, all->least.z, all->most.z);
}

static void sort_into_bands(rp_grounds *grounds)
{
    for (int i = 0; i < grounds->solid_count; i++) {
        int bands[2][2];
        uint64_t bit = grounds->solids[i].hides ? UINT64_C(1) << i % 64 : 0;
        find_bands(grounds, grounds->bounds[i].least, grounds->bounds[i].most, bands);
        for (int axis = 0; axis < 2; axis++)
            for (int band = 0; band < RP_SOLID_BANDS; band++) {
                grounds->begun[axis][band][i / 64] |= bands[axis][0] <= band ? bit : 0;
                grounds->unended[axis][band][i / 64] |= bands[axis][1] >= band ? bit : 0;
            }
    }
}

static void destroy_navmesh(void *navmesh)
{
    rp_navmesh_destroy(navmesh);
}

/* All but the navmesh. */
static rp_grounds *lay_solids(const rp_site *site, rp_arena *arena)
{
    rp_solid *solids = rp_arena_alloc(arena, site->block_count + site->prop_count, sizeof *solids);
    int count = list_solids(site, solids);
    rp_ground_bounds *bounds = rp_arena_alloc(arena, count, sizeof *bounds);
    for (int i = 0; i < count; i++)
        bounds[i] = bounds_of(&solids[i]);
    rp_vec3 middle = {site->middle.x, 0, site->middle.y};
    rp_vec3 half = {site->size.x / 2, 0, site->size.y / 2};

    rp_grounds *grounds = rp_arena_alloc(arena, 1, sizeof *grounds);
    *grounds = (rp_grounds){.ground = {rp_sub(middle, half), rp_add(middle, half)},
                            .solid_count = count,
                            .solids = solids,
                            .bounds = bounds,
                            .hash = rp_schema_hash(&rp_site_schema, site, 0)};
    sort_into_bands(grounds);
    return grounds;
}

bool rp_site_joins(const rp_site *site, float radius, const rp_vec2 *points, int count)
{
    rp_arena arena = {0};
    rp_navmesh_desc map;
    float spare = cell_size(rp_on_ground(site->size)); /* by which a navmesh's edge may stray */
    bool *is_open = map_cells(lay_solids(site, &arena), radius + spare, &map);
    bool joins = is_open != NULL;
    for (int i = 0; joins && i < count; i++) {
        int cell = cell_under(&map, points[i]);
        joins = cell >= 0 && is_open[cell];
    }
    if (joins && count > 0)
        flood(&map, is_open, cell_under(&map, points[0]));
    for (int i = 0; joins && i < count; i++)
        joins = !is_open[cell_under(&map, points[i])];
    free(is_open);
    rp_arena_free(&arena);
    return joins;
}

const rp_grounds *rp_grounds_build(const rp_site *site, float radius, rp_arena *arena)
{
    rp_grounds *grounds = lay_solids(site, arena);
    grounds->navmesh = make_navmesh(grounds, radius);
    if (grounds->navmesh) {
        size_t size = 0;
        const void *bytes = rp_navmesh_bytes(grounds->navmesh, &size);
        grounds->hash = XXH3_64bits_withSeed(bytes, size, grounds->hash);
        rp_arena_adopt(arena, grounds->navmesh, destroy_navmesh);
    }
    return grounds;
}

uint64_t rp_grounds_hash(const rp_grounds *grounds)
{
    return grounds->hash;
}

const rp_solid *rp_grounds_solids(const rp_grounds *grounds, int *count)
{
    *count = grounds->solid_count;
    return grounds->solids;
}

static void add_box(rp_physics *physics, rp_vec3 base, float yaw, rp_vec3 size)
{
    rp_body_add(physics,
                &(rp_body_desc){.kind = RP_BODY_FIXED,
                                .collider = {RP_COLLIDER_BOX, .half_size = rp_scale(size, 0.5f)},
                                .pose = {rp_add(base, rp_v3(0, size.y / 2, 0)), rp_quat_yaw(yaw)}});
}

void rp_grounds_add_bodies(const rp_grounds *grounds, rp_physics *physics)
{
    rp_vec3 middle = rp_lerp(grounds->ground.least, grounds->ground.most, 0.5f);
    rp_vec3 size = rp_sub(grounds->ground.most, grounds->ground.least);
    add_box(physics, rp_v3(middle.x, -GROUND_DEPTH, middle.z), 0,
            rp_v3(size.x + GROUND_MARGIN, GROUND_DEPTH, size.z + GROUND_MARGIN));
    for (int i = 0; i < grounds->solid_count; i++)
        add_box(physics, grounds->solids[i].base, grounds->solids[i].yaw, grounds->solids[i].size);
}

/* Narrows a stretch of a line to where it is between two planes. */
static rp_vec2 clipped(rp_vec2 stretch, float from, float to, float half)
{
    if (from == to)
        return fabsf(from) < half ? stretch : (rp_vec2){1, 0};
    float first = (-half - from) / (to - from), second = (half - from) / (to - from);
    return (rp_vec2){rp_max(stretch.x, rp_min(first, second)),
                     rp_min(stretch.y, rp_max(first, second))};
}

/* How far along a line it enters a solid, if that is before `latest`; otherwise that. */
static float entry_into(const rp_solid *solid, rp_vec3 from, rp_vec3 to, float latest)
{
    rp_vec3 start = local_to(solid, from), end = local_to(solid, to);
    rp_vec2 inside = clipped((rp_vec2){0, latest}, start.x, end.x, solid->size.x / 2);
    inside = clipped(inside, start.y, end.y, solid->size.y / 2);
    inside = clipped(inside, start.z, end.z, solid->size.z / 2);
    return inside.x < inside.y ? inside.x : latest;
}

/* A quick test that never turns away a solid that the line meets. */
static bool is_near_line(const rp_solid *solid, rp_vec3 from, rp_vec3 to)
{
    rp_vec3 along = rp_flat(rp_sub(to, from)), half = rp_scale(rp_flat(solid->size), 0.5f);
    float aside = rp_cross(along, rp_sub(solid->base, from)).y; /* times the line's length */
    const float leeway = 1.01f;
    return aside * aside <= leeway * rp_dot(half, half) * rp_dot(along, along);
}

const rp_solid *rp_grounds_blocker(const rp_grounds *grounds, rp_vec3 from, rp_vec3 to,
                                   float *share)
{
    rp_vec3 least = {rp_min(from.x, to.x), rp_min(from.y, to.y), rp_min(from.z, to.z)};
    rp_vec3 most = {rp_max(from.x, to.x), 0, rp_max(from.z, to.z)};
    int bands[2][2];
    find_bands(grounds, least, most, bands);
    const rp_solid *first = NULL;
    float nearest = 1;
    for (int word = 0; 64 * word < grounds->solid_count; word++) {
        uint64_t near = UINT64_MAX;
        for (int axis = 0; axis < 2; axis++)
            near &= grounds->begun[axis][bands[axis][1]][word] &
                    grounds->unended[axis][bands[axis][0]][word];
        for (; near; near &= near - 1) {
            const rp_solid *solid = &grounds->solids[64 * word + __builtin_ctzll(near)];
            if (solid->size.y < least.y || !is_near_line(solid, from, to))
                continue;
            float entry = entry_into(solid, from, to, nearest);
            first = entry < nearest ? solid : first;
            nearest = entry;
        }
    }
    if (share)
        *share = nearest;
    return first;
}
