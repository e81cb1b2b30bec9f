#include "shell/commands.h"

#include <stdlib.h>

int rp_main(int argc, char **argv, const rp_view *const *views)
{
    static const rp_command *const commands[] = {&rp_title_command, &rp_play_command,
                                                 &rp_shot_command, &rp_replay_command, NULL};
    int count = 0;
    while (views[count])
        count++;
    const rp_game **games = rp_alloc(count + 1, sizeof(const rp_game *));
    for (int i = 0; i < count; i++)
        games[i] = views[i]->game;
    int status = rp_cli_run(
        &(rp_program){
            .games = games, .commands = commands, .context = views, .audit_pose = rp_audit_pose},
        argc, argv);
    free(games);
    return status;
}
