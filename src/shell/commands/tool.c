/* A game's own command: the match that it is given, and its picture. */
#include "shell/commands/job.h"

#include "base/clock.h"
#include "rumpus/match.h"
#include "shell/match/source.h"
#include "ui/canvas.h"
#include <stdlib.h>

double rp_job_cpu_seconds(const rp_job *job)
{
    return rp_cpu_seconds() - job->core->began_at;
}

static void draw_nothing(const rp_stage *stage)
{
    (void)stage;
}

static rp_picture take_still(rp_shell *shell, rp_session *session, const rp_still *still)
{
    int width, height;
    rp_window_size(shell->window, &width, &height);
    rp_pane *pane = &session->panes[0];
    shell->ui->zoom = 1;
    rp_session_advance(session, RP_TICK, rp_ui_screen(width, height));
    if (still->draw)
        still->draw(&session->stage, still->context);
    if (still->film)
        pane->camera = still->film(&session->stage, pane, still->context);
    rp_session_render(session, width, height);
    rp_ui_begin_within(shell->ui, (rp_rect){0, 0, width, height});
    if (still->hud)
        still->hud(&session->stage, pane, shell->ui, still->context);
    rp_ui_flush(shell->ui);
    return rp_picture_capture(width, height);
}

bool rp_job_save_picture(rp_job *job, const rp_still *still, rp_error *error)
{
    const rp_launch *launch = job->core->launch;
    rp_shell *shell = rp_shell_create(&(rp_shell_desc){job->core->invocation, .offscreen = true});
    if (!shell)
        return rp_fail(error, "%s: no picture could be drawn", job->picture);
    rp_view view = *launch->view;
    view.draw = still->draw ? draw_nothing : view.draw;
    rp_session_desc desc = {.view = &view,
                            .renderer = shell->renderer,
                            .mood = launch->plan.level.mood,
                            .camera = launch->camera,
                            .idle_controls = &shell->couch.idle};
    rp_session *session = rp_session_look_on(&desc, job->match, error);
    rp_picture picture = session ? take_still(shell, session, still) : (rp_picture){0};
    bool is_saved = session && rp_picture_save_png(&picture, job->picture, error);
    rp_picture_free(&picture);
    rp_session_destroy(session);
    rp_shell_destroy(shell);
    return is_saved;
}

static bool run_job(const rp_tool *tool, rp_job *job, rp_error *error)
{
    bool is_json = job->core->invocation->options.json;
    char *answer = NULL;
    size_t size = 0;
    job->core->answer = open_memstream(&answer, &size);
    if (!job->core->answer)
        return rp_fail(error, "out of memory");
    bool is_done = tool->run(job, error);
    fclose(job->core->answer);
    if (is_done)
        printf("%s%s%s", is_json ? "{" : "", answer, is_json ? "}\n" : "");
    free(answer);
    return is_done;
}

static rp_exit build_and_run(rp_launch *launch, const rp_invocation *invocation)
{
    const rp_tool *tool = invocation->command->context;
    const char *out = invocation->options.out;
    if (tool->prepare)
        tool->prepare(&launch->plan.setup, invocation->own_options);
    struct rp_job_core core = {invocation, launch, .began_at = rp_cpu_seconds()};
    rp_error error;
    rp_match *match = rp_match_create(invocation->game, &launch->plan.setup, &error);
    rp_job job = {match, invocation->own_options, out[0] ? out : NULL, &launch->plan.arena, &core};
    bool is_done = match && run_job(tool, &job, &error);
    if (!is_done)
        rp_log("%s", error.message);
    rp_match_destroy(match);
    return is_done ? RP_EXIT_DONE : RP_EXIT_FAILED;
}

static rp_exit run(const rp_invocation *given)
{
    const rp_game *game = given->game;
    if (game->level.schema && !given->operand)
        return rp_usage_error(given, "name a %s, by its id, its name or its file", game->level.id);
    rp_invocation invocation = *given;
    rp_options *options = &invocation.options;
    rp_text_copy(options->level, sizeof options->level, given->operand ? given->operand : "");
    options->cpus = rp_game_min_seats(game);
    rp_launch launch = {.view = rp_view_of(given->program, game)};
    rp_exit status = rp_launch_find_camera(&launch, &invocation);
    if (status == RP_EXIT_DONE)
        status = rp_match_plan_for_cpus(&launch.plan, &invocation);
    if (status == RP_EXIT_DONE)
        status = build_and_run(&launch, &invocation);
    rp_match_plan_free(&launch.plan);
    return status;
}

rp_command rp_command_of_tool(const rp_game *game, const rp_tool *tool)
{
    unsigned picture = tool->takes_picture ? RP_OPTIONS_PICTURE | RP_OPTIONS_STILL : 0;
    return (rp_command){.name = tool->name,
                        .summary = tool->summary,
                        .operand = game->level.schema ? "LEVEL" : NULL,
                        .option_groups = RP_OPTIONS_SEED | RP_OPTIONS_JSON | picture,
                        .run = run,
                        .game = game,
                        .options = tool->options,
                        .context = tool};
}
