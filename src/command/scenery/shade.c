#include "command/scenery/shade.h"

#include "rumpus/memory.h"
#include <stdlib.h>

enum { FINE = 3 }; /* marks along a cell's side, about each corner */
enum { UNDER = 1, SHADOWED = 2 };

static const float CONTACT_DARKNESS = 0.42f, SHADOW_DARKNESS = 0.6f;
static const float LOWEST_SUN = 0.3f;               /* the height of the unit vector to it */
static const rp_color SKY_TINT = {0, 0.08f, 0.18f}; /* of the light that shade would take away */

static int corner_count(const rp_shade_map *map)
{
    return (map->columns + 1) * (map->rows + 1);
}

void rp_shade_begin(rp_shade_map *map)
{
    map->marks = rp_alloc(corner_count(map), (size_t)FINE * FINE);
}

void rp_shade_free(rp_shade_map *map)
{
    free(map->marks);
    free(map->light);
    free(map->contact);
    *map = (rp_shade_map){0};
}

static rp_vec2 in_marks(const rp_shade_map *map, rp_vec3 point)
{
    const float to_middle = (FINE - 1) / 2.0f;
    rp_vec3 at = rp_scale(rp_sub(point, map->corner), FINE / map->cell);
    return (rp_vec2){at.x + to_middle, at.z + to_middle};
}

static void mark_triangle(rp_shade_map *map, const rp_vec2 corners[3], uint8_t mark)
{
    int width = FINE * (map->columns + 1), height = FINE * (map->rows + 1);
    float top = rp_min(corners[0].y, rp_min(corners[1].y, corners[2].y));
    float bottom = rp_max(corners[0].y, rp_max(corners[1].y, corners[2].y));
    for (int y = (int)ceilf(rp_max(top, 0)); y < height && y <= bottom; y++) {
        float left = width, right = -1;
        for (int i = 0; i < 3; i++) {
            rp_vec2 from = corners[i], to = corners[(i + 1) % 3];
            if ((from.y <= y) == (to.y <= y))
                continue;
            float x = rp_mix(from.x, to.x, (y - from.y) / (to.y - from.y));
            left = rp_min(left, x);
            right = rp_max(right, x);
        }
        for (int x = (int)ceilf(rp_max(left, 0)); x < width && x <= right; x++)
            map->marks[y * width + x] |= mark;
    }
}

void rp_shade_cast(rp_shade_map *map, const rp_mesh *mesh, const rp_instance *instance,
                   float contact_height)
{
    rp_vec3 scale = instance->scale.x != 0 ? instance->scale : rp_v3(1, 1, 1);
    rp_vec3 slant = rp_scale(map->to_sun, -1 / rp_max(map->to_sun.y, LOWEST_SUN));
    for (int first = 0; first + 2 < mesh->index_count; first += 3) {
        rp_vec2 below[3], shadow[3];
        float lowest = contact_height;
        for (int i = 0; i < 3; i++) {
            rp_vec3 at = mesh->vertices[mesh->indices[first + i]].position;
            at = rp_pose_apply(instance->pose,
                               rp_v3(at.x * scale.x, at.y * scale.y, at.z * scale.z));
            below[i] = in_marks(map, at);
            shadow[i] = in_marks(map, rp_add_scaled(at, slant, at.y));
            lowest = rp_min(lowest, at.y);
        }
        if (lowest < contact_height)
            mark_triangle(map, below, UNDER);
        if (map->to_sun.y > 0)
            mark_triangle(map, shadow, SHADOWED);
    }
}

/* The share of the marks about each corner that have that bit. */
static float *coverage_of(const rp_shade_map *map, uint8_t mark)
{
    float *coverage = rp_alloc(corner_count(map), sizeof *coverage);
    int width = FINE * (map->columns + 1);
    for (int y = 0; y < FINE * (map->rows + 1); y++)
        for (int x = 0; x < width; x++)
            if (map->marks[y * width + x] & mark)
                coverage[y / FINE * (map->columns + 1) + x / FINE] += 1.0f / (FINE * FINE);
    return coverage;
}

/* Each value takes `share` from its neighbour on each side, along `stride`. */
static void blur_along(const rp_shade_map *map, float *values, int stride, float share)
{
    int count = corner_count(map);
    float *before = rp_alloc(stride, sizeof *before);
    for (int i = 0, lane = 0; i + stride < count; i++, lane = lane + 1 < stride ? lane + 1 : 0) {
        float own = values[i];
        values[i] += share * (before[lane] + values[i + stride] - 2 * own);
        before[lane] = own;
    }
    free(before);
}

static void blur(const rp_shade_map *map, float *values, int passes, float share)
{
    for (int pass = 0; pass < passes; pass++) {
        blur_along(map, values, 1, share);
        blur_along(map, values, map->columns + 1, share);
    }
}

void rp_shade_finish(rp_shade_map *map)
{
    const float fade_cells = 8; /* at the map's rim, where it meets ground that has no shade */
    float *contact = coverage_of(map, UNDER), *light = coverage_of(map, SHADOWED);
    blur(map, contact, 3, 0.33f);
    blur(map, light, 1, 0.16f);
    for (int row = 0, i = 0; row <= map->rows; row++)
        for (int column = 0; column <= map->columns; column++, i++) {
            float to_rim = rp_min_int(rp_min_int(row, map->rows - row),
                                      rp_min_int(column, map->columns - column));
            float open = (1 - CONTACT_DARKNESS * rp_min(2 * contact[i], 1)) *
                         (1 - SHADOW_DARKNESS * light[i]);
            light[i] = rp_mix(1, open, rp_min(to_rim / fade_cells, 1));
        }
    map->contact = contact;
    map->light = light;
}

static float value_at(const rp_shade_map *map, const float *values, rp_vec3 point)
{
    rp_vec3 at = rp_scale(rp_sub(point, map->corner), 1 / map->cell);
    int column = rp_clamp_int((int)at.x, 0, map->columns - 1),
        row = rp_clamp_int((int)at.z, 0, map->rows - 1);
    const float *near = &values[row * (map->columns + 1) + column], *far = near + map->columns + 1;
    float along = rp_clamp(at.x - column, 0, 1);
    return rp_mix(rp_mix(near[0], near[1], along), rp_mix(far[0], far[1], along),
                  rp_clamp(at.z - row, 0, 1));
}

float rp_shade_contact(const rp_shade_map *map, rp_vec3 point)
{
    return value_at(map, map->contact, point);
}

rp_color rp_shaded(const rp_shade_map *map, rp_vec3 point, rp_color color)
{
    float light = value_at(map, map->light, point);
    return (rp_color){color.r * rp_mix(SKY_TINT.r, 1, light),
                      color.g * rp_mix(SKY_TINT.g, 1, light),
                      color.b * rp_mix(SKY_TINT.b, 1, light)};
}
