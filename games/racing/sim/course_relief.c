/* Makes a road of a centre line: its slopes, its banking and its kerbs. */
#include "course_parts.h"

#include <stdlib.h>

static const float FULL_BANK_AT = 0.8f; /* of the greatest curvature */
static const float BANK_REACH = 20;     /* m, either way */
static const float LEAST_CURVATURE = 1e-3f;

static const float STEEPEST = 0.35f;

static const float KERB_RADIUS = 70; /* m */
enum { KERB_REACH = 3 };

void racing_blur(const racing_course *course, float *values, float metres)
{
    int reach = (int)(metres / course->spacing);
    float *means = rp_alloc(course->count, sizeof *means);
    for (int i = 0; i < course->count; i++)
        for (int near = i - reach; near <= i + reach; near++)
            means[i] += values[racing_index(course, near)] / (2 * reach + 1);
    for (int i = 0; i < course->count; i++)
        values[i] = means[i];
    free(means);
}

void racing_limit_slope(const racing_course *course, float *values, float slope)
{
    int steps = (course->is_closed ? 2 : 1) * course->count;
    for (int way = -1; way <= 1; way += 2)
        for (int step = 1; step < steps; step++) {
            int i = racing_index(course, way > 0 ? step : steps - 1 - step);
            float bound = values[racing_index(course, i - way)] + slope * course->spacing;
            values[i] = slope > 0 ? rp_min(values[i], bound) : rp_max(values[i], bound);
        }
}

static void bank(racing_draft *draft)
{
    const racing_course *course = draft->course;
    float greatest = LEAST_CURVATURE, *banks = rp_alloc(course->count, sizeof *banks);
    for (int i = 0; i < course->count; i++)
        greatest = rp_max(greatest, fabsf(course->samples[i].curvature));
    for (int i = 0; i < course->count; i++)
        banks[i] = course->track->bank * RP_DEGREE *
                   rp_clamp(course->samples[i].curvature / (FULL_BANK_AT * greatest), -1, 1);
    racing_blur(course, banks, BANK_REACH * 2 / 3);
    racing_blur(course, banks, BANK_REACH / 3); /* with no corner in it, for a car to hop off */
    for (int i = 0; i < course->count; i++) {
        draft->samples[i].bank = banks[i];
        draft->finder[i].tilt = rp_tan(banks[i]);
    }
    free(banks);
}

/* On level ground the low edge stays down, and the rest of the road rises from it. */
static void stand_on_ground(racing_draft *draft)
{
    for (int i = 0; i < draft->course->count; i++)
        draft->samples[i].point.y += racing_edge_rise(draft->course, i);
}

/* A bend is steepest at its inner edge, which climbs as much in less road. */
static void limit_gradient(racing_draft *draft)
{
    const racing_course *course = draft->course;
    for (racing_sample *at = draft->samples + 1; at < draft->samples + course->count; at++) {
        float inner_run = course->spacing * (1 - fabsf(at->curvature) * at->half_width);
        at->point.y = rp_approach(at[-1].point.y, at->point.y, STEEPEST * inner_run);
    }
}

static int8_t kerb_at(const racing_course *course, int index)
{
    float curvature = 0;
    for (int i = index - KERB_REACH; i <= index + KERB_REACH; i++)
        curvature += course->samples[racing_index(course, i)].curvature / (2 * KERB_REACH + 1);
    if (!course->is_closed || racing_is_arena(course) || course->track->apron > 0 ||
        fabsf(curvature) * KERB_RADIUS < 1)
        return 0;
    return curvature < 0 ? -1 : course->samples[index].apron > 0 ? 0 : 1;
}

static void finish_sample(racing_draft *draft, int index)
{
    const racing_course *course = draft->course;
    racing_sample *sample = &draft->samples[index];
    const racing_finder *at = &course->finder[index];
    rp_vec3 span = rp_sub(course->samples[racing_index(course, index + 1)].point,
                          course->samples[racing_index(course, index - 1)].point);
    float slope = span.y / rp_max(rp_length(rp_flat(span)), course->spacing / 2);
    sample->forward = rp_unit(rp_v3(at->way_x, slope, at->way_z));
    sample->left = rp_unit(rp_v3(at->way_z, -at->tilt, -at->way_x));
    sample->up = rp_unit(rp_cross(sample->forward, sample->left));
    sample->kerb = kerb_at(course, index);
    sample->has_walls = course->track->shape != RACING_SHAPE_STAGE || sample->is_bridge;
}

void racing_shape_road(racing_draft *draft)
{
    const racing_course *course = draft->course;
    if (!racing_is_arena(course)) {
        racing_narrow_bends(draft);
        limit_gradient(draft);
        bank(draft);
        racing_fit_road(draft);
    }
    if (course->is_closed)
        stand_on_ground(draft);
    for (int i = 0; i < course->count; i++)
        finish_sample(draft, i);
}
