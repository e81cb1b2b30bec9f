#include "replay/playback.h"

#include "base/compare.h"
#include "base/text.h"
#include "match/core.h"
#include <stdlib.h>
#include <string.h>

enum { SPAN_FRAMES = RP_SPAN_TICKS / RP_FRAME_TICKS };

/* Ends the playback at the last frame before the tick. Always false. */
static bool stop_before(rp_playback *playback, int tick, const char *fault)
{
    int last_frame = rp_max_int(rp_frame_of(tick) - 1, 0);
    playback->last_tick = rp_min_int(playback->last_tick, last_frame * RP_FRAME_TICKS);
    return rp_fail(&playback->fault, "%s", fault);
}

static bool unpack(rp_playback *playback, rp_table table, int span)
{
    rp_unpacked_span *unpacked = &playback->unpacked[table];
    if (unpacked->span == span)
        return true;
    bool whole = rp_chunk_unpack(&playback->replay->tables[table].chunks[span], &unpacked->rows);
    unpacked->span = whole ? span : -1;
    return whole || stop_before(playback, span * RP_SPAN_TICKS, "is damaged");
}

/* The row is counted from the start of the tick's span. */
static bool read_row(rp_playback *playback, rp_table kind, int tick, uint32_t row, void *value)
{
    const rp_replay_table *table = &playback->replay->tables[kind];
    int span = tick / RP_SPAN_TICKS;
    if (row >= table->chunks[span].rows)
        return stop_before(playback, tick, "is damaged");
    if (!unpack(playback, kind, span))
        return false;
    size_t row_size = table->columns.element_size;
    rp_row_read(&table->columns, playback->unpacked[kind].rows.bytes + row * row_size, value);
    return true;
}

/* NULL if it is at fault. */
static const rp_playback_frame *frame_at(rp_playback *playback, int index)
{
    const rp_match *match = playback->match;
    rp_playback_frame *frame = &playback->frames[index % 2];
    if (frame->index == index)
        return frame;

    frame->index = -1;
    frame->tick = rp_min_int(index * RP_FRAME_TICKS, playback->replay->head.ticks);
    frame->standings = rp_blank_standings();
    memcpy(frame->state, rp_match_state(match), match->game->state->size);
    int row = index - frame->tick / RP_SPAN_TICKS * SPAN_FRAMES;
    if (!read_row(playback, RP_TABLE_SHOWN, frame->tick, row, frame->state) ||
        !read_row(playback, RP_TABLE_STANDINGS, frame->tick, row, &frame->standings))
        return NULL;
    if (match->game->valid && !match->game->valid(match, frame->state)) {
        stop_before(playback, frame->tick, "shows something that cannot happen in this game");
        return NULL;
    }
    frame->index = index;
    return frame;
}

rp_playback *rp_playback_open(rp_replay *replay, rp_error *error)
{
    const rp_game *game = replay->game;
    if (!rp_replay_hold_attachment(replay, error))
        return NULL;
    rp_error cause;
    rp_match *match = rp_match_create(game, &replay->setup, &cause);
    if (!match) {
        rp_fail(error, "%s cannot be set up: %s", replay->path, cause.message);
        return NULL;
    }

    rp_playback *playback = rp_alloc(1, sizeof *playback);
    *playback =
        (rp_playback){rp_replay_share(replay), match, replay->whole_ticks, .fault = replay->fault};
    playback->inputs =
        rp_arena_alloc(&playback->arena, 1, replay->schemas.of[RP_TABLE_INPUTS]->size);
    for (int i = 0; i < RP_COUNT(playback->frames); i++)
        playback->frames[i] = (rp_playback_frame){
            .index = -1, .state = rp_arena_alloc(&playback->arena, 1, game->state->size)};
    for (int table = 0; table < RP_TABLE_COUNT; table++)
        playback->unpacked[table].span = -1;
    if (frame_at(playback, 0))
        return playback;
    rp_fail(error, "%s %s", replay->path, playback->fault.message);
    rp_playback_close(playback);
    return NULL;
}

void rp_playback_close(rp_playback *playback)
{
    if (!playback)
        return;
    for (int table = 0; table < RP_TABLE_COUNT; table++)
        free(playback->unpacked[table].rows.bytes);
    free(playback->events);
    rp_match_destroy(playback->match);
    rp_replay_close(playback->replay);
    rp_arena_free(&playback->arena);
    free(playback);
}

