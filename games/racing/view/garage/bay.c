#include "bay.h"

#include <string.h>

/* Metres within which each detail is drawn, by quality. */
static const struct ranges {
    float near, middle, wheels;
} RANGES[] = {[RP_QUALITY_LOW] = {10, 30, 7},
              [RP_QUALITY_MEDIUM] = {20, 70, 16},
              [RP_QUALITY_HIGH] = {45, 140, 35}};
/* A part's box is smaller than its car's, and so further off: it must last this much longer. */
static const float OVERLAP = 5;
static const float ABOARD = 0.01f, IN_CABIN = 0.3f;

static const float GLASS_CLEARNESS = 0.5f;
static const float OVER_FOLD = 0.25f;    /* m, for the bonnet's camera */
static const float WHEELS_FOLLOW = 0.8f; /* of the way that the metal round them is pushed */

rp_vec2 racing_wheel_ranges(const rp_scene *scene)
{
    const struct ranges *ranges = &RANGES[rp_scene_quality(scene)];
    return (rp_vec2){ranges->wheels, ranges->middle + OVERLAP};
}

/* Details are given from the coarsest, since each names the next. */
static void upload(racing_bay *car, rp_scene *scene, racing_detail detail,
                   const racing_model *model)
{
    const struct ranges *ranges = &RANGES[rp_scene_quality(scene)];
    unsigned hidden = RACING_CRACKS & ~racing_cracks_of(car->crushes);
    rp_drawable_desc desc = {0};
    if (detail != RACING_DETAIL_FAR)
        desc = (rp_drawable_desc){.range =
                                      detail == RACING_DETAIL_NEAR ? ranges->near : ranges->middle,
                                  .far = car->bodies[detail + 1]};
    if (detail == RACING_DETAIL_NEAR) {
        hidden |= RACING_PART_GLASS | RACING_PART_TRIM;
        racing_model_upload(model, scene, &car->trim,
                            (rp_drawable_desc){.range = IN_CABIN, .shadowless = true},
                            RACING_PART_TRIM, 0);
        racing_model_upload(
            model, scene, &car->glass,
            (rp_drawable_desc){.range = ranges->near + OVERLAP, .clearness = GLASS_CLEARNESS},
            RACING_PART_GLASS, 0);
    }
    racing_model_upload(model, scene, &car->bodies[detail], desc, 0,
                        hidden | (car->is_sprung ? RACING_PART_LID : 0));
    if (detail == RACING_DETAIL_NEAR && car->is_sprung)
        racing_model_upload(model, scene, &car->aboard,
                            (rp_drawable_desc){.range = ABOARD, .far = car->bodies[detail]}, 0,
                            hidden | RACING_PART_SPRUNG_LID);
}

/* After its body, for which it stands in. */
static void upload_cabin(racing_bay *car, rp_scene *scene, const racing_model *cabin)
{
    racing_model_upload(cabin, scene, &car->aboard,
                        (rp_drawable_desc){.range = ABOARD, .far = car->bodies[RACING_DETAIL_NEAR]},
                        0, RACING_PART_GLASS | RACING_PART_TRIM);
    racing_model_upload(cabin, scene, &car->trim,
                        (rp_drawable_desc){.range = ABOARD, .shadowless = true}, RACING_PART_TRIM,
                        0);
    racing_model_upload(
        cabin, scene, &car->screen,
        (rp_drawable_desc){.range = ABOARD, .far = car->glass, .clearness = GLASS_CLEARNESS},
        RACING_PART_GLASS, 0);
}

static racing_model model_of(const racing_bay *car, racing_detail detail, bool is_fine)
{
    return car->design.own ? racing_build_own_car(&car->design, &car->fit, detail, is_fine)
                           : racing_build_car(&car->design, &car->shape, detail, is_fine);
}

static racing_landmarks marks_when_new(const racing_bay *car)
{
    return car->design.own ? car->fit.marks : racing_landmarks_of(&car->shape);
}

void racing_bay_free(racing_bay *car)
{
    racing_model_free(&car->cabin);
    for (int detail = 0; detail < RACING_DETAILS; detail++)
        racing_model_free(&car->wholes[detail]);
}

