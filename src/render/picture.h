/* Screenshots and contact sheets. */
#ifndef RP_RENDER_PICTURE_H
#define RP_RENDER_PICTURE_H

#include "rumpus/error.h"
#include <stdint.h>

typedef struct rp_picture {
    int width, height;
    uint8_t *pixels; /* sRGB, three bytes each, rows from the top */
} rp_picture;

rp_picture rp_picture_blank(int width, int height);
rp_picture rp_picture_capture(int width, int height); /* of the back buffer */
void rp_picture_free(rp_picture *picture);

/* Scales source into a rectangle that lies within target. */
void rp_picture_paste(rp_picture *target, const rp_picture *source, int x, int y, int width,
                      int height);
bool rp_picture_save_png(const rp_picture *picture, const char *path, rp_error *error);

#endif
