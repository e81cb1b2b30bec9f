/* The normals and colours with which one detail of a chunk is drawn. */
#ifndef RP_RENDER_RELIEF_SHADING_H
#define RP_RENDER_RELIEF_SHADING_H

#include "rumpus/mesh.h"
#include <stdbool.h>

/* One vertex's paint. Simplifying keeps the vertices on edges and in hollows, whose own colours
 * would be smeared over a large face; so that takes the colour of their surroundings. */
typedef struct rp_dab {
    rp_color own, broad;
} rp_dab;

/* A copy that is smooth between its creases, painted with a dab for each vertex of the mesh. In a
 * noisy one, only the sharpest creases count. */
rp_mesh rp_relief_shaded(const rp_mesh *mesh, const rp_dab *dabs, bool is_noisy);

#endif
