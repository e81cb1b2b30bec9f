#include "../own/car.h"
#include "crumple.h"

#include <stdlib.h>
#include <string.h>

enum { CRUMPLES_A_FRAME = 1 };
static const float SEEK = 0.5f; /* s: when the clock jumps by more, every car crumples at once */

/* Metres within which each detail is drawn, by quality. */
static const struct ranges {
    float near, middle, wheels;
} RANGES[] = {[RP_QUALITY_LOW] = {10, 30, 7},
              [RP_QUALITY_MEDIUM] = {20, 70, 16},
              [RP_QUALITY_HIGH] = {45, 140, 35}};
/* A part's box is smaller than its car's, and so further off: it must last this much longer. */
static const float OVERLAP = 5;
static const float ABOARD = 0.01f, IN_CABIN = 0.3f;

static const float GLASS_CLEARNESS = 0.5f, GHOST_CLEARNESS = 0.5f;
static const float DAY_LAMP = 0.5f, HEAD_LAMP = 6, NIGHT_TAIL_LAMP = 1.8f, BRAKE_LAMP = 8,
                   REVERSE_LAMP = 5;
static const float FOOTPRINT_DARKNESS = 0.75f, FOOTPRINT_REACH = 3; /* m under a car that flies */
static const rp_vec2 BEAM = {5, 9}, TAIL_GLOW = {1.7f, 1.1f};       /* m: half sizes on the road */
static const rp_color BEAM_COLOR = {1, 0.85f, 0.5f}, TAIL_GLOW_COLOR = {1, 0.05f, 0};
static const float OVER_FOLD = 0.25f;    /* m, for the bonnet's camera */
static const float WHEELS_FOLLOW = 0.8f; /* of the way that the metal round them is pushed */

/* One seat's car. */
typedef struct bay {
    bool is_built;
    racing_design design;
    racing_fit fit;                               /* if a model dresses it */
    char model[sizeof(((rp_seat *)NULL)->model)]; /* that its seat named */
    racing_body_shape shape;
    rp_drawable bodies[RACING_DETAILS], glass, trim;
    bool is_sprung;     /* its bonnet may stand up, and would blind its driver... */
    rp_drawable aboard; /* ...so a camera within its box is shown this, with the bonnet down */
    rp_drawable screen; /* a model's cabin is what is seen aboard, and this is its glass */
    racing_model wholes[RACING_DETAILS], cabin; /* kept from its first dent on */
    racing_crush crushes[RACING_ZONES];         /* that it shows */
    racing_landmarks marks;                     /* in the model's axes, as it is now */
    rp_vec3 hub_moves[RP_CORNER_COUNT], cabin_move;
} bay;

struct racing_garage {
    bay bays[RP_MAX_SEATS];
    racing_wheels wheels;
    racing_shelf shelf;
    int models_seen; /* that the shelf had when the cars were last seated */
    racing_cockpit controls, private_controls;
    racing_design ghost_design;
    rp_drawable ghost;
    int next_to_crumple;
    bool has_drawn;
    float clock; /* when it last did */
};

static rp_vec2 wheel_ranges(const rp_scene *scene)
{
    const struct ranges *ranges = &RANGES[rp_scene_quality(scene)];
    return (rp_vec2){ranges->wheels, ranges->middle + OVERLAP};
}

static racing_design design_of(racing_garage *garage, rp_scene *scene, const void *any_world,
                               const rp_seat *who, int seat)
{
    const racing_world *world = any_world;
    const racing_entry *entry = &world->entries[seat];
    rp_vec2 wheels = wheel_ranges(scene);
    return (racing_design){entry->car, entry->kit, racing_paint_of(who, seat), seat,
                           racing_shelf_take(&garage->shelf, scene, wheels, who, &entry->car)};
}

static bool looks_alike(const racing_design *a, const racing_design *b)
{
    return a->kit == b->kit && a->paint == b->paint && a->seat == b->seat && a->own == b->own &&
           strcmp(a->car.id, b->car.id) == 0;
}

/* Details are given from the coarsest, since each names the next. */
static void upload(bay *car, rp_scene *scene, racing_detail detail, const racing_model *model)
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
static void upload_cabin(bay *car, rp_scene *scene, const racing_model *cabin)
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

