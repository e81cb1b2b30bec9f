#include "shell/commands.h"

#include "base/text.h"
#include "shell/flow.h"
#include "shell/personas.h"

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

void rp_launch_apply(const rp_launch *launch, rp_shell *shell)
{
    const rp_setup *setup = &launch->plan.setup;
    bool to_lobby = shell->invocation->options.lobby;
    int players = 0;
    for (int seat = 0; seat < setup->seat_count; seat++)
        players += setup->seats[seat].kind == RP_SEAT_PLAYER;

    shell->camera = launch->camera;
    if (!rp_shell_take_game(shell, launch->view, launch->levels))
        return;
    if (launch->replay) {
        rp_launch_replay(launch, shell);
        return;
    }
    if (!shell->autopilot)
        rp_shell_recall_choices(shell);
    for (int player = 0; player < players; player++)
        rp_persona_make_distinct(&shell->choices.picks, player);
    rp_choices_preset(&shell->choices, &launch->plan, shell->invocation, !to_lobby);
    rp_error error;
    if (!rp_replays_follow_flag(shell, &error)) {
        rp_shell_fail(shell, &error);
        return;
    }
    if (!shell->autopilot && !rp_choices_load_records(&shell->choices, &error))
        rp_shell_warn(shell, &error);
    rp_reloading_begin(shell);
    rp_couch_reset(&shell->couch, players);
    if (to_lobby)
        rp_shell_go_to_lobby(shell);
    else
        rp_shell_start_match(shell);
}
