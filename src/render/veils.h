/* Draws the marks and wisps of a plan. */
#ifndef RP_RENDER_VEILS_H
#define RP_RENDER_VEILS_H

#include "render/programs.h"
#include "render/veil_plan.h"

typedef struct rp_veils {
    GLuint vertex_array, vertices, indices, wisp_texture;
    int indexed; /* quads that the indices reach */
} rp_veils;

rp_veils rp_veils_create(void);
void rp_veils_free(rp_veils *veils);

void rp_veils_upload(rp_veils *veils, const rp_veil_plan *plan);
void rp_veils_draw_marks(const rp_veils *veils, const rp_programs *programs, rp_quad_span span);
void rp_veils_draw_wisps(const rp_veils *veils, const rp_programs *programs, rp_quad_span span);

#endif
