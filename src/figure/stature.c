#include "figure/stature.h"

#include "rumpus/memory.h"
#include <stddef.h>

static float measured_gap(const void *shape, rp_vec3 point)
{
    const rp_stature *stature = shape;
    return stature->rock.gap(stature->rock.shape, rp_scale(point, stature->scale)) / stature->scale;
}

static float measured_true_gap(const void *shape, rp_vec3 point)
{
    const rp_stature *stature = shape;
    return stature->rock.true_gap(stature->rock.shape, rp_scale(point, stature->scale)) /
           stature->scale;
}

static void measure_rock(const rp_stature *stature, rp_rock *rock)
{
    float shrink = 1 / stature->scale;
    rock->shape = stature;
    rock->gap = rock->gap ? measured_gap : NULL;
    rock->true_gap = rock->true_gap ? measured_true_gap : NULL;
    rock->origin = rp_scale(rock->origin, shrink);
    for (rp_knob *knob = rock->knobs; knob < rock->knobs + rock->knob_count; knob++) {
        knob->pose.position = rp_scale(knob->pose.position, shrink);
        knob->half_size = rp_scale(knob->half_size, shrink);
        knob->rounding *= shrink;
    }
}

rp_motion rp_stature_measure(rp_stature *stature, const rp_motion *motion)
{
    rp_motion own = *motion;
    stature->scale = rp_scale_of(motion);
    if (stature->scale == 1)
        return own;
    stature->rock = motion->rock;
    measure_rock(stature, &own.rock);
    rp_vec3 *const lengths[] = {
        &own.position,
        &own.velocity,
        &own.hips,
        &own.look_at,
        &own.edge,
        &own.act.aim,
        &own.action.aim,
        &own.hands[0].position,
        &own.hands[1].position,
        &own.push,
        &own.feet[0].position,
        &own.feet[1].position,
    };
    for (int i = 0; i < RP_COUNT(lengths); i++)
        *lengths[i] = rp_scale(*lengths[i], 1 / stature->scale);
    own.room /= stature->scale;
    return own;
}
