#include "base/buffer.h"

#include "rumpus/memory.h"
#include <string.h>

uint8_t *rp_buffer_extend(rp_buffer *buffer, size_t size)
{
    /* A spare byte keeps even an empty buffer from being NULL. */
    buffer->bytes = rp_grow(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    uint8_t *added = memset(buffer->bytes + buffer->size, 0, size);
    buffer->size += size;
    return added;
}

void rp_buffer_append(rp_buffer *buffer, const void *bytes, size_t size)
{
    if (size > 0)
        memcpy(rp_buffer_extend(buffer, size), bytes, size);
}

void rp_buffer_pack(rp_buffer *buffer, const rp_schema *schema, const void *value)
{
    uint8_t *start = rp_buffer_extend(buffer, rp_packed_capacity(schema));
    buffer->size = rp_pack(schema, value, start) - buffer->bytes;
}

rp_bytes rp_buffer_bytes(const rp_buffer *buffer)
{
    return buffer->bytes ? rp_bytes_of(buffer->bytes, buffer->size) : rp_bytes_of("", 0);
}
