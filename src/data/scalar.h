/* One value of a field to and from text, the same in files and on the command line. */
#ifndef RP_DATA_SCALAR_H
#define RP_DATA_SCALAR_H

#include "base/text.h"
#include "rumpus/schema.h"

typedef enum rp_reading {
    RP_READ_EXACTLY,
    RP_READ_ADJUSTED, /* the element has the nearest value that it may */
    RP_READ_REFUSED,  /* the element is unchanged */
} rp_reading;

/* Reads a number, a choice, true or false, text or a "#rrggbb" colour into an element of the field.
 * Unless that goes exactly, the remark says why, in words that follow the field's name. */
rp_reading rp_scalar_read(const rp_field *field, const char *text, void *element, rp_error *remark);

/* Such an element, but a colour, as it would be typed. Long text is cut. */
rp_phrase rp_scalar_text(const rp_field *field, const void *element);

/* What an element must be: "a number", "true or false". */
const char *rp_field_expectation(const rp_field *field);
/* "6 to 80 m", "easy, hard", or nothing if the field has no range or choices of its own. */
rp_phrase rp_field_range_text(const rp_field *field);

/* One component of a vector or a colour, as a field. */
rp_field rp_field_component(const rp_field *field);

/* How files spell a field: horizon_falloff is horizonFalloff. */
rp_phrase rp_field_key(const rp_field *field);
/* The field that a file's key stands for, or NULL. */
const rp_field *rp_field_for_key(const rp_schema *schema, const char *key);

#endif
