#include "net/round/judge.h"

#include "match/core.h"

/* In ticks. */
enum {
    PATIENCE = 15,                     /* that a played tick waits for a missing input */
    AWAY_AFTER = 3 * RP_TICK_RATE / 2, /* without a new input, before a brain takes the seat */
    MOST_CATCH_UP = RP_MOST_PREDICTED - PATIENCE, /* after a longer stall the clock slips instead */

    ABANDONED_AFTER = 180 * RP_TICK_RATE, /* with no control touched, where no host can step in */
};
static const double HEAD_START = 0.4; /* seconds, for word of the start to reach everyone */
static const float LAST_CALL = 60;    /* seconds */

/* A guest's commands, in bytes. Each costs its share of their parcel, and this much besides. */
static const rp_rate COMMAND_RATE = {.per_second = 4096, .burst = 8192};
enum { COMMAND_COST = 64 };
enum { MOST_FROM_GUESTS = RP_MOST_COMMANDS / 2 }; /* waiting for a tick: the host's own need room */

float rp_last_call(const rp_game *game, const rp_setup *setup, const rp_standings *standings)
{
    float first = INFINITY;
    for (int seat = 0; !game->has_last_call && seat < setup->seat_count; seat++)
        if (setup->seats[seat].kind == RP_SEAT_PLAYER && standings->seats[seat].finished)
            first = rp_min(first, standings->seats[seat].time);
    return first + LAST_CALL;
}

rp_judge rp_judge_make(rp_timeline *timeline)
{
    rp_judge judge = {.timeline = timeline};
    for (int i = 1; i < timeline->stream_count; i++)
        judge.last_words[i].row =
            rp_arena_alloc(&timeline->arena, 1, timeline->streams[i].row_size);
    return judge;
}

void rp_judge_go(rp_judge *judge, double now)
{
    judge->origin = now + HEAD_START;
    judge->timeline->round.phase = RP_ROUND_PLAYING;
}

void rp_judge_set_line(rp_judge *judge, uint32_t machine, rp_presence line)
{
    const rp_lineup *lineup = &judge->timeline->round.lineup;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++)
        if (lineup->machines[seat] == machine && judge->lines[seat] != RP_GONE)
            judge->lines[seat] = line;
}

bool rp_judge_take_parcel(rp_judge *judge, uint32_t machine, const rp_parcel *parcel,
                          uint16_t *taken)
{
    const rp_lineup *lineup = &judge->timeline->round.lineup;
    rp_post *post = &judge->timeline->post;
    const rp_command_queue *commands = &post->spare;
    int seats[RP_MAX_LOCAL_SEATS];
    if (!rp_lineup_seats_of(lineup, machine, seats) ||
        !rp_batch_unpack(&parcel->batch, post->seat_count, &post->spare))
        return false;
    for (int i = 0; i < commands->count; i++)
        if (lineup->machines[commands->seats[i]] != machine)
            return false;

    rp_sender *sender = &judge->senders[seats[0]];
    double now = judge->clock / RP_TICK_RATE;
    double cost = COMMAND_COST + parcel->batch.size / (double)commands->count;
    for (uint16_t i = sender->taken - parcel->first;
         i < commands->count && post->outbox.count < MOST_FROM_GUESTS &&
         rp_spend(&sender->allowance, COMMAND_RATE, cost, now);
         i++, sender->taken++)
        rp_commands_add(&post->outbox, commands->seats[i], rp_commands_at(commands, i));
    *taken = sender->taken;
    return true;
}

static void keep_time(rp_judge *judge, double now)
{
    double clock = (now - judge->origin) * RP_TICK_RATE;
    judge->clock = fmin(clock, judge->timeline->present + MOST_CATCH_UP);
    if (judge->clock < clock) {
        judge->origin = now - judge->clock / RP_TICK_RATE;
        judge->slips++;
    }
}

