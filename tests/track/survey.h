/* Tracks from text, their courses in a physics world, and what must hold on any of them. */
#ifndef TEST_TRACK_SURVEY_H
#define TEST_TRACK_SURVEY_H

#include "data/report.h"
#include "games/racing/sim/course.h"
#include "support/test.h"

/* Each track is valid until the next is made. The report may be NULL. */
racing_track *track_from(const char *yaml, rp_report *report);
racing_track *track_shipped(const char *id);
racing_track *track_of_seed(uint32_t seed);

typedef struct survey {
    const racing_course *course;
    rp_physics *physics;
    racing_solids solids;
    rp_arena arena;
} survey;

survey survey_open(const racing_track *track);
void survey_close(survey *s);

/* What a wheel finds under a point, as a car at `near`: its height, or else NAN. */
float survey_footing(const survey *s, racing_spot near, rp_vec3 point, rp_footing *footing);

/* These fail with the first fault and its place. Even a scribble's course is sound: it has even
 * samples, bends that a car can take, ground under every spot, and no obstacle on a road. */
bool survey_is_sound(const survey *s, rp_error *fault);
/* And this can be raced: nothing solid is in any lane, each point is found where it is, the walls
 * are whole, and the largest grid fits. */
bool survey_is_raceable(const survey *s, rp_error *fault);

/* Builds the track, and fails the test by that name unless it is both. */
void assert_raceable(const racing_track *track, const char *name);

#endif
