/* The sky: a dome coloured at its vertices, one texture of clouds, the sun and stars. */
#ifndef RP_RENDER_SKY_H
#define RP_RENDER_SKY_H

#include "render/blocks.h"
#include "render/geometry.h"
#include "render/programs.h"

typedef struct rp_sky {
    rp_geometry dome, sun, stars;
    GLuint cloud_texture;
} rp_sky;

rp_sky rp_sky_create(void);
void rp_sky_free(rp_sky *sky);

/* Fills the pixels that nothing has covered. */
void rp_sky_draw(const rp_sky *sky, const rp_programs *programs, const rp_light_block *light);

#endif
