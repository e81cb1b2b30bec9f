/* A car's measures. Its body is a box, which is cheap to collide. Tyres push on that as if its
 * middle were as low as a car's centre of mass: see forces.c. */
#include "kits/vehicle/parts.h"

static const float WHEELBASE = 0.66f;   /* of its length */
static const float WHEEL_INSET = 0.16f; /* m from its side to a wheel's middle */
static const float NOSE_HEAVY = 0.1f;   /* m that its mass is ahead of midway between the axles */
static const float CLEARANCE = 0.2f;    /* m under the box, at rest */
static const float BOX_TOP = 0.85f;     /* of its height: the roof is narrower than a box */
static const float BODY_FRICTION = 0.35f, BODY_BOUNCE = 0.15f;

rp_vec3 rp_car_half_size(const rp_car *car)
{
    return rp_scale(rp_v3(car->width, car->height * BOX_TOP - CLEARANCE, car->length), 0.5f);
}

float rp_car_ride_height(const rp_car *car)
{
    return CLEARANCE + rp_car_half_size(car).y;
}

float rp_car_wheelbase(const rp_car *car)
{
    return WHEELBASE * car->length;
}

float rp_car_sag(const rp_car *car)
{
    float rate = 2 * RP_PI * car->spring_frequency;
    return RP_GRAVITY / (rate * rate);
}

float rp_car_rest_load(const rp_car *car, rp_corner wheel)
{
    float bias = (rp_is_front(wheel) ? NOSE_HEAVY : -NOSE_HEAVY) / rp_car_wheelbase(car);
    return car->mass * RP_GRAVITY * (0.5f + bias) / 2;
}

rp_vec3 rp_car_mount(const rp_car *car, rp_corner wheel)
{
    float out = car->width / 2 - WHEEL_INSET, along = rp_car_wheelbase(car) / 2;
    return rp_v3(wheel % 2 ? out : -out,
                 car->wheel_radius + RP_FULL_DROOP - rp_car_sag(car) - rp_car_ride_height(car),
                 NOSE_HEAVY + (rp_is_front(wheel) ? -along : along));
}

rp_vec3 rp_wheel_hub(const rp_vehicle *vehicle, const rp_car *car, rp_corner wheel)
{
    return rp_sub(rp_car_mount(car, wheel), rp_v3(0, vehicle->wheels[wheel].extension, 0));
}

rp_pose rp_wheel_pose(const rp_vehicle *vehicle, const rp_car *car, rp_corner wheel)
{
    rp_quat steered = rp_quat_yaw(wheel <= RP_FRONT_RIGHT ? -vehicle->steer : 0);
    rp_quat rolled = rp_quat_axis(rp_v3(-1, 0, 0), vehicle->wheels[wheel].angle);
    return (rp_pose){rp_pose_apply(vehicle->pose, rp_wheel_hub(vehicle, car, wheel)),
                     rp_quat_mul(vehicle->pose.rotation, rp_quat_mul(steered, rolled))};
}

rp_body_desc rp_car_body(const rp_car *car, rp_pose ground)
{
    return (rp_body_desc){
        RP_BODY_FREE,
        .collider.half_size = rp_car_half_size(car),
        .pose = {rp_pose_apply(ground, rp_v3(0, rp_car_ride_height(car), 0)),
                 rp_quat_unit(ground.rotation)},
        .mass = car->mass,
        .friction = BODY_FRICTION,
        .bounce = BODY_BOUNCE,
    };
}
