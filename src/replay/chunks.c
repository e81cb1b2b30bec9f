#include "replay/chunks.h"

#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* As in PNG, a transfer that changes line ends or drops the top bit spoils it at once. */
static const uint8_t SIGNATURE[] = {0x89, 'R', 'P', 'R', '\r', '\n', 0x1a, '\n'};

/* No chunk unpacks to more than this many times its size, so a small file cannot cost much. */
enum { MOST_RATIO = 1024 };
enum { BAND = 256 }; /* columns */

typedef struct chunk_header {
    char kind[4];
    uint32_t span, rows, size, packed_size;
} chunk_header;

_Static_assert(sizeof(chunk_header) == 20, "it is written as it lies in memory");

void rp_preamble_write(rp_buffer *file)
{
    const uint32_t version = RP_REPLAY_VERSION;
    rp_buffer_append(file, SIGNATURE, sizeof SIGNATURE);
    rp_buffer_append(file, &version, sizeof version);
}

bool rp_preamble_read(rp_bytes *file, bool *is_newer, rp_error *error)
{
    uint8_t signature[sizeof SIGNATURE];
    uint32_t version;
    *is_newer = false;
    if (file->at == file->end)
        return rp_fail(error, "is empty");
    if (!rp_bytes_take(file, signature, sizeof signature) ||
        memcmp(signature, SIGNATURE, sizeof signature) != 0)
        return rp_fail(error, "is not a replay");
    if (!rp_bytes_take(file, &version, sizeof version))
        return rp_fail(error, "is cut short");
    *is_newer = version > RP_REPLAY_VERSION;
    if (*is_newer)
        return rp_fail(error, "needs a newer Rumpus: it is in format %u, and this one reads %d",
                       version, RP_REPLAY_VERSION);
    return version > 0 || rp_fail(error, "is damaged");
}

static uint64_t checksum_of(const chunk_header *header, const uint8_t *packed)
{
    return XXH64(packed, header->packed_size, XXH64(header, sizeof *header, 0));
}

/* Whether a band of columns is all zeros, as the unused part of a long list is. `stride` is from
 * one of its rows to the next. */
static bool is_blank(const uint8_t *band, size_t rows, size_t stride)
{
    static const uint8_t zeros[BAND];
    for (size_t row = 0; row < rows; row++)
        if (memcmp(band + row * stride, zeros, BAND) != 0)
            return false;
    return true;
}

/* Each byte less the one above it, column by column: what holds still becomes a run of zeros. Both
 * ways write over zeros. */
static void shuffle(const rp_chunk *chunk, const uint8_t *rows, uint8_t *columns)
{
    size_t height = chunk->rows, width = height ? chunk->size / height : 0;
    for (size_t column = 0; column < width; column++) {
        if (column % BAND == 0 && column + BAND <= width &&
            is_blank(rows + column, height, width)) {
            column += BAND - 1;
            continue;
        }
        uint8_t above = 0;
        for (size_t row = 0; row < height; row++) {
            columns[column * height + row] = rows[row * width + column] - above;
            above = rows[row * width + column];
        }
    }
}

static void unshuffle(const rp_chunk *chunk, const uint8_t *columns, uint8_t *rows)
{
    size_t height = chunk->rows, width = height ? chunk->size / height : 0;
    for (size_t column = 0; column < width; column++) {
        if (column % BAND == 0 && column + BAND <= width &&
            is_blank(columns + column * height, height, BAND)) {
            column += BAND - 1;
            continue;
        }
        uint8_t value = 0;
        for (size_t row = 0; row < height; row++) {
            value += columns[column * height + row];
            rows[row * width + column] = value;
        }
    }
}

/* With a frame that zstd skips. */
static void pad_to(rp_buffer *packed, int size)
{
    if (packed->size >= size)
        return;
    const uint32_t frame[] = {ZSTD_MAGIC_SKIPPABLE_START, size - packed->size};
    rp_buffer_append(packed, frame, sizeof frame);
    rp_buffer_extend(packed, frame[1]);
}

static bool pack(const rp_chunk *chunk, const uint8_t *rows, rp_buffer *packed)
{
    uint8_t *columns = rp_alloc(chunk->size, 1);
    shuffle(chunk, rows, columns);
    size_t room = ZSTD_compressBound(chunk->size);
    size_t size = ZSTD_compress(rp_buffer_extend(packed, room), room, columns, chunk->size,
                                ZSTD_CLEVEL_DEFAULT);
    free(columns);
    if (ZSTD_isError(size))
        return false;
    packed->size = size;
    pad_to(packed, chunk->size / MOST_RATIO);
    return true;
}

bool rp_chunk_write(rp_buffer *file, rp_chunk chunk, const uint8_t *rows)
{
    rp_buffer packed = {0};
    bool fits = chunk.size <= RP_MAX_CHUNK_SIZE && pack(&chunk, rows, &packed) &&
                file->size + packed.size < RP_MAX_REPLAY_SIZE;
    if (fits) {
        chunk_header header = {{0}, chunk.span, chunk.rows, chunk.size, packed.size};
        memcpy(header.kind, chunk.kind, sizeof header.kind);
        uint64_t checksum = checksum_of(&header, packed.bytes);
        rp_buffer_append(file, &header, sizeof header);
        rp_buffer_append(file, &checksum, sizeof checksum);
        rp_buffer_append(file, packed.bytes, packed.size);
    }
    free(packed.bytes);
    return fits;
}

bool rp_chunk_read(rp_bytes *file, rp_chunk *chunk, rp_error *error)
{
    chunk_header header;
    uint64_t checksum;
    if (!rp_bytes_take(file, &header, sizeof header) ||
        !rp_bytes_take(file, &checksum, sizeof checksum) ||
        header.packed_size > file->end - file->at)
        return rp_fail(error, "is cut short");
    bool has_whole_rows = header.rows ? header.size % header.rows == 0 : header.size == 0;
    if (checksum != checksum_of(&header, file->at) || !has_whole_rows)
        return rp_fail(error, "is damaged");
    if (header.size > RP_MAX_CHUNK_SIZE || header.size / MOST_RATIO > header.packed_size)
        return rp_fail(error, "has a part that unpacks to more than a replay may");

    *chunk = (rp_chunk){.span = header.span,
                        .rows = header.rows,
                        .size = header.size,
                        .packed = {file->at, file->at + header.packed_size}};
    memcpy(chunk->kind, header.kind, sizeof header.kind);
    file->at = chunk->packed.end;
    return true;
}

bool rp_chunk_unpack(const rp_chunk *chunk, rp_buffer *rows)
{
    uint8_t *columns = rp_alloc(chunk->size, 1);
    bool whole = ZSTD_decompress(columns, chunk->size, chunk->packed.at,
                                 chunk->packed.end - chunk->packed.at) == chunk->size;
    rows->size = 0;
    if (whole)
        unshuffle(chunk, columns, rp_buffer_extend(rows, chunk->size));
    free(columns);
    return whole;
}
