/* The mountain with its faces and holds, and the valley around it. */
#ifndef CLIMB_SCENERY_H
#define CLIMB_SCENERY_H

#include "../sim/climb.h"
#include <rumpus/scene.h>

typedef struct climb_scenery climb_scenery;

/* Places all that stands still: one face for each seat, flagged in the seat's colour. */
climb_scenery *climb_scenery_create(rp_scene *scene, const climb_world *world,
                                    const rp_setup *setup);
void climb_scenery_destroy(climb_scenery *scenery);

/* Adds what changes to this frame: the loose holds that still hold, and flags in the wind. */
void climb_scenery_draw(const climb_scenery *scenery, rp_scene *scene, const climb_state *state,
                        float seconds);

/* Adds a hold that has broken off. The pose is of its base, unturned as it sat on the rock. */
void climb_scenery_draw_broken_hold(const climb_scenery *scenery, rp_scene *scene, int hold,
                                    rp_pose pose);

#endif
