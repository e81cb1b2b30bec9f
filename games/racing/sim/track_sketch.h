/* Drawing a made-up track's points, as straights and bends. */
#ifndef RACING_TRACK_SKETCH_H
#define RACING_TRACK_SKETCH_H

#include "track.h"

#include <rumpus/random.h>

typedef struct racing_sketch {
    racing_track *track;
    rp_vec3 pen;
    float yaw;
    float length; /* drawn so far */
} racing_sketch;

/* Rubs out the track's points, and puts the first at the origin, heading along +z. */
racing_sketch racing_sketch_begin(racing_track *track);
void racing_sketch_straight(racing_sketch *sketch, float length);
/* A positive angle turns left. */
void racing_sketch_bend(racing_sketch *sketch, float angle, float radius);

/* Whether two points that are not on one stretch are nearer than `clearance`. Those within
 * `excused` m of `crossing` are not counted. */
bool racing_sketch_is_cramped(const racing_sketch *sketch, float clearance, rp_vec3 crossing,
                              float excused);

/* Each draws the points of a track whose other keys are chosen. False: it came out badly, and
 * should be drawn again. */
bool racing_draw_circuit(racing_track *track, bool crosses_itself, rp_random *random);
bool racing_draw_stage(racing_track *track, rp_random *random);

#endif
