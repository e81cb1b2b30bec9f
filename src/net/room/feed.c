#include "net/room/feed.h"

#include <stdlib.h>

enum { MOST_BEHIND = 3 * RP_TICK_RATE };      /* ticks that inputs can make up for */
static const double SNAPSHOT_PAUSE = 1 / 3.0; /* seconds, at least */

_Static_assert(RP_LONGEST_RUN - MOST_BEHIND >= 0, "one message must reach the settled tick");

static bool is_behind(const rp_feed *feed, const rp_timeline *timeline)
{
    for (int i = 0; i < timeline->stream_count; i++)
        if (timeline->settled->tick - feed->acknowledged[i] > MOST_BEHIND)
            return true;
    return false;
}

static int count_changes(const rp_timeline *timeline)
{
    int changes = 0;
    for (int i = 0; i < timeline->stream_count; i++)
        changes += timeline->streams[i].changes;
    return changes;
}

/* Leaves the newest ticks out until the rest fit. Attendance past the end is never sent. */
static void write_inputs(const rp_feed *feed, const rp_judge *judge, int heads[RP_MAX_STREAMS],
                         rp_bit_writer *out)
{
    const rp_timeline *timeline = judge->timeline;
    rp_host_beat beat = {feed->serial, judge->clock, judge->slips, feed->owes_receipt,
                         feed->receipt};
    rp_bit_writer start = *out;
    int most = RP_LONGEST_RUN;
    do {
        for (int i = 0; i < timeline->stream_count; i++)
            heads[i] = rp_min_int(i == 0 ? timeline->settled->tick : timeline->streams[i].head,
                                  feed->acknowledged[i] + most);
        *out = start;
        rp_host_beat_write(timeline, &beat, feed->acknowledged, heads, out);
        most /= 2;
    } while (out->failed && most > 0);
}

bool rp_feed_is_running(const rp_feed *feed, const rp_judge *judge)
{
    return feed->is_ready && judge->timeline->round.phase == RP_ROUND_PLAYING &&
           !is_behind(feed, judge->timeline);
}

bool rp_feed_has_news(const rp_feed *feed, const rp_judge *judge)
{
    return feed->changes_sent != count_changes(judge->timeline);
}

void rp_feed_write_beat(rp_feed *feed, const rp_judge *judge, rp_bit_writer *out)
{
    feed->serial = (feed->serial + 1) % (1u << RP_SERIAL_BITS);
    struct rp_sent_beat *sent = &feed->sent[feed->serial % RP_KEPT_BEATS];
    sent->serial = feed->serial;
    write_inputs(feed, judge, sent->heads, out);
    feed->changes_sent = count_changes(judge->timeline);
}

void rp_feed_hear(rp_feed *feed, const rp_judge *judge, const rp_guest_beat *beat)
{
    const rp_timeline *timeline = judge->timeline;
    const struct rp_sent_beat *sent = &feed->sent[beat->serial % RP_KEPT_BEATS];
    if (beat->has_serial && sent->serial == beat->serial)
        for (int i = 0; i < timeline->stream_count; i++)
            feed->acknowledged[i] = rp_max_int(feed->acknowledged[i], sent->heads[i]);

    const rp_check *own = rp_timeline_check(timeline, beat->check.tick);
    if (own && !feed->is_loading && own->tick > feed->snapshot_tick)
        feed->has_strayed |= own->hash != beat->check.hash;
}

/* A snapshot follows the inputs that lead to it, so that the guest's streams have no gap. */
static void send_ticks(rp_feed *feed, const rp_judge *judge, rp_room *room, int link)
{
    const rp_timeline *timeline = judge->timeline;
    if (is_behind(feed, timeline)) {
        for (int i = 0; i < timeline->stream_count; i++)
            feed->acknowledged[i] = timeline->settled->tick;
        return;
    }
    const size_t capacity = RP_MAX_HOST_MESSAGE / 2;
    rp_bit_writer out = {rp_alloc(capacity, 1), capacity, .count = 0};
    write_inputs(feed, judge, (int[RP_MAX_STREAMS]){0}, &out);
    rp_message message = rp_message_of_round(RP_MESSAGE_TICKS, timeline->round.number, 0, 0);
    message.tail = rp_bits_written(&out);
    rp_room_send(room, link, &message);
    free(out.bytes);
}

static void send_snapshot(const rp_timeline *timeline, rp_message_kind kind, rp_room *room,
                          int link)
{
    const rp_round *round = &timeline->round;
    rp_message message =
        rp_message_of_round(kind, round->number, round->settled->tick, round->result.hash);
    rp_buffer snapshot = {0};
    rp_timeline_save(timeline, &snapshot);
    message.tail = rp_buffer_bytes(&snapshot);
    rp_room_send(room, link, &message);
    free(snapshot.bytes);
}

void rp_feed_update(rp_feed *feed, const rp_judge *judge, rp_room *room, int link)
{
    const rp_timeline *timeline = judge->timeline;
    if (!feed->is_ready || feed->has_result)
        return;
    feed->has_result = timeline->round.phase == RP_ROUND_ENDED;
    bool needs_snapshot = (feed->has_strayed || is_behind(feed, timeline)) && !feed->is_loading &&
                          room->now >= feed->next_snapshot_at;
    if (!feed->has_result && !needs_snapshot)
        return;
    send_ticks(feed, judge, room, link);
    send_snapshot(timeline, feed->has_result ? RP_MESSAGE_END : RP_MESSAGE_SNAPSHOT, room, link);
    feed->has_strayed = false;
    feed->is_loading = true;
    feed->snapshot_tick = timeline->settled->tick;
    feed->next_snapshot_at = room->now + SNAPSHOT_PAUSE;
}
