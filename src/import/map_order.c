/* Which of two columns of degrees is the latitude, where no heading says. */
#include "import/map.h"

#include "rumpus/maths.h"
#include <stdlib.h>

enum { FEWEST_STEPS = 30, MOST_STEPS = 2000 };
static const double NORTHMOST = 72, SOUTHMOST = -56; /* degrees: the North Cape, and Cape Horn */
static const double CLEARLY = 2;                     /* times as even */

static bool has_roads(double latitude)
{
    return latitude >= SOUTHMOST && latitude <= NORTHMOST;
}

/* How much the steps' lengths differ, as a share of one, if a degree of x and of y are so long. */
static double unevenness(const rp_map *map, double x_scale, double y_scale)
{
    int count = rp_min_int(map->fix_count - 1, MOST_STEPS);
    double *steps = rp_alloc(count, sizeof *steps);
    for (int i = 0; i < count; i++) {
        const rp_map_fix *at = &map->fixes[i];
        steps[i] = hypot((at[1].x - at->x) * x_scale, (at[1].y - at->y) * y_scale);
    }
    double usual = rp_map_median(steps, count), total = 0;
    for (int i = 0; i < count; i++)
        total += fmin(fabs(steps[i] / usual - 1), 1);
    free(steps);
    return total / count;
}

/* Surveyed points are often evenly spaced, and then only the true latitude keeps them so. Those
 * that are even in plain degrees tell nothing. */
static rp_map_order order_by_spacing(const rp_map *map)
{
    if (map->fix_count <= FEWEST_STEPS)
        return RP_MAP_ANY_ORDER;
    double plain = unevenness(map, 1, 1);
    double by_x = unevenness(map, 1, cos(map->fixes->x * RP_MAP_DEGREE));
    double by_y = unevenness(map, cos(map->fixes->y * RP_MAP_DEGREE), 1);
    return by_x * CLEARLY < fmin(by_y, plain)   ? RP_MAP_LATITUDE_FIRST
           : by_y * CLEARLY < fmin(by_x, plain) ? RP_MAP_LONGITUDE_FIRST
                                                : RP_MAP_ANY_ORDER;
}

static rp_map_order order_by_place(rp_map_fix fix)
{
    if (fabs(fix.x) > 90 || (has_roads(fix.y) && !has_roads(fix.x)))
        return RP_MAP_LONGITUDE_FIRST;
    if (fabs(fix.y) > 90 || (has_roads(fix.x) && !has_roads(fix.y)))
        return RP_MAP_LATITUDE_FIRST;
    return RP_MAP_ANY_ORDER;
}

static rp_map_order guess_order(const rp_map *map, rp_map_order usual)
{
    rp_map_fix fix = map->fixes[0];
    rp_map_order order = order_by_place(fix);
    const char *reason = "as the other would be near a pole or past it";
    if (order == RP_MAP_ANY_ORDER) {
        order = order_by_spacing(map);
        reason = "as that spaces its points evenly";
    }
    if (order == RP_MAP_ANY_ORDER) {
        order = usual;
        reason = "which is a guess";
    }
    bool is_x = order == RP_MAP_LATITUDE_FIRST;
    if (is_x || usual == RP_MAP_LATITUDE_FIRST)
        rp_import_warn(map->import, fix.line,
                       "taking %.0f as the latitude and %.0f as the longitude, %s; if the road is "
                       "mirrored, give --order %s, or head the columns lat and lon",
                       is_x ? fix.x : fix.y, is_x ? fix.y : fix.x, reason,
                       is_x ? "lon-lat" : "lat-lon");
    return order;
}

/* No road fits in a square metre. */
static bool holds_degrees(const rp_map *map)
{
    rp_map_fix low = map->fixes[0], high = low;
    for (const rp_map_fix *at = map->fixes; at < map->fixes + map->fix_count; at++) {
        low = (rp_map_fix){.x = fmin(low.x, at->x), .y = fmin(low.y, at->y)};
        high = (rp_map_fix){.x = fmax(high.x, at->x), .y = fmax(high.y, at->y)};
    }
    return high.x - low.x < 1 && high.y - low.y < 1 && fabs(low.x) <= 180 && fabs(low.y) <= 180;
}

bool rp_map_settle_degrees(rp_map *map, rp_map_order usual)
{
    if (!map->fix_count || (map->order == RP_MAP_ANY_ORDER && !holds_degrees(map)))
        return true;
    rp_map_order order = map->order == RP_MAP_ANY_ORDER ? guess_order(map, usual) : map->order;
    map->is_in_degrees = true;
    for (rp_map_fix *at = map->fixes; at < map->fixes + map->fix_count; at++) {
        if (order == RP_MAP_LATITUDE_FIRST)
            *at = (rp_map_fix){at->y, at->x, at->height, at->width, at->line};
        if (fabs(at->y) > 90)
            return rp_import_fail(map->import, at->line,
                                  "%.0f is no latitude; --order says which column holds those",
                                  at->y);
    }
    return true;
}
