/* Seeded random numbers and noise. Levels are generated from them, so the sequences never change.
 *
 * C leaves the order of a call's arguments, an initialiser's values and an operator's operands to
 * the compiler: in rules and generators, draw each number in a statement of its own. */
#ifndef RUMPUS_RANDOM_H
#define RUMPUS_RANDOM_H

#include "rumpus/maths.h"
#include <stdbool.h>

typedef struct rp_random {
    uint32_t low, high;
} rp_random;

/* Each stream of a seed is a sequence of its own. */
rp_random rp_random_seeded(uint32_t seed, uint32_t stream);
uint32_t rp_random_bits(rp_random *random);
int rp_random_below(rp_random *random, int count); /* 0 to count - 1 */
float rp_random_range(rp_random *random, float low, float high);
bool rp_random_chance(rp_random *random, float probability);

/* Smooth value noise from -1 to 1, with features about one unit across. */
float rp_noise(uint32_t seed, float x, float y);

#endif
