/* Data files with their keys at the ends of their ranges. The schemas say which keys there are. */
#ifndef TEST_EXTREMES_EXTREMES_H
#define TEST_EXTREMES_EXTREMES_H

#include "rumpus/memory.h"
#include "rumpus/schema.h"

/* Gives one key one extreme: an end of its range, one of its choices, an empty or a full text or
 * list. In a list of structs, every item gets it. They are counted from 0. Returns what it did,
 * such as "sun.elevation: -90", or NULL past the last. */
const char *extreme_apply(const rp_schema *schema, void *value, int index, rp_arena *arena);

/* Puts every number at an end of its range, but for enums. Corners 2n and 2n + 1 are opposite. */
void extreme_corner(const rp_schema *schema, void *value, int corner);

#endif
