#include "net/round/stream.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

/* A byte that moves by little, as a button's or a steady stick's does, is sent as the step. */
enum { STEP_BITS = 3, LONGEST_STEP = 1 << (STEP_BITS - 1) };

static uint8_t *place_of(const rp_stream *stream, int tick)
{
    return stream->rows + tick % RP_STREAM_TICKS * stream->row_size;
}

static void *value_at(const rp_stream *stream, int tick)
{
    return stream->values + tick % RP_STREAM_TICKS * stream->schema->size;
}

static bool unpack(const rp_stream *stream, const uint8_t *row, void *value)
{
    rp_bytes bytes = rp_bytes_of(row, stream->row_size);
    return rp_unpack(stream->schema, &bytes, value, NULL);
}

static void unpack_head(const rp_stream *stream)
{
    void *value = value_at(stream, stream->head);
    if (!unpack(stream, place_of(stream, stream->head), value)) /* zeros, in a range without zero */
        memset(value, 0, stream->schema->size);
}

rp_stream rp_stream_make(const rp_schema *schema, rp_arena *arena)
{
    size_t size = rp_packed_capacity(schema);
    return (rp_stream){schema,
                       size,
                       .rows = rp_arena_alloc(arena, RP_STREAM_TICKS, size),
                       .values = rp_arena_alloc(arena, RP_STREAM_TICKS, schema->size),
                       .spare_row = rp_arena_alloc(arena, 1, size),
                       .spare_mask = rp_arena_alloc(arena, 1, size),
                       .spare_value = rp_arena_alloc(arena, 1, schema->size)};
}

void rp_stream_restart(rp_stream *stream, int tick, const uint8_t *row)
{
    stream->oldest = stream->head = tick;
    if (row)
        memmove(place_of(stream, tick), row, stream->row_size);
    else
        memset(place_of(stream, tick), 0, stream->row_size);
    unpack_head(stream);
}

bool rp_stream_has(const rp_stream *stream, int tick)
{
    return tick >= stream->oldest && tick <= stream->head;
}

const uint8_t *rp_stream_row(const rp_stream *stream, int tick)
{
    assert(tick >= stream->oldest);
    return place_of(stream, rp_min_int(tick, stream->head));
}

const void *rp_stream_value(const rp_stream *stream, int tick)
{
    assert(tick >= stream->oldest);
    return value_at(stream, rp_min_int(tick, stream->head));
}

bool rp_stream_accepts(const rp_stream *stream, const uint8_t *row)
{
    size_t zeros = 0;
    while (zeros < stream->row_size && row[zeros] == 0)
        zeros++;
    return zeros == stream->row_size || unpack(stream, row, stream->spare_value);
}

void rp_stream_add_row(rp_stream *stream, const uint8_t *row)
{
    bool differs = memcmp(row, place_of(stream, stream->head), stream->row_size) != 0;
    stream->changes += differs;
    int tick = ++stream->head;
    stream->oldest = rp_max_int(stream->oldest, tick - RP_STREAM_TICKS + 1);
    memcpy(place_of(stream, tick), row, stream->row_size);
    if (differs)
        unpack_head(stream);
    else
        memcpy(value_at(stream, tick), value_at(stream, tick - 1), stream->schema->size);
}

void rp_stream_add_value(rp_stream *stream, const void *value)
{
    uint8_t *row = memset(stream->spare_row, 0, stream->row_size);
    rp_pack(stream->schema, value, row);
    rp_stream_add_row(stream,
                      rp_stream_accepts(stream, row) ? row : place_of(stream, stream->head));
}

static void write_byte(uint8_t before, uint8_t after, rp_bit_writer *out)
{
    int step = (after - before + LONGEST_STEP) & UINT8_MAX; /* LONGEST_STEP would be no step */
    if (rp_put_flag(out, step <= 2 * LONGEST_STEP))
        rp_put_bits(out, step - (step > LONGEST_STEP), STEP_BITS);
    else
        rp_put_bits(out, after, CHAR_BIT);
}

static uint8_t read_byte(uint8_t before, rp_bit_reader *in)
{
    if (!rp_take_flag(in))
        return rp_take_bits(in, CHAR_BIT);
    int step = rp_take_bits(in, STEP_BITS);
    return before + step + (step >= LONGEST_STEP) - LONGEST_STEP;
}

/* Which bytes change is said only when they are not the ones that changed last time. */
static void write_change(const rp_stream *stream, const uint8_t *before, const uint8_t *after,
                         rp_bit_writer *out)
{
    uint8_t *mask = stream->spare_mask;
    bool has_new_mask = false;
    for (size_t i = 0; i < stream->row_size; i++) {
        has_new_mask |= mask[i] != (before[i] != after[i]);
        mask[i] = before[i] != after[i];
    }
    rp_put_flag(out, has_new_mask);
    for (size_t i = 0; i < stream->row_size; i++) {
        if (has_new_mask)
            rp_put_flag(out, mask[i]);
        if (mask[i])
            write_byte(before[i], after[i], out);
    }
}

static void read_change(const rp_stream *stream, uint8_t *row, rp_bit_reader *in)
{
    uint8_t *mask = stream->spare_mask;
    bool has_new_mask = rp_take_flag(in);
    for (size_t i = 0; i < stream->row_size; i++) {
        if (has_new_mask)
            mask[i] = rp_take_flag(in);
        if (mask[i])
            row[i] = read_byte(row[i], in);
    }
}

void rp_stream_write(const rp_stream *stream, int from, int count, const uint8_t *base,
                     rp_bit_writer *out)
{
    memset(stream->spare_mask, 0, stream->row_size);
    for (int tick = from + 1; tick <= from + count; tick++) {
        const uint8_t *row = rp_stream_row(stream, tick);
        if (rp_put_flag(out, memcmp(base, row, stream->row_size) != 0))
            write_change(stream, base, row, out);
        base = row;
    }
}

const uint8_t *rp_stream_read(rp_stream *stream, int from, int count, rp_bit_reader *in)
{
    uint8_t *row = memcpy(stream->spare_row, rp_stream_row(stream, from), stream->row_size);
    memset(stream->spare_mask, 0, stream->row_size);
    bool is_checked = true;
    for (int tick = from + 1; tick <= from + count; tick++) {
        if (rp_take_flag(in)) {
            read_change(stream, row, in);
            is_checked = false;
        }
        bool is_new = tick > stream->head;
        if (!is_checked && (is_new || tick == from + count)) {
            in->failed |= !rp_stream_accepts(stream, row);
            is_checked = true;
        }
        if (in->failed)
            return NULL;
        if (is_new)
            rp_stream_add_row(stream, row);
    }
    return row;
}
