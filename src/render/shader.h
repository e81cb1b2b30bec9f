/* OpenGL programs made from embedded files. */
#ifndef RP_RENDER_SHADER_H
#define RP_RENDER_SHADER_H

#include "base/embedded.h"
#include "rumpus/error.h"
#include <epoxy/gl.h>
#include <string.h>

/* Each stage is the #version line, then `defines`, then `common`, then its own file. */
typedef struct rp_shader_desc {
    const rp_embedded_file *files;
    const char *vertex, *fragment; /* names in files */
    const char *common;            /* optional: a name in files */
    const char *defines;           /* optional: lines of source */
} rp_shader_desc;

/* A program for glUseProgram and glDeleteProgram, or 0 and the compiler's words in error. */
GLuint rp_shader_build(const rp_shader_desc *desc, rp_error *error);

/* OpenGL takes an offset into a buffer in the guise of a pointer. */
static inline const void *rp_buffer_offset(uintptr_t offset)
{
    const void *pointer;
    memcpy(&pointer, &offset, sizeof pointer);
    return pointer;
}

#endif
