/* The centre line: each shape is traced finely, eased where no car could follow it, and then
 * sampled evenly. */
#include "course_parts.h"

#include <assert.h>
#include <stdlib.h>

enum { ARC_PIECES = 4096, EASING_ROUNDS = 60, SHARING_PASSES = 300 };
static const float SPACING = 2, PIECE = 0.5f; /* m */
static const float TIGHTEST_RADIUS = 8;       /* m */
static const float EASED_RADIUS = 9;  /* m that easing aims for, so that it comes to an end */
static const float EASING_REACH = 24; /* m, twice over, in which an eased bend rejoins its line */
static const float STRIP_LANE = 3;    /* m, at the least */

typedef struct path {
    racing_point *points;
    int count, capacity;
    bool is_closed;
} path;

static void add(path *line, racing_point point)
{
    line->points = rp_grow(line->points, &line->capacity, line->count + 1, sizeof point);
    line->points[line->count++] = point;
}

static void replace(path *line, path with)
{
    free(line->points);
    *line = with;
}

static float gap_between(racing_point a, racing_point b)
{
    return rp_length2d((rp_vec2){b.x - a.x, b.z - a.z});
}

racing_point racing_point_mix(racing_point a, racing_point b, float share)
{
    return (racing_point){rp_mix(a.x, b.x, share), rp_mix(a.z, b.z, share), rp_mix(a.y, b.y, share),
                          rp_mix(a.width, b.width, share)};
}

static int span_count(const path *line)
{
    return line->is_closed ? line->count : line->count - 1;
}

/* Past an open end, the line goes straight on. */
static racing_point point_at(const path *line, int index)
{
    int last = line->count - 1;
    if (line->is_closed)
        return line->points[(index + line->count) % line->count];
    if (index < 0)
        return racing_point_mix(line->points[0], line->points[1], index);
    if (index > last)
        return racing_point_mix(line->points[last], line->points[last - 1], last - index);
    return line->points[index];
}

static double length_of(const path *line)
{
    double length = 0;
    for (int i = 0; i < span_count(line); i++)
        length += gap_between(point_at(line, i), point_at(line, i + 1));
    return length;
}

racing_point racing_curve_point(const racing_point p[4], float share)
{
    float t[4] = {0};
    for (int i = 1; i < 4; i++)
        t[i] = t[i - 1] + sqrtf(gap_between(p[i - 1], p[i]));
    float at = rp_mix(t[1], t[2], share);
    racing_point a[3], b[2];
    for (int i = 0; i < 3; i++)
        a[i] = racing_point_mix(p[i], p[i + 1], (at - t[i]) / (t[i + 1] - t[i]));
    for (int i = 0; i < 2; i++)
        b[i] = racing_point_mix(a[i], a[i + 1], (at - t[i]) / (t[i + 2] - t[i]));
    racing_point point = racing_point_mix(b[0], b[1], share);
    point.width = rp_mix(p[1].width, p[2].width, rp_smoothstep(0, 1, share));
    return point;
}

static void trace_span(path *line, const path *knots, int first)
{
    racing_point p[4];
    for (int i = 0; i < 4; i++)
        p[i] = point_at(knots, first - 1 + i);
    int pieces = 1 + (int)(gap_between(p[1], p[2]) / PIECE);
    for (int piece = 0; piece < pieces; piece++)
        add(line, racing_curve_point(p, (float)piece / pieces));
}

static path knots_of(const racing_track *track)
{
    path knots = {.is_closed = track->shape == RACING_SHAPE_POINTS};
    for (int i = 0; i < track->point_count; i++) {
        racing_point point = track->points[i];
        point.y = knots.is_closed ? 0 : point.y;
        point.width = point.width > 0 ? point.width : track->width;
        add(&knots, point);
    }
    return knots;
}

static void trace_oval(path *line, const racing_track *track)
{
    add(line, (racing_point){-track->radius, 0, 0, track->width});
    for (int end = 1; end >= -1; end -= 2)
        for (int i = 0; i <= ARC_PIECES; i++) {
            float angle = RP_PI * i / ARC_PIECES;
            add(line, (racing_point){-end * track->radius * rp_cos(angle),
                                     end * (track->straight / 2 + track->radius * rp_sin(angle)), 0,
                                     track->width});
        }
}