static racing_model model_of(const bay *car, racing_detail detail, bool is_fine)
{
    return car->design.own ? racing_build_own_car(&car->design, &car->fit, detail, is_fine)
                           : racing_build_car(&car->design, &car->shape, detail, is_fine);
}

static racing_landmarks marks_when_new(const bay *car)
{
    return car->design.own ? car->fit.marks : racing_landmarks_of(&car->shape);
}

static void free_wholes(bay *car)
{
    racing_model_free(&car->cabin);
    for (int detail = 0; detail < RACING_DETAILS; detail++)
        racing_model_free(&car->wholes[detail]);
}

/* As new. On software OpenGL a car has few panels until it needs more to crumple. */
static void build(bay *car, rp_scene *scene, racing_design design)
{
    free_wholes(car);
    bay made = {.is_built = true,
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
static int outermost_wheel(const bay *car, rp_corner corner)
{
    int index = (int)corner;
    return corner <= RP_FRONT_RIGHT ? index
                                    : car->design.own->survey.wheel_count - RP_CORNER_COUNT + index;
}

/* Moves what is not skinned to the solid. */
static void follow(bay *car, const racing_solid *solid)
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

static void crumple(bay *car, rp_scene *scene, const racing_crush crushes[RACING_ZONES])
{
    racing_solid solid;
    racing_solid_relax(&solid, &car->shape, crushes);
    if (solid.dent_count == 0)
        build(car, scene, car->design);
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

static bool shows(const bay *car, const racing_crush crushes[RACING_ZONES])
{
    for (racing_zone zone = 0; zone < RACING_ZONES; zone++) {
        const racing_crush *shown = &car->crushes[zone], *crush = &crushes[zone];
        if (shown->depth != crush->depth || rp_distance(shown->at, crush->at) > 0 ||
            rp_distance(shown->way, crush->way) > 0)
            return false;
    }
    return true;
}

/* In a pile-up the cars take turns. */
static void crumple_some(racing_garage *garage, const rp_stage *stage)
{
    const racing_state *state = stage->state;
    int count = stage->setup->seat_count, first = garage->next_to_crumple;
    bool has_jumped = !garage->has_drawn || fabsf(stage->clock - garage->clock) > SEEK;
    garage->has_drawn = true;
    garage->clock = stage->clock;
    for (int i = 0, done = 0; i < count && (has_jumped || done < CRUMPLES_A_FRAME); i++) {
        int seat = (first + i) % count;
        if (shows(&garage->bays[seat], state->racers[seat].harm.crushes))
            continue;
        crumple(&garage->bays[seat], stage->scene, state->racers[seat].harm.crushes);
        garage->next_to_crumple = seat + 1;
        done++;
    }
}

racing_garage *racing_garage_open(const rp_stage *stage)
{
    racing_garage *garage = rp_alloc(1, sizeof *garage);
    rp_vec2 ranges = wheel_ranges(stage->scene);
    garage->wheels = racing_wheels_upload(stage->scene, ranges.x, ranges.y);
    garage->controls = racing_cockpit_upload(stage->scene, false);
    garage->private_controls = racing_cockpit_upload(stage->scene, true);
    garage->shelf.waits = !rp_stage_is_lined_up(stage); /* a race starts with its cars dressed */
    racing_garage_reseat(garage, stage);
    garage->shelf.waits = false;
    return garage;
}

void racing_garage_close(racing_garage *garage)
{
    if (!garage)
        return;
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        free_wholes(&garage->bays[seat]);
    racing_shelf_free(&garage->shelf);
    free(garage);
}

static void seat_car(racing_garage *garage, const rp_stage *stage, int seat)
{
    bay *car = &garage->bays[seat];
    const rp_seat *who = &stage->setup->seats[seat];
    racing_design design = design_of(garage, stage->scene, stage->world, who, seat);
    if (!car->is_built || !looks_alike(&car->design, &design))
        build(car, stage->scene, design);
    car->design = design; /* an event may have tuned it */
    memcpy(car->model, who->model, sizeof car->model);
}

void racing_garage_reseat(racing_garage *garage, const rp_stage *stage)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        seat_car(garage, stage, seat);
}

/* Takes the model's axes to the world's. */
static rp_pose model_pose(const rp_car *car, rp_pose body)
{
    return (rp_pose){rp_pose_apply(body, rp_v3(0, -rp_car_ride_height(car), 0)), body.rotation};
}

/* Its shade and its lamps' light: on the plane of its tyres, or if they are not all down, on
 * whatever is below. */
static void draw_on_ground(const bay *car, const rp_stage *stage, const rp_vehicle *vehicle,
                           const float lamps[RP_MAX_LAMPS])
{
    rp_vec3 feet[RP_CORNER_COUNT], middle = {0};
    bool is_down = true;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_vec3 hub = rp_wheel_hub(vehicle, &car->design.car, corner);
        hub.y -= rp_wheel_radius(&car->design.car, &vehicle->wheels[corner].tyre);
        feet[corner] = rp_pose_apply(vehicle->pose, hub);
        middle = rp_add_scaled(middle, feet[corner], 1.0f / RP_CORNER_COUNT);
        is_down = is_down && vehicle->wheels[corner].is_down;
    }
    rp_hit ground = {.point = middle,
                     .normal = rp_unit(rp_cross(rp_sub(feet[RP_FRONT_RIGHT], feet[RP_REAR_LEFT]),
                                                rp_sub(feet[RP_FRONT_LEFT], feet[RP_REAR_RIGHT])))};
    rp_vec3 from = vehicle->pose.position;
    if (!is_down &&
        !rp_physics_ray(stage->physics, from, rp_raised(from, -FOOTPRINT_REACH), &ground))
        return;
    rp_vec3 nose = rp_rotate(vehicle->pose.rotation, rp_v3(0, 0, -1));
    rp_quat turn = rp_quat_look(rp_add_scaled(nose, ground.normal, -rp_dot(nose, ground.normal)),
                                ground.normal);
    const racing_body_shape *shape = &car->shape;
    rp_scene_draw_footprint(
        stage->scene, (rp_pose){ground.point, turn},
        rp_v3(shape->half_width + 0.08f, 0.4f * shape->height, 0.44f * shape->length),
        FOOTPRINT_DARKNESS * rp_smoothstep(1, 0.25f, ground.share));
    if (lamps[RACING_LAMP_HEAD] <= DAY_LAMP || ground.share > 0.4f)
        return;
    float end = shape->length / 2;
    rp_pose level = {ground.point, turn};
    rp_scene_draw_glow(stage->scene,
                       (rp_pose){rp_pose_apply(level, rp_v3(0, 0, -end - 0.85f * BEAM.y)), turn},
                       BEAM, BEAM_COLOR);
    rp_scene_draw_glow(
        stage->scene, (rp_pose){rp_pose_apply(level, rp_v3(0, 0, end)), turn}, TAIL_GLOW,
        rp_color_scale(TAIL_GLOW_COLOR, sqrtf(lamps[RACING_LAMP_TAIL] / BRAKE_LAMP)));
}

static void draw_wheels(const racing_garage *garage, rp_scene *scene, const bay *car,
                        const rp_vehicle *vehicle)
{
    const racing_design *design = &car->design;
    racing_stance stances[RP_CORNER_COUNT];
    rp_pose carriers[RP_CORNER_COUNT];
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        stances[corner] = racing_stance_of(vehicle, &design->car, corner);
        carriers[corner] =
            (rp_pose){rp_pose_apply(vehicle->pose, car->hub_moves[corner]), vehicle->pose.rotation};
        if (!design->own)
            racing_wheels_draw(&garage->wheels, scene, design, carriers[corner], stances[corner]);
    }
    for (int i = 0; design->own && i < design->own->survey.wheel_count; i++)
        racing_own_wheel_draw(&car->fit, i, &garage->wheels, scene,
                              carriers[racing_own_corner_of(&car->fit, i)],
                              racing_own_stance_of(&car->fit, &design->car, stances, i));
}

