#include "shell/replays/replays.h"

#include "base/files.h"
#include "shell/flow.h"
#include "shell/replays/viewer.h"
#include <stdlib.h>

/* A match that is given up sooner would only push a better one out of the last ten. */
static const float LEAST_KEPT_SECONDS = 5;

int rp_ghost_mode(const rp_game *game)
{
    for (int mode = 0; mode < rp_game_mode_count(game); mode++)
        if (rp_game_mode(game, mode).has_ghost)
            return mode;
    return -1;
}

/* Of the level in hand, with those options. Its path is NULL if that keeps no ghost. */
static rp_ghost_file ghost_file(const rp_shell *shell, const void *options, rp_arena *arena)
{
    const rp_game *game = shell->choices.game;
    const rp_record *record = shell->honours.record;
    const rp_level *level = record ? &shell->choices.tour.stops[rp_shell_stop(shell)].level : NULL;
    if (!level || !level->path)
        return (rp_ghost_file){0};
    return (rp_ghost_file){rp_format(arena, "%s/%s/ghosts/%s" RP_REPLAY_EXTENSION,
                                     rp_user_data_folder(arena), game->id, record->shape),
                           game, rp_level_with_options(game, level, options, arena).data};
}

static bool is_run_on(const rp_replay *replay, const rp_game *game, const void *level,
                      const void *options)
{
    rp_arena arena = {0};
    if (level)
        level =
            rp_level_with_options(game, &(rp_level){.id = "", .data = level}, options, &arena).data;
    bool is_on = rp_replay_is_on(replay, game, level);
    rp_arena_free(&arena);
    return is_on;
}

/* It is restored in any mode, while the run may still be among the last ten. */
static rp_ghost_run *best_run(rp_shell *shell, const void *options, bool is_raced)
{
    rp_arena arena = {0};
    rp_ghost_file file = ghost_file(shell, options, &arena);
    float record = file.path ? shell->honours.record->best : 0;
    rp_ghost_run *run = NULL;
    rp_error error;
    bool sound = record == 0 || rp_ghost_file_restore(file, record, &error);
    if (file.path && is_raced)
        sound &= rp_ghost_file_load(file, &run, &error);
    if (!sound)
        rp_shell_warn(shell, &error);
    rp_arena_free(&arena);
    return run;
}

static void drop_challenger(rp_replays *replays)
{
    rp_replay_close(replays->challenger);
    replays->challenger = NULL;
}

void rp_replays_prepare(rp_shell *shell, rp_session_desc *desc)
{
    rp_replays *replays = &shell->replays;
    const rp_game *game = desc->view->game;
    replays->kept = replays->is_shelved = false;
    if (desc->unrecorded)
        drop_challenger(replays);
    if (desc->unrecorded || desc->lined_up)
        return;
    bool is_challenged =
        !desc->round && replays->challenger &&
        is_run_on(replays->challenger, game, desc->setup->level, desc->setup->options);
    desc->ghost = best_run(shell, desc->setup->options,
                           !is_challenged && rp_game_mode(game, desc->setup->mode).has_ghost);
    rp_error error;
    if (is_challenged && !(desc->ghost = rp_ghost_run_of(replays->challenger, &error)))
        rp_shell_warn(shell, &error);
}

/* For the log: by the host's count online, and otherwise by this run's. */
static rp_label match_name(const rp_shell *shell)
{
    const rp_round *round = shell->session->desc.round;
    return round ? rp_label_of("round %d", round->number)
                 : rp_label_of("match %d", shell->replays.names.number);
}

static void record_as_asked(rp_shell *shell, const rp_result *result)
{
    rp_record_names *names = &shell->replays.names;
    names->path = shell->invocation->options.record;
    if (!names->path[0])
        return;
    rp_arena arena = {0};
    const char *path = rp_record_names_next(names, &arena);
    rp_error error;
    if (!rp_recorder_export(rp_session_recorder(shell->session), result, path, &error)) {
        rp_shell_warn(shell, &error);
        shell->status = RP_EXIT_FAILED;
    } else if (path != names->path) {
        rp_log("%s is recorded in %s", match_name(shell).text, path);
    }
    rp_arena_free(&arena);
}

/* The id goes into a file's name, so a guest uses its own for the level, and never the host's. */
static void shelve(rp_shell *shell, rp_result result)
{
    if (rp_meeting_is_guest(&shell->meeting)) {
        int stop = rp_shell_stop(shell);
        rp_text_copy(result.setup.level_id, sizeof result.setup.level_id,
                     stop >= 0 ? shell->choices.tour.stops[stop].level.id : "online");
    }
    rp_error error;
    shell->replays.is_shelved = rp_shelf_add(rp_session_recorder(shell->session), &result, &error);
    if (!shell->replays.is_shelved)
        rp_shell_warn(shell, &error);
}

void rp_replays_keep(rp_shell *shell)
{
    const rp_session *session = shell->session;
    if (!session || shell->replays.kept || (!session->source->recorder && !session->desc.round))
        return;
    rp_result result;
    rp_session_result(session, &result);
    if (result.ticks == 0)
        return;
    shell->replays.kept = true;
    if (!rp_session_recorder(session)) {
        if (shell->invocation->options.record[0])
            rp_log("warning: %s is not recorded, as this machine did not play all of it",
                   match_name(shell).text);
        return;
    }
    record_as_asked(shell, &result);
    if (!shell->replays.unshelved &&
        (session->ended || session->match->clock >= LEAST_KEPT_SECONDS))
        shelve(shell, result);
}

