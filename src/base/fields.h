/* Reaching into a struct through its schema. */
#ifndef RP_BASE_FIELDS_H
#define RP_BASE_FIELDS_H

#include "rumpus/memory.h"
#include "rumpus/random.h"
#include "rumpus/schema.h"

/* The value, or for NULL the defaults, in the arena. NULL if there is no schema. */
void *rp_schema_copy(const rp_schema *schema, const void *value, rp_arena *arena);

/* By its exact name; NULL if there is none. */
const rp_field *rp_schema_field(const rp_schema *schema, const char *name);

/* How many elements count in `owner`, the struct that has the field. */
int rp_field_count(const rp_field *field, const void *owner);
void rp_field_set_count(const rp_field *list, void *owner, int count);

const void *rp_field_read(const rp_field *field, const void *owner, int index);
void *rp_field_write(const rp_field *field, void *owner, int index);

bool rp_field_is_integer(const rp_field *field); /* booleans and enums too */
int rp_field_float_count(const rp_field *field); /* in one element; 0 unless made of floats */
int rp_field_choice_count(const rp_field *field);

/* What one number may be: the field's own range, its choices, or else all that its type holds. */
void rp_field_range(const rp_field *field, double *min, double *max);

/* An element that is one integer or float. Setting expects a number within the range. */
double rp_field_number(const rp_field *field, const void *element);
void rp_field_set_number(const rp_field *field, void *element, double number);

/* Makes every text in the value safe to show. */
void rp_schema_scrub(const rp_schema *schema, void *value);

/* Gives every whole number in the value any that it may have. */
void rp_schema_scramble(const rp_schema *schema, void *value, rp_random *random);

#endif
