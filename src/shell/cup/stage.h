/* The cup's own scene: a stage in a meadow, with a podium and the trophy. */
#ifndef RP_SHELL_CUP_STAGE_H
#define RP_SHELL_CUP_STAGE_H

#include "party/cup.h"
#include "rumpus/pennant.h"
#include "rumpus/view.h"

enum { RP_PODIUM_STEPS = 3, RP_CUP_FLAGS = 4 };

#define RP_CUP_DECK 0.24f       /* m above the grass */
#define RP_PODIUM_WIDTH 1.3f    /* m, of a step for one */
#define RP_PODIUM_DEPTH 1.2f    /* m */
#define RP_PODIUM_CROWNING 3.0f /* seconds into the ceremony: the winner's step is up */

typedef struct rp_cup_props {
    rp_drawable trophy, balloon;
    /* Each has its top at 0. */
    rp_drawable steps[RP_PODIUM_STEPS], numbers[RP_PODIUM_STEPS];
    rp_pennant flags[RP_CUP_FLAGS];
} rp_cup_props;

/* scenery.c */

rp_cup_props rp_cup_scenery_place(rp_scene *scene);
void rp_cup_scenery_draw(const rp_cup_props *props, rp_scene *scene, float seconds);

/* stage.c */

/* Before each frame of a stage of rp_cup_view: the cup, and its seconds in the present step.
 * Without it, the seats stand on the podium in their own order. */
void rp_cup_stage_direct(const rp_stage *stage, const rp_cup *cup, float age);

#endif
