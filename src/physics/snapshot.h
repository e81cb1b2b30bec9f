/* All that a rules' physics world carries from one tick to the next. */
#ifndef RP_PHYSICS_SNAPSHOT_H
#define RP_PHYSICS_SNAPSHOT_H

#include "rumpus/physics.h"
#include "rumpus/schema.h"

typedef struct rp_physics_snapshot {
    int32_t count;
    rp_body_state bodies[RP_MAX_MOVING_BODIES]; /* the moving ones, in the order they were added */
} rp_physics_snapshot;

extern const rp_schema rp_physics_snapshot_schema;

void rp_physics_save(const rp_physics *physics, rp_physics_snapshot *snapshot);
/* False, with nothing changed, if the snapshot cannot be this world's. */
bool rp_physics_load(rp_physics *physics, const rp_physics_snapshot *snapshot);

#endif
