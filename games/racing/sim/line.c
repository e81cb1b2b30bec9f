/* The racing line, and how fast a course can be taken. */
#include "driver.h"

#include <stdlib.h>

enum { WIDEST_STRIDE = 16, PASSES = 24, BEND_REACH = 3, CREST_REACH = 4 };
static const float EDGE_MARGIN = 2.4f; /* m from a car's middle */
static const float TIGHTEST = 0.5f;    /* of a bend's radius, that the line may go inside it */
static const float RELAXATION = 0.8f;
static const float TOP_SPEED = 120;      /* m/s */
static const float BANKING_HELP = 1.4f;  /* times the sine of the bank */
static const float CREST_CARE = 0.6f;    /* at 1, no wheel would ever leave the ground */
static const float BRAKING = 0.85f;      /* of its grip */
static const float LEAST_BRAKING = 0.2f; /* of that, at the limit of a bend or on a crest */

static int index_of(const racing_course *course, int index)
{
    int count = course->count;
    return course->is_closed ? (index % count + count) % count : rp_clamp_int(index, 0, count - 1);
}

static rp_vec3 left_of(const racing_sample *sample)
{
    return rp_unit(rp_v3(sample->forward.z, 0, -sample->forward.x));
}

/* Moves each point across the road to where the line through its neighbours bends most evenly. */
static void smooth(const racing_course *course, racing_mark *marks, rp_vec3 *points, int stride)
{
    int skipped = course->is_closed ? 0 : 2 * stride;
    for (int i = skipped; i < course->count - skipped; i++) {
        const racing_sample *sample = &course->samples[i];
        rp_vec3 near =
            rp_add(points[index_of(course, i - stride)], points[index_of(course, i + stride)]);
        rp_vec3 far = rp_add(points[index_of(course, i - 2 * stride)],
                             points[index_of(course, i + 2 * stride)]);
        rp_vec3 even = rp_scale(rp_sub(rp_scale(near, 4), far), 1.0f / 6), left = left_of(sample);
        float edge = sample->half_width - EDGE_MARGIN;
        float inside = rp_min(edge, TIGHTEST / rp_max(fabsf(sample->curvature), 1e-4f));
        marks[i].across = rp_clamp(
            marks[i].across + RELAXATION * rp_dot(rp_sub(even, points[i]), left),
            sample->curvature < 0 ? -inside : -edge, sample->curvature > 0 ? inside : edge);
        points[i] = rp_add_scaled(sample->point, left, marks[i].across);
    }
}

/* In 1/m to the left, of the circle through three points seen from above. */
static float bend_at(const racing_course *course, const rp_vec3 *points, int i)
{
    rp_vec3 in = rp_flat(rp_sub(points[i], points[index_of(course, i - BEND_REACH)]));
    rp_vec3 out = rp_flat(rp_sub(points[index_of(course, i + BEND_REACH)], points[i]));
    float sides = rp_length(in) * rp_length(out) * rp_length(rp_add(in, out));
    return sides > 1e-3f ? 2 * rp_cross(in, out).y / sides : 0;
}

/* In 1/m: how sharply the road falls away. */
static float crest_at(const racing_course *course, int i)
{
    float before = course->samples[index_of(course, i - CREST_REACH)].forward.y;
    float after = course->samples[index_of(course, i + CREST_REACH)].forward.y;
    return rp_max(before - after, 0) / (2 * CREST_REACH * course->spacing);
}

/* Works back from each bend. Twice round a closed course carries the last bends over its line. */
static void find_limits(const racing_course *course, const rp_vec3 *points, float *limits)
{
    float ground = rp_ground_table[course->track->ground].grip, limit = TOP_SPEED * TOP_SPEED;
    for (int step = (course->is_closed ? 2 : 1) * course->count - 1; step >= 0; step--) {
        int i = step % course->count;
        const racing_sample *sample = &course->samples[i];
        float bend = bend_at(course, points, i), crest = ground * crest_at(course, i);
        float help = 1 + BANKING_HELP * rp_sin(bend < 0 ? -sample->bank : sample->bank);
        float here = RP_GRAVITY * help / rp_max(fabsf(bend) + CREST_CARE * crest, 1e-5f);
        float used = rp_min(limit * fabsf(bend) / (RP_GRAVITY * help), 1);
        float left = sqrtf(1 - used * used) * (1 - limit * crest / RP_GRAVITY);
        float braking = BRAKING * rp_max(left, LEAST_BRAKING) + sample->forward.y / ground;
        float step_length = rp_distance(points[i], points[index_of(course, i + 1)]);
        limit += 2 * RP_GRAVITY * rp_max(braking, LEAST_BRAKING / 2) * step_length;
        limits[i] = limit = rp_min(rp_min(limit, here), TOP_SPEED * TOP_SPEED);
    }
}

const racing_line *racing_line_build(const racing_course *course, rp_arena *arena)
{
    racing_mark *marks = rp_arena_alloc(arena, course->count, sizeof *marks);
    rp_vec3 *points = rp_alloc(course->count, sizeof *points);
    float *limits = rp_alloc(course->count, sizeof *limits);
    for (int i = 0; i < course->count; i++)
        points[i] = course->samples[i].point;
    find_limits(course, points, limits);
    for (int i = 0; i < course->count; i++)
        marks[i].middle_limit = limits[i];
    for (int stride = WIDEST_STRIDE; stride >= 1; stride /= 2)
        for (int pass = 0; pass < PASSES; pass++)
            smooth(course, marks, points, stride);
    find_limits(course, points, limits);
    for (int i = 0; i < course->count; i++)
        marks[i].line_limit = limits[i];
    free(points);
    free(limits);
    return rp_arena_copy(arena, &(racing_line){marks}, sizeof(racing_line));
}

racing_mark racing_line_at(const racing_world *world, float along)
{
    const racing_course *course = world->course;
    float place = racing_wrap(course, along) / course->spacing, whole = floorf(place);
    racing_mark a = world->line->marks[index_of(course, (int)whole)];
    racing_mark b = world->line->marks[index_of(course, (int)whole + 1)];
    float share = place - whole;
    return (racing_mark){rp_mix(a.across, b.across, share),
                         rp_mix(a.line_limit, b.line_limit, share),
                         rp_mix(a.middle_limit, b.middle_limit, share)};
}
