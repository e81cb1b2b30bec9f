/* Recast and Detour behind a C interface, for level ground. Every height is 0. */
#ifndef RP_KITS_SITE_NAVMESH_H
#define RP_KITS_SITE_NAVMESH_H

#include "rumpus/maths.h"
#include <stdbool.h>
#include <stddef.h>

typedef struct rp_navmesh rp_navmesh;

typedef struct rp_navmesh_desc {
    rp_vec3 corner; /* with the least x and z */
    float cell;     /* m across */
    int columns, rows;
    const bool *is_walkable; /* by row, and then by column */
} rp_navmesh_desc;

/* NULL if no cell is walkable. */
rp_navmesh *rp_navmesh_create(const rp_navmesh_desc *desc);
void rp_navmesh_destroy(rp_navmesh *navmesh); /* accepts NULL */
/* Of its corners, which tell one mesh from another. */
const void *rp_navmesh_bytes(const rp_navmesh *navmesh, size_t *size);

/* No query depends on an earlier one, and none allocates. */
rp_vec3 rp_navmesh_nearest(rp_navmesh *navmesh, rp_vec3 point);
rp_vec3 rp_navmesh_slide(rp_navmesh *navmesh, rp_vec3 from, rp_vec3 to);
bool rp_navmesh_is_open(rp_navmesh *navmesh, rp_vec3 from, rp_vec3 to);
/* Gives the first corners of a way, and how many: at least one. The way ends at `end`, which is as
 * near to `to` as can be reached. */
int rp_navmesh_path(rp_navmesh *navmesh, rp_vec3 from, rp_vec3 to, rp_vec3 *corners, int most,
                    rp_vec3 *end);

#endif
