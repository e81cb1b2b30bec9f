/* Veils are what is blended over the picture in bulk: marks and wisps. This plans them as quads,
 * since software OpenGL is slow at many instances of a small shape. */
#ifndef RP_RENDER_VEIL_PLAN_H
#define RP_RENDER_VEIL_PLAN_H

#include "render/frame.h"

/* shaders/mark.vert and wisp.vert say what these hold. */
typedef struct rp_veil_vertex {
    rp_vec3 position;
    float shape[4];
    rp_color color;
    float opacity;
    float extra[2];
} rp_veil_vertex;

typedef struct rp_veil_quad {
    rp_veil_vertex corners[4];
} rp_veil_quad;

/* A zeroed plan is empty and ready, and keeps its memory from one use to the next. */
typedef struct rp_veil_plan {
    rp_veil_quad *quads;
    int count, capacity;
    struct rp_seen_wisp *seen;
    int seen_count, seen_capacity;
} rp_veil_plan;

/* Adds what a camera's pass sees, and sets the pass's spans. */
void rp_veil_plan_add(rp_veil_plan *plan, const rp_scene *scene, rp_pass *pass);
void rp_veil_plan_free(rp_veil_plan *plan);

#endif
