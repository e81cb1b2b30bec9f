/* `sim --audit-pose`: the game's own view draws every tick into a scene that is never shown, and
 * each person is measured as it is drawn. */
#include "shell/commands/commands.h"

#include "figure/character/wardrobe.h"

static void *open_audit(const rp_invocation *invocation, const rp_match *match,
                        rp_pose_report *report, rp_error *error)
{
    const char *body = rp_assets_chosen(RP_CHARACTERS);
    if (body) {
        rp_wardrobe_open(invocation->game->id);
        rp_wardrobe_dress_all(body);
    }
    rp_session_desc desc = {.view = rp_view_of(invocation->program, invocation->game)};
    rp_session *session = rp_session_look_on(&desc, match, error);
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
    rp_wardrobe_close();
}

const rp_pose_auditor rp_view_auditor = {open_audit, measure_tick, close_audit};
