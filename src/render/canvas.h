/* Where pictures are drawn: the window itself, or a multisampled buffer that is resolved into it.
 */
#ifndef RP_RENDER_CANVAS_H
#define RP_RENDER_CANVAS_H

#include <epoxy/gl.h>

/* Set samples in a zeroed canvas, and it is ready. */
typedef struct rp_canvas {
    int samples; /* 0: the window itself */
    int width, height;
    GLuint framebuffer, color, depth;
} rp_canvas;

/* Binds it, at the window's size, and clears it. */
void rp_canvas_begin(rp_canvas *canvas, int width, int height);
/* Leaves the picture in the window's back buffer, and that bound. */
void rp_canvas_finish(const rp_canvas *canvas);
void rp_canvas_free(rp_canvas *canvas);

#endif
