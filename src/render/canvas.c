#include "render/canvas.h"

#include "rumpus/maths.h"

static GLuint attach_buffer(const rp_canvas *canvas, GLenum attachment, GLenum format)
{
    GLint most_samples;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, rp_min_int(canvas->samples, most_samples),
                                     format, canvas->width, canvas->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void resize(rp_canvas *canvas, int width, int height)
{
    rp_canvas_free(canvas);
    canvas->width = width;
    canvas->height = height;
    if (canvas->samples == 0)
        return;
    glGenFramebuffers(1, &canvas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    canvas->color = attach_buffer(canvas, GL_COLOR_ATTACHMENT0, GL_RGB8);
    canvas->depth = attach_buffer(canvas, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    /* Jagged edges are better than no picture. */
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        rp_canvas_free(canvas);
}

void rp_canvas_begin(rp_canvas *canvas, int width, int height)
{
    if (width != canvas->width || height != canvas->height)
        resize(canvas, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void rp_canvas_finish(const rp_canvas *canvas)
{
    if (canvas->framebuffer) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas->framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, canvas->width, canvas->height, 0, 0, canvas->width, canvas->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, canvas->width, canvas->height);
}

void rp_canvas_free(rp_canvas *canvas)
{
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteRenderbuffers(2, (GLuint[]){canvas->color, canvas->depth});
    canvas->framebuffer = canvas->color = canvas->depth = 0;
}
