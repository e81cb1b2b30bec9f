/* Runs the user's Lua scripts in a match that is played at this screen, for its first player. */
#ifndef RP_SHELL_SCRIPTING_H
#define RP_SHELL_SCRIPTING_H

typedef struct rp_shell rp_shell;

/* Once a frame, after the session has advanced. */
void rp_scripting_update(rp_shell *shell);

#endif
