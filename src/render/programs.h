/* The renderer's shader programs. */
#ifndef RP_RENDER_PROGRAMS_H
#define RP_RENDER_PROGRAMS_H

#include "render/presets.h"
#include "render/shader.h"

typedef enum rp_program_id {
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
} rp_program_id;

typedef struct rp_programs {
    GLuint ids[RP_PROGRAM_COUNT];
    GLuint textured[2 * RP_PROGRAM_SKINNED]; /* each is 0 until it is needed */
} rp_programs;

/* Fills zeroed programs, which must be freed even if it fails. */
bool rp_programs_build(rp_programs *programs, rp_preset preset, rp_error *error);
/* Builds the form of a surface's program that reads a texture, unless it is there. Most games never
 * need one, so they are not built at the start. */
void rp_programs_add_textured(rp_programs *programs, int program, rp_preset preset);
void rp_programs_free(rp_programs *programs);

#endif