/* As new. On software OpenGL a car has few panels until it needs more to crumple. */
void racing_bay_build(racing_bay *car, rp_scene *scene, racing_design design)
{
    racing_bay_free(car);
    racing_bay made = {.is_built = true,
                       design,
                       .shape = racing_body_shape_of(&design.car),
                       .glass = car->glass,
                       .trim = car->trim,
                       .aboard = car->aboard,
                       .screen = car->screen};
    memcpy(made.bodies, car->bodies, sizeof made.bodies);
    memcpy(made.model, car->model, sizeof made.model);
    *car = made;
    if (design.own) {
        racing_fit_over(&car->fit, design.own, &design.car);
        car->shape = car->fit.shape;
    }
    car->marks = marks_when_new(car);
    for (int detail = RACING_DETAIL_FAR; detail >= 0; detail--) {
        bool is_fine = detail == RACING_DETAIL_NEAR && rp_scene_quality(scene) != RP_QUALITY_LOW;
        racing_model model = model_of(car, detail, is_fine && !design.own);
        upload(car, scene, detail, &model);
        racing_model_free(&model);
    }
    if (design.own) {
        car->cabin = racing_build_own_cabin(&design, &car->fit);
        upload_cabin(car, scene, &car->cabin);
    }
}

/* Of its model's wheels, the one that stands for a corner. */
static int outermost_wheel(const racing_bay *car, rp_corner corner)
{
    int index = (int)corner;
    return corner <= RP_FRONT_RIGHT ? index
                                    : car->design.own->survey.wheel_count - RP_CORNER_COUNT + index;
}

/* Moves what is not skinned to the solid. */
static void follow(racing_bay *car, const racing_solid *solid)
{
    const racing_body_shape *shape = &car->shape;
    racing_landmarks *marks = &car->marks;
    *marks = marks_when_new(car);
    car->cabin_move =
        racing_crumple_move(solid, shape, rp_add(marks->eyes, rp_v3(0, -0.25f, -0.65f)));
    rp_vec3 *moving[] = {&marks->eyes, &marks->bonnet, &marks->engine, &marks->exhaust};
    for (int i = 0; i < RP_COUNT(moving); i++)
        *moving[i] = rp_add(*moving[i], racing_crumple_move(solid, shape, *moving[i]));
    marks->bonnet.y = rp_max(marks->bonnet.y, marks->engine.y + OVER_FOLD);
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_vec3 hub = rp_wheel_hub(&(rp_vehicle){0}, &car->design.car, corner);
        hub.y = shape->wheel_radius;
        if (car->design.own)
            hub = racing_fit_wheel(&car->fit, outermost_wheel(car, corner)).hub;
        car->hub_moves[corner] = rp_scale(rp_flat(racing_solid_move(solid, hub)), WHEELS_FOLLOW);
    }
}

void racing_bay_crumple(racing_bay *car, rp_scene *scene, const racing_crush crushes[RACING_ZONES])
{
    racing_solid solid;
    racing_solid_relax(&solid, &car->shape, crushes);
    if (solid.dent_count == 0)
        racing_bay_build(car, scene, car->design);
    memcpy(car->crushes, crushes, sizeof car->crushes);
    if (solid.dent_count == 0)
        return;
    car->is_sprung = solid.shock > 0 && !car->design.own;
    float kept;
    for (int detail = RACING_DETAIL_FAR; detail >= 0; detail--) {
        racing_model *whole = &car->wholes[detail];
        if (whole->face_count == 0)
            *whole = model_of(car, detail, detail == RACING_DETAIL_NEAR);
        racing_model wreck = racing_crumple(whole, &car->shape, &solid, &kept);
        upload(car, scene, detail, &wreck);
        racing_model_free(&wreck);
    }
    if (car->design.own) {
        racing_model wreck = racing_crumple(&car->cabin, &car->shape, &solid, &kept);
        upload_cabin(car, scene, &wreck);
        racing_model_free(&wreck);
    }
    follow(car, &solid);
}

bool racing_bay_shows(const racing_bay *car, const racing_crush crushes[RACING_ZONES])
{
    for (racing_zone zone = 0; zone < RACING_ZONES; zone++) {
        const racing_crush *shown = &car->crushes[zone], *crush = &crushes[zone];
        if (shown->depth != crush->depth || rp_distance(shown->at, crush->at) > 0 ||
            rp_distance(shown->way, crush->way) > 0)
            return false;
    }
    return true;
}
