/* Makes a road of a centre line: it is narrowed where it would not fit, banked, and bridged. */
#include "course_parts.h"

#include <stdlib.h>

static const float LEAST_HALF_WIDTH = 3.5f; /* m */
static const float LEAST_INSIDE = 2;        /* m: the radius of a bend's inner edge */
static const float TAPER = 0.15f;           /* m of half width, a metre */
static const float WALL = RACING_WALL_GAP + RACING_WALL_THICKNESS; /* m beyond the road */

static const float FULL_BANK_AT = 0.8f; /* of the greatest curvature */
static const float BANK_REACH = 20;     /* m, either way */
static const float LEAST_CURVATURE = 1e-3f;

static const float STEEPEST = 0.35f;
static const float HEADROOM = 5, BRIDGE_HEIGHT = 6.5f; /* m from one road up to the other */
static const float RAMP = 0.08f, RAMP_ROUNDING = 16;   /* slope; m, either way */
static const float RAISED = 0.3f;                      /* m */

static const float KERB_RADIUS = 70; /* m */
enum { KERB_REACH = 3 };

/* Replaces each value with the mean of those within so many metres. */
static void blur(const racing_course *course, float *values, float metres)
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

/* Lowers values, or with a negative slope raises them, until none is steeper than that. */
static void limit_slope(const racing_course *course, float *values, float slope)
{
    int steps = (course->is_closed ? 2 : 1) * course->count;
    for (int way = -1; way <= 1; way += 2)
        for (int step = 1; step < steps; step++) {
            int i = racing_index(course, way > 0 ? step : steps - 1 - step);
            float bound = values[racing_index(course, i - way)] + slope * course->spacing;
            values[i] = slope > 0 ? rp_min(values[i], bound) : rp_max(values[i], bound);
        }
}

/* Another stretch, on the same level, that is too near for both to keep their widths. */
typedef struct clash {
    int other; /* its sample, or -1 */
    float gap; /* m between their centre lines, less any aprons between them */
} clash;

static float apron_towards(const racing_course *course, int from, int to)
{
    const racing_finder *a = &course->finder[from], *b = &course->finder[to];
    bool is_left = (b->x - a->x) * a->way_z - (b->z - a->z) * a->way_x > 0;
    return is_left ? racing_apron(course) : 0;
}

/* The worst among the samples before `end`. */
static clash clash_of(const racing_course *course, int index, int end, float widest)
{
    const racing_sample *sample = &course->samples[index];
    float reach = sample->half_width + widest + 2 * (racing_apron(course) + WALL);
    clash worst = {.other = -1};
    for (int i = 0; i < end; i++) {
        rp_vec3 apart = rp_sub(course->samples[i].point, sample->point);
        float distance = rp_length(rp_flat(apart));
        if (distance > reach) {
            i += (int)((distance - reach) / course->spacing);
            continue;
        }
        float round = fabsf(racing_ahead(course, index * course->spacing, i * course->spacing));
        if (round < RP_PI / 2 * distance + TAPER * reach + 2 * course->spacing ||
            fabsf(apart.y) >= HEADROOM)
            continue; /* the same stretch, or clear of it */
        float gap = distance - apron_towards(course, index, i) - apron_towards(course, i, index);
        bool clashes = gap < sample->half_width + course->samples[i].half_width + 2 * WALL;
        if (clashes && (worst.other < 0 || gap < worst.gap))
            worst = (clash){i, gap};
    }
    return worst;
}

static float widest_of(const racing_course *course)
{
    float widest = 0;
    for (int i = 0; i < course->count; i++)
        widest = rp_max(widest, course->samples[i].half_width);
    return widest;
}

static bool crosses(const racing_course *course, int index, clash with)
{
    rp_vec3 apart = rp_sub(course->samples[with.other].point, course->samples[index].point);
    float round =
        fabsf(racing_ahead(course, index * course->spacing, with.other * course->spacing));
    return rp_length(rp_flat(apart)) < 2 * LEAST_HALF_WIDTH && round > BRIDGE_HEIGHT / RAMP;
}

/* The later of two stretches that cross goes over the earlier. Returns the end of this clash. */
static int bridge_from(racing_draft *draft, int first, float widest, float *lifts)
{
    const racing_course *course = draft->course;
    bool must_bridge = false;
    int end = first;
    for (; end < course->count; end++) {
        clash with = clash_of(course, end, end, widest);
        if (with.other < 0)
            break;
        must_bridge |= crosses(course, end, with);
        const racing_sample *under = &course->samples[with.other];
        float edges = 2 * under->half_width * fabsf(course->finder[with.other].tilt);
        lifts[end] = under->point.y + edges + BRIDGE_HEIGHT - course->samples[end].point.y;
    }
    for (int i = first; i < end && !must_bridge; i++)
        lifts[i] = 0;
    return end;
}

static void build_bridges(racing_draft *draft)
{
    const racing_course *course = draft->course;
    float widest = widest_of(course), *lifts = rp_alloc(course->count, sizeof *lifts);
    for (int i = 0; i < course->count; i++)
        i = bridge_from(draft, i, widest, lifts);
    limit_slope(course, lifts, -RAMP);
    blur(course, lifts, RAMP_ROUNDING);
    for (int i = 0; i < course->count; i++) {
        draft->footing[i] = draft->samples[i].point.y;
        draft->samples[i].point.y += lifts[i];
        draft->samples[i].is_bridge = lifts[i] > RAISED;
    }
    free(lifts);
}

static void narrow(racing_draft *draft)
{
    const racing_course *course = draft->course;
    float widest = widest_of(course), *halves = rp_alloc(course->count, sizeof *halves);
    for (int i = 0; i < course->count; i++) {
        const racing_sample *sample = &course->samples[i];
        float fits = 1 / rp_max(fabsf(sample->curvature), LEAST_CURVATURE) - LEAST_INSIDE;
        clash with = clash_of(course, i, course->count, widest);
        if (with.other >= 0)
            fits = rp_min(fits, with.gap / 2 - WALL);
        halves[i] = rp_min(sample->half_width, rp_max(fits, LEAST_HALF_WIDTH));
    }
    limit_slope(course, halves, TAPER);
    for (int i = 0; i < course->count; i++)
        draft->samples[i].half_width = halves[i];
    free(halves);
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
    blur(course, banks, BANK_REACH * 2 / 3);
    blur(course, banks, BANK_REACH / 3); /* with no corner in it, for a car to hop off */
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
        draft->samples[i].point.y += draft->samples[i].half_width * fabsf(draft->finder[i].tilt);
}

static void limit_gradient(racing_draft *draft)
{
    const racing_course *course = draft->course;
    float step = STEEPEST * course->spacing;
    for (int i = 1; i < course->count; i++)
        draft->samples[i].point.y =
            rp_approach(draft->samples[i - 1].point.y, draft->samples[i].point.y, step);
}

static int8_t kerb_at(const racing_course *course, int index)
{
    float curvature = 0;
    for (int i = index - KERB_REACH; i <= index + KERB_REACH; i++)
        curvature += course->samples[racing_index(course, i)].curvature / (2 * KERB_REACH + 1);
    if (!course->is_closed || racing_is_arena(course) || racing_apron(course) > 0 ||
        fabsf(curvature) * KERB_RADIUS < 1)
        return 0;
    return curvature > 0 ? 1 : -1;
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
        limit_gradient(draft);
        bank(draft);
        build_bridges(draft);
        narrow(draft);
    }
    if (course->is_closed)
        stand_on_ground(draft);
    for (int i = 0; i < course->count; i++)
        finish_sample(draft, i);
}