static void take_own_presses(rp_judge *judge)
{
    rp_timeline *timeline = judge->timeline;
    for (int player = 0; player < timeline->round.player_count; player++) {
        int index = timeline->player_streams[player];
        rp_stream *stream = &timeline->streams[index];
        while (stream->head < timeline->pressed[player].head)
            rp_stream_add_row(stream, rp_stream_row(&timeline->pressed[player], stream->head + 1));
        judge->last_words[index].tick = stream->head;
    }
}

static rp_attendance take_attendance(const rp_judge *judge, int tick)
{
    const rp_timeline *timeline = judge->timeline;
    rp_attendance attendance = {.time_is_up =
                                    judge->closing_tick > 0 && tick >= judge->closing_tick};
    for (int i = 1; i < timeline->stream_count; i++) {
        rp_presence line = judge->lines[timeline->stream_seats[i]];
        bool is_silent = timeline->present - judge->last_words[i].tick > AWAY_AFTER;
        attendance.seats[timeline->stream_seats[i]] =
            line == RP_PRESENT && is_silent ? RP_AWAY : line;
    }
    return attendance;
}

/* False if the next tick is still to be waited for. */
static bool fix_next_tick(rp_judge *judge)
{
    rp_timeline *timeline = judge->timeline;
    int tick = timeline->streams[0].head + 1, changes = 0;
    if (tick > timeline->present)
        return false;
    rp_attendance attendance = take_attendance(judge, tick);
    for (int i = 1; i < timeline->stream_count; i++)
        if (timeline->streams[i].head < tick && timeline->present - tick < PATIENCE &&
            attendance.seats[timeline->stream_seats[i]] == RP_PRESENT)
            return false;

    for (int i = 1; i < timeline->stream_count; i++) {
        if (timeline->streams[i].head < tick)
            rp_stream_add_row(&timeline->streams[i], judge->last_words[i].row);
        changes += timeline->streams[i].changes;
    }
    bool has_commands =
        rp_tick_takes_inputs(timeline->settled, tick) && rp_post_fix(&timeline->post, tick) > 0;
    if (has_commands || changes != judge->changes)
        judge->changed_tick = tick;
    judge->changes = changes;
    rp_stream_add_value(&timeline->streams[0], &attendance);
    return true;
}

static bool is_abandoned(const rp_judge *judge)
{
    const rp_timeline *timeline = judge->timeline;
    int people = timeline->stream_count - 1, gone = 0;
    for (int i = 1; i < timeline->stream_count; i++)
        gone += timeline->round.attendance.seats[timeline->stream_seats[i]] == RP_GONE;
    bool is_idle =
        !timeline->shown && timeline->settled->tick - judge->changed_tick > ABANDONED_AFTER;
    return people > 0 && (gone == people || is_idle);
}

static void look_at_standings(rp_judge *judge)
{
    const rp_match *match = judge->timeline->settled;
    rp_standings standings;
    rp_match_standings(match, &standings);
    float last_call = rp_last_call(match->game, match->setup, &standings);
    if (isfinite(last_call))
        judge->closing_tick = lroundf((last_call + match->contest.countdown) * RP_TICK_RATE);

    float limit = judge->timeline->round.lineup.terms.time_limit;
    if (standings.over || (limit > 0 && match->clock >= limit) ||
        match->tick >= RP_MAX_MATCH_TICKS || is_abandoned(judge))
        rp_timeline_end(judge->timeline);
}

void rp_judge_update(rp_judge *judge, double now)
{
    rp_timeline *timeline = judge->timeline;
    keep_time(judge, now);
    rp_timeline_play(timeline, judge->clock);
    if (timeline->round.phase == RP_ROUND_ENDED)
        return;
    take_own_presses(judge);
    while (fix_next_tick(judge))
        continue;
    rp_timeline_play(timeline,
                     judge->clock); /* a tick may have been fixed otherwise than guessed */
    while (rp_timeline_settle(timeline))
        look_at_standings(judge);
}
