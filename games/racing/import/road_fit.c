/* Picks a track's points from a road: wherever the curve through them strays, a span is halved. */
#include "road.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SPAN = 128, SHORTEST_SPAN = 2, FEWEST_SPANS = 8, TRIALS = 6 }; /* in road points */
static const float TOLERANCE = 0.3f;                                          /* m */
static const float WIDTH_MATTERS = 0.5f; /* beside place and height: each edge moves by half */

typedef struct fit {
    const racing_road *road;
    int *knots; /* indexes into the road, from its first point to its last or back to its first */
    int spans;
} fit;

static racing_point knot_at(const fit *f, int index)
{
    const racing_road *road = f->road;
    if (road->is_closed)
        return road->points[f->knots[(index + f->spans) % f->spans]];
    int end = rp_clamp_int(index, 0, f->spans);
    return racing_point_mix(road->points[f->knots[2 * end - index]], road->points[f->knots[end]],
                            2);
}

static float miss_of(const fit *f, int span, racing_point point)
{
    rp_vec3 place = racing_point_on_map(&point);
    int nearest = f->knots[span];
    for (int i = nearest; i <= f->knots[span + 1]; i++)
        if (rp_distance(place, racing_road_place(f->road, i)) <
            rp_distance(place, racing_road_place(f->road, nearest)))
            nearest = i;
    const racing_point *real = racing_road_at(f->road, nearest);
    rp_vec3 off = rp_sub(place, racing_point_on_map(real));
    rp_vec3 way =
        rp_unit(rp_add(racing_road_way(f->road, nearest - 1), racing_road_way(f->road, nearest)));
    float climb = (racing_road_at(f->road, nearest + 1)->y - real->y) / RACING_ROAD_STEP;
    return rp_length(rp_v3(rp_cross(way, off).y, point.y - real->y - climb * rp_dot(way, off),
                           WIDTH_MATTERS * (point.width - real->width)));
}

static bool strays(const fit *f, int span, float tolerance)
{
    racing_point knots[4];
    for (int i = 0; i < 4; i++)
        knots[i] = knot_at(f, span - 1 + i);
    for (int i = 1; i < TRIALS; i++)
        if (miss_of(f, span, racing_curve_point(knots, (float)i / TRIALS)) > tolerance)
            return true;
    return false;
}

/* False if no span needs it. */
static bool halve_spans(fit *f, float tolerance)
{
    int *knots = rp_alloc(2 * f->spans + 1, sizeof *knots), spans = 0;
    for (int i = 0; i < f->spans; i++) {
        int from = f->knots[i], to = f->knots[i + 1];
        knots[spans++] = from;
        if (to - from >= 2 * SHORTEST_SPAN && strays(f, i, tolerance))
            knots[spans++] = (from + to) / 2;
    }
    knots[spans] = f->knots[f->spans];
    bool has_halved = spans > f->spans;
    free(f->knots);
    *f = (fit){f->road, knots, spans};
    return has_halved;
}

/* Halving leaves some knots that the curve can do without. */
static void drop_needless_knots(fit *f, float tolerance)
{
    for (int i = f->spans - 1; i > 0 && f->spans > FEWEST_SPANS; i--) {
        int knot = f->knots[i];
        size_t after = (f->spans - i) * sizeof knot;
        memmove(f->knots + i, f->knots + i + 1, after);
        f->spans--;
        bool is_needed = f->knots[i] - f->knots[i - 1] > LONGEST_SPAN;
        for (int near = i - 2; near <= i && !is_needed; near++)
            is_needed = strays(f, (near + f->spans) % f->spans, tolerance);
        if (is_needed) {
            memmove(f->knots + i + 1, f->knots + i, after);
            f->knots[i] = knot;
            f->spans++;
        }
    }
}

static fit fit_within(const racing_road *road, float tolerance)
{
    int last = road->count - !road->is_closed;
    fit f = {.road = road, .spans = rp_max_int(last / LONGEST_SPAN, FEWEST_SPANS)};
    f.knots = rp_alloc(f.spans + 1, sizeof *f.knots);
    for (int i = 0; i <= f.spans; i++)
        f.knots[i] = last * i / f.spans;
    while (halve_spans(&f, tolerance))
        continue;
    drop_needless_knots(&f, tolerance);
    return f;
}

static float to_a_tenth(float metres)
{
    return roundf(metres * 10) / 10 + 0.0f; /* adding makes 0 of -0 */
}

void racing_road_fit(const racing_road *road, racing_track *track)
{
    fit f = fit_within(road, TOLERANCE);
    for (int looseness = 2; f.spans >= RACING_MAX_POINTS; looseness *= 2) {
        free(f.knots);
        f = fit_within(road, TOLERANCE * looseness);
    }
    track->point_count = f.spans + !road->is_closed;
    for (int i = 0; i < track->point_count; i++) {
        racing_point point = road->points[f.knots[i]];
        track->points[i] = (racing_point){to_a_tenth(point.x - road->points->x),
                                          to_a_tenth(point.z - road->points->z),
                                          to_a_tenth(point.y), to_a_tenth(point.width)};
    }
    free(f.knots);
}
