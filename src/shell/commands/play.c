/* `play`, and the title screen that opens when no command is named. */
#include "shell/commands/commands.h"

#include "shell/flow.h"
#include "shell/loop.h"
#include <string.h>

static void open_title(rp_shell *shell)
{
    if (!rp_shell_take_game(shell, shell->views[0], NULL))
        return;
    rp_shell_recall_choices(shell);
    rp_launch_seat_players(shell, 1);
    rp_shell_go_to_title(shell);
    if (!shell->invocation->options.no_logo)
        rp_shell_show(shell, &rp_logo_screen);
}

/* The title's rows must not move under a script, unless it waits for games to be found. */
static bool waits_for_games(const rp_script *script)
{
    for (const rp_script_step *step = script->steps; step < script->steps + script->count; step++)
        if (step->verb == RP_SCRIPT_WAIT && strcmp(step->path, "online.found") == 0)
            return true;
    return false;
}

rp_exit rp_shell_run(const rp_invocation *invocation, const rp_launch *launch)
{
    const char *script_path = invocation->options.script;
    bool scripted = script_path[0] != '\0';
    rp_script script = {0};
    rp_error error;
    if (scripted && !rp_script_load(&script, script_path, &error)) {
        rp_log("%s", error.message);
        return RP_EXIT_FAILED;
    }

    rp_shell *shell = rp_shell_create(&(rp_shell_desc){invocation, .offscreen = scripted});
    if (shell) {
        shell->meeting.title_searches = !scripted || waits_for_games(&script);
        if (launch)
            rp_launch_apply(launch, shell);
        else
            open_title(shell);
        if (scripted)
            rp_loop_run_script(shell, &script);
        else
            rp_loop_run(shell);
    }
    rp_script_free(&script);
    return shell ? rp_shell_destroy(shell) : RP_EXIT_FAILED;
}

static rp_exit run_title(const rp_invocation *invocation)
{
    return rp_shell_run(invocation, NULL);
}

static rp_exit run_play(const rp_invocation *invocation)
{
    if (invocation->options.wait > 0 && !invocation->options.host)
        return rp_usage_error(invocation, "--wait needs --host");
    rp_launch launch;
    rp_exit status = rp_launch_prepare(&launch, invocation);
    if (status == RP_EXIT_DONE)
        status = rp_shell_run(invocation, &launch);
    rp_match_plan_free(&launch.plan);
    return status;
}

const rp_command rp_title_command = {
    .name = "",
    .summary = "Open the title screen",
    .option_groups = RP_OPTIONS_TITLE | RP_OPTIONS_PICTURE | RP_OPTIONS_WINDOW | RP_OPTIONS_ONLINE,
    .run = run_title,
};

const rp_command rp_play_command = {
    .name = "play",
    .summary = "Go straight into a match",
    .takes_game = true,
    .option_groups = RP_OPTIONS_MATCH | RP_OPTIONS_PLAYERS | RP_OPTIONS_GHOST | RP_OPTIONS_PICTURE |
                     RP_OPTIONS_PLAY | RP_OPTIONS_RECORD | RP_OPTIONS_WINDOW | RP_OPTIONS_JSON |
                     RP_OPTIONS_ONLINE | RP_OPTIONS_PORT | RP_OPTIONS_HOST | RP_OPTIONS_ROUNDS |
                     RP_OPTIONS_LUA,
    .run = run_play,
};
