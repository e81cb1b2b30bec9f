/* A match that someone else plays, shown as it stands. */
#include "shell/match/source.h"

#include "base/compare.h"
#include "rumpus/match.h"
#include <stdlib.h>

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

rp_session *rp_session_look_on(const rp_session_desc *desc, const rp_match *match, rp_error *error)
{
    rp_source *source = rp_alloc(1, sizeof *source);
    *source = (rp_source){.match = match,
                          .inputs = rp_match_inputs(match),
                          .advance = show_tick,
                          .destroy = free_source};
    return rp_session_open(desc, source, error);
}
