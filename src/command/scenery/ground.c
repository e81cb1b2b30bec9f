/* The ground's mesh. Each tile is two right triangles, which are halved again and again where the
 * shade changes or a patch ends. The halves are then cut along the layers' outlines. */
#include "command/scenery/land.h"

#include "rumpus/memory.h"
#include <stdlib.h>

enum { MOST_CORNERS = 16 };

/* Metres along a triangle's shorter sides. */
static const float LONGEST_SIDE = 2.1f, LONGEST_AT_AN_EDGE = 0.75f;
static const float STRIPE_WIDTH = 1.1f, STRIPE_LIGHT = 0.86f; /* of a mown lawn */
static const float REMOTE = 2, REMOTE_LAXITY = 3; /* m beyond the site; times those limits there */
static const float BLOTCH_SCALE = 1.9f,
                   BLOTCH_LIGHT = 0.88f; /* of bare ground, against the hay's */
/* How wrong the light may be, by quality. */
static const float TOLERANCES[] = {0.095f, 0.045f, 0.025f};

typedef struct spot {
    int column, row;
} spot;

/* Convex, and anticlockwise from above. */
typedef struct polygon {
    int count;
    rp_vec3 corners[MOST_CORNERS];
} polygon;

typedef struct ground {
    const rp_site_land *land;
    bool *splits; /* for each of the grid's corners: the long side that it halves must be halved */
    rp_mesh mesh;
} ground;

static rp_vec3 place_of(const rp_shade_map *map, spot at)
{
    return rp_add_scaled(map->corner, rp_v3(at.column, 0, at.row), map->cell);
}

static bool is_on(const rp_shade_map *map, spot at)
{
    return at.column >= 0 && at.column <= map->columns && at.row >= 0 && at.row <= map->rows;
}

static bool *split_at(const ground *sheet, spot at)
{
    return &sheet->splits[at.row * (sheet->land->shade.columns + 1) + at.column];
}

static bool is_near_an_edge(const rp_site_land *land, rp_vec3 point, float reach)
{
    for (int layer = rp_layer_count(land) - 1; layer >= RP_LAYER_PATCHES; layer--) {
        float gap = rp_layer_gap(land, layer, point);
        if (gap < reach)
            return gap > -reach;
    }
    return false;
}

/* For the long side from `at - half` to `at + half`. It must be halved if a side that comes of
 * halving it must be, which keeps neighbours' corners in step. */
static bool must_split(const ground *sheet, spot at, spot half)
{
    const rp_shade_map *map = &sheet->land->shade;
    spot child = {(half.column - half.row) / 2, (half.column + half.row) / 2};
    for (int i = 0; i < 4 && abs(half.column) + abs(half.row) > 1; i++) {
        spot middle = {at.column + child.column, at.row + child.row};
        if (is_on(map, middle) && *split_at(sheet, middle))
            return true;
        child = (spot){-child.row, child.column};
    }
    float ends = rp_shade_at_corner(map, at.column - half.column, at.row - half.row) +
                 rp_shade_at_corner(map, at.column + half.column, at.row + half.row);
    float error = fabsf(ends / 2 - rp_shade_at_corner(map, at.column, at.row));
    float side = map->cell * sqrtf(2.0f * (half.column * half.column + half.row * half.row));
    bool is_remote = rp_beyond_site(sheet->land->desc->site, place_of(map, at)) > REMOTE;
    float laxity = is_remote ? REMOTE_LAXITY : 1;
    return side > laxity * LONGEST_SIDE ||
           error > laxity * TOLERANCES[rp_scene_quality(sheet->land->scene)] ||
           (side > LONGEST_AT_AN_EDGE && is_near_an_edge(sheet->land, place_of(map, at), side / 2));
}

/* From the shortest sides up: those along the grid, and then the diagonals of its squares. */
static void find_splits(ground *sheet)
{
    const rp_shade_map *map = &sheet->land->shade;
    for (int step = 1; step < RP_TILE_CELLS; step *= 2) {
        for (int row = 0; row <= map->rows; row += step) {
            bool is_upright = row / step % 2;
            spot half = is_upright ? (spot){0, step} : (spot){step, 0};
            for (spot at = {half.column, row}; at.column <= map->columns; at.column += 2 * step)
                *split_at(sheet, at) = must_split(sheet, at, half);
        }
        for (int row = step; row < map->rows; row += 2 * step)
            for (spot at = {step, row}; at.column < map->columns; at.column += 2 * step) {
                bool is_falling = (at.column / (2 * step) + row / (2 * step)) % 2;
                *split_at(sheet, at) =
                    must_split(sheet, at, (spot){step, is_falling ? -step : step});
            }
    }
}

static void add_corner(polygon *shape, rp_vec3 corner)
{
    if (shape->count < MOST_CORNERS)
        shape->corners[shape->count++] = corner;
}

/* Takes away the part where the values at its corners are negative, and returns that. A crossing is
 * always found from its negative end, so that neighbours agree on it exactly. */
