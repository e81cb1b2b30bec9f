/* The start menu's scene, as it keeps up with the choices. */
#ifndef RP_SHELL_GRID_H
#define RP_SHELL_GRID_H

#include "rumpus/view.h"

typedef struct rp_shell rp_shell;

/* Stands for what a line-up was made from. */
typedef struct rp_grid {
    uint64_t scene; /* all that takes a new stage to show */
    uint64_t seats; /* the rest */
    bool is_behind; /* another is wanted, and its world is not yet ready */
    double behind_since;
} rp_grid;

rp_grid rp_grid_of(const rp_view *view, const rp_setup *setup);

/* Before the start menu's scene is built anew. False if it is to keep the one that it has until the
 * setup's world is ready. With none to keep, the setup is cut down to one that is quick to build.
 */
bool rp_grid_plan(rp_shell *shell, rp_setup *setup);

/* Before the session advances: catches up if it is behind. For a view that films its own line-up,
 * it also shows whatever has changed, and tells its camera whom to show, and where. */
void rp_grid_follow(rp_shell *shell);

#endif
