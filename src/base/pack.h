/* A struct as bytes that are the same on every machine: its fields in order, little-endian. */
#ifndef RP_BASE_PACK_H
#define RP_BASE_PACK_H

#include "rumpus/schema.h"

/* The most that packing a value can take. */
size_t rp_packed_capacity(const rp_schema *schema);

/* Returns the end of what it wrote. */
uint8_t *rp_pack(const rp_schema *schema, const void *value, uint8_t *out);

typedef struct rp_bytes {
    const uint8_t *at, *end;
} rp_bytes;

static inline rp_bytes rp_bytes_of(const void *start, size_t size)
{
    const uint8_t *at = start;
    return (rp_bytes){at, at + size};
}

static inline size_t rp_bytes_size(rp_bytes bytes)
{
    return bytes.end - bytes.at;
}

/* False, with nothing taken, if there are fewer. */
bool rp_bytes_take(rp_bytes *in, void *bytes, size_t size);

/* Reads one value and moves `in` past it. Fails, naming the field, on one that is cut short or out
 * of range. Whatever the schema does not describe becomes zero. */
bool rp_unpack(const rp_schema *schema, rp_bytes *in, void *value, rp_error *error);

#endif