static polygon cut_off(polygon *shape, const float *values)
{
    polygon inside = {0}, outside = {0};
    for (int i = 0; i < shape->count; i++) {
        int next = (i + 1) % shape->count;
        add_corner(values[i] < 0 ? &inside : &outside, shape->corners[i]);
        if ((values[i] < 0) == (values[next] < 0))
            continue;
        int in = values[i] < 0 ? i : next, out = i + next - in;
        rp_vec3 crossing = rp_lerp(shape->corners[in], shape->corners[out],
                                   values[in] / (values[in] - values[out]));
        add_corner(&inside, crossing);
        add_corner(&outside, crossing);
    }
    *shape = outside;
    return inside;
}

static void add_polygon(ground *sheet, const polygon *shape, int layer, float light)
{
    uint32_t first = sheet->mesh.vertex_count;
    for (int i = 0; i < shape->count; i++) {
        rp_color color = rp_layer_color(sheet->land, layer, shape->corners[i]);
        rp_mesh_vertex(&sheet->mesh,
                       (rp_vertex){shape->corners[i], {0, 1, 0}, rp_color_scale(color, light)});
        if (i >= 2)
            rp_mesh_triangle(&sheet->mesh, first, first + i - 1, first + i);
    }
}

/* Stripes are counted from the world's origin, so that those of parallel lawns join up. */
static void add_lawn(ground *sheet, polygon shape, int layer)
{
    rp_vec3 across = rp_rotate(rp_patch_frame(rp_layer_patch(sheet->land, layer)).rotation,
                               rp_v3(0, 0, 1 / STRIPE_WIDTH));
    float least = rp_dot(shape.corners[0], across), values[MOST_CORNERS];
    for (int i = 1; i < shape.count; i++)
        least = rp_min(least, rp_dot(shape.corners[i], across));
    for (int stripe = (int)floorf(least); shape.count > 0; stripe++) {
        for (int i = 0; i < shape.count; i++)
            values[i] = rp_dot(shape.corners[i], across) - (stripe + 1) - 1e-4f;
        polygon mown = cut_off(&shape, values);
        add_polygon(sheet, &mown, layer, stripe % 2 ? STRIPE_LIGHT : 1);
    }
}

static void add_bare_ground(ground *sheet, polygon shape, int layer)
{
    float gaps[MOST_CORNERS];
    for (int i = 0; i < shape.count; i++)
        gaps[i] = rp_layer_gap(sheet->land, RP_LAYER_HAY, rp_scale(shape.corners[i], BLOTCH_SCALE));
    polygon blotch = cut_off(&shape, gaps);
    add_polygon(sheet, &blotch, layer, BLOTCH_LIGHT);
    add_polygon(sheet, &shape, layer, 1);
}

static void add_layers(ground *sheet, polygon shape)
{
    for (int layer = rp_layer_count(sheet->land) - 1; shape.count > 0; layer--) {
        float gaps[MOST_CORNERS];
        for (int i = 0; i < shape.count; i++)
            gaps[i] = rp_layer_gap(sheet->land, layer, shape.corners[i]);
        polygon covered = cut_off(&shape, gaps);
        const rp_patch *patch = rp_layer_patch(sheet->land, layer);
        if (covered.count > 0 && patch && patch->kind == RP_PATCH_LAWN)
            add_lawn(sheet, covered, layer);
        else if (patch && patch->kind != RP_PATCH_PAVING)
            add_bare_ground(sheet, covered, layer);
        else
            add_polygon(sheet, &covered, layer, 1);
    }
}

/* Its long side is from a to b. */
static void add_triangle(ground *sheet, spot a, spot b, spot apex)
{
    const rp_shade_map *map = &sheet->land->shade;
    spot middle = {(a.column + b.column) / 2, (a.row + b.row) / 2};
    bool is_least = abs(a.column - apex.column) + abs(a.row - apex.row) == 1;
    if (!is_least && *split_at(sheet, middle)) {
        add_triangle(sheet, apex, a, middle);
        add_triangle(sheet, b, apex, middle);
    } else {
        add_layers(sheet, (polygon){3, {place_of(map, a), place_of(map, b), place_of(map, apex)}});
    }
}

static void place_tile(ground *sheet, int column, int row)
{
    int left = column * RP_TILE_CELLS, top = row * RP_TILE_CELLS;
    int right = left + RP_TILE_CELLS, bottom = top + RP_TILE_CELLS;
    const spot corners[] = {{left, top}, {left, bottom}, {right, bottom}, {right, top}};
    for (int i = (column + row) % 2; i < 4; i += 2)
        add_triangle(sheet, corners[(i + 2) % 4], corners[i], corners[(i + 1) % 4]);
    rp_scene *scene = sheet->land->scene;
    rp_scene_place(scene,
                   rp_scenery_upload(scene, &sheet->mesh, (rp_drawable_desc){.shadowless = true}),
                   &(rp_instance){0});
}

void rp_place_ground(const rp_site_land *land)
{
    const rp_shade_map *map = &land->shade;
    ground sheet = {land, .splits = rp_alloc(map->columns + 1, (map->rows + 1) * sizeof(bool))};
    find_splits(&sheet);
    for (int row = 0; row < map->rows / RP_TILE_CELLS; row++)
        for (int column = 0; column < map->columns / RP_TILE_CELLS; column++)
            place_tile(&sheet, column, row);
    free(sheet.splits);
}
