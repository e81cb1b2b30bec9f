#include "kits/vehicle/parts.h"

static const float WARM_TREAD = 75, WARM_CARCASS = 60; /* degrees Celsius */
static const float BEND_PULL = 0.1f;                   /* of its lock, towards a fully bent wheel */
static const float SLOWEST_DRIFT = 1;                  /* m/s: a slower car is going no way */

/* A wake, in metres behind a car's middle and to each side, and the m/s at which it is whole. */
static const float WAKE_STRONGEST = 7, WAKE_END = 40, WAKE_CORE = 0.8f, WAKE_EDGE = 2.5f;
static const float WAKE_SPEED = 25;

static void settle(rp_vehicle *vehicle, const rp_car *car, rp_pose ground, float speed)
{
    vehicle->pose = rp_car_body(car, ground).pose;
    vehicle->velocity = rp_rotate(vehicle->pose.rotation, rp_v3(0, 0, -speed));
    vehicle->steer = vehicle->throttle = vehicle->brake = 0;
    rp_gearbox_match_speed(vehicle, car, speed);
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_wheel *wheel = &vehicle->wheels[corner];
        float spin = speed / rp_wheel_radius(car, &wheel->tyre);
        *wheel =
            (rp_wheel){wheel->tyre, .is_down = true, .extension = RP_FULL_DROOP - rp_car_sag(car),
                       .spin = rp_clamp(spin, -RP_MOST_SPIN, RP_MOST_SPIN),
                       .load = rp_car_rest_load(car, corner)};
    }
}

rp_vehicle rp_vehicle_make(const rp_car *car, rp_pose ground)
{
    rp_vehicle vehicle = {.power = 1};
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        vehicle.wheels[corner].tyre = rp_tyre_make(WARM_TREAD, WARM_CARCASS);
    settle(&vehicle, car, ground, 0);
    return vehicle;
}

void rp_vehicle_place(rp_vehicle *vehicle, const rp_car *car, rp_physics *physics, rp_body body,
                      rp_pose ground, float speed)
{
    settle(vehicle, car, ground, speed);
    rp_body_set(physics, body, &(rp_body_state){vehicle->pose, .velocity = vehicle->velocity});
}

static rp_vec3 own_velocity(const rp_vehicle *vehicle)
{
    return rp_rotate(rp_quat_inverse(vehicle->pose.rotation), vehicle->velocity);
}

float rp_vehicle_speed(const rp_vehicle *vehicle)
{
    return -own_velocity(vehicle).z;
}

float rp_vehicle_drift(const rp_vehicle *vehicle)
{
    rp_vec3 own = rp_flat(own_velocity(vehicle));
    return rp_length(own) < SLOWEST_DRIFT ? 0 : rp_atan2(own.x, -own.z);
}

float rp_slipstream(const rp_vehicle *follower, const rp_vehicle *leader)
{
    rp_vec3 gap = rp_sub(leader->pose.position, follower->pose.position);
    if (rp_dot(gap, gap) > WAKE_END * WAKE_END)
        return 0;
    rp_vec3 way = rp_unit(leader->velocity);
    float behind = rp_dot(gap, way), aside = rp_length(rp_add_scaled(gap, way, -behind));
    if (aside >= WAKE_EDGE || behind <= 0)
        return 0;
    return rp_ramp(WAKE_END, WAKE_STRONGEST, behind) * rp_ramp(WAKE_EDGE, WAKE_CORE, aside) *
           rp_ramp(0, WAKE_SPEED, rp_length(leader->velocity));
}

static void take_controls(const rp_driver *driver)
{
    rp_vehicle *vehicle = driver->vehicle;
    float pull = BEND_PULL * (vehicle->wheels[RP_FRONT_RIGHT].tyre.bend -
                              vehicle->wheels[RP_FRONT_LEFT].tyre.bend);
    vehicle->steer = rp_clamp(driver->driving.steer + pull, -1, 1) * driver->car->lock * RP_DEGREE;
    rp_gearbox_step(vehicle, driver->car, &driver->driving);
}

static void follow_body(const rp_physics *physics, const rp_driver *driver)
{
    rp_vehicle *vehicle = driver->vehicle;
    rp_body_state body = rp_body_get(physics, driver->body);
    if (body.parked)
        return;
    vehicle->pose = body.pose;
    vehicle->velocity = body.velocity;
    for (rp_wheel *wheel = vehicle->wheels; wheel < vehicle->wheels + RP_CORNER_COUNT; wheel++) {
        wheel->angle = rp_wrap_angle(wheel->angle + wheel->spin * RP_TICK);
        rp_tyre_step(wheel, rp_length(body.velocity));
    }
}

void rp_traffic_step(rp_physics *physics, const rp_traffic *traffic)
{
    for (int i = 0; i < traffic->count; i++)
        take_controls(&traffic->drivers[i]);
    for (int sub_step = 0; sub_step < RP_SUB_STEPS; sub_step++) {
        rp_traffic_push(physics, traffic, RP_TICK / RP_SUB_STEPS);
        rp_physics_sub_step(physics, sub_step);
    }
    for (int i = 0; i < traffic->count; i++)
        follow_body(physics, &traffic->drivers[i]);
}
