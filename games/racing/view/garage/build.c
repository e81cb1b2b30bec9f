#include "build.h"

#include <stdlib.h>

static const float LOW_LIGHT = 0.55f, SHADE_HEIGHT = 0.66f; /* the share at the ground; m */
static const float DUST = 0.35f, DUST_HEIGHT = 0.6f;        /* likewise, on a rally car */
static const uint32_t DUST_COLOR = 0x9c8462;
static const float FAR_WHEELS = 0.94f; /* of their size, so that the real ones hide them */

/* Bakes in the shade and the dirt that lie near the ground. */
static void weather(racing_model *model, bool is_dusty)
{
    rp_color dust = rp_hex(DUST_COLOR);
    for (int i = 0; i < model->point_count; i++) {
        racing_vertex *point = &model->points[i];
        float height = point->vertex.position.y;
        float dirt =
            is_dusty && point->coat.gloss > 0 ? DUST * rp_smoothstep(DUST_HEIGHT, 0.1f, height) : 0;
        point->vertex.color =
            rp_color_scale(rp_color_mix(point->vertex.color, dust, dirt),
                           rp_mix(LOW_LIGHT, 1, rp_smoothstep(0.1f, SHADE_HEIGHT, height)));
        point->coat.gloss = (uint8_t)(point->coat.gloss * (1 - dirt));
    }
}

racing_model racing_build_car(const racing_design *design, const racing_body_shape *shape,
                              racing_detail detail, bool is_fine)
{
    racing_model model = {0};
    racing_build build = {
        design,         shape, detail, is_fine, racing_palette_of(design->paint, design->seat),
        .model = &model};
    racing_build_shell(&build);
    racing_build_livery(&build);
    racing_build_lamps(&build);
    racing_build_kit(&build);
    weather(&model, design->kit == RACING_KIT_RALLY);
    if (detail == RACING_DETAIL_NEAR)
        racing_build_inside(&build);
    if (detail == RACING_DETAIL_FAR)
        racing_add_wheels(&model, design, detail, FAR_WHEELS);
    free(model.recent);
    model.recent = NULL;
    return model;
}
