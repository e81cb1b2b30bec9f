/* The ring and the gym round it. Much of it is built once, for the side at +z, and turned. */
#ifndef DUEL_SCENERY_H
#define DUEL_SCENERY_H

#include "../sim/duel.h"

#include <rumpus/scene.h>

#define DUEL_SIDES 4
#define DUEL_HALL_HALF 16.0f /* m, from the middle to a wall */
#define DUEL_FLOOR (-0.9f)   /* m: the gym's, under the canvas */

/* What the scenery answers to in a frame. */
typedef struct duel_sight {
    const duel_state *state;
    const rp_camera *camera; /* NULL: unknown, so nothing makes way for it */
    float seconds;
    float excitement; /* the crowd's, 0 to 1 */
    bool reduced_motion;
    bool is_cut;             /* the camera has jumped */
    bool is_lined_up;        /* the start menu looks in from +z */
    const rp_vec3 *backs_to; /* where a camera that is as low as the ropes will end up, or NULL */
} duel_sight;

typedef struct duel_scenery duel_scenery;

duel_scenery *duel_scenery_create(rp_scene *scene, const rp_setup *setup);
void duel_scenery_destroy(duel_scenery *scenery); /* accepts NULL */
void duel_scenery_draw(duel_scenery *scenery, const duel_sight *sight);

/* Sets the ropes that are nearest to a point twanging, with a strength from 0 to 1. */
void duel_scenery_strike_ropes(duel_scenery *scenery, rp_vec3 point, float strength);
/* How far those are pushed out of the ring there, in metres. */
float duel_scenery_rope_give(const duel_scenery *scenery, rp_vec3 point);

#endif
