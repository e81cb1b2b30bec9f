/* The renderer's shader programs. */
#ifndef RP_RENDER_PROGRAMS_H
#define RP_RENDER_PROGRAMS_H

#include "render/presets.h"
#include "render/shader.h"

typedef enum rp_program {
    RP_PROGRAM_FACETED = RP_FINISH_FACETED,
    RP_PROGRAM_SMOOTH = RP_FINISH_SMOOTH,
    RP_PROGRAM_GLOWING = RP_FINISH_GLOWING,
    RP_PROGRAM_GLOSSY = RP_FINISH_GLOSSY,
    RP_PROGRAM_MATT = RP_FINISH_MATT,
    RP_PROGRAM_DEPTH,
    RP_PROGRAM_SKINNED, /* added to one of those above, it gives that one's skinned form */
    RP_PROGRAM_BLOB = 2 * RP_PROGRAM_SKINNED,
    RP_PROGRAM_FOOTPRINT,
    RP_PROGRAM_GLOW,
    RP_PROGRAM_MARK,
    RP_PROGRAM_WISP,
    RP_PROGRAM_SKY,
    RP_PROGRAM_SUN,
    RP_PROGRAM_STARS,
    RP_PROGRAM_COUNT,
} rp_program;

typedef struct rp_programs {
    GLuint ids[RP_PROGRAM_COUNT];
} rp_programs;

/* Fills zeroed programs, which must be freed even if it fails. */
bool rp_programs_build(rp_programs *programs, rp_preset preset, rp_error *error);
void rp_programs_free(rp_programs *programs);

#endif
