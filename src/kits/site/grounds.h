/* What the parts of a site's rules share. */
#ifndef RP_KITS_SITE_GROUNDS_H
#define RP_KITS_SITE_GROUNDS_H

#include "kits/site/navmesh.h"
#include "rumpus/site.h"

typedef struct rp_ground_bounds {
    rp_vec3 least, most;
} rp_ground_bounds;

struct rp_grounds {
    rp_ground_bounds ground;
    int solid_count;
    const rp_solid *solids;
    const rp_ground_bounds *bounds; /* of each solid */
    rp_navmesh *navmesh;            /* NULL if there is no room to walk */
    uint64_t hash;
};

rp_prop_collider rp_prop_collider_of(const rp_prop *prop);

#endif
