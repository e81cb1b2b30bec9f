/* `join`: straight into somebody's game. */
#include "shell/commands/commands.h"

#include "cli/online.h"
#include "shell/flow.h"

void rp_launch_join(const rp_launch *launch, rp_shell *shell)
{
    const rp_options *options = &shell->invocation->options;
    rp_meeting *meeting = &shell->meeting;
    int players = options->players < 0 ? 1 : options->players;
    if (!shell->autopilot)
        rp_shell_recall_choices(shell);
    rp_launch_seat_players(shell, players);
    rp_setup asked = {.seat_count = players};
    for (int player = 0; player < players; player++)
        asked.seats[player].kind = RP_SEAT_PLAYER;
    rp_apply_pick_flags(&asked, shell->view->game, shell->invocation);
    rp_choices_offer_picks(&shell->choices, &asked);
    meeting->watches = options->spectate || players == 0;
    rp_shell_go_to_lobby(shell);
    if (shell->quitting)
        return;
    rp_meeting_join(shell, rp_destination_at(launch->target), options->password);
    meeting->must_join = true;
    rp_launch_check_online(shell);
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    if (options->headless)
        return rp_join_headless_run(invocation);
    rp_exit status = rp_join_check(invocation);
    if (status != RP_EXIT_DONE)
        return status;
    /* Until the host says which game it is. */
    rp_launch launch = {.view = rp_view_of(invocation->program, rp_game_of_pick_flags(invocation)),
                        .target = invocation->operand};
    status = rp_launch_find_camera(&launch, invocation);
    return status == RP_EXIT_DONE ? rp_shell_run(invocation, &launch) : status;
}

const rp_command rp_windowed_join_command = {
    .name = "join",
    .summary = "Join a game online",
    .operand = "TARGET",
    .option_groups = RP_OPTIONS_JOIN | RP_OPTIONS_ONLINE | RP_OPTIONS_ROUNDS | RP_OPTIONS_PLAYERS |
                     RP_OPTIONS_RECORD | RP_OPTIONS_PICTURE | RP_OPTIONS_WINDOW | RP_OPTIONS_JSON |
                     RP_OPTIONS_LUA,
    .run = run,
};
