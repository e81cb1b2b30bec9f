/* One racer's part of the rules. */
#ifndef CLIMB_RACER_H
#define CLIMB_RACER_H

#include "climb.h"

void climb_racer_step(climb_racer *racer, rp_match *match, int seat, const climb_input *input);

/* A CPU racer: the kit's brain on the rock, and a walk to the line off it. */
climb_input climb_racer_think(const climb_racer *racer, const climb_world *world, rp_cpu cpu);

#endif
