/* Sun shadows: layers of one depth texture. The first holds all the scenery, and is drawn only when
 * that changes. The others follow a camera, and hold what moves as well. */
#ifndef RP_RENDER_SHADOWS_H
#define RP_RENDER_SHADOWS_H

#include "render/frame.h"
#include "render/presets.h"

typedef struct rp_shadows {
    GLuint texture, framebuffers[RP_MAX_SHADOW_MAPS];
    int size, layer_count;
    const rp_scene *land_scene; /* whose scenery the first layer holds */
    rp_shadow_fit land;
} rp_shadows;

rp_shadows rp_shadows_create(rp_preset preset);
void rp_shadows_free(rp_shadows *shadows);

/* Adds a pass for the land's map, if that is out of date. */
void rp_shadows_plan_land(rp_shadows *shadows, rp_frame *frame, rp_scene *scene);
/* Adds the passes that must come before a viewport's, and tells it where its maps lie. */
void rp_shadows_plan_view(const rp_shadows *shadows, rp_frame *frame, const rp_scene *scene,
                          rp_pass *picture);

/* Binds and clears a layer. */
void rp_shadows_begin_layer(const rp_shadows *shadows, int layer);

#endif
