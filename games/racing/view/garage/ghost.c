/* A ghost is one mesh, wheels and all, so that none of it shows through the rest. */
#include "../own/car.h"

static const rp_color GHOST_COLOR = {0.3f, 1.1f, 2.2f};

static rp_color ghostly(rp_color paint)
{
    float brightness = rp_max(rp_max(paint.r, paint.g), paint.b),
          least = rp_min(rp_min(paint.r, paint.g), paint.b);
    return rp_color_mix(rp_color_scale(GHOST_COLOR, 0.04f + brightness), (rp_color){3, 3, 3},
                        least * least);
}

static racing_model model_with_wheels(const racing_design *design)
{
    racing_model model;
    if (design->own) {
        racing_fit fit;
        racing_fit_over(&fit, design->own, &design->car);
        model = racing_build_own_car(design, &fit, RACING_DETAIL_MIDDLE, false);
        racing_add_own_wheels(&model, &fit, 1);
    } else {
        racing_body_shape shape = racing_body_shape_of(&design->car);
        model = racing_build_car(design, &shape, RACING_DETAIL_MIDDLE, false);
        racing_add_wheels(&model, design, RACING_DETAIL_MIDDLE, 1);
    }
    return model;
}

racing_model racing_build_ghost(const racing_design *design)
{
    racing_model model = model_with_wheels(design);
    for (racing_vertex *point = model.points; point < model.points + model.point_count; point++)
        point->vertex.color = ghostly(point->vertex.color);
    return model;
}
