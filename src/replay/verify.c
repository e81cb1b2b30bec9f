#include "replay/verify.h"

#include "base/clock.h"
#include "base/compare.h"
#include "base/terminal.h"
#include "base/text.h"
#include "replay/playback.h"
#include "rumpus/match.h"
#include <stdio.h>
#include <string.h>

typedef struct verifier {
    const rp_replay *replay;
    rp_playback *playback;
    rp_match *match; /* the one that is played again */
    rp_arena arena;
    rp_column shown_columns, standings_columns; /* today's */
    uint8_t *row;
    char *inputs;
    void *state, *recorded, *expected;
} verifier;

static rp_phrase moment_of(const verifier *v)
{
    rp_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "tick %d (%.2f s on the clock)", v->match->tick,
             v->match->clock);
    return phrase;
}

/* Always false. */
static bool disagree(const verifier *v, const char *what, rp_error *doubt)
{
    return rp_fail(doubt, "%s at %s, recorded and played again: %s", what, moment_of(v).text,
                   doubt->message);
}

/* What a replay made today would hold of the value. */
static void pass_through_row(const verifier *v, const rp_column *columns, const void *value,
                             void *stored)
{
    memset(v->row, 0, columns->element_size);
    rp_row_write(columns, value, v->row);
    rp_row_read(columns, v->row, stored);
}

static bool check_standings(const verifier *v, const rp_standings *recorded, rp_error *difference)
{
    rp_standings standings, expected = rp_blank_standings();
    rp_match_standings(v->match, &standings);
    pass_through_row(v, &v->standings_columns, &standings, &expected);
    return rp_schema_equal(v->replay->schemas.of[RP_TABLE_STANDINGS], recorded, &expected,
                           difference);
}

static bool check_frame(const verifier *v, rp_error *doubt)
{
    const rp_schema *schema = v->match->game->state;
    rp_standings standings;
    rp_playback_show(v->playback, v->match->tick, v->recorded, &standings);
    memcpy(v->state, rp_match_state(v->playback->match), schema->size);
    pass_through_row(v, &v->shown_columns, rp_match_state(v->match), v->state);
    rp_schema_blend(schema, v->state, v->state, 1, v->expected);
    return (rp_schema_equal(schema, v->recorded, v->expected, doubt) &&
            check_standings(v, &standings, doubt)) ||
           disagree(v, "what it shows does not follow from its inputs", doubt);
}

static bool check_events(const verifier *v, rp_error *doubt)
{
    const rp_game *game = v->match->game;
    int recorded_count, count;
    const rp_event *recorded = rp_playback_events(v->playback, v->match->tick, &recorded_count);
    const rp_event *events = rp_match_events(v->match, &count);
    bool same = count == recorded_count || rp_fail(doubt, "%d and %d", recorded_count, count);
    for (int i = 0; same && i < count; i++) {
        rp_stored_event a = rp_event_store(game, &recorded[i], 0);
        rp_stored_event b = rp_event_store(game, &events[i], 0);
        same = rp_schema_equal(v->replay->schemas.of[RP_TABLE_EVENTS], &a, &b, doubt);
    }
    return same || disagree(v, "its events do not follow from its inputs", doubt);
}

/* CPU players think again, as their brains are in the hash; so their inputs are checked too. */
static bool check_tick(const verifier *v, rp_error *doubt)
{
    const rp_match *match = v->match;
    uint32_t hash;
    rp_playback_read_hash(v->playback, match->tick, &hash);
    if (hash != (rp_match_hash(match) & UINT32_MAX))
        return rp_fail(doubt,
                       "its hash first differs at %s; either the rules have changed, though both "
                       "say version %d, or the file has been altered",
                       moment_of(v).text, match->game->rules_version);
    rp_inputs_store(match, v->inputs);
    if (!rp_schema_equal(v->replay->schemas.of[RP_TABLE_INPUTS], v->playback->inputs, v->inputs,
                         doubt))
        return disagree(v, "its inputs are not the ones that the seats gave", doubt);
    bool has_frame = match->tick % RP_FRAME_TICKS == 0 || match->tick == v->replay->head.ticks;
    return check_events(v, doubt) && (!has_frame || check_frame(v, doubt));
}

