/* The broadcast: cameras stand beside the track, and each pans and zooms after the car in turn. */
#include "show.h"

static const float LOOK_AHEAD = 0.8f; /* s: more of a shot shows the car coming than going */
static const float LEAST_SHOT = 2, LEAST_PEN_SHOT = 6; /* s */
static const float FRAME = 4.2f, PEN_FRAME = 8;        /* m, from the picture's middle to its top */
static const float FRAME_GROWTH = 0.025f;              /* m for each metre of distance */
static const float NARROWEST = 6 * RP_DEGREE, WIDEST = 55 * RP_DEGREE;
static const float LEAD = 0.03f; /* s: it leaves room in front of the car */
static const float AIM_RATE = 3; /* per second */

static bool is_hidden(const racing_take *take, rp_vec3 vantage)
{
    rp_hit hit;
    rp_vec3 roof = rp_add(take->racer->vehicle.pose.position, rp_v3(0, take->car->height, 0));
    return rp_physics_ray(take->stage->physics, vantage, roof, &hit);
}

static void choose_vantage(const racing_take *take)
{
    const racing_show *show = take->stage->own;
    racing_rig *rig = take->rig;
    bool is_pen = take->world->event == RACING_DERBY;
    float ahead = is_pen ? 0 : LOOK_AHEAD * rp_vehicle_speed(&take->racer->vehicle);
    rp_vec3 next = racing_scenery_vantage(
        show->scenery, racing_wrap(take->world->course, take->racer->spot.along + ahead));
    rig->held += take->stage->seconds;
    bool is_due = rig->held > (is_pen ? LEAST_PEN_SHOT : LEAST_SHOT) &&
                  rp_distance(next, rig->vantage) > 0 &&
                  (!is_hidden(take, next) || is_hidden(take, rig->vantage));
    if (is_due || !rig->is_placed) {
        rig->vantage = next;
        rig->held = 0;
    }
}

rp_camera racing_film_tv(const racing_take *take)
{
    racing_rig *rig = take->rig;
    const rp_vehicle *vehicle = &take->racer->vehicle;
    choose_vantage(take);
    rig->aim = rp_lerp(rig->aim, rp_scale(rp_flat(vehicle->velocity), LEAD),
                       racing_take_ease(take, AIM_RATE));
    rp_vec3 target = rp_add(vehicle->pose.position, rig->aim);
    float distance = rp_distance(rig->vantage, target);
    float frame =
        (take->world->event == RACING_DERBY ? PEN_FRAME : FRAME) + FRAME_GROWTH * distance;
    return (rp_camera){rig->vantage, target,
                       .field_of_view = rp_clamp(2 * rp_atan2(frame, distance), NARROWEST, WIDEST)};
}
