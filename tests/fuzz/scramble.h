/* Changes that a decoder accepts, and that so get as far as the rules. */
#ifndef TEST_FUZZ_SCRAMBLE_H
#define TEST_FUZZ_SCRAMBLE_H

#include "rumpus/random.h"
#include "rumpus/schema.h"

enum { SCRAMBLED_SEATS = 2 };

/* Gives one field an odd value that its range allows. No list changes its length. */
void scramble(const rp_schema *schema, void *value, rp_random *random);

#endif
