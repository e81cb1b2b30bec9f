/* Where pictures are drawn: the window itself, or a buffer that is multisampled, smaller, or both,
 * and is then copied into it. */
#ifndef RP_RENDER_CANVAS_H
#define RP_RENDER_CANVAS_H

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct rp_canvas_shape {
    int window_width, window_height;
    int width, height;
    int samples; /* 0: no multisampling */
} rp_canvas_shape;

typedef struct rp_canvas_buffer {
    GLuint framebuffer, color, depth;
} rp_canvas_buffer;

/* A zeroed canvas is ready. */
typedef struct rp_canvas {
    rp_canvas_shape asked;
    int width, height;         /* as asked, or the window's if the driver refused */
    rp_canvas_buffer drawn;    /* zeroed: the window */
    rp_canvas_buffer resolved; /* OpenGL cannot resolve samples and stretch in one step */
} rp_canvas;

/* Binds it, and clears it. */
void rp_canvas_begin(rp_canvas *canvas, rp_canvas_shape shape);
/* Leaves the picture in the window's back buffer, and that bound. */
void rp_canvas_finish(const rp_canvas *canvas);
void rp_canvas_free(rp_canvas *canvas);

#endif
