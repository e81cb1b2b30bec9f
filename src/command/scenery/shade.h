/* How much light reaches each spot of a site's ground, from the meshes that stand on it. */
#ifndef RP_COMMAND_SCENERY_SHADE_H
#define RP_COMMAND_SCENERY_SHADE_H

#include "rumpus/scene.h"

typedef struct rp_shade_map {
    rp_vec3 corner;    /* with the least x and z */
    float cell;        /* m */
    int columns, rows; /* of cells; their corners hold the values */
    rp_vec3 to_sun;    /* zero: the renderer casts the sun's shadows itself */
    uint8_t *marks;    /* until it is finished: what covers each of a finer grid's points */
    float *light;      /* once it is finished: 1 in the open */
    float *contact;    /* likewise: 0 in the open, 0.5 at the foot of a wall, and 1 under it */
} rp_shade_map;

/* Fill in the first five members. */
void rp_shade_begin(rp_shade_map *map);
/* Parts that are wholly above `contact_height` cast a shadow, but do not darken the ground below.
 */
void rp_shade_cast(rp_shade_map *map, const rp_mesh *mesh, const rp_instance *instance,
                   float contact_height);
void rp_shade_finish(rp_shade_map *map);
void rp_shade_free(rp_shade_map *map);

static inline float rp_shade_at_corner(const rp_shade_map *map, int column, int row)
{
    return map->light[row * (map->columns + 1) + column];
}

float rp_shade_contact(const rp_shade_map *map, rp_vec3 point);
/* A colour as it looks at that point. */
rp_color rp_shaded(const rp_shade_map *map, rp_vec3 point, rp_color color);

#endif
