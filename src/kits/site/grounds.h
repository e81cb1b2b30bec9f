/* What the parts of a site's rules share. */
#ifndef RP_KITS_SITE_GROUNDS_H
#define RP_KITS_SITE_GROUNDS_H

#include "kits/site/navmesh.h"
#include "rumpus/site.h"

typedef struct rp_ground_bounds {
    rp_vec3 least, most;
} rp_ground_bounds;

enum { RP_SOLID_BANDS = 64, RP_SOLID_WORDS = (RP_MAX_BLOCKS + RP_MAX_PROPS + 63) / 64 };

struct rp_grounds {
    rp_ground_bounds ground;
    int solid_count;
    const rp_solid *solids;
    const rp_ground_bounds *bounds; /* of each solid */
    rp_navmesh *navmesh;            /* NULL if there is no room to walk */
    uint64_t hash;
    /* The ground is cut into bands along x, and along z. A bit for each solid that hides says if it
     * has begun by a band, and if it has not ended before it. */
    uint64_t begun[2][RP_SOLID_BANDS][RP_SOLID_WORDS], unended[2][RP_SOLID_BANDS][RP_SOLID_WORDS];
};

rp_prop_collider rp_prop_collider_of(const rp_prop *prop);

#endif
