/* Crumpled cars, measured from their meshes. */
#ifndef TEST_RACING_VIEW_WRECKS_H
#define TEST_RACING_VIEW_WRECKS_H

#include "games/racing/view/garage/crumple.h"
#include "racing/race.h"

typedef struct wreckage {
    int wrecks, panels, inside_out;
    int eased;        /* wrecks that had to be made shallower than their solid */
    float least_kept; /* of its solid's moves, by any */
} wreckage;

/* Crumples a car, and adds it to the count. */
void wreckage_add(wreckage *sum, const racing_design *design, racing_detail detail,
                  const racing_crush crushes[RACING_ZONES]);

/* Plays the pile-up mode, and adds every car at every detail after each pile-up. */
void wreckage_pile_up(wreckage *sum, uint32_t seed, int cars, int pile_ups);

#endif
