/* The outside of a replay file: a signature, a version, and checksummed, compressed chunks. */
#ifndef RP_REPLAY_CHUNKS_H
#define RP_REPLAY_CHUNKS_H

#include "base/buffer.h"

enum {
    RP_REPLAY_VERSION = 1,
    RP_REPLAY_PREAMBLE_SIZE = 12, /* the signature and the version */
    RP_MAX_REPLAY_SIZE = 1 << 30,
    RP_MAX_CHUNK_SIZE = 64 << 20, /* unpacked */
};

void rp_preamble_write(rp_buffer *file);
/* The error follows the file's name. Sets *is_newer if that is the only fault. */
bool rp_preamble_read(rp_bytes *file, bool *is_newer, rp_error *error);

typedef struct rp_chunk {
    char kind[5];
    uint32_t span, rows; /* which of its table's chunks it is, and how many equal rows it holds */
    uint32_t size;       /* of all its rows, unpacked */
    rp_bytes packed;     /* set by reading; it points into the file */
} rp_chunk;

/* False, with nothing written, if the chunk or the file would pass its limit. */
bool rp_chunk_write(rp_buffer *file, rp_chunk chunk, const uint8_t *rows);

/* Checks the next chunk and moves past it, without unpacking. The error follows the file's name. */
bool rp_chunk_read(rp_bytes *file, rp_chunk *chunk, rp_error *error);

/* Replaces what the buffer holds with the chunk's rows. */
bool rp_chunk_unpack(const rp_chunk *chunk, rp_buffer *rows);

#endif
