/* Command kit: dressing a site. A prop is drawn with the model of its name from an asset folder, or
 * else with a stand-in that is generated to its kind and size. Neither changes a result. */
#ifndef RUMPUS_SCENERY_H
#define RUMPUS_SCENERY_H

#include "rumpus/nature.h"
#include "rumpus/site.h"

typedef struct rp_scenery_desc {
    const rp_site *site;
    const char *game_id; /* for its asset folders */
    uint32_t seed;
    rp_nature_palette palette;
    bool is_seen_from_above; /* it spends its detail on the ground, and not on the horizon */
} rp_scenery_desc;

typedef struct rp_scenery_use {
    char name[48];
    char path[256]; /* of its model; empty: a stand-in */
    int count;
} rp_scenery_use;

/* What a site was dressed with, in the order of first use. */
typedef struct rp_scenery_report {
    int use_count;
    rp_scenery_use uses[RP_MAX_PROPS];
} rp_scenery_report;

/* Places the ground, the blocks and props, and the country round them. `report` may be NULL.
 * Returns its plants and stones, for placing more. */
rp_nature rp_scene_place_site(rp_scene *scene, const rp_scenery_desc *desc,
                              rp_scenery_report *report);

/* For the far twin of a game's own model: a copy with fewer triangles, which strays by about so
 * many metres. It keeps every vertex, so a skin or a coat still fits. Vertices that share a place
 * stay. */
rp_mesh rp_mesh_coarsened(const rp_mesh *mesh, float metres);

#endif
