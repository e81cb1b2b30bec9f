#include "net/round/beats.h"

#include <string.h>

enum {
    ROUND_BITS = 8,
    TICK_BITS = 19,
    CHECK_BITS = 15,
    HASH_BITS = 32,
    CLOCK_STEPS = 4, /* to a tick */
    WIDEST_CLOCK = CLOCK_STEPS << TICK_BITS,
    LONGEST_PRESS_RUN = 64,
    /* Streams may run this far ahead of the settled match without losing a row that it needs. */
    MOST_UNSETTLED = RP_STREAM_TICKS - 2 * RP_MOST_PREDICTED,
    MOST_EARLY = 2 * RP_MOST_PREDICTED, /* ticks that a guest's inputs may be ahead of the host */
};

_Static_assert(RP_MAX_MATCH_TICKS + RP_STREAM_TICKS < 1 << TICK_BITS, "a tick must fit");
_Static_assert(RP_MAX_MATCH_TICKS / RP_CHECK_EVERY < 1 << CHECK_BITS, "a check's tick must fit");

bool rp_serial_is_after(uint32_t serial, uint32_t other)
{
    return (serial - other - 1) % (1u << RP_SERIAL_BITS) < 1u << (RP_SERIAL_BITS - 1);
}

static bool is_of_round(const rp_timeline *timeline, rp_bit_reader *in)
{
    uint32_t number = timeline->round.number;
    return rp_take_bits(in, ROUND_BITS) == number % (1u << ROUND_BITS);
}

static rp_beat_reading unless_malformed(const rp_bit_reader *in, rp_beat_reading reading)
{
    return in->failed ? RP_BEAT_MALFORMED : reading;
}

static rp_beat_reading at_end(const rp_bit_reader *in)
{
    return rp_bits_are_all_taken(in) ? RP_BEAT_TAKEN : RP_BEAT_MALFORMED;
}

void rp_host_beat_write(const rp_timeline *timeline, const rp_host_beat *beat, const int *from,
                        const int *to, rp_bit_writer *out)
{
    int origin = from[0];
    rp_put_bits(out, timeline->round.number, ROUND_BITS);
    rp_put_bits(out, beat->serial, RP_SERIAL_BITS);
    rp_put_bits(out, beat->slips, RP_SLIP_BITS);
    rp_put_bits(out, origin, TICK_BITS);
    rp_put_offset(out, lround((beat->clock - origin) * CLOCK_STEPS));
    if (timeline->post.fixed && rp_put_flag(out, beat->has_receipt))
        rp_put_bits(out, beat->receipt, RP_RECEIPT_BITS);
    for (int i = 0; i < timeline->stream_count; i++) {
        const rp_stream *stream = &timeline->streams[i];
        rp_put_offset(out, from[i] - origin);
        rp_put_count(out, to[i] - from[i]);
        if (i == 0)
            rp_post_write_fixed(&timeline->post, from[i], to[i], out);
        rp_stream_write(stream, from[i], to[i] - from[i], rp_stream_row(stream, from[i]), out);
    }
}

rp_beat_reading rp_host_beat_read(rp_timeline *timeline, rp_bit_reader *in, rp_host_beat *beat)
{
    if (!is_of_round(timeline, in))
        return unless_malformed(in, RP_BEAT_STALE);
    beat->serial = rp_take_bits(in, RP_SERIAL_BITS);
    beat->slips = rp_take_bits(in, RP_SLIP_BITS);
    int origin = rp_take_bits(in, TICK_BITS);
    beat->clock = origin + rp_take_offset(in, WIDEST_CLOCK) / (double)CLOCK_STEPS;
    beat->has_receipt = timeline->post.fixed && rp_take_flag(in);
    beat->receipt = beat->has_receipt ? rp_take_bits(in, RP_RECEIPT_BITS) : 0;
    for (int i = 0; i < timeline->stream_count; i++) {
        rp_stream *stream = &timeline->streams[i];
        int from = origin + rp_take_offset(in, RP_STREAM_TICKS);
        int count = rp_take_count(in, RP_LONGEST_RUN);
        in->failed |= i == 0 && from + count > RP_MAX_MATCH_TICKS;
        if (in->failed || !rp_stream_has(stream, from) ||
            from + count > timeline->settled->tick + MOST_UNSETTLED)
            return unless_malformed(in, RP_BEAT_STALE);
        if (i == 0)
            rp_post_read_fixed(&timeline->post, from, from + count, stream->head, in);
        rp_stream_read(stream, from, count, in);
    }
    return at_end(in);
}