static void draw_car(const racing_garage *garage, const rp_stage *stage, int seat)
{
    const racing_state *state = stage->state;
    const racing_racer *racer = &state->racers[seat];
    const rp_vehicle *vehicle = &racer->vehicle;
    const bay *car = &garage->bays[seat];
    bool is_dark = rp_scene_is_dark(stage->scene);
    float power = racer->status == RACING_TOTALLED ? 0 : 1;
    const float lamps[RP_MAX_LAMPS] = {
        [RACING_LAMP_HEAD] = power * (is_dark ? HEAD_LAMP : DAY_LAMP),
        [RACING_LAMP_TAIL] = power * (vehicle->brake > 0.05f ? BRAKE_LAMP
                                      : is_dark              ? NIGHT_TAIL_LAMP
                                                             : DAY_LAMP),
        [RACING_LAMP_REVERSE] = power * (vehicle->gear == RP_REVERSE ? REVERSE_LAMP : 0),
    };
    rp_instance body = {.pose = model_pose(&car->design.car, vehicle->pose)};
    bool is_dressed = car->design.own != NULL;
    rp_scene_draw_lit(stage->scene,
                      car->is_sprung || is_dressed ? car->aboard : car->bodies[RACING_DETAIL_NEAR],
                      &body, lamps);
    rp_scene_draw(stage->scene, is_dressed ? car->screen : car->glass, &body);
    rp_scene_draw(stage->scene, car->trim, &body);
    draw_wheels(garage, stage->scene, car, vehicle);
    rp_pose cabin = {rp_pose_apply(body.pose, car->cabin_move), body.pose.rotation};
    racing_cockpit_draw(is_dressed ? &garage->private_controls : &garage->controls, stage->scene,
                        &car->design, &car->shape, cabin, vehicle);
    draw_on_ground(car, stage, vehicle, lamps);
}

