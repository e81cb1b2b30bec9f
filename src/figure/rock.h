/* Questions about a body's surroundings. Points are in the world. */
#ifndef RP_FIGURE_ROCK_H
#define RP_FIGURE_ROCK_H

#include "rumpus/person.h"

#define RP_FAR_FROM_ROCK 100.0f /* the gap where there is none */

/* The motion's own, or else level ground under someone on foot. */
rp_rock rp_rock_of(const rp_motion *motion);

float rp_rock_gap(const rp_rock *rock, rp_vec3 point);
/* The unit vector along which the gap grows. */
rp_vec3 rp_rock_way_out(const rp_rock *rock, rp_vec3 point);

/* To the nearest knob that is within `range`, or else `range`. `way_out` may be NULL. */
float rp_knob_gap(const rp_rock *rock, rp_vec3 point, float range, rp_vec3 *way_out);
/* The same rock with only those knobs that come within `range` of a point. */
void rp_rock_narrow(const rp_rock *rock, rp_vec3 point, float range, rp_rock *near);

#endif
