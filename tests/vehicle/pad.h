/* One of the shipped cars on an endless plane, through the real physics. */
#ifndef TEST_VEHICLE_PAD_H
#define TEST_VEHICLE_PAD_H

#include "rumpus/vehicle.h"
#include "support/test.h"

typedef enum car_type { MUSCLE, SPORTS, EXOTIC, SEDAN, HATCH, UTE, CAR_TYPES } car_type;

typedef struct pad {
    rp_physics *physics;
    rp_car car;
    rp_body body;
    rp_vehicle vehicle;
    rp_driving driving; /* held until it is changed */
    rp_ground ground;
    rp_quat tilt;
    bool casts_rays;  /* at the plane's body, in place of knowing where it is */
    double travelled; /* m */
} pad;

rp_car car_of(car_type type);
/* It starts at the origin, facing -z. The plane leans by `tilt` about that. */
pad pad_with(rp_car car, float speed, rp_quat tilt);
pad pad_of(car_type type, float speed);
void pad_close(pad *p);

void pad_tick(pad *p);
void pad_run(pad *p, float seconds);
float pad_speed(const pad *p);    /* m/s, any way */
float pad_yaw_rate(const pad *p); /* rad/s, to the right */
/* Works the throttle towards a speed. */
void pad_cruise(pad *p, float speed);

#define assert_within(value, expected, share) assert_near(value, expected, (share) * (expected))

#endif
