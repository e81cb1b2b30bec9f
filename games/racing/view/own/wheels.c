/* A model's wheels stay in its arches, and follow the rules' four as closely as they can. */
#include "car.h"

rp_corner racing_own_corner_of(const racing_fit *fit, int index)
{
    const racing_survey *survey = &fit->own->survey;
    float along = (survey->wheels[index].hub.z - survey->wheels[0].hub.z) /
                  (survey->wheels[survey->wheel_count - 1].hub.z - survey->wheels[0].hub.z);
    const float steered = 0.4f; /* of the wheelbase */
    return (along < steered ? RP_FRONT_LEFT : RP_REAR_LEFT) + index % 2;
}

racing_stance racing_own_stance_of(const racing_fit *fit, const rp_car *car,
                                   const racing_stance corners[RP_CORNER_COUNT], int index)
{
    racing_found_wheel wheel = racing_fit_wheel(fit, index);
    racing_stance stance = corners[racing_own_corner_of(fit, index)];
    const racing_stance *front = &corners[RP_FRONT_LEFT + index % 2],
                        *rear = &corners[RP_REAR_LEFT + index % 2];
    /* The road runs straight between where those two touch it. Its tyre does not give, as theirs
     * do. */
    float along =
        (wheel.hub.z - front->tyre.position.z) / (rear->tyre.position.z - front->tyre.position.z);
    float road = rp_mix(front->tyre.position.y - car->wheel_radius * (1 - front->squash),
                        rear->tyre.position.y - car->wheel_radius * (1 - rear->squash), along);
    bool is_outermost = index < 2 || index >= fit->own->survey.wheel_count - 2;
    if (!is_outermost)
        stance.condition = RP_TYRE_INFLATED;
    wheel.hub.y = road + wheel.radius * (stance.condition == RP_TYRE_FLAT ? 1 - stance.squash : 1);
    stance.tyre.position = stance.rim.position = wheel.hub;
    return stance;
}

void racing_own_wheel_draw(const racing_fit *fit, int index, const racing_wheels *spares,
                           rp_scene *scene, rp_pose body, racing_stance stance)
{
    const racing_own_wheel *own = &fit->own->wheels[index];
    racing_found_wheel wheel = racing_fit_wheel(fit, index);
    rp_vec3 size = {wheel.radius * fit->across / fit->up, wheel.radius, wheel.radius};
    rp_instance spinning = {racing_pose_within(body, stance.rim), .scale = size};
    rp_instance fixed = {racing_pose_within(body, stance.tyre), .scale = size};
    if (stance.condition >= RP_TYRE_BARE_RIM) {
        spinning.scale.x = 2 * wheel.half_width;
        rp_scene_draw(scene, stance.condition == RP_TYRE_BARE_RIM ? spares->bare_rim : spares->stub,
                      &spinning);
        return;
    }
    if (own->spinning.id)
        rp_scene_draw(scene, own->spinning, &spinning);
    if (own->fixed.id)
        rp_scene_draw(scene, own->fixed, &fixed);
}

void racing_add_own_wheels(racing_model *model, const racing_fit *fit, float scale)
{
    for (int i = 0; i < fit->own->survey.wheel_count; i++) {
        racing_found_wheel wheel = racing_fit_wheel(fit, i);
        wheel.hub.y = wheel.radius *= scale;
        racing_model_append(
            model, &fit->own->wheels[i].coarse,
            (rp_pose){wheel.hub, rp_quat_yaw(i % 2 ? 0 : RP_PI)},
            rp_v3(wheel.radius * fit->across / fit->up, wheel.radius, wheel.radius));
    }
}
