/* Measuring a surface's shape, for painting it. */
#ifndef RP_RENDER_RELIEF_SURVEY_H
#define RP_RENDER_RELIEF_SURVEY_H

#include "rumpus/relief.h"

/* A copy in which triangles share their corners, and none is too long to carry paint. */
rp_mesh rp_relief_canvas(const rp_mesh *mesh);

/* One spot for each vertex of a canvas, released with free(). */
rp_relief_spot *rp_relief_survey(const rp_mesh *canvas);
/* Likewise, the mean of the paint within about a hand's span of each. */
rp_color *rp_relief_soften(const rp_mesh *canvas);

#endif