static bool check_result(const verifier *v, rp_error *doubt)
{
    const rp_result *result = &v->replay->result;
    if (result->hash != rp_match_hash(v->match))
        return rp_fail(doubt, "its final hash does not follow from its inputs");
    return check_standings(v, &result->standings, doubt) ||
           disagree(v, "its result does not follow from its inputs", doubt);
}

static bool play_again(verifier *v, rp_trace *trace, double *cpu_seconds, rp_error *doubt)
{
    bool same = true;
    for (int tick = 0; same && tick <= v->playback->last_tick; tick++) {
        if (rp_interrupted())
            return rp_fail(doubt, "checking it was interrupted");
        rp_playback_read_inputs(v->playback, tick);
        double started = rp_cpu_seconds();
        if (tick > 0) {
            rp_playback_give_commands(v->playback, v->match);
            rp_inputs_play(v->match, v->playback->inputs);
        }
        *cpu_seconds += rp_cpu_seconds() - started;
        if (trace)
            rp_trace_write(trace, v->match);
        same = check_tick(v, doubt);
    }
    /* A fault that stopped the playback explains any difference at that tick. */
    if (same || v->match->tick > v->playback->last_tick)
        return !rp_playback_explain_fault(v->playback, "it", doubt) && check_result(v, doubt);
    return false;
}

static bool has_same_rules(const rp_replay *replay, rp_error *doubt)
{
    const rp_game *game = replay->game;
    const rp_replay_head *head = &replay->head;
    if (head->rules_version != game->rules_version)
        return rp_fail(doubt,
                       "the rules have changed: it was played under version %d of the rules of %s, "
                       "and these are version %d. It can still be watched",
                       head->rules_version, game->title, game->rules_version);
    if (replay->foreign_table)
        return rp_fail(doubt, "Rumpus %s wrote it, with a table %s that this one cannot check",
                       head->program, rp_quoted(replay->foreign_table).text);
    if (strcmp(rp_game_mode(game, replay->setup.mode).id, head->mode) != 0)
        return rp_fail(doubt, "%s has no mode %s", game->title, rp_quoted(head->mode).text);
    int countdown = rp_contest_of(game, &replay->setup).countdown;
    if (head->countdown != countdown)
        return rp_fail(doubt, "its countdown is %d seconds, and that of %s is %d", head->countdown,
                       game->title, countdown);
    return true;
}

static void allocate(verifier *v)
{
    const rp_replay *replay = v->replay;
    int seats = replay->setup.seat_count;
    v->shown_columns = rp_table_columns(&replay->schemas, RP_TABLE_SHOWN, seats, &v->arena);
    v->standings_columns = rp_table_columns(&replay->schemas, RP_TABLE_STANDINGS, seats, &v->arena);
    v->row = rp_arena_alloc(&v->arena, 1,
                            v->shown_columns.element_size + v->standings_columns.element_size);
    v->inputs = rp_arena_alloc(&v->arena, 1, replay->schemas.of[RP_TABLE_INPUTS]->size);
    v->state = rp_arena_alloc(&v->arena, 1, replay->game->state->size);
    v->recorded = rp_arena_alloc(&v->arena, 1, replay->game->state->size);
    v->expected = rp_arena_alloc(&v->arena, 1, replay->game->state->size);
}

bool rp_replay_verify(rp_replay *replay, rp_trace *trace, rp_result *result, rp_error *doubt)
{
    *result = replay->result;
    verifier v = {.replay = replay};
    allocate(&v);
    rp_error why;
    v.playback = has_same_rules(replay, &why) ? rp_playback_open(replay, &why) : NULL;
    v.match = v.playback ? rp_match_create(replay->game, &replay->setup, &why) : NULL;
    bool verified = v.match && play_again(&v, trace, &result->cpu_seconds, &why);
    rp_match_destroy(v.match);
    rp_playback_close(v.playback);
    rp_arena_free(&v.arena);
    return verified || rp_fail(doubt, "%s cannot be vouched for: %s", replay->path, why.message);
}
