#include "road.h"

#include <stdlib.h>
#include <string.h>

static int index_in(const racing_road *road, int index)
{
    return road->is_closed ? (index % road->count + road->count) % road->count
                           : rp_clamp_int(index, 0, road->count - 1);
}

racing_point *racing_road_at(const racing_road *road, int index)
{
    return &road->points[index_in(road, index)];
}

rp_vec3 racing_road_place(const racing_road *road, int index)
{
    return racing_point_on_map(racing_road_at(road, index));
}

rp_vec3 racing_road_way(const racing_road *road, int index)
{
    int from = road->is_closed ? index : rp_max_int(rp_min_int(index, road->count - 2), 0);
    return rp_unit(rp_sub(racing_road_place(road, from + 1), racing_road_place(road, from)));
}

float racing_road_gap(const racing_road *road, int a, int b)
{
    return rp_distance(racing_road_place(road, a), racing_road_place(road, b));
}

float racing_road_length(const racing_road *road)
{
    double length = 0;
    for (int i = 0; i < road->count; i++)
        length += racing_road_gap(road, i, i + 1);
    return (float)length;
}

/* Past an open end, the values are those before it turned about the last. */
static float value_at(const racing_road *road, const float *values, int index)
{
    int end = index_in(road, index);
    if (road->is_closed || end == index)
        return values[end];
    return 2 * values[end] - values[index_in(road, 2 * end - index)];
}

void racing_road_blur(const racing_road *road, float *values, float metres)
{
    float deviation = metres / RACING_ROAD_STEP, total = 1;
    int reach = (int)(3 * deviation);
    float *weights = rp_alloc(reach + 1, sizeof *weights);
    float *before =
        memcpy(rp_alloc(road->count, sizeof *values), values, road->count * sizeof *values);
    for (int away = 1; away <= reach; away++) {
        weights[away] = rp_exp(-0.5f * away * away / (deviation * deviation));
        total += 2 * weights[away];
    }
    for (int i = 0; i < road->count; i++) {
        float change = 0;
        for (int away = 1; away <= reach; away++)
            change += weights[away] * (value_at(road, before, i - away) - before[i] +
                                       (value_at(road, before, i + away) - before[i]));
        values[i] += change / total;
    }
    free(weights);
    free(before);
}

static int in_rising_order(const void *a, const void *b)
{
    const float *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

float racing_rank(float *values, int count, float share)
{
    qsort(values, count, sizeof *values, in_rising_order);
    return values[(int)(share * (count - 1))];
}