static void trace_ellipse(path *line, rp_vec2 size)
{
    for (int i = 0; i < 2 * ARC_PIECES; i++) {
        float angle = RP_PI * i / ARC_PIECES;
        add(line,
            (racing_point){.x = -size.x / 2 * rp_cos(angle), .z = size.y / 2 * rp_sin(angle)});
    }
}

static void trace_straight(path *line, float from, float to, float width)
{
    add(line, (racing_point){.z = from, .width = width});
    add(line, (racing_point){.z = to, .width = width});
}

static void trace_curve(path *line, const racing_track *track)
{
    path knots = knots_of(track);
    assert(knots.count >= 2); /* the track is settled */
    for (int i = 0; i < span_count(&knots); i++)
        trace_span(line, &knots, i);
    if (!knots.is_closed)
        add(line, knots.points[knots.count - 1]);
    free(knots.points);
}

static void enlarge_if_short(path *line)
{
    float scale = RACING_SHORTEST_TRACK / (float)length_of(line);
    for (int i = 1; i < line->count && scale > 1; i++) {
        line->points[i].x = rp_mix(line->points[0].x, line->points[i].x, scale);
        line->points[i].z = rp_mix(line->points[0].z, line->points[i].z, scale);
    }
}

/* Returns the length. */
static float sample_evenly(path *line)
{
    double length = length_of(line), passed = 0;
    int spans = (int)(length / SPACING + 0.5), span = 0;
    path even = {.is_closed = line->is_closed};
    for (int i = 0; i < spans + !line->is_closed; i++) {
        double along = length * i / spans;
        float gap = gap_between(point_at(line, span), point_at(line, span + 1));
        while (passed + gap < along && span + 1 < span_count(line)) {
            passed += gap;
            span++;
            gap = gap_between(point_at(line, span), point_at(line, span + 1));
        }
        add(&even, racing_point_mix(point_at(line, span), point_at(line, span + 1),
                                    (float)(along - passed) / rp_max(gap, 1e-6f)));
    }
    replace(line, even);
    return (float)length;
}

static float curvature_at(const path *line, int index, float spacing)
{
    racing_point a = point_at(line, index - 1), b = point_at(line, index);
    racing_point c = point_at(line, index + 1);
    rp_vec3 in = rp_v3(b.x - a.x, 0, b.z - a.z), out = rp_v3(c.x - b.x, 0, c.z - b.z);
    return rp_atan2(rp_cross(in, out).y, rp_dot(in, out)) / spacing;
}

static bool is_too_tight(const path *line, float spacing)
{
    for (int i = 0; i < line->count; i++)
        if (fabsf(curvature_at(line, i, spacing)) * TIGHTEST_RADIUS > 1)
            return true;
    return false;
}

static rp_vec3 step_of(const path *line, int span)
{
    racing_point from = point_at(line, span), to = point_at(line, span + 1);
    return rp_v3(to.x - from.x, 0, to.z - from.z);
}

/* Wherever one span turns from the last by more than the most, passes the excess to each side. */
static void share_out_turns(const path *line, float *yaws, float most)
{
    int spans = span_count(line);
    bool has_shared = true;
    for (int pass = 0; pass < SHARING_PASSES && has_shared; pass++) {
        has_shared = false;
        for (int i = !line->is_closed; i < spans; i++) {
            float *before = &yaws[(i + spans - 1) % spans], turn = rp_wrap_angle(yaws[i] - *before);
            float excess = turn - rp_clamp(turn, -most, most);
            *before += excess / 2;
            yaws[i] -= excess / 2;
            has_shared |= fabsf(excess) > most / 100;
        }
    }
}

/* Bends the line as if it were a wire, so that it keeps its length: a hairpin opens out, where
 * smoothing its points would cut it short. What that moves the rest by is won back nearby. */
