/* A falling rock. Each belongs to one lane, and meets only the wall, its ledges and the ground, so
 * it is a ball that is stepped here rather than a body in the physics world that all lanes share.
 */
#ifndef CLIMB_ROCK_H
#define CLIMB_ROCK_H

#include <rumpus/schema.h>
#include <rumpus/wall.h>

#define CLIMB_ROCK_RADIUS 0.21f
#define CLIMB_ROCK_LIFE 9.0f   /* seconds */
#define CLIMB_HIT_RADIUS 0.75f /* from the chest */

typedef struct climb_rock {
    /* Shown. */
    uint32_t number; /* counts the match's rocks from 1; 0: this place in the pool is free */
    uint8_t seat;    /* whose lane it is in */
    float age;       /* seconds */
    rp_vec3 position, velocity;
    rp_quat rotation;

    /* Hidden. */
    rp_vec3 spin; /* rad/s; it changes no path */
} climb_rock;

extern const rp_schema climb_rock_schema;

/* Plays one tick. Returns the change in its velocity that contacts made, in m/s. */
float climb_rock_step(climb_rock *rock, const rp_wall *wall);

/* Whether it is near enough, and coming down fast enough, to hurt. */
bool climb_rock_strikes(const climb_rock *rock, rp_vec3 chest);

/* Sends it on its way after striking someone. */
void climb_rock_glance_off(climb_rock *rock, rp_vec3 chest);

/* Where a rock's path comes nearest to someone who stays still. */
typedef struct climb_pass {
    rp_vec3 point;
    float distance; /* under CLIMB_HIT_RADIUS it is a hit */
    float seconds;  /* from now */
} climb_pass;

/* False if it has gone by, or will not come within a few metres. Reads only shown fields. */
bool climb_rock_foresee(const climb_rock *rock, const rp_wall *wall, rp_vec3 chest,
                        climb_pass *pass);

#endif
