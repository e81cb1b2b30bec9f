/* The commands that draw. */
#ifndef RP_SHELL_COMMANDS_H
#define RP_SHELL_COMMANDS_H

#include "shell/shell.h"

extern const rp_command rp_title_command, rp_play_command, rp_shot_command, rp_replay_command;

/* `sim --audit-pose` */
rp_exit rp_audit_pose(const rp_invocation *invocation);

/* What the flags ask a shell to open with. */
typedef struct rp_launch {
    const rp_view *view;
    int camera;
    rp_match_plan plan;      /* free it after the shell */
    const rp_levels *levels; /* the plan's */
} rp_launch;

/* Logs any fault. */
rp_exit rp_launch_prepare(rp_launch *launch, const rp_invocation *invocation);
/* Into the match, or with --lobby as far as the start menu. */
void rp_launch_apply(const rp_launch *launch, rp_shell *shell);

#endif