static void ease_bends(path *line, float spacing)
{
    int spans = span_count(line);
    float *yaws = rp_alloc(spans, sizeof *yaws);
    float *owed_x = rp_alloc(spans, sizeof *owed_x), *owed_z = rp_alloc(spans, sizeof *owed_z);
    rp_vec3 *changes = rp_alloc(spans, sizeof *changes), moved = {0};
    for (int i = 0; i < spans; i++)
        yaws[i] = rp_yaw_of(step_of(line, i));
    share_out_turns(line, yaws, spacing / EASED_RADIUS);
    for (int i = 0; i < spans; i++) {
        rp_vec3 step = step_of(line, i);
        changes[i] = rp_sub(rp_scale(rp_heading(yaws[i]), rp_length(step)), step);
        owed_x[i] = -changes[i].x;
        owed_z[i] = -changes[i].z;
    }
    const racing_course of_spans = {
        .is_closed = line->is_closed, .spacing = spacing, .count = spans};
    for (int pass = 0; pass < 2; pass++) {
        racing_blur(&of_spans, owed_x, EASING_REACH);
        racing_blur(&of_spans, owed_z, EASING_REACH);
    }
    for (int i = 1; i < line->count; i++) {
        moved = rp_add(moved, rp_add(changes[i - 1], rp_v3(owed_x[i - 1], 0, owed_z[i - 1])));
        line->points[i].x += moved.x;
        line->points[i].z += moved.z;
    }
    free(yaws);
    free(owed_x);
    free(owed_z);
    free(changes);
}

static float ease(path *line)
{
    for (int round = 0;; round++) {
        enlarge_if_short(line);
        float length = sample_evenly(line), spacing = length / span_count(line);
        if (round == EASING_ROUNDS || !is_too_tight(line, spacing))
            return length;
        ease_bends(line, spacing);
    }
}

static float lay_out(path *line, const racing_track *track)
{
    switch (track->shape) {
    case RACING_SHAPE_OVAL: trace_oval(line, track); break;
    case RACING_SHAPE_ARENA: trace_ellipse(line, track->size); break;
    case RACING_SHAPE_STRIP:
        trace_straight(line, -RACING_STAGING, track->length + RACING_RUN_OFF,
                       rp_max(track->width, RACING_STRIP_LANES * STRIP_LANE));
        break;
    case RACING_SHAPE_POINTS:
    case RACING_SHAPE_STAGE: trace_curve(line, track); return ease(line);
    }
    return sample_evenly(line);
}

static path empty_line_for(racing_shape shape)
{
    return (path){.is_closed = shape != RACING_SHAPE_STRIP && shape != RACING_SHAPE_STAGE};
}

racing_centre_line racing_course_trace(const racing_track *settled, rp_arena *arena)
{
    path line = empty_line_for(settled->shape);
    float length = lay_out(&line, settled);
    racing_point *points = rp_arena_copy(arena, line.points, line.count * sizeof *points);
    free(line.points);
    return (racing_centre_line){points, line.count, length};
}

/* Before it is tapered and fitted. */
static float apron_at(const racing_course *course, int index)
{
    const float way_in = 220, way_out = 110; /* m of a `pit`, before the line and after it */
    float along = index * course->spacing;
    bool is_by_pit = course->is_closed && (along < way_out || along > course->length - way_in);
    return rp_max(course->track->apron, is_by_pit ? course->track->pit : 0);
}

void racing_draw_line(racing_draft *draft)
{
    racing_course *course = draft->course;
    racing_shape shape = course->track->shape;
    path line = empty_line_for(shape);
    course->is_closed = line.is_closed;
    course->length = lay_out(&line, course->track);
    course->spacing = course->length / span_count(&line);
    course->count = line.count;
    course->samples = draft->samples =
        rp_arena_alloc(draft->arena, line.count, sizeof *draft->samples);
    course->finder = draft->finder =
        rp_arena_alloc(draft->arena, line.count, sizeof *draft->finder);
    for (int i = 0; i < line.count; i++) {
        racing_point point = line.points[i];
        racing_point before = point_at(&line, i - 1), after = point_at(&line, i + 1);
        rp_vec3 way = rp_unit(rp_v3(after.x - before.x, 0, after.z - before.z));
        way = rp_length(way) > 0 ? way : rp_v3(0, 0, 1);
        draft->finder[i] = (racing_finder){point.x, point.z, way.x, way.z, .tilt = 0};
        draft->samples[i] =
            (racing_sample){.point = {point.x, point.y, point.z},
                            .curvature = curvature_at(&line, i, course->spacing),
                            .half_width = point.width / 2,
                            .apron = shape == RACING_SHAPE_ARENA ? 0 : apron_at(course, i)};
    }
    free(line.points);
}
