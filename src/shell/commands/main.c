#include "shell/commands/commands.h"

#include "base/files.h"
#include "cli/new.h"
#include "figure/clip.h"
#include "shell/commands/job.h"
#include "shell/commands/model_check.h"
#include "shell/match/view_check.h"
#include "shell/settings/settings.h"

/* Those that draw, and then the games' own. NULL ends them. */
static const rp_command **commands_of(const rp_view *const *views, const rp_game *const *games,
                                      int view_count, rp_arena *arena)
{
    static const rp_command *const commands[] = {&rp_title_command,         &rp_play_command,
                                                 &rp_windowed_join_command, &rp_shot_command,
                                                 &rp_replay_command,        NULL};
    const rp_command **all = rp_arena_alloc(
        arena, RP_COUNT(commands) + 2 + view_count * RP_MAX_TOOLS, sizeof(const rp_command *));
    int count = 0;
    for (; commands[count]; count++)
        all[count] = commands[count];
    bool imports = false;
    for (int i = 0; i < view_count; i++)
        imports |= views[i]->importer != NULL;
    if (imports)
        all[count++] = &rp_import_command;
    if (rp_program_is_rumpus())
        all[count++] = rp_new_command_build(games, arena);
    for (; *views; views++) {
        for (int i = 0; i < RP_MAX_TOOLS && (*views)->tools[i]; i++) {
            rp_command own = rp_command_of_tool((*views)->game, (*views)->tools[i]);
            all[count++] = rp_arena_copy(arena, &own, sizeof own);
        }
    }
    return all;
}

/* And then the cup's, if their games make one. */
static const rp_view *const *views_with_cup(const rp_view *const *views, rp_arena *arena)
{
    int count = 0;
    while (views[count])
        count++;
    const rp_view **all = rp_arena_alloc(arena, count + 2, sizeof(const rp_view *));
    const rp_game **games = rp_arena_alloc(arena, count + 1, sizeof(const rp_game *));
    for (int i = 0; i < count; i++) {
        all[i] = views[i];
        games[i] = views[i]->game;
    }
    all[count] = rp_games_make_cup(games) ? &rp_cup_view : NULL;
    return all;
}

static void check_clip(const rp_program *program, const char *path, const rp_node *map,
                       const void *values, rp_report *report)
{
    const rp_clip *clip = values;
    const char *fault = rp_clip_fault(clip);
    if (fault)
        rp_report_error(report, RP_WHOLE_FILE, "%s", fault);
    bool has_base = !clip->base[0];
    for (const rp_game *const *game = program->games; *game && !has_base; game++)
        has_base = rp_clip_has_base(path, clip->base, (*game)->id);
    if (!has_base)
        rp_report_error(report, rp_node_find(map, "base")->place,
                        "its base, %s, is no other clip beside it or in a game's `clips`",
                        rp_quoted(clip->base).text);
}

int rp_main(int argc, char **argv, const rp_view *const *views)
{
    static const rp_file_kind saved_kinds[] = {
        {.id = "settings", .schema = &rp_settings_schema},
        {.id = "clip", .folder = "clips", .schema = &rp_clip_schema, .check = check_clip},
        {0}};
    rp_error error;
    if (!rp_views_check(views, &error)) {
        rp_log("error in the program: %s", error.message);
        return RP_EXIT_FAILED;
    }
    rp_program_claim(views[0]->game->id);
    rp_arena arena = {0};
    views = views_with_cup(views, &arena);
    int count = 0;
    while (views[count])
        count++;
    const rp_game **games = rp_arena_alloc(&arena, count + 1, sizeof(const rp_game *));
    const rp_importer **importers = rp_arena_alloc(&arena, count + 1, sizeof(const rp_importer *));
    for (int i = 0; i < count; i++) {
        games[i] = views[i]->game;
        importers[i] = views[i]->importer;
    }
    int status = rp_cli_run(&(rp_program){.games = games,
                                          .commands = commands_of(views, games, count, &arena),
                                          .context = views,
                                          .saved_kinds = saved_kinds,
                                          .auditor = &rp_view_auditor,
                                          .models = &rp_view_model_checker,
                                          .importers = importers},
                            argc, argv);
    rp_arena_free(&arena);
    return status;
}
