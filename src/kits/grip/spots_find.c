/* Cuts the rock into cells, and feels in each where its surface faces up, or breaks. */
#include "kits/grip/lookup.h"
#include "kits/grip/spots.h"

#include "rumpus/errand.h"
#include <stdlib.h>

static const float LEAST_CELL = 0.2f;  /* m */
static const float MOST_CELLS = 40000; /* of flat rock: a larger one gets larger cells */
static const float SPECK = 0.003f;     /* of a cell's face: no smaller triangle is cut up */
static const float LOWEST_SPOT = 0.12f;
static const float FLAT = 0.985f;     /* the mean normal's length in a cell with nothing to find */
static const float SMOOTH = 0.97f;    /* the same, under a palm: a slab is worth what a foot gets */
static const float PROMISING = 0.17f; /* worth, above which the best place near by is sought */
static const float DISTINCT = 0.09f;  /* m between two spots of a cell */
/* Rock that faces the other way within these metres can be bridged, or hugged. */
static const float NEAREST_OPPOSITE = 0.3f, FURTHEST_OPPOSITE = 1.5f, OPPOSITE_WORTH = 0.3f;

typedef struct centroid {
    rp_vec3 sum;
    float weight;
} centroid;

typedef struct cell {
    centroid plain, facing;    /* the second sums normals */
    centroid rising, breaking; /* surface that faces further up than the rest; or otherwise */
} cell;

typedef struct survey {
    const rp_boulder *boulder;
    float size; /* of a cell */
    bool knows_facings;
    rp_lookup indices; /* into cells, plus one */
    cell *cells;
    int cell_count, cell_capacity;
    rp_grip_spot *spots;
    int spot_count, spot_capacity;
} survey;

static void weigh(centroid *mean, rp_vec3 point, float weight)
{
    mean->sum = rp_add_scaled(mean->sum, point, weight);
    mean->weight += weight;
}

static rp_vec3 mean_of(centroid mean)
{
    return rp_scale(mean.sum, 1 / mean.weight);
}

static cell *cell_at(survey *work, rp_vec3 point)
{
    rp_vec3 at =
        rp_scale(rp_add(point, rp_v3(RP_BOULDER_EXTENT, RP_BOULDER_EXTENT, RP_BOULDER_EXTENT)),
                 1 / work->size);
    int *index =
        rp_lookup_at(&work->indices, (uint64_t)at.x << 32 | (uint64_t)at.y << 16 | (uint64_t)at.z);
    if (*index == 0) {
        *index = ++work->cell_count;
        work->cells = rp_grow(work->cells, &work->cell_capacity, work->cell_count, sizeof(cell));
    }
    return &work->cells[*index - 1];
}

static void add_sample(survey *work, rp_vec3 point, rp_vec3 normal, float area)
{
    if (point.y < LOWEST_SPOT ||
        rp_max(rp_max(fabsf(point.x), fabsf(point.z)), point.y) >= RP_BOULDER_EXTENT)
        return;
    cell *into = cell_at(work, point);
    if (!work->knows_facings) {
        weigh(&into->plain, point, area);
        weigh(&into->facing, normal, area);
        return;
    }
    rp_vec3 odd = rp_sub(normal, mean_of(into->facing));
    float rise = rp_max(odd.y, 0);
    weigh(&into->rising, point, area * rise * rise * rise);
    weigh(&into->breaking, point, area * rp_dot(odd, odd) * rp_dot(odd, odd));
}

/* Halves its longest edge until it is small beside a cell. */
static void add_triangle(survey *work, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 normal, float area)
{
    float ab = rp_distance(a, b), bc = rp_distance(b, c), ca = rp_distance(c, a);
    if (rp_max(rp_max(ab, bc), ca) < 0.7f * work->size || area < SPECK * work->size * work->size) {
        add_sample(work, rp_scale(rp_add(rp_add(a, b), c), 1.0f / 3), normal, area);
    } else if (ab >= bc && ab >= ca) {
        add_triangle(work, a, rp_lerp(a, b, 0.5f), c, normal, area / 2);
        add_triangle(work, rp_lerp(a, b, 0.5f), b, c, normal, area / 2);
    } else {
        add_triangle(work, b, c, a, normal, area);
    }
}

/* Returns its area. Without a cell size, that is all it does. */
static float add_mesh(survey *work, const rp_mesh *mesh)
{
    double total = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *at = &mesh->indices[i];
        rp_vec3 a = mesh->vertices[at[0]].position, b = mesh->vertices[at[1]].position;
        rp_vec3 c = mesh->vertices[at[2]].position, span = rp_cross(rp_sub(b, a), rp_sub(c, a));
        float area = rp_length(span) / 2;
        total += area;
        if (area > 0 && work->size > 0)
            add_triangle(work, a, b, c, rp_unit(span), area);
    }
    return (float)total;
}

