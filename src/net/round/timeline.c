/* Playing a round's ticks: as guesses, again after a wrong one, and at last for good. */
#include "net/round/timeline.h"

#include "base/clock.h"
#include "match/core.h"
#include "net/round/smoothing.h"
#include <string.h>

/* Where the host has yet to fix a tick, a player here does as they pressed, and others go on as
 * they were. */
static const rp_stream *best_source(const rp_timeline *timeline, int stream, int tick)
{
    for (int player = 0; player < timeline->round.player_count; player++)
        if (timeline->player_streams[player] == stream && tick > timeline->streams[stream].head &&
            rp_stream_has(&timeline->pressed[player], tick))
            return &timeline->pressed[player];
    return &timeline->streams[stream];
}

static uint8_t *guess_at(const rp_timeline *timeline, int tick)
{
    return timeline->guesses + tick % RP_STREAM_TICKS * timeline->guess_size;
}

/* They are never guessed. */
static bool has_commands(const rp_timeline *timeline, int tick)
{
    return tick <= timeline->streams[0].head && rp_post_at(&timeline->post, tick);
}

static void note_guess(rp_timeline *timeline, int tick)
{
    timeline->had_commands[tick % RP_STREAM_TICKS] = has_commands(timeline, tick);
    uint8_t *guess = guess_at(timeline, tick);
    for (int i = 0; i < timeline->stream_count; i++) {
        const rp_stream *source = best_source(timeline, i, tick);
        memcpy(guess, rp_stream_row(source, tick), source->row_size);
        guess += source->row_size;
    }
}

static bool was_guessed_right(const rp_timeline *timeline, int tick)
{
    const uint8_t *guess = guess_at(timeline, tick);
    for (int i = 0; i < timeline->stream_count; i++) {
        const rp_stream *source = best_source(timeline, i, tick);
        if (memcmp(guess, rp_stream_row(source, tick), source->row_size) != 0)
            return false;
        guess += source->row_size;
    }
    return timeline->had_commands[tick % RP_STREAM_TICKS] == has_commands(timeline, tick);
}

static void step(rp_timeline *timeline, rp_match *match)
{
    if (timeline->round.phase == RP_ROUND_ENDED) {
        rp_match_step(match, NULL);
        return;
    }
    int tick = match->tick + 1;
    size_t size = match->game->input->size;
    rp_match_set_attendance(match, rp_stream_value(&timeline->streams[0], tick));
    for (int i = 1; i < timeline->stream_count; i++)
        memcpy(timeline->inputs + timeline->stream_seats[i] * size,
               rp_stream_value(best_source(timeline, i, tick), tick), size);
    if (has_commands(timeline, tick) && rp_match_takes_inputs(match))
        rp_post_deliver(&timeline->post, match);
    rp_match_step(match, timeline->inputs);
}

/* A serial that has been shown is not shown again, wherever a rollback moves it. But one that was
 * shown on a wrong guess, longer ago than any rollback reaches, must not silence the real one. */
static void show_new_events(rp_timeline *timeline)
{
    const rp_match *match = timeline->shown;
    int count;
    const rp_event *events = rp_match_events(match, &count);
    for (const rp_event *event = events; event < events + count; event++) {
        rp_event_mark *mark = &timeline->marks[event->seat - RP_NO_SEAT][event->kind];
        if (event->serial < mark->next_serial && match->tick <= mark->tick + RP_MOST_PREDICTED)
            continue;
        *mark = (rp_event_mark){event->serial + 1, match->tick};
        if (timeline->driver.react)
            timeline->driver.react(timeline->driver.context, event);
    }
}

static void show_next_tick(rp_timeline *timeline)
{
    rp_match *match = timeline->shown;
    memcpy(timeline->previous_state, rp_match_state(match), match->game->state->size);
    step(timeline, match);
    note_guess(timeline, match->tick);
    show_new_events(timeline);
}

static bool has_wrong_guess(const rp_timeline *timeline)
{
    if (timeline->round.phase == RP_ROUND_ENDED)
        return false;
    for (int tick = timeline->settled->tick + 1; tick <= timeline->present; tick++)
        if (!was_guessed_right(timeline, tick))
            return true;
    return false;
}

static void roll_back(rp_timeline *timeline)
{
    rp_match *shown = timeline->shown;
    const rp_schema *schema = shown->game->state;
    bool is_same_moment = shown->tick == timeline->present;
    memcpy(timeline->mistaken_state, rp_match_state(shown), schema->size);
    rp_match_copy(shown, timeline->settled);
    memcpy(timeline->previous_state, rp_match_state(shown), schema->size);
    while (shown->tick < timeline->present)
        show_next_tick(timeline);
    if (is_same_moment)
        rp_smoothing_add(schema, timeline->offset, timeline->mistaken_state, rp_match_state(shown));
    timeline->must_roll_back = false;
}

