/* Takes out of a recording what was never road: spikes, stops and repeats. */
#include "road.h"

#include <stdlib.h>

enum {
    LONGEST_SPIKE = 3,
    LONGEST_LOSS = 30,
    FEWEST_TO_RANK = 12,
    FEWEST_TO_JUDGE = 40
};                            /* fixes */
enum { SETTLING_PASSES = 3 }; /* a long stop leaves huddles of huddles */
static const float SAME_PLACE = 0.05f, LEAST_SPIKE = 20, LOST = 2000; /* m */
static const float SPIKE_STRIDES = 2.5f, LOST_STRIDES = 10;
static const float NOISE_IN_ZIGZAG = 2.9f; /* standard deviations of noise in the median zigzag */
static const float MOST_NOISE = 12, SPARSEST_RECORDING = 70; /* m: beyond them, zigzags are bends */
static const float LEAST_HUDDLE = 1.5f, SHUFFLE = 12;        /* m */
static const float HUDDLE_NOISES = 3;
static const float TURNS_BACK = -0.2f; /* the cosine of a turn */
static const float HEIGHT_SPIKE = 8;   /* m */

static float gap(const rp_map_point *a, const rp_map_point *b)
{
    return rp_length2d((rp_vec2){b->east - a->east, b->north - a->north});
}

bool racing_road_is_scatter(const rp_map_line *line)
{
    enum { FEWEST_DARTS = 5, POINTS_TO_A_DART = 3 };
    const float long_stride = 0.05f, doubles_back = -0.5f; /* of its span; a turn's cosine */
    float span = 0;
    for (int i = 1; i < line->count; i++)
        span = rp_max(span, gap(line->points, &line->points[i]));
    int darts = 0;
    for (const rp_map_point *at = line->points + 1; at < line->points + line->count - 1; at++) {
        float in = gap(at - 1, at), out = gap(at, at + 1);
        float onward = (at->east - at[-1].east) * (at[1].east - at->east) +
                       (at->north - at[-1].north) * (at[1].north - at->north);
        darts += rp_min(in, out) > long_stride * span && onward < doubles_back * in * out;
    }
    return darts >= FEWEST_DARTS && darts * POINTS_TO_A_DART >= line->count - 2;
}

static void drop_repeats(rp_map_line *line)
{
    int kept = 1;
    for (int i = 1; i < line->count; i++)
        if (gap(&line->points[kept - 1], &line->points[i]) >= SAME_PLACE)
            line->points[kept++] = line->points[i];
    line->count = kept;
}

/* Of only a few steps, the longest. */
static float step_ranked(const rp_map_line *line, float share)
{
    float *steps = rp_alloc(line->count, sizeof *steps);
    for (int i = 1; i < line->count; i++)
        steps[i] = gap(&line->points[i - 1], &line->points[i]);
    float step = line->count < FEWEST_TO_RANK ? racing_rank(steps, line->count, 1)
                                              : racing_rank(steps, line->count, share);
    free(steps);
    return step;
}

/* How many fixes from `first` leap away from the one before, only to leap back. */
static int spike_at(const rp_map_line *line, const rp_map_point *before, int first, float stride)
{
    float out = gap(before, &line->points[first]);
    bool is_lost = out > rp_max(LOST, LOST_STRIDES * stride);
    if (!is_lost &&
        (line->count < FEWEST_TO_JUDGE || out < rp_max(LEAST_SPIKE, SPIKE_STRIDES * stride)))
        return 0;
    for (int count = 1; count <= (is_lost ? LONGEST_LOSS : LONGEST_SPIKE); count++) {
        if (first + count == line->count)
            return is_lost ? count : 0;
        const rp_map_point *after = &line->points[first + count];
        float across = gap(before, after);
        if (rp_min(out, gap(after - 1, after)) > across && across < (count + 2) * stride)
            return count;
    }
    return 0;
}

static void drop_spikes(rp_import *import, rp_map_line *line)
{
    float stride = step_ranked(line, 0.9f);
    int start = 0, kept = 0;
    for (int i = 1; i < rp_min_int(LONGEST_LOSS, line->count / 2); i++)
        if (gap(&line->points[i - 1], &line->points[i]) > rp_max(LOST, LOST_STRIDES * stride))
            start = i; /* the receiver had not found itself yet */
    for (int i = 0; i < line->count;) {
        int count = !kept ? start - i : spike_at(line, &line->points[kept - 1], i, stride);
        if (count)
            rp_import_warn(import, line->points[i].line,
                           "the line leaps away here; %d point%s skipped", count,
                           count == 1 ? " is" : "s are");
        else
            line->points[kept++] = line->points[i++];
        i += count;
    }
    line->count = kept;
}

