/* `sim --audit-pose`: the game's own view draws every tick into a scene that is never shown, and
 * each person is measured as it is drawn. */
#include "shell/commands.h"

#include "base/compare.h"
#include "rumpus/match.h"
#include "shell/source.h"
#include <stdlib.h>

/* Shows a match that someone else plays, as it stands. */
static double show_tick(rp_session *session, double seconds)
{
    const rp_match *match = session->match;
    const void *state = rp_match_state(match);
    rp_schema_blend(match->game->state, state, state, 1, session->shown_state);
    rp_match_standings(match, &session->standings);
    session->stage.clock = match->clock;
    return seconds;
}

static void free_source(rp_source *source)
{
    free(source);
}

static void *open_audit(const rp_invocation *invocation, const rp_match *match,
                        rp_pose_report *report, rp_error *error)
{
    const rp_view *const *views = invocation->program->context;
    while ((*views)->game != invocation->game)
        views++;
    rp_source *source = rp_alloc(1, sizeof *source);
    *source = (rp_source){.match = match, .advance = show_tick, .destroy = free_source};
    rp_session *session = rp_session_open(&(rp_session_desc){.view = *views}, source, error);
    if (session)
        session->cast.audit = report;
    return session;
}

static void measure_tick(void *session)
{
    rp_session_advance(session, RP_TICK, (rp_rect){0});
}

static void close_audit(void *session)
{
    rp_session_destroy(session);
}

const rp_pose_auditor rp_view_auditor = {open_audit, measure_tick, close_audit};
