/* Makes libsodium's random bytes repeat, so that a recorded key or token fits when it is played. */
#ifndef TEST_FUZZ_RIG_H
#define TEST_FUZZ_RIG_H

#include <stdbool.h>

/* Starts them again. Unless they vary, every draw is the same. */
void rig_chance(bool varies);

#endif
