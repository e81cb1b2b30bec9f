/* The ground of a valley, as one sheet from its clearing to its farthest ridge. */
#ifndef RP_RENDER_NATURE_LAND_H
#define RP_RENDER_NATURE_LAND_H

#include "rumpus/nature.h"

/* Metres beyond the clearing. */
#define RP_LAND_HILLS_END 380.0f

/* The desc's clear_radius must be above 0. */
rp_mesh rp_land_mesh(const rp_valley_desc *desc);
rp_mesh rp_ridges_mesh(const rp_ridges_desc *desc);

/* Metres from the clearing's edge; negative within it. */
float rp_land_beyond_clearing(const rp_valley_desc *desc, rp_vec3 point);
rp_land_use rp_land_use_at(const rp_valley_desc *desc, rp_vec3 point);

#endif