double rp_playback_show(rp_playback *playback, double tick, void *shown, rp_standings *standings)
{
    const rp_playback_frame *older = NULL, *newer = NULL;
    while (!newer) { /* each fault brings the end sooner, and the first frame is known to be good */
        tick = fmin(fmax(tick, 0), playback->last_tick);
        int index = rp_frame_of((int)ceil(tick));
        older = frame_at(playback, rp_max_int(index - 1, 0));
        newer = older ? frame_at(playback, index) : NULL;
    }
    float share = newer == older ? 1 : (float)(tick - older->tick) / (newer->tick - older->tick);
    rp_schema_blend(playback->match->game->state, older->state, newer->state, share, shown);
    *standings = newer->standings;
    return tick;
}

/* False for one that a view must not see: its kind is gone, or it makes no sense. */
static bool restore_event(const rp_match *match, const rp_stored_event *stored, rp_event *event)
{
    if (stored->kind < 0 || stored->seat < RP_NO_SEAT || stored->seat >= match->setup->seat_count)
        return false;
    *event = rp_event_restore(match->game, stored);
    return !match->game->valid_event || match->game->valid_event(match, event);
}

/* Rows come in order of their ticks. */
static void list_events(rp_playback *playback, int span)
{
    int start = span * RP_SPAN_TICKS, count = 0, tick = 0, *firsts = playback->first_events;
    uint32_t rows = playback->replay->tables[RP_TABLE_EVENTS].chunks[span].rows;
    for (uint32_t row = 0; row < rows && row < RP_SPAN_TICKS * RP_MAX_EVENTS_PER_TICK; row++) {
        rp_stored_event stored = {.tick = -1, .kind = -1};
        read_row(playback, RP_TABLE_EVENTS, start, row, &stored);
        if (stored.tick < start + tick || stored.tick >= start + RP_SPAN_TICKS)
            break;
        while (start + tick < stored.tick)
            firsts[++tick] = count;
        playback->events =
            rp_grow(playback->events, &playback->event_capacity, count + 1, sizeof(rp_event));
        if (count - firsts[tick] < RP_MAX_EVENTS_PER_TICK)
            count += restore_event(playback->match, &stored, &playback->events[count]);
    }
    while (tick < RP_SPAN_TICKS)
        firsts[++tick] = count;
}

const rp_event *rp_playback_events(rp_playback *playback, int tick, int *count)
{
    int span = tick / RP_SPAN_TICKS;
    bool is_listed = playback->unpacked[RP_TABLE_EVENTS].span == span;
    *count = 0;
    if (!unpack(playback, RP_TABLE_EVENTS, span))
        return NULL;
    if (!is_listed)
        list_events(playback, span);
    const int *first = &playback->first_events[tick % RP_SPAN_TICKS];
    *count = first[1] - first[0];
    return *count > 0 ? &playback->events[first[0]] : NULL;
}

bool rp_playback_read_inputs(rp_playback *playback, int tick)
{
    memset(playback->inputs, 0, playback->replay->schemas.of[RP_TABLE_INPUTS]->size);
    return read_row(playback, RP_TABLE_INPUTS, tick, tick % RP_SPAN_TICKS, playback->inputs);
}

rp_attendance rp_playback_attendance(const rp_playback *playback)
{
    return rp_inputs_attendance(playback->match, playback->inputs);
}

bool rp_playback_read_hash(rp_playback *playback, int tick, uint32_t *low_half)
{
    *low_half = 0;
    return read_row(playback, RP_TABLE_HASHES, tick, tick % RP_SPAN_TICKS, low_half);
}

void rp_playback_give_commands(rp_playback *playback, rp_match *match)
{
    const rp_replay_table *table = &playback->replay->tables[RP_TABLE_COMMANDS];
    int tick = match->tick + 1, span = tick / RP_SPAN_TICKS;
    if (!match->game->command || span >= table->chunk_count)
        return;
    if (tick == 1 || tick % RP_SPAN_TICKS == 0)
        playback->next_command = 0;
    for (; playback->next_command < table->chunks[span].rows; playback->next_command++) {
        rp_stored_command stored = {0};
        rp_schema_reset(match->game->command, stored.command);
        if (!read_row(playback, RP_TABLE_COMMANDS, tick, playback->next_command, &stored) ||
            stored.tick > tick)
            return;
        if (stored.tick < tick || !rp_match_command(match, stored.seat, stored.command)) {
            stop_before(playback, tick, "has a command that cannot have been given");
            return;
        }
    }
}

bool rp_playback_explain_fault(const rp_playback *playback, const char *name, rp_error *words)
{
    int ticks = playback->replay->head.ticks;
    if (!playback->fault.message[0])
        return false;
    if (playback->last_tick == ticks)
        rp_fail(words, "%s %s after the end of its match", name, playback->fault.message);
    else
        rp_fail(words, "%s %s: only the first %d of its %d seconds are whole", name,
                playback->fault.message, playback->last_tick / RP_TICK_RATE,
                (ticks + RP_TICK_RATE - 1) / RP_TICK_RATE);
    return true;
}
