/* The commands that draw. */
#ifndef RP_SHELL_COMMANDS_H
#define RP_SHELL_COMMANDS_H

#include "shell/shell.h"

extern const rp_command rp_title_command, rp_play_command, rp_windowed_join_command,
    rp_shot_command, rp_replay_command;

/* `sim --audit-pose` */
extern const rp_pose_auditor rp_view_auditor;

/* What the flags ask a shell to open with. */
typedef struct rp_launch {
    const rp_view *view;
    int camera;
    rp_match_plan plan;      /* free it after the shell */
    const rp_levels *levels; /* the plan's */
    rp_replay *replay;       /* to watch, in place of a plan; or NULL */
    const char *target;      /* to join, likewise */
} rp_launch;

/* Logs any fault. */
rp_exit rp_launch_prepare(rp_launch *launch, const rp_invocation *invocation);
/* Into the match, or with --lobby or --wait as far as the start menu. */
void rp_launch_apply(const rp_launch *launch, rp_shell *shell);
/* Parts of those two. */
rp_exit rp_launch_find_camera(rp_launch *launch, const rp_invocation *invocation);
void rp_launch_replay(const rp_launch *launch, rp_shell *shell);
void rp_launch_join(const rp_launch *launch, rp_shell *shell);
/* That many, with the first named by --name for this run. */
void rp_launch_seat_players(rp_shell *shell, int players);
void rp_launch_check_online(rp_shell *shell); /* ends the program if it could not go online */

/* Opens a shell and runs it until it quits. With no launch, it starts at the title. */
rp_exit rp_shell_run(const rp_invocation *invocation, const rp_launch *launch);
/* Plays on to the moments of --at, and saves them as --out. */
void rp_shell_take_pictures(rp_shell *shell, const rp_options *options);

#endif
