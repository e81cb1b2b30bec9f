#ifndef TEST_SUPPORT_STRETCH_H
#define TEST_SUPPORT_STRETCH_H

#include "rumpus/random.h"
#include "rumpus/schema.h"

/* Sends some of a struct's numbers to the ends of their ranges. */
void stretch(const rp_schema *schema, void *value, rp_random *random);

#endif
