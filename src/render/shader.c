#include "render/shader.h"

#include "rumpus/memory.h"

enum { LOG_SIZE = 400 };

static bool attach_stage(GLuint program, GLenum stage, const char *name, const rp_shader_desc *desc,
                         rp_error *error)
{
    const rp_embedded_file *file = rp_embedded_find(desc->files, name);
    const rp_embedded_file *common =
        desc->common ? rp_embedded_find(desc->files, desc->common) : NULL;
    if (!file || (desc->common && !common))
        return rp_fail(error, "%s: no such shader is built in", file ? desc->common : name);
    const char *parts[] = {"#version 330 core\n", desc->defines ? desc->defines : "",
                           common ? common->text : "", "\n#line 1\n", file->text};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, RP_COUNT(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled;
    char log[LOG_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); /* it goes with its program */
    return compiled || rp_fail(error, "%s: %s", name, log);
}

static bool link_stages(GLuint program, const rp_shader_desc *desc, rp_error *error)
{
    glLinkProgram(program);
    GLint linked;
    char log[LOG_SIZE] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || rp_fail(error, "%s with %s: %s", desc->vertex, desc->fragment, log);
}

GLuint rp_shader_build(const rp_shader_desc *desc, rp_error *error)
{
    GLuint program = glCreateProgram();
    if (attach_stage(program, GL_VERTEX_SHADER, desc->vertex, desc, error) &&
        attach_stage(program, GL_FRAGMENT_SHADER, desc->fragment, desc, error) &&
        link_stages(program, desc, error))
        return program;
    glDeleteProgram(program);
    return 0;
}
