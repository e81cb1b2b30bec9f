#include "render/programs.h"

#include "render/blocks.h"
#include "rumpus/memory.h"
#include <stdio.h>

extern const rp_embedded_file rp_shader_files[];

typedef struct recipe {
    const char *vertex, *fragment, *kind;
} recipe;

static const recipe RECIPES[RP_PROGRAM_COUNT] = {
    [RP_PROGRAM_FACETED] = {"surface.vert", "surface.frag", "FACETED"},
    [RP_PROGRAM_SMOOTH] = {"surface.vert", "surface.frag", "SMOOTH"},
    [RP_PROGRAM_GLOWING] = {"surface.vert", "surface.frag", "GLOWING"},
    [RP_PROGRAM_GLOSSY] = {"surface.vert", "surface.frag", "GLOSSY"},
    [RP_PROGRAM_MATT] = {"surface.vert", "surface.frag", "MATT"},
    [RP_PROGRAM_DEPTH] = {"surface.vert", "surface.frag", "DEPTH"},
    [RP_PROGRAM_BLOB] = {"blob.vert", "blob.frag", "BLOB"},
    [RP_PROGRAM_FOOTPRINT] = {"footprint.vert", "footprint.frag", "FOOTPRINT"},
    [RP_PROGRAM_GLOW] = {"glow.vert", "glow.frag", "GLOW"},
    [RP_PROGRAM_MARK] = {"mark.vert", "mark.frag", "MARK"},
    [RP_PROGRAM_WISP] = {"wisp.vert", "wisp.frag", "WISP"},
    [RP_PROGRAM_SKY] = {"sky.vert", "sky.frag", "SKY"},
    [RP_PROGRAM_SUN] = {"sun.vert", "sun.frag", "SUN"},
    [RP_PROGRAM_STARS] = {"stars.vert", "stars.frag", "STARS"},
};

static void bind_block(GLuint program, const char *name, GLuint binding)
{
    GLuint index = glGetUniformBlockIndex(program, name);
    if (index != GL_INVALID_INDEX)
        glUniformBlockBinding(program, index, binding);
}

static GLuint build(int program, bool textured, rp_preset preset, rp_error *error)
{
    bool skinned = program >= RP_PROGRAM_SKINNED && program < 2 * RP_PROGRAM_SKINNED;
    recipe parts = RECIPES[skinned ? program - RP_PROGRAM_SKINNED : program];
    char defines[256];
    snprintf(defines, sizeof defines,
             "#define %s\n#define SKINNED %d\n#define MAX_BONES %d\n#define MAX_SHADOW_MAPS %d\n"
             "#define NEAR_MAPS %d\n#define SHADOW_TAPS %d\n#define SHADOW_SIZE %d.0\n"
             "#define TEXTURED %d\n",
             parts.kind, skinned, RP_MAX_BONES, RP_MAX_SHADOW_MAPS, preset.near_maps,
             preset.shadow_taps, preset.shadow_size, textured);
    GLuint id = rp_shader_build(&(rp_shader_desc){.files = rp_shader_files,
                                                  .vertex = parts.vertex,
                                                  .fragment = parts.fragment,
                                                  .common = "common.glsl",
                                                  .defines = defines},
                                error);
    if (!id)
        return 0;
    bind_block(id, "Light", RP_BLOCK_LIGHT);
    bind_block(id, "View", RP_BLOCK_VIEW);
    bind_block(id, "Bones", RP_BLOCK_BONES);
    glUseProgram(id);
    glUniform1i(glGetUniformLocation(id, "shadow_texture"), RP_TEXTURE_SHADOWS);
    glUniform1i(glGetUniformLocation(id, "cloud_texture"), RP_TEXTURE_CLOUDS);
    glUniform1i(glGetUniformLocation(id, "wisp_texture"), RP_TEXTURE_WISP);
    glUniform1i(glGetUniformLocation(id, "paint_texture"), RP_TEXTURE_PAINT);
    glUseProgram(0);
    return id;
}

bool rp_programs_build(rp_programs *programs, rp_preset preset, rp_error *error)
{
    for (int program = 0; program < RP_PROGRAM_COUNT; program++) {
        programs->ids[program] = build(program, false, preset, error);
        if (!programs->ids[program])
            return false;
    }
    return true;
}

void rp_programs_add_textured(rp_programs *programs, int program, rp_preset preset)
{
    if (programs->textured[program])
        return;
    rp_error error;
    programs->textured[program] = build(program, true, preset, &error);
    if (programs->textured[program])
        return;
    rp_log("textures cannot be drawn: %s", error.message);
    programs->textured[program] = build(program, false, preset, NULL);
}

void rp_programs_free(rp_programs *programs)
{
    for (int program = 0; program < RP_COUNT(programs->textured); program++)
        glDeleteProgram(programs->textured[program]);
    for (int program = 0; program < RP_PROGRAM_COUNT; program++)
        glDeleteProgram(programs->ids[program]);
    *programs = (rp_programs){0};
}
