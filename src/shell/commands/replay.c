/* `replay`: watching one, taking its picture, or verifying some. */
#include "shell/commands/commands.h"

#include "shell/replays/viewer.h"

static const double RUN_UP = 3; /* seconds before a picture, for dust, bodies and cameras */

static bool is_free_camera(const rp_options *options)
{
    return rp_same_name(options->camera, RP_FREE_CAMERA);
}

static void start_as_asked(rp_shell *shell)
{
    const rp_options *options = &shell->invocation->options;
    rp_replay_source *source = rp_replay_source_of(shell->session);
    double clock = options->out[0] ? options->at_from - RUN_UP : options->at_from;
    if (options->seat)
        rp_viewer_follow(shell, options->seat - 1);
    if (options->out[0] || options->at_from != 0)
        rp_replay_source_seek(source, rp_replay_tick(source->playback->replay, clock));
    rp_session_advance(shell->session, 0, shell->area);
    if (is_free_camera(options))
        rp_viewer_take_off(shell);
}

void rp_launch_replay(const rp_launch *launch, rp_shell *shell)
{
    rp_error error;
    if (!rp_viewer_open(shell, launch->replay, false, &error))
        rp_shell_fail(shell, &error);
    if (!shell->quitting)
        start_as_asked(shell);
}

static rp_exit take_pictures(const rp_invocation *invocation, const rp_launch *launch)
{
    rp_shell *shell = rp_shell_create(&(rp_shell_desc){invocation, .offscreen = true});
    if (!shell)
        return RP_EXIT_FAILED;
    rp_launch_apply(launch, shell);
    if (!shell->quitting) {
        const rp_playback *playback = rp_replay_source_of(shell->session)->playback;
        float end = (float)rp_replay_clock(playback->replay, playback->last_tick);
        rp_options options = invocation->options;
        if (options.at_to > end + RP_TICK)
            rp_log("%s: warning: it ends at %.2f s, before --at does", playback->replay->path, end);
        options.at_from = rp_min(options.at_from, end);
        options.at_to = rp_min(options.at_to, end);
        rp_shell_take_pictures(shell, &options);
    }
    return rp_shell_destroy(shell);
}

static rp_exit watch(const rp_invocation *invocation, rp_replay *replay)
{
    const rp_options *options = &invocation->options;
    if (options->seat > replay->setup.seat_count)
        return rp_usage_error(invocation, "--seat is %d, but %s has only %d", options->seat,
                              replay->path, replay->setup.seat_count);
    rp_launch launch = {.view = rp_view_of(invocation->program, replay->game), .replay = replay};
    rp_exit status =
        is_free_camera(options) ? RP_EXIT_DONE : rp_launch_find_camera(&launch, invocation);
    if (status != RP_EXIT_DONE)
        return status;
    return options->out[0] ? take_pictures(invocation, &launch) : rp_shell_run(invocation, &launch);
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    if (options->verify && options->out[0])
        return rp_usage_error(invocation, "--verify takes no picture; leave out it or --out");
    if (options->verify)
        return rp_verify_run(invocation);
    if (options->trace[0])
        return rp_usage_error(invocation, "--trace needs --verify, as watching plays no ticks");
    if (invocation->file_count > 1)
        return rp_usage_error(invocation, "name one replay to watch");
    if (options->frames > 1 && !options->out[0])
        return rp_usage_error(invocation, "a span of --at needs --out FILE.png");

    rp_error error;
    rp_replay *replay = rp_replay_open(invocation->files[0], invocation->program->games, &error);
    if (!replay) {
        rp_log("%s", error.message);
        return RP_EXIT_FAILED;
    }
    rp_exit status = watch(invocation, replay);
    rp_replay_close(replay);
    return status;
}

const rp_command rp_replay_command = {
    .name = "replay",
    .summary = "Watch a replay, take its picture, or verify it",
    .takes_files = true,
    .option_groups = RP_OPTIONS_REPLAY | RP_OPTIONS_WATCH | RP_OPTIONS_TRACE | RP_OPTIONS_SHOT |
                     RP_OPTIONS_PICTURE | RP_OPTIONS_WINDOW | RP_OPTIONS_JSON,
    .run = run,
};
