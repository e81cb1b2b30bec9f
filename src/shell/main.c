#include "shell/commands.h"

#include "figure/clip.h"
#include "shell/settings.h"
#include <stdlib.h>

int rp_main(int argc, char **argv, const rp_view *const *views)
{
    static const rp_command *const commands[] = {&rp_title_command,
                                                 &rp_play_command,
                                                 &rp_windowed_join_command,
                                                 &rp_shot_command,
                                                 &rp_replay_command,
                                                 &rp_import_command,
                                                 NULL};
    static const rp_file_kind saved_kinds[] = {
        {.id = "settings", .schema = &rp_settings_schema},
        {.id = "clip", .folder = "clips", .schema = &rp_clip_schema, .fault = rp_clip_fault},
        {0}};
    int count = 0;
    while (views[count])
        count++;
    const rp_game **games = rp_alloc(count + 1, sizeof(const rp_game *));
    const rp_importer **importers = rp_alloc(count + 1, sizeof(const rp_importer *));
    for (int i = 0; i < count; i++) {
        games[i] = views[i]->game;
        importers[i] = views[i]->importer;
    }
    int status = rp_cli_run(&(rp_program){.games = games,
                                          .commands = commands,
                                          .context = views,
                                          .saved_kinds = saved_kinds,
                                          .auditor = &rp_view_auditor,
                                          .importers = importers},
                            argc, argv);
    free(games);
    free(importers);
    return status;
}
