#include "shell/commands/commands.h"

#include "base/text.h"
#include "data/assets.h"
#include "figure/character/wardrobe.h"
#include "shell/couch/bodies.h"
#include "shell/couch/personas.h"
#include "shell/flow.h"

rp_exit rp_launch_find_camera(rp_launch *launch, const rp_invocation *invocation)
{
    const char *name = invocation->options.camera;
    if (!name[0])
        return RP_EXIT_DONE;
    const rp_view *view = launch->view;
    rp_name_search search = {.word = name};
    for (int i = 0; i < RP_COUNT(view->cameras) && view->cameras[i]; i++) {
        launch->camera = i;
        if (rp_name_offer(&search, view->cameras[i]))
            return RP_EXIT_DONE;
    }
    return rp_usage_error(invocation, "%s has no camera %s; %s", view->game->title,
                          rp_quoted(name).text,
                          view->cameras[0] ? rp_name_advice(&search).text : "it has only the one");
}

rp_exit rp_launch_prepare(rp_launch *launch, const rp_invocation *invocation)
{
    *launch = (rp_launch){.view = rp_view_of(invocation->program, invocation->game)};
    rp_exit status = rp_launch_find_camera(launch, invocation);
    if (status == RP_EXIT_DONE)
        status = rp_match_plan_make(&launch->plan, invocation, 1);
    if (status == RP_EXIT_DONE)
        launch->levels = rp_match_plan_levels(&launch->plan, invocation->game);
    return status;
}

void rp_launch_seat_players(rp_shell *shell, int players)
{
    const rp_options *options = &shell->invocation->options;
    rp_picks *picks = &shell->choices.picks;
    if (options->name[0]) {
        rp_text_copy(picks->players[0].name, sizeof picks->players[0].name, options->name);
        rp_text_scrub(picks->players[0].name);
    }
    for (int player = 0; player < players; player++)
        rp_persona_make_distinct(picks, player);
    for (int player = 0; player < rp_max_int(players, 1); player++)
        rp_body_take_flag(&picks->players[player].look);
    for (int player = 0; options->assist && player < RP_MAX_LOCAL_SEATS; player++)
        picks->players[player].assist = true;
    rp_remembered_offer(&shell->choices.remembered_players, picks);
    rp_couch_reset(&shell->couch, players);
}

void rp_launch_check_online(rp_shell *shell)
{
    if (!shell->meeting.online.room)
        rp_shell_fail(shell, &shell->meeting.trouble);
}

static void host(rp_shell *shell)
{
    rp_meeting *meeting = &shell->meeting;
    meeting->watches = shell->couch.player_count == 0;
    rp_meeting_take_role(shell, RP_ROLE_HOST);
    meeting->awaited = shell->invocation->options.wait;
    rp_launch_check_online(shell);
    if (meeting->room)
        rp_log("hosting on port %d", rp_socket_status_of(meeting->online.socket).port);
}

void rp_launch_apply(const rp_launch *launch, rp_shell *shell)
{
    const rp_setup *setup = &launch->plan.setup;
    const rp_options *options = &shell->invocation->options;
    bool to_lobby = options->lobby || options->wait > 0;
    int players = 0;
    for (int seat = 0; seat < setup->seat_count; seat++)
        players += setup->seats[seat].kind == RP_SEAT_PLAYER;

    const char *body = rp_assets_chosen(RP_CHARACTERS);
    if (body && !launch->target && (launch->replay || options->out[0] || players == 0))
        rp_wardrobe_dress_all(body); /* no seat is the viewer's own */
    shell->camera = launch->camera;
    if (!rp_shell_take_game(shell, launch->view, launch->levels))
        return;
    if (launch->replay) {
        rp_launch_replay(launch, shell);
        return;
    }
    if (launch->target) {
        rp_launch_join(launch, shell);
        return;
    }
    if (!shell->autopilot)
        rp_shell_recall_choices(shell);
    rp_launch_seat_players(shell, players);
    rp_choices_preset(&shell->choices, &launch->plan, shell->invocation, !to_lobby);
    rp_error error;
    if (!rp_replays_follow_flag(shell, &error)) {
        rp_shell_fail(shell, &error);
        return;
    }
    if (!shell->autopilot && !rp_choices_load_records(&shell->choices, &error))
        rp_shell_warn(shell, &error);
    rp_reloading_begin(shell);
    if (options->host)
        host(shell);
    if (!to_lobby && !shell->quitting)
        rp_shell_start_match(shell);
    if (!shell->screen && !shell->quitting) /* also if the room could not start a round */
        rp_shell_go_to_lobby(shell);
}
