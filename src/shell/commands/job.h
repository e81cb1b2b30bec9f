/* Games' own commands. */
#ifndef RP_SHELL_JOB_H
#define RP_SHELL_JOB_H

#include "rumpus/tool.h"
#include "shell/commands/commands.h"

enum { RP_JOB_DEEPEST = 16 }; /* of lists and objects */

struct rp_job_core {
    const rp_invocation *invocation;
    const rp_launch *launch;
    double began_at; /* CPU seconds */
    FILE *answer;    /* in memory */
    char closers[RP_JOB_DEEPEST];
    int depth;
    bool has_member; /* the innermost list or object does */
};

rp_command rp_command_of_tool(const rp_game *game, const rp_tool *tool);

#endif