/* Metres to the side of the chord between its neighbours. */
static float bulge_at(const racing_road *road, int index)
{
    rp_vec3 from = racing_road_place(road, index - 1);
    rp_vec3 chord = rp_unit(rp_sub(racing_road_place(road, index + 1), from));
    return rp_cross(chord, rp_sub(racing_road_place(road, index), from)).y;
}

/* Noise throws most fixes to the other side from the last, which bends seldom do. */
static float noise_of(const racing_road *road)
{
    if (road->count < FEWEST_TO_JUDGE || road->pace > SPARSEST_RECORDING)
        return 0;
    float *zigzags = rp_alloc(road->count, sizeof *zigzags);
    for (int i = 0; i < road->count; i++) {
        float here = bulge_at(road, i), next = bulge_at(road, i + 1);
        zigzags[i] = here * next < 0 ? rp_min(fabsf(here), fabsf(next)) : 0;
    }
    float noise = NOISE_IN_ZIGZAG * racing_rank(zigzags, road->count, 0.5f);
    free(zigzags);
    return rp_min(noise, MOST_NOISE);
}

/* Fixes that lie within the noise of each other become their mean. */
static void merge_huddles(racing_road *road)
{
    float reach = rp_max(LEAST_HUDDLE, HUDDLE_NOISES * road->noise);
    int kept = 1, merged = 1;
    for (int i = 1; i < road->count; i++) {
        racing_point *mean = &road->points[kept - 1];
        if (racing_road_gap(road, kept - 1, i) < reach) {
            *mean = racing_point_mix(*mean, road->points[i], 1.0f / ++merged);
        } else {
            road->points[kept++] = road->points[i];
            merged = 1;
        }
    }
    road->count = kept;
}

/* Where it turns back after a few metres, somebody stood still. */
static void drop_shuffles(racing_road *road)
{
    int kept = 0;
    for (int i = 0; i < road->count; i++) {
        road->points[kept++] = road->points[i];
        while (kept > 2) {
            float in = racing_road_gap(road, kept - 3, kept - 2);
            float out = racing_road_gap(road, kept - 2, kept - 1);
            float turn = rp_dot(racing_road_way(road, kept - 3), racing_road_way(road, kept - 2));
            if (turn > TURNS_BACK || rp_min(in, out) > SHUFFLE + 2 * road->noise)
                break;
            road->points[kept - 2] = road->points[kept - 1];
            kept--;
        }
    }
    road->count = kept;
}

/* Each NAN is put between the values on either side. With none at all, they are 0. */
static void fill_in(float *values, int count)
{
    for (int i = 0, known = -1; i <= count; i++) {
        if (i < count && isnan(values[i]))
            continue;
        float to = i < count ? values[i] : known >= 0 ? values[known] : 0;
        float from = known >= 0 ? values[known] : to;
        for (int between = known + 1; between < i; between++)
            values[between] = rp_mix(from, to, (float)(between - known) / (i - known));
        known = i;
    }
}

/* One that is far from its neighbours' median is forgotten. */
static float believed_height(const rp_map_line *line, int index)
{
    enum { REACH = 3 };
    float near[2 * REACH + 1], height = line->points[index].height;
    int count = 0, reach = rp_min_int(REACH, rp_min_int(index, line->count - 1 - index));
    for (int i = index - reach; i <= index + reach; i++)
        if (!isnan(line->points[i].height))
            near[count++] = line->points[i].height;
    if (!count || !reach)
        return height;
    float run = gap(&line->points[index - 1], &line->points[index + 1]);
    return fabsf(height - racing_rank(near, count, 0.5f)) > HEIGHT_SPIKE + run / 4 ? NAN : height;
}

racing_road racing_road_clean(rp_import *import, rp_map_line line)
{
    drop_repeats(&line);
    drop_spikes(import, &line);
    racing_road road = {.points = rp_arena_alloc(import->arena, line.count, sizeof *road.points),
                        .count = line.count,
                        .pace = step_ranked(&line, 0.5f)};
    float *heights = rp_alloc(line.count, sizeof *heights);
    float *widths = rp_alloc(line.count, sizeof *widths);
    for (int i = 0; i < line.count; i++) {
        heights[i] = believed_height(&line, i);
        widths[i] = line.points[i].width;
    }
    fill_in(heights, line.count);
    fill_in(widths, line.count);
    for (int i = 0; i < line.count; i++)
        road.points[i] =
            (racing_point){line.points[i].east, -line.points[i].north, heights[i], widths[i]};
    free(heights);
    free(widths);
    road.noise = noise_of(&road);
    for (int pass = 0; pass < SETTLING_PASSES; pass++) {
        merge_huddles(&road);
        drop_shuffles(&road);
    }
    road.pace = racing_road_length(&road) / road.count;
    return road;
}
