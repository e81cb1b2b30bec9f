/* A player's selected units and groups, and the order that pointing at something means. They belong
 * to the view: an order names its units. */
#ifndef RUMPUS_SELECTION_H
#define RUMPUS_SELECTION_H

#include "rumpus/orders.h"

#define RP_GROUP_COUNT 9

/* Zeroed, all are empty. */
typedef struct rp_selection {
    rp_units units;
    rp_units groups[RP_GROUP_COUNT]; /* the first is group 1 */
} rp_selection;

void rp_selection_set(rp_selection *selection, int unit); /* RP_NO_THING clears it */
void rp_selection_toggle(rp_selection *selection, int unit);
void rp_selection_store(rp_selection *selection, int group); /* from 1 */
/* An empty group changes nothing, and gives false. */
bool rp_selection_recall(rp_selection *selection, int group);
/* Selects only the candidate that is `step` places from the first selected, and returns it. Of
 * several, the first is itself one step on. With no candidates it gives RP_NO_THING. */
int rp_selection_next(rp_selection *selection, const rp_units *candidates, int step);
/* Takes whatever is no longer a unit out of the selection and every group. */
void rp_selection_prune(rp_selection *selection, const rp_thing *things, int count);

typedef struct rp_pointing {
    int thing;     /* under the pointer, or RP_NO_THING */
    rp_vec3 point; /* on the ground there */
    bool is_forced;
    bool can_fight, can_fetch; /* the units */
} rp_pointing;

/* Attack an enemy, fetch an item, follow a friend, or go there. An enemy is on another team than
 * the first of the units. */
rp_order rp_order_in_context(const rp_units *units, const rp_thing *things, rp_pointing pointing);

#endif
