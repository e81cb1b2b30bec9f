/* A match that is played here: ticks at a fixed rate, from the local controls and the CPUs. */
#include "shell/match/source.h"

#include "base/clock.h"
#include "base/compare.h"
#include "match/core.h"
#include "match/pilot.h"
#include <stdlib.h>
#include <string.h>

static const double ROUNDING = 1e-6;       /* of a tick: sixty frames of 1/60 s are sixty ticks */
enum { HURRIED_TICKS = 4 * RP_TICK_RATE }; /* in a frame */

typedef struct live_source {
    rp_source source;
    rp_arena arena;
    rp_match *match;
    rp_match *opened_on; /* the view may still use its world; NULL while it is the one in hand */
    rp_pilot pilots[RP_MAX_LOCAL_SEATS];
    char *inputs;
    void *previous_state;
    float previous_clock;
    double ticks_due;
} live_source;

static void remember_state(live_source *live)
{
    memcpy(live->previous_state, rp_match_state(live->match), live->match->game->state->size);
    live->previous_clock = live->match->clock;
}

static void gather_inputs(live_source *live, rp_session *session)
{
    size_t size = live->match->game->input->size;
    for (int seat = 0; seat < session->player_count; seat++) {
        void *input = memset(live->inputs + seat * size, 0, size);
        rp_controls_begin_tick(rp_session_controls(session, seat));
        if (session->ended)
            continue;
        if (session->desc.autopilot) {
            rp_pilot_think(&live->pilots[seat], live->match, input);
            rp_pilot_decide(&live->pilots[seat], live->match, &live->match->core->waiting);
        } else {
            rp_session_control(session, seat, input);
        }
    }
}

static bool give_command(rp_session *session, int seat, const void *command)
{
    return rp_match_command(((live_source *)session->source)->match, seat, command);
}

static void take_result(const rp_session *session, rp_result *so_far)
{
    rp_result_take(so_far, session->match, session->cpu_seconds);
}

static void take_standings(rp_session *session)
{
    const rp_match *match = session->match;
    rp_match_standings(match, &session->standings);
    float limit = session->desc.time_limit;
    if (session->standings.over || (limit > 0 && match->clock >= limit) ||
        match->tick >= RP_MAX_MATCH_TICKS) {
        take_result(session, &session->result);
        session->ended = true;
    }
}

static void play_inputs(live_source *live, rp_session *session)
{
    double started = rp_cpu_seconds();
    rp_match_step(live->match, live->inputs);
    double spent = rp_cpu_seconds() - started;
    session->cpu_seconds += spent;
    session->frame_cpu_seconds += spent;
    session->frame_ticks++;
    if (!session->ended && live->source.recorder)
        rp_recorder_take(live->source.recorder);
    if (!session->ended) {
        rp_session_settle(session, live->match);
        take_standings(session);
    }

    int count;
    const rp_event *events = rp_match_events(live->match, &count);
    if (!session->is_hurried)
        rp_session_react(session, events, count);
}

static void play_tick(live_source *live, rp_session *session)
{
    remember_state(live);
    gather_inputs(live, session);
    play_inputs(live, session);
}

void rp_session_obey_now(rp_session *session)
{
    live_source *live = (live_source *)session->source;
    if (session->ended || live->match->core->waiting.count == 0 ||
        !rp_match_takes_inputs(live->match))
        return;
    play_inputs(live, session);
    remember_state(live);
}

static double advance(rp_session *session, double seconds)
{
    live_source *live = (live_source *)session->source;
    const rp_match *match = live->match;
    if (match->tick == 0)
        rp_match_standings(match, &session->standings);
    for (int tick = 0; session->is_hurried && !session->ended && tick < HURRIED_TICKS; tick++)
        play_tick(live, session);
    session->is_hurried &= !session->ended;
    if (!session->desc.lined_up)
        live->ticks_due += seconds * RP_TICK_RATE;
    while (live->ticks_due >= 1 - ROUNDING) {
        live->ticks_due--;
        play_tick(live, session);
    }
    float share = rp_clamp((float)live->ticks_due, 0, 1);
    rp_schema_blend(match->game->state, live->previous_state, rp_match_state(match), share,
                    session->shown_state);
    session->stage.clock = rp_mix(live->previous_clock, match->clock, share);
    return seconds;
}

static void destroy(rp_source *source)
{
    live_source *live = (live_source *)source;
    rp_recorder_destroy(source->recorder);
    rp_match_destroy(live->match);
    rp_match_destroy(live->opened_on);
    rp_arena_free(&live->arena);
    free(live);
}

static void take_match(live_source *live, rp_match *match)
{
    const rp_setup *setup = match->setup;
    rp_arena_free(&live->arena);
    live->source.match = live->match = match;
    live->source.inputs = rp_match_inputs(match);
    live->inputs = rp_arena_alloc(&live->arena, setup->seat_count, match->game->input->size);
    live->previous_state = rp_arena_alloc(&live->arena, 1, match->game->state->size);
    remember_state(live);
    live->source.player_count = 0;
    for (int seat = 0; seat < rp_min_int(setup->seat_count, RP_MAX_LOCAL_SEATS) &&
                       setup->seats[seat].kind == RP_SEAT_PLAYER;
         seat++) {
        live->pilots[seat] = rp_pilot_make(match, seat, &live->arena);
        live->source.seats[live->source.player_count++] = seat;
    }
}

rp_session *rp_session_create(const rp_session_desc *desc, rp_error *error)
{
    rp_match *match = rp_match_create(desc->view->game, desc->setup, error);
    if (!match) {
        rp_ghost_run_close(desc->ghost);
        return NULL;
    }

    live_source *live = rp_alloc(1, sizeof *live);
    live->source = (rp_source){
        .advance = advance, .command = give_command, .result = take_result, .destroy = destroy};
    take_match(live, match);
    if (!desc->lined_up && !desc->unrecorded)
        live->source.recorder = rp_recorder_create(match);
    return rp_session_open(desc, &live->source, error);
}

bool rp_session_reseat(rp_session *session, const rp_setup *setup, rp_error *error)
{
    live_source *live = (live_source *)session->source;
    rp_match *before = live->match, *match = rp_match_create(before->game, setup, error);
    if (!match)
        return false;
    take_match(live, match);
    rp_session_show_match(session);
    session->desc.view->reseat(&session->stage);
    if (live->opened_on)
        rp_match_destroy(before);
    else
        live->opened_on = before;
    return true;
}

static void set_players(rp_session *session, int count, int seat, const char *name)
{
    live_source *live = (live_source *)session->source;
    bool is_cpus = live->match->setup->seats[seat].kind == RP_SEAT_CPU, is_played = seat < count;
    rp_attendance attendance = *rp_match_attendance(live->match);
    attendance.seats[seat] = is_cpus != is_played ? RP_PRESENT : is_played ? RP_STOOD_IN : RP_AWAY;
    rp_match_set_attendance(live->match, &attendance);
    live->source.seats[seat] = seat;
    live->source.player_count = count;
    rp_session_seat_players(session);
    rp_session_show_driver(session, seat, attendance.seats[seat], name);
}

void rp_session_add_player(rp_session *session, const char *name)
{
    set_players(session, session->player_count + 1, session->player_count, name);
}

void rp_session_drop_player(rp_session *session)
{
    set_players(session, session->player_count - 1, session->player_count - 1, NULL);
}