/* It waits for its last command to be taken, or it would give that again meanwhile. */
static void run_pilot(rp_timeline *timeline, rp_pilot *pilot, void *input)
{
    rp_command_queue *outbox = &timeline->post.outbox;
    rp_pilot_think(pilot, timeline->shown, input);
    for (int i = 0; i < outbox->count; i++)
        if (outbox->seats[i] == pilot->seat)
            return;
    rp_pilot_decide(pilot, timeline->shown, outbox);
}

/* What is pressed now takes effect after the input delay. */
static void take_presses(rp_timeline *timeline)
{
    const rp_round *round = &timeline->round;
    int tick = timeline->present + 1 + round->lineup.terms.input_delay;
    for (int player = 0; player < round->player_count; player++) {
        rp_stream *pressed = &timeline->pressed[player];
        void *input = memset(timeline->inputs, 0, pressed->schema->size);
        while (pressed->head < tick - 1)
            rp_stream_add_value(pressed, input);
        if (timeline->driver.control)
            timeline->driver.control(timeline->driver.context, player, input);
        else
            run_pilot(timeline, &timeline->pilots[player], input);
        rp_stream_add_value(pressed, input);
    }
}

static void mend_guesses(rp_timeline *timeline)
{
    rp_net_figures *figures = &timeline->round.figures;
    if (timeline->must_roll_back) {
        roll_back(timeline);
    } else if (has_wrong_guess(timeline)) {
        figures->rollbacks++;
        figures->max_rollback_ticks =
            rp_max_int(figures->max_rollback_ticks, timeline->present - timeline->settled->tick);
        roll_back(timeline);
    }
}

int rp_timeline_known(const rp_timeline *timeline)
{
    int known = timeline->streams[0].head;
    for (int i = 1; i < timeline->stream_count; i++)
        known = rp_min_int(known, timeline->streams[i].head);
    return known;
}

void rp_timeline_play(rp_timeline *timeline, double due)
{
    bool has_ended = timeline->round.phase == RP_ROUND_ENDED;
    int limit = (has_ended ? timeline->present : rp_timeline_known(timeline)) + RP_MOST_PREDICTED;
    int was_due = (int)timeline->due;
    timeline->due = fmin(fmax(due, 0), INT32_MAX / 2);
    int target = (int)timeline->due;
    if (!timeline->shown) {
        timeline->present = rp_max_int(timeline->present, target);
        return;
    }

    if (!has_ended)
        timeline->round.figures.stalled_ticks += rp_max_int(target - rp_max_int(limit, was_due), 0);
    double started = rp_cpu_seconds();
    mend_guesses(timeline);
    while (timeline->present < rp_min_int(target, limit)) {
        if (!has_ended)
            take_presses(timeline);
        show_next_tick(timeline);
        timeline->present++;
    }
    timeline->round.cpu_seconds += rp_cpu_seconds() - started;
}

bool rp_timeline_settle(rp_timeline *timeline)
{
    rp_round *round = &timeline->round;
    rp_match *match = timeline->settled;
    if (round->phase == RP_ROUND_ENDED ||
        match->tick >= rp_min_int(rp_timeline_known(timeline), timeline->present))
        return false;
    double started = rp_cpu_seconds();
    step(timeline, match);
    round->cpu_seconds += rp_cpu_seconds() - started;
    round->attendance = *rp_match_attendance(match);
    if (round->recorder)
        rp_recorder_take(round->recorder);
    if (match->tick % RP_CHECK_EVERY == 0)
        timeline->checks[match->tick / RP_CHECK_EVERY % RP_KEPT_CHECKS] =
            (rp_check){match->tick, rp_match_hash(match) & UINT32_MAX};
    if (timeline->driver.settle)
        timeline->driver.settle(timeline->driver.context, match);
    return true;
}

void rp_timeline_end(rp_timeline *timeline)
{
    rp_round *round = &timeline->round;
    rp_result_take(&round->result, timeline->settled, round->cpu_seconds);
    round->phase = RP_ROUND_ENDED;
    timeline->must_roll_back = true;
}

const rp_check *rp_timeline_check(const rp_timeline *timeline, int tick)
{
    const rp_check *check = &timeline->checks[tick / RP_CHECK_EVERY % RP_KEPT_CHECKS];
    return tick > 0 && check->tick == tick ? check : NULL;
}
