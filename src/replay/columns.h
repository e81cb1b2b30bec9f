/* A struct as a row of bytes, and the names and types of that row's columns. A file holds both, so
 * its rows can be read into whatever the struct has since become. */
#ifndef RP_REPLAY_COLUMNS_H
#define RP_REPLAY_COLUMNS_H

#include "replay/chunks.h"
#include "rumpus/memory.h"

typedef struct rp_column {
    const char *name;
    rp_type type;
    bool is_foreign;   /* of a type that a later version added: it is skipped */
    bool is_list;      /* an int32_t before the elements says how many count */
    uint32_t capacity; /* elements in the row */
    uint32_t element_size;
    uint32_t choice_count, member_count;
    const char *const *choices;
    struct rp_column *members; /* of a struct */

    /* What it is in today's struct. */
    const rp_field *field; /* NULL: nothing */
    int *choice_values;    /* -1 for a choice that is gone */
} rp_column;

typedef struct rp_column_filter {
    int seat_count; /* per-seat arrays stop here */
    bool only_shown;
} rp_column_filter;

/* A struct column, bound to the schema. With no schema it has no members. */
rp_column rp_column_of(const char *name, const rp_schema *schema, rp_column_filter filter,
                       rp_arena *arena);

/* A struct column of those members, which it borrows. */
rp_column rp_column_group(const char *name, rp_column *members, int count);

/* Its size in a row. */
uint64_t rp_column_size(const rp_column *column);

void rp_column_describe(const rp_column *column, rp_buffer *out);
/* Reads such a description, unbound; its names point into `in`. False if it is malformed. */
bool rp_column_parse(rp_column *column, rp_bytes *in, rp_arena *arena);
/* Matches a struct column's members with the schema's fields, by name or former name. */
void rp_column_bind(rp_column *column, const rp_schema *schema, rp_arena *arena);

/* Fills a zeroed row. The column must come from rp_column_of. */
void rp_row_write(const rp_column *column, const void *value, uint8_t *row);

/* Sets the fields that the row has, and leaves the rest. Numbers are clamped to today's ranges and
 * text is made safe to show. A NaN, or a choice that is gone, leaves its field as it was. */
void rp_row_read(const rp_column *column, const uint8_t *row, void *value);

#endif
