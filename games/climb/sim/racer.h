/* One racer's part of the rules. */
#ifndef CLIMB_RACER_H
#define CLIMB_RACER_H

#include "climb.h"

void climb_racer_step(climb_racer *racer, rp_match *match, int seat, const climb_input *given);

/* Takes stamina at once. With none left, a racer on the rock falls. */
void climb_racer_knock(climb_racer *racer, rp_match *match, int seat, float stamina);

/* A CPU racer: the kit's brain on the rock, and a walk to the line off it. */
climb_input climb_racer_think(const climb_state *race, const rp_match *match, rp_cpu cpu);

/* assist.c: the input that a seat with Assist climbs by in this tick. */
rp_climber_input climb_assist_step(climb_racer *racer, const climb_world *world,
                                   rp_climber_input input);

void climb_racer_put_out(climb_racer *racer, rp_match *match, int seat);

#endif
