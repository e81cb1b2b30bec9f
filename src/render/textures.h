/* A scene's images in the GPU's memory. Drawables with equal images share one. */
#ifndef RP_RENDER_TEXTURES_H
#define RP_RENDER_TEXTURES_H

#include "rumpus/image.h"
#include <epoxy/gl.h>

/* Zeroed, it is empty. */
typedef struct rp_textures {
    struct rp_shared_texture *items;
    int count, capacity;
} rp_textures;

GLuint rp_textures_take(rp_textures *textures, const rp_image *image); /* 0 for NULL */
void rp_textures_release(rp_textures *textures, GLuint texture);       /* accepts 0 */
void rp_textures_free(rp_textures *textures);

#endif