void rp_replays_watch_again(rp_shell *shell)
{
    rp_arena arena = {0};
    rp_error error;
    const char *path = rp_shelf_newest(&arena);
    rp_fail(&error, "The replay has gone from %s", rp_shelf_folder(&arena));
    rp_replay *replay =
        path ? rp_replay_open(path, shell->invocation->program->games, &error) : NULL;
    if (replay && rp_viewer_open(shell, replay, true, &error))
        shell->replays.viewer->from_results = true;
    else
        rp_shell_warn(shell, &error);
    rp_replay_close(replay);
    rp_arena_free(&arena);
}

void rp_replays_offer_ghost(rp_shell *shell, int seat)
{
    rp_arena arena = {0};
    rp_ghost_file file = ghost_file(shell, shell->session->setup.options, &arena);
    rp_result result;
    rp_session_result(shell->session, &result);
    rp_error error;
    const rp_recorder *recorder = rp_session_recorder(shell->session);
    if (file.path && recorder && !rp_ghost_file_offer(file, recorder, &result, seat, &error))
        rp_shell_warn(shell, &error);
    rp_arena_free(&arena);
}

bool rp_replays_challenge(rp_shell *shell, rp_replay *replay, bool mode_stays, rp_error *error)
{
    const rp_game *game = replay->game;
    if (rp_ghost_mode(game) < 0)
        return rp_fail(error, "%s has no ghosts to race", game->title);
    rp_ghost_run *trial = rp_ghost_run_of(replay, error);
    if (!trial)
        return false;
    rp_ghost_run_close(trial);
    rp_error unstored; /* its level stays in the start menu after the replay has been closed */
    if (!rp_replay_store_attachment(replay, RP_FOR_NOW, &unstored))
        rp_shell_warn(shell, &unstored);

    drop_challenger(&shell->replays);
    shell->replays.challenger = rp_replay_share(replay);
    if (game->level.schema)
        rp_choices_offer_level(&shell->choices, replay->setup.level_id, replay->setup.level);
    rp_choices_offer_followers(&shell->choices, replay->setup.options);
    if (!mode_stays)
        rp_choices_offer_mode(&shell->choices, rp_ghost_mode(game));
    return true;
}

bool rp_replays_follow_flag(rp_shell *shell, rp_error *error)
{
    const rp_options *options = &shell->invocation->options;
    const rp_game *game = shell->view->game;
    if (!options->ghost[0])
        return true;
    rp_replay *replay = rp_replay_open(options->ghost, (const rp_game *const[]){game, NULL}, error);
    if (!replay)
        return false;
    const rp_level *level = rp_choices_level(&shell->choices);
    bool followed =
        level && options->level[0] && !is_run_on(replay, game, level->data, replay->setup.options)
            ? rp_fail(error, "%s was run on %s, which is not the %s of --level", replay->path,
                      rp_quoted(replay->level_name).text, game->level.id)
            : rp_replays_challenge(shell, replay, options->mode[0], error);
    rp_replay_close(replay);
    return followed;
}

static void dump_viewer(const rp_shell *shell, const rp_replay_source *source, FILE *out)
{
    const rp_pane *pane = &shell->session->panes[0];
    rp_vec3 eye = pane->camera.eye, target = pane->camera.target;
    fprintf(out, "{\"clock\": %s, \"speed\": %s, \"paused\": %s, \"seat\": %d",
            rp_number_text(shell->session->stage.clock).text, rp_number_text(source->speed).text,
            rp_json_bool(source->paused), pane->seat + 1);
    rp_json_write_member(", ", "camera", rp_viewer_camera_name(shell), out);
    for (int i = 0; i < 2; i++) {
        rp_vec3 point = i ? target : eye;
        fprintf(out, ", \"%s\": [%s, %s, %s]", i ? "target" : "eye", rp_float_text(point.x).text,
                rp_float_text(point.y).text, rp_float_text(point.z).text);
    }
    fputc('}', out);
}

static void dump_ghost(const rp_session *session, FILE *out)
{
    rp_json_write_member("{", "name", session->ghost.who.name, out);
    fprintf(out, ", \"time\": %s, \"finished\": %s, \"progress\": %s}",
            rp_float_text(session->desc.ghost->time).text,
            rp_json_bool(session->ghost.standing.finished),
            rp_float_text(session->ghost.standing.progress).text);
}

void rp_replays_dump(const rp_shell *shell, FILE *out)
{
    const rp_replay_source *source = rp_replay_source_of(shell->session);
    fputs(source ? ", \"replay\": " : ", \"replay\": null", out);
    if (source)
        dump_viewer(shell, source, out);
    fputs(shell->session->stage.ghost ? ", \"ghost\": " : ", \"ghost\": null", out);
    if (shell->session->stage.ghost)
        dump_ghost(shell->session, out);
}

void rp_replays_close(rp_shell *shell)
{
    drop_challenger(&shell->replays);
    rp_shelf_free(&shell->replays.browser.shelf);
    free(shell->replays.viewer);
}
