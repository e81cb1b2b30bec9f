/* Mountain files, and the rock that each stands for. */
#ifndef CLIMB_MOUNTAIN_H
#define CLIMB_MOUNTAIN_H

#include "climb.h"

extern const rp_schema climb_mountain_schema;

/* Turns the defaults into the Random mountain of a seed. */
void climb_mountain_randomise(void *level, uint32_t seed);

const rp_wall *climb_mountain_wall(const climb_mountain *mountain, rp_arena *arena);

#endif
