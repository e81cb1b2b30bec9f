/* The start menu's scene, as it keeps up with the choices. */
#ifndef RP_SHELL_GRID_H
#define RP_SHELL_GRID_H

#include "rumpus/view.h"

typedef struct rp_shell rp_shell;

/* Stands for what a line-up was made from. */
typedef struct rp_grid {
    uint64_t scene; /* all that takes a new stage to show */
    uint64_t seats; /* the rest */
} rp_grid;

rp_grid rp_grid_of(const rp_view *view, const rp_setup *setup);

/* For a view that films its own line-up, before the session advances: shows whatever has changed,
 * and tells its camera whom to show, and where. */
void rp_grid_follow(rp_shell *shell);

#endif
