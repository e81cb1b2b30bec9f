/* The host's settled match as it travels, to a guest that has strayed, come late or come back. */
#include "net/round/timeline.h"

#include "match/core.h"
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { COMPRESSION_LEVEL = 1 };

static size_t capacity_of(const rp_timeline *timeline)
{
    return timeline->guess_size + rp_match_snapshot_capacity(timeline->settled);
}

void rp_timeline_save(const rp_timeline *timeline, rp_buffer *out)
{
    uint8_t *plain = rp_alloc(capacity_of(timeline), 1), *end = plain;
    for (int i = 0; i < timeline->stream_count; i++) {
        const rp_stream *stream = &timeline->streams[i];
        memcpy(end, rp_stream_row(stream, timeline->settled->tick), stream->row_size);
        end += stream->row_size;
    }
    end += rp_match_save(timeline->settled, end);

    size_t room = ZSTD_compressBound(end - plain); /* in which compressing cannot fail */
    uint8_t *packed = rp_buffer_extend(out, room);
    out->size -= room - ZSTD_compress(packed, room, plain, end - plain, COMPRESSION_LEVEL);
    free(plain);
}

static bool accepts_rows(const rp_timeline *timeline, const uint8_t *rows)
{
    for (int i = 0; i < timeline->stream_count; rows += timeline->streams[i++].row_size)
        if (!rp_stream_accepts(&timeline->streams[i], rows))
            return false;
    return true;
}

/* Inputs that are known beyond the snapshot are kept, and played again from it. */
static void take_rows(rp_timeline *timeline, const uint8_t *rows)
{
    int tick = timeline->settled->tick;
    for (int i = 0; i < timeline->stream_count; rows += timeline->streams[i++].row_size)
        if (!rp_stream_has(&timeline->streams[i], tick))
            rp_stream_restart(&timeline->streams[i], tick, rows);
    if (timeline->present < tick ||
        timeline->present > rp_timeline_known(timeline) + RP_MOST_PREDICTED) {
        timeline->present = tick;
        for (int player = 0; player < timeline->round.player_count; player++)
            rp_stream_restart(&timeline->pressed[player], tick, NULL);
    }
}

static void go_on_from_snapshot(rp_timeline *timeline, const uint8_t *rows)
{
    rp_round *round = &timeline->round;
    round->figures.resyncs += timeline->present > 0;
    take_rows(timeline, rows);
    rp_match_set_attendance(timeline->settled,
                            rp_stream_value(&timeline->streams[0], timeline->settled->tick));
    round->attendance = *rp_match_attendance(timeline->settled);
    /* What it holds would no longer follow from its inputs. */
    rp_recorder_destroy(round->recorder);
    round->recorder = NULL;
    memset(timeline->checks, 0, sizeof timeline->checks);
    timeline->must_roll_back = true;
}

bool rp_timeline_load(rp_timeline *timeline, rp_bytes saved, rp_error *error)
{
    size_t capacity = capacity_of(timeline), rows_size = timeline->guess_size;
    uint8_t *plain = rp_alloc(capacity, 1);
    size_t size = ZSTD_decompress(plain, capacity, saved.at, rp_bytes_size(saved));
    bool is_whole = !ZSTD_isError(size) && size >= rows_size && accepts_rows(timeline, plain);
    bool loaded = is_whole
                      ? rp_match_load(timeline->settled, plain + rows_size, size - rows_size, error)
                      : rp_fail(error, "the snapshot is damaged");
    if (loaded)
        go_on_from_snapshot(timeline, plain);
    free(plain);
    return loaded;
}
