/* Pictures that are wrapped round meshes. */
#ifndef RUMPUS_IMAGE_H
#define RUMPUS_IMAGE_H

#include "rumpus/maths.h"

/* A place on it, or uv, runs from 0, 0 at its top left to 1, 1, and repeats beyond that. */
typedef struct rp_image {
    uint8_t *pixels; /* sRGB red, green and blue, and opacity; from the top row down */
    int width, height;
} rp_image;

/* The colour of the pixel at a place. */
rp_color rp_image_color(const rp_image *image, rp_vec2 uv);

#endif
