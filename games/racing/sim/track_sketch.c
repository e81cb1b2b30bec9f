#include "track_sketch.h"

static const float LONGEST_STEP = 12;            /* m between points */
static const float WIDEST_STEP = 20 * RP_DEGREE; /* of a bend, between points */
static const float SHORTEST_STEP = 0.1f;         /* m; nearer points would repeat each other */

static void draw_to(racing_sketch *sketch, rp_vec3 place)
{
    racing_track *track = sketch->track;
    sketch->length += rp_distance(sketch->pen, place);
    sketch->pen = place;
    if (track->point_count < RACING_MAX_POINTS)
        track->points[track->point_count++] = (racing_point){.x = place.x, .z = place.z};
}

racing_sketch racing_sketch_begin(racing_track *track)
{
    racing_sketch sketch = {.track = track, .yaw = RP_PI};
    track->point_count = 0;
    draw_to(&sketch, sketch.pen);
    return sketch;
}

void racing_sketch_straight(racing_sketch *sketch, float length)
{
    int steps = length < SHORTEST_STEP ? 0 : (int)ceilf(length / LONGEST_STEP);
    for (int i = 0; i < steps; i++)
        draw_to(sketch, rp_add_scaled(sketch->pen, rp_heading(sketch->yaw), length / steps));
}

void racing_sketch_bend(racing_sketch *sketch, float angle, float radius)
{
    int steps = (int)ceilf(fabsf(angle) * rp_max(radius / LONGEST_STEP, 1 / WIDEST_STEP));
    for (int i = 0; i < steps; i++) {
        float turn = angle / steps, chord = 2 * radius * rp_sin(fabsf(turn) / 2);
        draw_to(sketch, rp_add_scaled(sketch->pen, rp_heading(sketch->yaw + turn / 2), chord));
        sketch->yaw = rp_wrap_angle(sketch->yaw + turn);
    }
}

bool racing_sketch_is_cramped(const racing_sketch *sketch, float clearance, rp_vec3 crossing,
                              float excused)
{
    const racing_track *track = sketch->track;
    float stretch = clearance * RP_PI / 2; /* round the tightest hairpin that has the clearance */
    float longest = track->shape == RACING_SHAPE_STAGE ? sketch->length : sketch->length - stretch;
    for (int i = 0; i < track->point_count; i++) {
        rp_vec3 here = racing_point_on_map(&track->points[i]), last = here;
        if (rp_distance(here, crossing) < excused)
            continue;
        float between = 0;
        for (int j = i + 1; j < track->point_count; j++) {
            rp_vec3 there = racing_point_on_map(&track->points[j]);
            between += rp_distance(last, there);
            last = there;
            if (between > stretch && between < longest && rp_distance(here, there) < clearance)
                return true;
        }
    }
    return false;
}
