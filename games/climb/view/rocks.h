/* Rockfall's rocks, and the dust that they trail. */
#ifndef CLIMB_ROCKS_H
#define CLIMB_ROCKS_H

#include <rumpus/puffs.h>
#include <rumpus/view.h>

enum { CLIMB_ROCK_SHAPES = 4 };

typedef struct climb_rocks {
    rp_drawable shapes[CLIMB_ROCK_SHAPES];
    float dust_due; /* flecks that each moving rock has yet to shed */
} climb_rocks;

void climb_rocks_open(climb_rocks *rocks, rp_scene *scene);
void climb_rocks_draw(climb_rocks *rocks, rp_puffs *puffs, const rp_stage *stage);

/* Chips and dust where a rock struck something, with a strength from 0 to 1. */
void climb_rocks_burst(rp_puffs *puffs, rp_vec3 at, float strength);

#endif
