/* A round that the room plays. This gives it the local controls, and shows what it has reached. */
#include "shell/match/source.h"

#include "net/round.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

typedef struct online_source {
    rp_source source;
    rp_round *round;
    int shown_tick; /* these two are as of the last frame */
    double cpu_seconds;
} online_source;

static void control(void *context, int player, void *input)
{
    rp_session *session = context;
    rp_controls_begin_tick(rp_session_controls(session, player));
    if (!session->hands_off)
        rp_session_control(session, player, input);
}

static void react(void *context, const rp_event *event)
{
    rp_session_react(context, event, 1);
}

static void settle(void *context, const rp_match *settled)
{
    rp_session_settle(context, settled);
}

static bool send_command(rp_session *session, int seat, const void *command)
{
    return rp_round_command(session->desc.round, seat, command);
}

static double advance(rp_session *session, double seconds)
{
    online_source *online = (online_source *)session->source;
    rp_round *round = online->round;
    session->stage.clock = rp_round_show(round, (float)seconds, session->shown_state);
    session->frame_ticks = rp_max_int(round->shown->tick - online->shown_tick, 0);
    session->frame_cpu_seconds = round->cpu_seconds - online->cpu_seconds;
    online->shown_tick = round->shown->tick;
    online->cpu_seconds = round->cpu_seconds;

    session->ended = round->phase == RP_ROUND_ENDED;
    if (session->ended) {
        session->result = round->result;
        session->standings = round->result.standings;
    } else {
        rp_match_standings(round->shown, &session->standings);
    }
    return seconds;
}

static void take_result(const rp_session *session, rp_result *so_far)
{
    const rp_round *round = session->desc.round;
    if (round->phase == RP_ROUND_ENDED)
        *so_far = round->result;
    else
        rp_result_take(so_far, round->settled, round->cpu_seconds);
}

static void destroy(rp_source *source)
{
    online_source *online = (online_source *)source;
    rp_round_drive(online->round, (rp_round_driver){0}); /* its room may play it on */
    rp_round_release(online->round);
    free(online);
}

rp_session *rp_session_attend(const rp_session_desc *desc, rp_error *error)
{
    rp_round *round = rp_round_share(desc->round);
    online_source *online = rp_alloc(1, sizeof *online);
    *online = (online_source){{.match = round->shown,
                               .inputs = rp_match_inputs(round->shown),
                               .player_count = round->player_count,
                               .advance = advance,
                               .command = send_command,
                               .result = take_result,
                               .destroy = destroy},
                              .round = round};
    memcpy(online->source.seats, round->players, sizeof round->players);
    rp_session *session = rp_session_open(desc, &online->source, error);
    if (session)
        rp_round_drive(round,
                       (rp_round_driver){desc->autopilot ? NULL : control, react, session, settle});
    return session;
}
