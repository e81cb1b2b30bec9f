/* A site's ground: what covers each spot of it, and its meshes. */
#ifndef RP_COMMAND_SCENERY_LAND_H
#define RP_COMMAND_SCENERY_LAND_H

#include "command/scenery/parts.h"
#include "command/scenery/shade.h"
#include "rumpus/scenery.h"

enum { RP_TILE_CELLS = 32 }; /* along each side of a piece of ground; a power of two */

typedef struct rp_site_land {
    rp_scene *scene;
    const rp_scenery_desc *desc;
    rp_nature_colors colors;
    rp_shade_map shade; /* it has the ground's extent: whole tiles */
} rp_site_land;

/* The ground is layers, and each spot shows the last that covers it. The site's patches come after
 * these, in their order. */
enum { RP_LAYER_GRASS, RP_LAYER_CLOVER, RP_LAYER_HAY, RP_LAYER_ROUGH, RP_LAYER_PATCHES };

static inline int rp_layer_count(const rp_site_land *land)
{
    return RP_LAYER_PATCHES + land->desc->site->patch_count;
}

/* NULL for a layer that is no patch. */
static inline const rp_patch *rp_layer_patch(const rp_site_land *land, int layer)
{
    return layer >= RP_LAYER_PATCHES ? &land->desc->site->patches[layer - RP_LAYER_PATCHES] : NULL;
}

/* About how many metres a point is outside a layer; negative within it. */
float rp_layer_gap(const rp_site_land *land, int layer, rp_vec3 point);
int rp_layer_at(const rp_site_land *land, rp_vec3 point);
rp_color rp_layer_color(const rp_site_land *land, int layer, rp_vec3 point); /* with its shade */
/* Its start, and a turn that takes +x along it. */
rp_pose rp_patch_frame(const rp_patch *patch);

/* Metres outside the ground that can be walked on, or outside all that the land lays. */
float rp_beyond_site(const rp_site *site, rp_vec3 point);
float rp_beyond_land(const rp_site_land *land, rp_vec3 point);

/* Joins the mesh's equal vertices, uploads it and frees it. None for an empty mesh. */
rp_drawable rp_scenery_upload(rp_scene *scene, rp_mesh *mesh, rp_drawable_desc desc);

/* The wilds cast shade, and the other two need it finished. */
void rp_place_wilds(rp_site_land *land);
void rp_place_ground(const rp_site_land *land);
void rp_place_ground_cover(const rp_site_land *land);

#endif
