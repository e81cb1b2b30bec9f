/* Bytes that grow at their end. */
#ifndef RP_BASE_BUFFER_H
#define RP_BASE_BUFFER_H

#include "base/pack.h"

/* Zeroed, it is empty. Release its bytes with free(). */
typedef struct rp_buffer {
    uint8_t *bytes;
    int size, capacity;
} rp_buffer;

/* Returns the new bytes, zeroed; they stay where they are until it grows again. */
uint8_t *rp_buffer_extend(rp_buffer *buffer, size_t size);
void rp_buffer_append(rp_buffer *buffer, const void *bytes, size_t size);
void rp_buffer_pack(rp_buffer *buffer, const rp_schema *schema, const void *value);

/* All that it holds, until it grows again. */
rp_bytes rp_buffer_bytes(const rp_buffer *buffer);

#endif
