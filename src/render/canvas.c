#include "render/canvas.h"

#include "rumpus/maths.h"
#include <string.h>

static GLuint attach(rp_canvas_shape shape, GLenum attachment, GLenum format)
{
    GLint most_samples;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, rp_min_int(shape.samples, most_samples),
                                     format, shape.width, shape.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static bool make_buffer(rp_canvas_buffer *buffer, rp_canvas_shape shape, bool with_depth)
{
    glGenFramebuffers(1, &buffer->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, buffer->framebuffer);
    buffer->color = attach(shape, GL_COLOR_ATTACHMENT0, GL_RGB8);
    if (with_depth)
        buffer->depth = attach(shape, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static void free_buffer(rp_canvas_buffer *buffer)
{
    glDeleteFramebuffers(1, &buffer->framebuffer);
    glDeleteRenderbuffers(2, (GLuint[]){buffer->color, buffer->depth});
    *buffer = (rp_canvas_buffer){0};
}

static void reshape(rp_canvas *canvas, rp_canvas_shape shape)
{
    rp_canvas_free(canvas);
    *canvas = (rp_canvas){.asked = shape, .width = shape.width, .height = shape.height};
    bool stretched = shape.width != shape.window_width || shape.height != shape.window_height;
    bool made = (!stretched && shape.samples == 0) || make_buffer(&canvas->drawn, shape, true);
    if (made && stretched && shape.samples > 0) {
        shape.samples = 0;
        made = make_buffer(&canvas->resolved, shape, false);
    }
    if (!made) { /* jagged edges are better than no picture */
        rp_canvas_free(canvas);
        canvas->width = shape.window_width;
        canvas->height = shape.window_height;
    }
}

void rp_canvas_begin(rp_canvas *canvas, rp_canvas_shape shape)
{
    if (memcmp(&shape, &canvas->asked, sizeof shape) != 0)
        reshape(canvas, shape);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->drawn.framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void copy(const rp_canvas *canvas, GLuint from, GLuint to, int width, int height)
{
    bool stretched = width != canvas->width || height != canvas->height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, canvas->width, canvas->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                      stretched ? GL_LINEAR : GL_NEAREST);
}

void rp_canvas_finish(const rp_canvas *canvas)
{
    int width = canvas->asked.window_width, height = canvas->asked.window_height;
    GLuint drawn = canvas->drawn.framebuffer, resolved = canvas->resolved.framebuffer;
    if (resolved)
        copy(canvas, drawn, resolved, canvas->width, canvas->height);
    if (drawn)
        copy(canvas, resolved ? resolved : drawn, 0, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
}

void rp_canvas_free(rp_canvas *canvas)
{
    free_buffer(&canvas->drawn);
    free_buffer(&canvas->resolved);
}
