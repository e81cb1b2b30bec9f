/* The holds. Each kind has its own outline as well as its own colour. */
#ifndef CLIMB_SCENERY_HOLDS_H
#define CLIMB_SCENERY_HOLDS_H

#include "scenery_site.h"
#include <rumpus/person.h>

#define CLIMB_HOLD_VARIANTS 3

/* By kind and variant. Edges have none: they are the lips of ledges. */
typedef struct climb_hold_shapes {
    rp_drawable sound[RP_HOLD_CHIP + 1][CLIMB_HOLD_VARIANTS];
    rp_drawable loose[RP_HOLD_CHIP + 1][CLIMB_HOLD_VARIANTS];
} climb_hold_shapes;

rp_color climb_hold_color(rp_hold_kind kind);
rp_vec2 climb_hold_half_size(const rp_hold *hold); /* where it meets the rock */
climb_hold_shapes climb_upload_holds(const climb_site *site);

/* How to draw one of the wall's holds, in the wall's coordinates. */
rp_drawable climb_hold_drawable(const climb_hold_shapes *shapes, const rp_wall *wall, int index);
rp_instance climb_hold_instance(const rp_wall *wall, int index);

#endif
