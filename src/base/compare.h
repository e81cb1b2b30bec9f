/* Two values of one schema: where they differ, and what lies between them. */
#ifndef RP_BASE_COMPARE_H
#define RP_BASE_COMPARE_H

#include "rumpus/schema.h"

/* Bit for bit. If not, the error gives the first field that differs, with both values. */
bool rp_schema_equal(const rp_schema *schema, const void *a, const void *b, rp_error *difference);

/* Whether one of the struct's own fields says that it has teleported between the two. */
bool rp_schema_has_cut(const rp_schema *schema, const void *older, const void *newer);

/* Fills `shown` with the shown fields, `share` of the way from older to newer, and zeros. */
void rp_schema_blend(const rp_schema *schema, const void *older, const void *newer, float share,
                     void *shown);

#endif
