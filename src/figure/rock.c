#include "figure/rock.h"

#include <stddef.h>

static float height_over(const void *unused, rp_vec3 point)
{
    (void)unused;
    return point.y;
}

rp_rock rp_rock_of(const rp_motion *motion)
{
    if (motion->rock.gap || motion->activity != RP_ACTIVITY_ON_FOOT)
        return motion->rock;
    return (rp_rock){.gap = height_over, .origin = motion->position};
}

float rp_rock_gap(const rp_rock *rock, rp_vec3 point)
{
    return rock->gap ? rock->gap(rock->shape, rp_sub(point, rock->origin)) : RP_FAR_FROM_ROCK;
}

rp_vec3 rp_rock_way_out(const rp_rock *rock, rp_vec3 point)
{
    static const rp_vec3 CORNERS[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    const float step = 0.004f;
    rp_vec3 way = {0};
    for (size_t i = 0; i < sizeof CORNERS / sizeof *CORNERS; i++)
        way = rp_add_scaled(way, CORNERS[i],
                            rp_rock_gap(rock, rp_add_scaled(point, CORNERS[i], step)));
    return rp_unit(way);
}

/* How far a point is beyond each pair of a box's faces; negative between them. */
static rp_vec3 beyond(rp_vec3 point, rp_vec3 half_size)
{
    return rp_sub(rp_v3(fabsf(point.x), fabsf(point.y), fabsf(point.z)), half_size);
}

static rp_vec3 positive(rp_vec3 v)
{
    return rp_v3(rp_max(v.x, 0), rp_max(v.y, 0), rp_max(v.z, 0));
}

float rp_box_gap(rp_vec3 point, rp_vec3 half_size)
{
    rp_vec3 out = beyond(point, half_size);
    return rp_length(positive(out)) + rp_min(rp_max(out.x, rp_max(out.y, out.z)), 0);
}

static bool may_be_within(const rp_knob *knob, rp_vec3 from_origin, float range)
{
    rp_vec3 way = rp_sub(from_origin, knob->pose.position);
    float reach = range + rp_length(knob->half_size);
    return rp_dot(way, way) < reach * reach;
}

float rp_knob_gap(const rp_rock *rock, rp_vec3 point, float range, rp_vec3 *way_out)
{
    point = rp_sub(point, rock->origin);
    for (const rp_knob *knob = rock->knobs; knob < rock->knobs + rock->knob_count; knob++) {
        if (!may_be_within(knob, point, range))
            continue;
        rp_vec3 at =
            rp_rotate(rp_quat_inverse(knob->pose.rotation), rp_sub(point, knob->pose.position));
        rp_vec3 core = rp_add_scaled(knob->half_size, rp_v3(1, 1, 1), -knob->rounding);
        float gap = rp_box_gap(at, core) - knob->rounding;
        if (gap >= range)
            continue;
        range = gap;
        if (way_out) { /* never backwards, into the rock that the knob is on */
            rp_vec3 out = positive(beyond(at, core));
            out = rp_v3(copysignf(out.x, at.x), copysignf(out.y, at.y), at.z > 0 ? out.z : 0);
            *way_out = rp_rotate(knob->pose.rotation,
                                 rp_length(out) > 1e-5f ? rp_unit(out) : rp_v3(0, 0, 1));
        }
    }
    return range;
}

void rp_rock_narrow(const rp_rock *rock, rp_vec3 point, float range, rp_rock *near)
{
    near->normal = rock->normal;
    near->gap = rock->gap;
    near->shape = rock->shape;
    near->origin = rock->origin;
    near->knob_count = 0;
    for (const rp_knob *knob = rock->knobs; knob < rock->knobs + rock->knob_count; knob++)
        if (may_be_within(knob, rp_sub(point, rock->origin), range))
            near->knobs[near->knob_count++] = *knob;
}
