#include "net/room/follower.h"

#include "rumpus/match.h"

static const double SPAN = 1.5;        /* seconds that the quickest beat is remembered, at least */
static const double CREEP = 0.03;      /* the most that the clock runs fast or slow, as a share */
static const double JUMP_BEYOND = 0.1; /* seconds of error that creeping would take too long over */

static void take_clock(rp_follower *follower, const rp_host_beat *beat, double now)
{
    double origin = now - beat->clock / RP_TICK_RATE; /* late by the beat's own journey */
    bool is_fresh = !follower->has_serial || beat->slips != follower->slips;
    if (is_fresh || now - follower->span_began_at > SPAN) {
        follower->earliest[1] = is_fresh ? origin : follower->earliest[0];
        follower->earliest[0] = origin;
        follower->span_began_at = now;
    }
    follower->earliest[0] = fmin(follower->earliest[0], origin);
}

bool rp_follower_hear_beat(rp_follower *follower, rp_bit_reader *in, double now)
{
    rp_round *round = &follower->timeline->round;
    if (round->phase == RP_ROUND_ENDED)
        return true;
    rp_host_beat beat;
    rp_beat_reading reading = rp_host_beat_read(follower->timeline, in, &beat);
    if (reading == RP_BEAT_TAKEN &&
        (!follower->has_serial || rp_serial_is_after(beat.serial, follower->serial))) {
        take_clock(follower, &beat, now);
        follower->has_serial = true;
        follower->serial = beat.serial;
        follower->slips = beat.slips;
        round->phase = RP_ROUND_PLAYING;
        if (beat.has_receipt)
            rp_post_take_receipt(&follower->timeline->post, beat.receipt);
    }
    return reading != RP_BEAT_MALFORMED;
}

bool rp_follower_hear_ticks(rp_follower *follower, rp_bytes ticks)
{
    return rp_host_beat_read(follower->timeline, &(rp_bit_reader){.bytes = ticks},
                             &(rp_host_beat){0}) != RP_BEAT_MALFORMED;
}

static void play_and_settle(rp_timeline *timeline, double due)
{
    rp_timeline_play(timeline, due);
    while (rp_timeline_settle(timeline))
        continue;
}

bool rp_follower_hear_end(rp_follower *follower, const rp_message *end, double now)
{
    rp_timeline *timeline = follower->timeline;
    int tick = end->note.tick;
    if (rp_timeline_known(timeline) == tick)
        play_and_settle(timeline, fmax(timeline->due, tick));
    if (rp_match_hash(timeline->settled) != rp_note_hash(&end->note) &&
        !rp_timeline_load(timeline, end->tail, NULL))
        return false;
    rp_timeline_end(timeline);
    follower->origin = now - timeline->present / (double)RP_TICK_RATE;
    return true;
}

static void keep_time(rp_follower *follower, double now, double round_trip)
{
    double truth = fmin(follower->earliest[0], follower->earliest[1]) - round_trip / 2;
    double error = truth - follower->origin, most = CREEP * (now - follower->updated_at);
    bool jumps = fabs(error) > JUMP_BEYOND || follower->timeline->present == 0;
    follower->origin += jumps ? error : fmax(fmin(error, most), -most);
}

void rp_follower_update(rp_follower *follower, double now, double round_trip)
{
    rp_timeline *timeline = follower->timeline;
    if (timeline->round.phase == RP_ROUND_PLAYING)
        keep_time(follower, now, round_trip);
    if (timeline->round.phase != RP_ROUND_WAITING)
        play_and_settle(timeline, (now - follower->origin) * RP_TICK_RATE);
    follower->updated_at = now;
}

static int count_changes(const rp_timeline *timeline)
{
    int changes = timeline->post.taken + timeline->post.outbox.count;
    for (int player = 0; player < timeline->round.player_count; player++)
        changes += timeline->pressed[player].changes;
    return changes;
}

bool rp_follower_has_news(const rp_follower *follower)
{
    return follower->changes_sent != count_changes(follower->timeline);
}

void rp_follower_write_beat(rp_follower *follower, rp_bit_writer *out)
{
    const rp_timeline *timeline = follower->timeline;
    rp_guest_beat beat = {follower->has_serial, .serial = follower->serial};
    int settled = timeline->settled->tick;
    const rp_check *check = rp_timeline_check(timeline, settled - settled % RP_CHECK_EVERY);
    if (check && check->tick != follower->reported_tick) {
        beat.check = *check;
        follower->reported_tick = check->tick;
    }
    rp_guest_beat_write(timeline, &beat, out);
    follower->changes_sent = count_changes(timeline);
}
