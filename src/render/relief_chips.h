/* The look of broken stone, for a mesh that is too smooth or too coarse to have it. */
#ifndef RP_RENDER_RELIEF_CHIPS_H
#define RP_RENDER_RELIEF_CHIPS_H

#include "rumpus/mesh.h"

/* Cuts the surface into chips about `size` metres across, and gives each a slant of its normals and
 * a tone of its own. Its shape stays as it is, and meshes that shared a border still do. */
void rp_relief_chip(rp_mesh *mesh, float size);

#endif