/* Its worth is below 0 if there is no rock there. */
static rp_grip_spot spot_near(const survey *work, rp_vec3 aim)
{
    const rp_boulder *boulder = work->boulder;
    rp_stone_point rock;
    if (!rp_stone_nearest(boulder->stone, aim, work->size, &rock) || rock.point.y < LOWEST_SPOT)
        return (rp_grip_spot){.worth = -1};
    rp_feel feel = rp_feel_at(boulder->stone, rock.point, rock.normal, rp_boulder_up(boulder));
    float worth = rp_hanging_support(boulder, &feel, false).value;
    if (rp_length(feel.facing) > SMOOTH)
        worth = rp_max(worth, rp_hanging_support(boulder, &feel, true).value);
    return (rp_grip_spot){rp_place_from(rock.point), rock.point, rp_unit(feel.facing), worth, 0, 0};
}

static rp_grip_spot best_near(const survey *work, rp_vec3 aim)
{
    const float stride = 0.03f;
    rp_grip_spot best = spot_near(work, aim);
    if (best.worth < PROMISING)
        return best;
    rp_vec3 side = rp_unit(rp_cross(best.facing, rp_v3(0.01f, 1, 0.02f)));
    const rp_vec3 ways[] = {rp_cross(side, best.facing), side};
    for (int i = 0; i < RP_COUNT(ways); i++) {
        rp_grip_spot tried = spot_near(work, rp_add_scaled(best.point, ways[i], stride));
        if (tried.worth <= best.worth)
            tried = spot_near(work, rp_add_scaled(best.point, ways[i], -stride));
        if (tried.worth > best.worth)
            best = tried;
    }
    return best;
}

static bool has_opposite(const rp_boulder *boulder, const rp_grip_spot *spot)
{
    const float facing_away = -0.6f, steep = 0.6f;
    for (int way = -1; way <= 1 && fabsf(spot->facing.y) < steep; way += 2) {
        rp_vec3 level = rp_scale(rp_unit(rp_flat(spot->facing)), way);
        rp_stone_point hit;
        if (rp_stone_ray(boulder->stone, rp_add_scaled(spot->point, level, NEAREST_OPPOSITE),
                         rp_add_scaled(spot->point, level, FURTHEST_OPPOSITE), &hit) &&
            rp_dot(hit.normal, spot->facing) < facing_away)
            return true;
    }
    return false;
}

static void append(survey *work, rp_grip_spot spot)
{
    work->spots = rp_grow(work->spots, &work->spot_capacity, work->spot_count + 1, sizeof spot);
    work->spots[work->spot_count++] = spot;
}

static void keep(survey *work, rp_grip_spot spot)
{
    if (spot.worth < 0)
        return;
    if (spot.worth < OPPOSITE_WORTH && has_opposite(work->boulder, &spot))
        spot.worth += OPPOSITE_WORTH;
    append(work, spot);
}

static void search_cell(survey *work, const cell *each)
{
    const float sliver = 0.04f; /* of a cell's face: flat rock has more in a neighbour */
    if (rp_length(mean_of(each->facing)) > FLAT || each->rising.weight <= 0) {
        if (each->plain.weight > sliver * work->size * work->size)
            keep(work, spot_near(work, mean_of(each->plain)));
        return;
    }
    rp_vec3 rising = mean_of(each->rising), breaking = mean_of(each->breaking);
    rp_grip_spot first = best_near(work, rising);
    if (rp_distance(rising, breaking) > DISTINCT / 3) {
        rp_grip_spot second = best_near(work, breaking);
        if (rp_distance(first.point, second.point) > DISTINCT && second.worth > PROMISING)
            keep(work, second);
        else if (second.worth > first.worth)
            first = second;
    }
    keep(work, first);
}

static void search_cells(void *any_survey, const rp_errand *errand)
{
    (void)errand;
    survey *work = any_survey;
    for (int i = 0; i < work->cell_count; i++)
        search_cell(work, &work->cells[i]);
}

/* The later half of the cells goes to another thread. The spots come in the cells' order. */
static void search_in_halves(survey *work)
{
    survey later = *work;
    work->cell_count /= 2;
    later.cells += work->cell_count;
    later.cell_count -= work->cell_count;
    rp_errand *errand = rp_errand_create(search_cells, &later);
    search_cells(work, NULL);
    rp_errand_destroy(errand);
    for (int i = 0; i < later.spot_count; i++)
        append(work, later.spots[i]);
    free(later.spots);
}

rp_spots *rp_spots_find(const rp_boulder *boulder, const rp_mesh *mesh, rp_arena *arena)
{
    survey work = {.boulder = boulder};
    work.size = rp_max(sqrtf(add_mesh(&work, mesh) / MOST_CELLS), LEAST_CELL);
    add_mesh(&work, mesh);
    work.knows_facings = true;
    add_mesh(&work, mesh);
    if (work.cell_count > 0)
        search_in_halves(&work);
    rp_spots *spots =
        rp_spots_sort(work.spots, work.spot_count, rp_stone_bounds(boulder->stone), arena);
    rp_lookup_free(&work.indices);
    free(work.cells);
    free(work.spots);
    return spots;
}