void rp_guest_beat_write(const rp_timeline *timeline, const rp_guest_beat *beat, rp_bit_writer *out)
{
    rp_put_bits(out, timeline->round.number, ROUND_BITS);
    if (rp_put_flag(out, beat->has_serial))
        rp_put_bits(out, beat->serial, RP_SERIAL_BITS);
    if (rp_put_flag(out, beat->check.tick > 0)) {
        rp_put_bits(out, beat->check.tick / RP_CHECK_EVERY, CHECK_BITS);
        rp_put_bits(out, beat->check.hash, HASH_BITS);
    }
    rp_post_write_parcel(&timeline->post, out);
    /* The host sends a seat's inputs to its own machine too, which is how they are acknowledged. */
    for (int player = 0; player < timeline->round.player_count; player++) {
        const rp_stream *fixed = &timeline->streams[timeline->player_streams[player]];
        const rp_stream *pressed = &timeline->pressed[player];
        int from = fixed->head, count = rp_stream_has(pressed, from + 1) ? pressed->head - from : 0;
        count = rp_min_int(count, LONGEST_PRESS_RUN);
        rp_put_bits(out, from, TICK_BITS);
        rp_put_count(out, count);
        rp_stream_write(pressed, from, count, rp_stream_row(fixed, from), out);
    }
}

static rp_beat_reading read_presses(rp_stream *stream, int latest, rp_bit_reader *in,
                                    rp_last_word *last_word)
{
    int from = rp_take_bits(in, TICK_BITS), count = rp_take_count(in, LONGEST_PRESS_RUN);
    in->failed |= from > stream->head;
    if (in->failed || !rp_stream_has(stream, from) || from + count > latest)
        return unless_malformed(in, RP_BEAT_STALE);
    const uint8_t *row = rp_stream_read(stream, from, count, in);
    if (row && count > 0 && from + count > last_word->tick) {
        last_word->tick = from + count;
        memcpy(last_word->row, row, stream->row_size);
    }
    return unless_malformed(in, RP_BEAT_TAKEN);
}

rp_beat_reading rp_guest_beat_read(rp_timeline *timeline, uint32_t machine, rp_bit_reader *in,
                                   rp_guest_beat *beat, rp_last_word *last_words)
{
    *beat = (rp_guest_beat){0};
    if (!is_of_round(timeline, in))
        return unless_malformed(in, RP_BEAT_STALE);
    beat->has_serial = rp_take_flag(in);
    if (beat->has_serial)
        beat->serial = rp_take_bits(in, RP_SERIAL_BITS);
    if (rp_take_flag(in)) {
        beat->check.tick = rp_take_bits(in, CHECK_BITS) * RP_CHECK_EVERY;
        beat->check.hash = rp_take_bits(in, HASH_BITS);
    }
    rp_post_read_parcel(&timeline->post, in, &beat->parcel);
    for (int i = 1; i < timeline->stream_count; i++) {
        if (timeline->round.lineup.machines[timeline->stream_seats[i]] != machine)
            continue;
        rp_beat_reading reading =
            read_presses(&timeline->streams[i], timeline->present + MOST_EARLY, in, &last_words[i]);
        if (reading != RP_BEAT_TAKEN)
            return reading;
    }
    return at_end(in);
}
