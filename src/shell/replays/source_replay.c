#include "shell/replays/source_replay.h"

#include <stdlib.h>

static const double SETTLE_SECONDS = 0.75;
static const double BOW_SECONDS = 4; /* a replay ends with its match, and before the cheering */
static const double ROUNDING = 1e-6; /* of a tick */

void rp_replay_source_settle(rp_replay_source *source)
{
    source->settle_left = SETTLE_SECONDS;
}

bool rp_replay_source_is_at_end(const rp_replay_source *source)
{
    return source->tick >= source->playback->last_tick - ROUNDING;
}

static int tick_in_play(const rp_replay_source *source)
{
    return (int)ceil(source->tick - ROUNDING);
}

void rp_replay_source_seek(rp_replay_source *source, double tick)
{
    source->tick = fmin(fmax(tick, 0), source->playback->last_tick);
    source->told_tick = tick_in_play(source);
    rp_replay_source_settle(source);
}

static void tell_events(rp_replay_source *source, rp_session *session)
{
    while (source->told_tick < rp_min_int(tick_in_play(source), source->playback->last_tick)) {
        int count;
        const rp_event *events = rp_playback_events(source->playback, ++source->told_tick, &count);
        rp_session_react(session, events, count);
    }
}

static void show_drivers(rp_session *session, const rp_playback *playback)
{
    rp_attendance attendance = rp_playback_attendance(playback);
    for (int seat = 0; session->desc.view->swaps_seats && seat < session->setup.seat_count; seat++)
        rp_session_show_driver(session, seat, attendance.seats[seat], NULL);
}

static double advance(rp_session *session, double seconds)
{
    rp_replay_source *source = rp_replay_source_of(session);
    rp_playback *playback = source->playback;
    bool is_playing = !source->paused && !source->held && !rp_replay_source_is_at_end(source);
    double played = is_playing ? seconds * source->speed : 0;
    source->tick = rp_playback_show(playback, source->tick + played * RP_TICK_RATE,
                                    session->shown_state, &session->standings);
    session->stage.clock = (float)rp_replay_clock(playback->replay, source->tick);
    rp_playback_read_inputs(playback, tick_in_play(source));
    show_drivers(session, playback);
    tell_events(source, session);

    double settled = fmin(seconds, source->settle_left);
    source->settle_left -= settled;
    if (is_playing && rp_replay_source_is_at_end(source) && session->standings.over)
        source->settle_left = BOW_SECONDS;
    return fmax(played, settled);
}

static void take_result(const rp_session *session, rp_result *so_far)
{
    const rp_replay_source *source = rp_replay_source_of(session);
    *so_far = source->playback->replay->result;
    if (tick_in_play(source) == so_far->ticks)
        return;
    so_far->ticks = tick_in_play(source);
    so_far->standings = session->standings;
    so_far->hash = 0; /* only the last tick's is stored whole */
}

static void destroy(rp_source *any)
{
    rp_replay_source *source = (rp_replay_source *)any;
    rp_playback_close(source->playback);
    free(source);
}

rp_session *rp_session_watch(const rp_session_desc *desc, rp_error *error)
{
    rp_replay_source *source = rp_alloc(1, sizeof *source);
    *source = (rp_replay_source){{.match = desc->playback->match,
                                  .inputs = desc->playback->inputs,
                                  .advance = advance,
                                  .result = take_result,
                                  .destroy = destroy},
                                 desc->playback,
                                 .speed = 1};
    return rp_session_open(desc, &source->source, error);
}

rp_replay_source *rp_replay_source_of(const rp_session *session)
{
    return session->source->advance == advance ? (rp_replay_source *)session->source : NULL;
}
