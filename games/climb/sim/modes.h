/* What Rockfall and Elimination add to a race. Each steps after the racers have moved. */
#ifndef CLIMB_MODES_H
#define CLIMB_MODES_H

#include "climb.h"

/* rockfall.c */
void climb_rockfall_start(climb_state *race, const rp_setup *setup);
void climb_rockfall_step(climb_state *race, rp_match *match);

/* elimination.c */
void climb_elimination_step(climb_state *race, rp_match *match);

#endif
