/* A value for each tick, such as one seat's inputs: only ever added to, and sent as its changes. A
 * row is the value packed, and padded with zeros. */
#ifndef RP_NET_ROUND_STREAM_H
#define RP_NET_ROUND_STREAM_H

#include "base/bits.h"
#include "rumpus/memory.h"

enum { RP_STREAM_TICKS = 512 }; /* that it remembers */

typedef struct rp_stream {
    const rp_schema *schema;
    size_t row_size;
    int oldest, head; /* the ticks that it has rows for */
    int changes;      /* counts the rows that differed from the one before */
    uint8_t *rows;
    char *values;                    /* the same, unpacked */
    uint8_t *spare_row, *spare_mask; /* for reading and writing */
    void *spare_value;
} rp_stream;

/* It begins with a row of zeros for tick 0. */
rp_stream rp_stream_make(const rp_schema *schema, rp_arena *arena);
/* Forgets all but this row, which may be NULL for zeros. */
void rp_stream_restart(rp_stream *stream, int tick, const uint8_t *row);

bool rp_stream_has(const rp_stream *stream, int tick);
/* Beyond the head, the head's. */
const uint8_t *rp_stream_row(const rp_stream *stream, int tick);
const void *rp_stream_value(const rp_stream *stream, int tick);

/* Whether a row is all zeros, or else a value with every field in its range. */
bool rp_stream_accepts(const rp_stream *stream, const uint8_t *row);
void rp_stream_add_row(rp_stream *stream, const uint8_t *row);
/* In place of a value that is out of range, the last row is repeated. */
void rp_stream_add_value(rp_stream *stream, const void *value);

/* Writes the `count` rows after the tick `from`, as changes from `base`, which the reader has. */
void rp_stream_write(const rp_stream *stream, int from, int count, const uint8_t *base,
                     rp_bit_writer *out);

/* Reads those rows against its own row for `from`, which it must have, and adds the ones beyond its
 * head. Returns the last of them, until it next reads; or NULL if they are malformed. */
const uint8_t *rp_stream_read(rp_stream *stream, int from, int count, rp_bit_reader *in);

#endif
