/* A guest's round, under a host whose messages are all well-formed but name any ticks it likes.
 * Changing bytes at random seldom gets that far, for snapshots are compressed and beats are coded.
 * An input is a list of moves. */
#include "fuzz/fuzz.h"

#include "fuzz/boulder.h"
#include "match/core.h"
#include "net/room/follower.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdlib.h>

const int fuzz_quick_runs = 500;

enum { GUEST = 1, MOST_MOVES = 24 };
typedef enum move_kind { WAIT, BEAT, TICKS, SNAPSHOT, END, MOVE_KINDS } move_kind;

typedef struct move {
    uint8_t kind;
    uint8_t landmark;  /* what its tick is counted from */
    int16_t ticks;     /* from there */
    uint8_t counts[3]; /* of each stream's rows; the first is also a wait's length */
    uint8_t value;     /* of the first byte in those rows */
    int16_t clock;     /* the host's, from its tick */
} move;

typedef struct table {
    rp_timeline *forger; /* a host's, which is bent to say what each move asks */
    rp_follower follower;
    uint32_t serial;
    double now;
} table;

static int tick_of(const table *t, move m, const rp_stream *stream)
{
    const rp_timeline *guest = t->follower.timeline;
    const int landmarks[] = {stream->head,       guest->settled->tick, guest->present, 0,
                             RP_MAX_MATCH_TICKS, INT32_MAX / 2};
    return rp_clamp_int(landmarks[m.landmark % RP_COUNT(landmarks)] + m.ticks, 0, INT32_MAX / 2);
}

static void send_beat(table *t, move m)
{
    enum { FURTHEST = 2 * RP_MAX_MATCH_TICKS }; /* beyond what a beat can say */
    int from[RP_MAX_STREAMS] = {0}, to[RP_MAX_STREAMS] = {0};
    for (int i = 0; i < t->forger->stream_count; i++) {
        rp_stream *stream = &t->forger->streams[i];
        from[i] = rp_min_int(tick_of(t, m, &t->follower.timeline->streams[i]), FURTHEST);
        to[i] = from[i] + m.counts[i];
        rp_stream_restart(stream, from[i], NULL);
        uint8_t *row = rp_alloc(stream->row_size, 1);
        row[0] = i > 0 ? m.value : m.value % (RP_GONE + 1);
        while (stream->head < to[i])
            rp_stream_add_row(stream, row);
        free(row);
    }
    if (m.value % 2 &&
        rp_commands_add(&t->forger->post.outbox, m.value / 2 % 3, &(boulder_shout){.count = 1}))
        rp_post_fix(&t->forger->post, to[0]);
    uint8_t bytes[RP_MAX_UNRELIABLE_MESSAGE];
    rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
    rp_host_beat beat = {++t->serial, from[0] + m.clock, .slips = m.value, .has_receipt = true,
                         .receipt = m.counts[1]};
    rp_host_beat_write(t->forger, &beat, from, to, &out);
    if (m.kind == TICKS)
        rp_follower_hear_ticks(&t->follower, rp_bits_written(&out));
    else
        rp_follower_hear_beat(&t->follower, &(rp_bit_reader){.bytes = rp_bits_written(&out)},
                              t->now);
}

static void send_snapshot(table *t, move m)
{
    rp_timeline *guest = t->follower.timeline;
    rp_match *match = t->forger->settled;
    int tick = tick_of(t, m, &guest->streams[0]);
    match->tick = match->core->now.ledger.tick = tick;
    for (int i = 0; i < t->forger->stream_count; i++)
        rp_stream_restart(&t->forger->streams[i], tick, NULL);
    rp_buffer saved = {0};
    rp_timeline_save(t->forger, &saved);

    int said_tick = rp_clamp_int(tick + m.clock, 0, RP_MAX_MATCH_TICKS);
    rp_message end = rp_message_of_round(RP_MESSAGE_END, 1, said_tick,
                                         m.value % 2 ? rp_match_hash(guest->settled) : 0);
    end.tail = rp_buffer_bytes(&saved);
    if (m.kind == END)
        rp_follower_hear_end(&t->follower, &end, t->now);
    else
        rp_timeline_load(guest, end.tail, NULL);
    free(saved.bytes);
}

static void make_move(table *t, move m)
{
    rp_round *round = &t->follower.timeline->round;
    m.kind %= MOVE_KINDS;
    if (m.kind == WAIT) {
        uint8_t bytes[RP_MAX_GUEST_MESSAGE];
        rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
        rp_round_command(round, round->players[0], &(boulder_shout){.count = 1});
        t->now += m.counts[0] / (double)RP_TICK_RATE;
        rp_follower_update(&t->follower, t->now, 0.1);
        if (round->phase == RP_ROUND_PLAYING)
            rp_follower_write_beat(&t->follower, &out);
    } else if (round->phase != RP_ROUND_ENDED) {
        (m.kind == BEAT || m.kind == TICKS ? send_beat : send_snapshot)(t, m);
    }
    fuzz_require(round->phase != RP_ROUND_ENDED || round->result.ticks <= RP_MAX_MATCH_TICKS);
}

static void stand_still(void *context, int player, void *input)
{
    (void)context, (void)player, (void)input;
}

/* Returns the last final tick. */
static int play(rp_bytes input)
{
    rp_lineup lineup = {boulder_games()[0], boulder_setup(CLIMB_MODE_ELIMINATION),
                        .machines = {RP_HOST_MACHINE, GUEST}, .terms.input_delay = 2};
    lineup.setup.seats[0].kind = RP_SEAT_PLAYER;
    rp_roster_add(&lineup.setup, RP_SEAT_PLAYER, RP_HARD);
    rp_timeline *guest =
        rp_timeline_create(&(rp_timeline_desc){1, &lineup, GUEST, .records = true}, NULL);
    table t = {rp_timeline_create(&(rp_timeline_desc){1, &lineup, .shows_nothing = true}, NULL),
               .follower.timeline = guest};
    rp_round_drive(&guest->round, (rp_round_driver){.control = stand_still});
    move m;
    for (int i = 0; i < MOST_MOVES && rp_bytes_take(&input, &m, sizeof m); i++)
        make_move(&t, m);
    int settled = guest->settled->tick;
    rp_round_release(&guest->round);
    rp_round_release(&t.forger->round);
    return settled;
}

void fuzz_try(rp_bytes input)
{
    play(input);
}

void fuzz_make_seeds(void)
{
    const move beat = {BEAT, .counts = {8, 8, 8}, .value = 3, .clock = 8};
    const move wait = {WAIT, .counts = {4}};
    for (uint8_t landmark = 0; landmark < 6; landmark++) {
        const move snapshot = {SNAPSHOT, landmark, .ticks = -2};
        const move moves[] = {beat, wait, beat, wait, snapshot, beat, wait, {.kind = END}, wait};
        fuzz_require(play(rp_bytes_of(moves, 2 * sizeof *moves)) > 0);
        fuzz_add_seed(rp_bytes_of(moves, sizeof moves));
    }
}
