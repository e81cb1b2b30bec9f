#include "pad.h"

#include "data/load.h"
#include <stdio.h>

static const float SLAB = 5; /* m from the plane down to its body's middle */

rp_car car_of(car_type type)
{
    static const char *const IDS[] = {"muscle", "sports", "exotic", "sedan", "hatch", "ute"};
    char path[4096];
    snprintf(path, sizeof path, "%s/games/racing/data/cars/%s.yaml", TEST_SOURCE_DIR, IDS[type]);
    rp_car car;
    rp_report report = {0};
    assert_true(rp_load_file(path, &rp_car_schema, &car, &report));
    assert_int_equal(report.count, 0);
    return car;
}

pad pad_with(rp_car car, float speed, rp_quat tilt)
{
    rp_pose ground = {.rotation = tilt};
    pad p = {rp_physics_create(&(rp_physics_desc){0}), car, .tilt = tilt};
    rp_body_add(p.physics, &(rp_body_desc){.collider.half_size = {9000, SLAB, 9000},
                                           .pose = {rp_rotate(tilt, rp_v3(0, -SLAB, 0)), tilt}});
    rp_body_desc body = rp_car_body(&car, ground);
    p.body = rp_body_add(p.physics, &body);
    p.vehicle = rp_vehicle_make(&car, ground);
    rp_vehicle_place(&p.vehicle, &car, p.physics, p.body, ground, speed);
    return p;
}

pad pad_of(car_type type, float speed)
{
    return pad_with(car_of(type), speed, RP_NO_ROTATION);
}

void pad_close(pad *p)
{
    rp_physics_destroy(p->physics);
}

static bool find_plane(void *context, int driver, rp_corner wheel, rp_vec3 from, rp_vec3 to,
                       rp_footing *footing)
{
    (void)driver;
    (void)wheel;
    const pad *p = context;
    rp_vec3 up = rp_rotate(p->tilt, rp_v3(0, 1, 0));
    float above = rp_dot(from, up), below = rp_dot(to, up);
    if (above < 0 || below >= 0)
        return false;
    *footing = (rp_footing){above / (above - below), up, p->ground};
    return true;
}

void pad_tick(pad *p)
{
    rp_driver driver = {&p->vehicle, &p->car, p->body, p->driving};
    rp_traffic_step(p->physics, &(rp_traffic){&driver, 1, p->casts_rays ? NULL : find_plane, p});
    p->driving.shift = 0;
    p->travelled += pad_speed(p) * RP_TICK;
}

void pad_run(pad *p, float seconds)
{
    for (long tick = 0; tick < lroundf(seconds * RP_TICK_RATE); tick++)
        pad_tick(p);
}

float pad_speed(const pad *p)
{
    return rp_length(p->vehicle.velocity);
}

float pad_yaw_rate(const pad *p)
{
    return -rp_body_get(p->physics, p->body).spin.y;
}

void pad_cruise(pad *p, float speed)
{
    p->driving.throttle = rp_clamp(0.3f * (speed - pad_speed(p)), 0, 1);
}