static void draw_ghost(racing_garage *garage, const rp_stage *stage)
{
    const rp_ghost *ghost = stage->ghost;
    const racing_state *state = ghost->state;
    racing_design design = design_of(garage, stage->scene, ghost->world, &ghost->who, ghost->seat);
    if (!garage->ghost.id || !looks_alike(&design, &garage->ghost_design)) {
        racing_model model = racing_build_ghost(&design);
        racing_model_upload(&model, stage->scene, &garage->ghost,
                            (rp_drawable_desc){.clearness = GHOST_CLEARNESS}, 0, 0);
        racing_model_free(&model);
        garage->ghost_design = design;
    }
    rp_scene_draw(
        stage->scene, garage->ghost,
        &(rp_instance){.pose = model_pose(&design.car, state->racers[ghost->seat].vehicle.pose)});
}

void racing_garage_draw(racing_garage *garage, const rp_stage *stage)
{
    int models = racing_shelf_update(&garage->shelf, stage->scene, wheel_ranges(stage->scene));
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (models != garage->models_seen ||
            strcmp(garage->bays[seat].model, stage->setup->seats[seat].model) != 0)
            seat_car(garage, stage, seat);
    garage->models_seen = models;
    crumple_some(garage, stage);
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        draw_car(garage, stage, seat);
    if (stage->ghost)
        draw_ghost(garage, stage);
}

void racing_garage_draw_wheel(const racing_garage *garage, rp_scene *scene, int seat, rp_pose pose)
{
    const racing_design *design = &garage->bays[seat].design;
    rp_drawable own = design->own ? design->own->wheels[RP_FRONT_RIGHT].spinning : (rp_drawable){0};
    float radius = design->car.wheel_radius; /* that it rolls on */
    if (own.id)
        rp_scene_draw(scene, own, &(rp_instance){pose, .scale = {radius, radius, radius}});
    else
        racing_wheels_draw(&garage->wheels, scene, design, pose, (racing_stance){0});
}

racing_landmarks racing_garage_landmarks(const racing_garage *garage, int seat)
{
    racing_landmarks marks = garage->bays[seat].marks;
    rp_vec3 *all[] = {&marks.eyes, &marks.bonnet, &marks.sill, &marks.engine, &marks.exhaust};
    for (int i = 0; i < RP_COUNT(all); i++)
        all[i]->y -= garage->bays[seat].shape.ride_height;
    return marks;
}
