/* A car in one frame: its body, wheels, cockpit and lamps, and what it casts on the ground. */
#include "bay.h"

static const float DAY_LAMP = 0.5f, HEAD_LAMP = 6, NIGHT_TAIL_LAMP = 1.8f, BRAKE_LAMP = 8,
                   REVERSE_LAMP = 5;
static const float FOOTPRINT_DARKNESS = 0.75f, FOOTPRINT_REACH = 3; /* m under a car that flies */
static const rp_vec2 BEAM = {5, 9}, TAIL_GLOW = {1.7f, 1.1f};       /* m: half sizes on the road */
static const rp_color BEAM_COLOR = {1, 0.85f, 0.5f}, TAIL_GLOW_COLOR = {1, 0.05f, 0};

rp_pose racing_model_pose(const rp_car *car, rp_pose body)
{
    return (rp_pose){rp_pose_apply(body, rp_v3(0, -rp_car_ride_height(car), 0)), body.rotation};
}

/* Its shade and its lamps' light: on the plane of its tyres, or if they are not all down, on
 * whatever is below. */
static void draw_on_ground(const racing_bay *car, const rp_stage *stage, const rp_vehicle *vehicle,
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
    rp_quat turn = rp_quat_look(rp_square_to(nose, ground.normal), ground.normal);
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

static void draw_wheels(const racing_fittings *fittings, rp_scene *scene, const racing_bay *car,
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
            racing_wheels_draw(&fittings->wheels, scene, design, carriers[corner], stances[corner]);
    }
    for (int i = 0; design->own && i < design->own->survey.wheel_count; i++)
        racing_own_wheel_draw(&car->fit, i, &fittings->wheels, scene,
                              carriers[racing_own_corner_of(&car->fit, i)],
                              racing_own_stance_of(&car->fit, &design->car, stances, i));
}

void racing_bay_draw(const racing_bay *car, const racing_fittings *fittings, const rp_stage *stage,
                     int seat)
{
    const racing_state *state = stage->state;
    const racing_racer *racer = &state->racers[seat];
    const rp_vehicle *vehicle = &racer->vehicle;
    bool is_dark = rp_scene_is_dark(stage->scene);
    float power = racer->status == RACING_TOTALLED ? 0 : 1;
    const float lamps[RP_MAX_LAMPS] = {
        [RACING_LAMP_HEAD] = power * (is_dark ? HEAD_LAMP : DAY_LAMP),
        [RACING_LAMP_TAIL] = power * (vehicle->brake > 0.05f ? BRAKE_LAMP
                                      : is_dark              ? NIGHT_TAIL_LAMP
                                                             : DAY_LAMP),
        [RACING_LAMP_REVERSE] = power * (vehicle->gear == RP_REVERSE ? REVERSE_LAMP : 0),
    };
    rp_instance body = {.pose = racing_model_pose(&car->design.car, vehicle->pose)};
    bool is_dressed = car->design.own != NULL;
    rp_scene_draw_lit(stage->scene,
                      car->is_sprung || is_dressed ? car->aboard : car->bodies[RACING_DETAIL_NEAR],
                      &body, lamps);
    rp_scene_draw(stage->scene, is_dressed ? car->screen : car->glass, &body);
    rp_scene_draw(stage->scene, car->trim, &body);
    draw_wheels(fittings, stage->scene, car, vehicle);
    rp_pose cabin = {rp_pose_apply(body.pose, car->cabin_move), body.pose.rotation};
    racing_cockpit_draw(is_dressed ? &fittings->private_controls : &fittings->controls,
                        stage->scene, &car->design, &car->shape, cabin, vehicle);
    draw_on_ground(car, stage, vehicle, lamps);
}
