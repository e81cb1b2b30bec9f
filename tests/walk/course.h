/* A walker on a course of blocks. The ground is at y = 0, and the walker starts facing -z. */
#ifndef TEST_WALK_COURSE_H
#define TEST_WALK_COURSE_H

#include "rumpus/walk.h"

#define AHEAD ((rp_stick){0, -127})
#define BACK ((rp_stick){0, 127})
#define RIGHT ((rp_stick){127, 0})
#define IDLE ((rp_walk_input){0})

typedef struct course {
    rp_physics *physics;
    rp_walker walker;
    /* Since it was last placed. */
    int jumps, catches;
    float highest, landing_speed, longest_move;
} course;

course course_open(void); /* standing at the origin */
void course_close(course *c);

void add_block(course *c, rp_vec3 low, rp_vec3 high);
/* A block from x = -5 to 5, whose near face is `distance` ahead of the origin. */
void add_obstacle(course *c, float distance, float height, float depth);
/* Rises without end from `foot` along the level unit vector `uphill`. */
void add_slope(course *c, rp_vec3 foot, rp_vec3 uphill, float degrees);

void place(course *c, rp_vec3 position);
/* Each tick must leave a walker that a snapshot would accept. */
void hold(course *c, rp_walk_input input, int ticks);
/* Returns the seconds that it took; fails after 20. */
float hold_until(course *c, rp_walk_input input, rp_walk_phase phase);
float speed_of(const course *c); /* over the ground */

#endif
