/* Cars against walls and each other: what the physics reports, and that nothing gets through. */
#include "pad.h"

static rp_body wall_at(rp_physics *physics, float z)
{
    return rp_body_add(physics, &(rp_body_desc){.collider.half_size = {500, 2, 0.3f},
                                                .pose.position = {0, 2, z - 0.3f},
                                                .friction = 0.25f,
                                                .bounce = 0.2f});
}

/* Over the next second. */
static rp_touch hardest_touch(pad *p, rp_body other)
{
    rp_touch hardest = {.closing = -1};
    for (int tick = 0; tick < RP_TICK_RATE; tick++) {
        pad_tick(p);
        int count;
        const rp_touch *touches = rp_physics_touches(p->physics, &count);
        for (int i = 0; i < count; i++)
            if (touches[i].bodies[1].id == other.id && touches[i].closing > hardest.closing)
                hardest = touches[i];
    }
    return hardest;
}

TEST(a_wall_is_met_at_the_cars_speed_however_fast_that_is)
{
    for (int speed = 5; speed <= 90; speed += 5) {
        pad p = pad_of(MUSCLE, speed);
        float wall_z = -p.car.length / 2 - 1 - speed / 37.0f;
        rp_touch touch = hardest_touch(&p, wall_at(p.physics, wall_z));
        assert_int_equal(touch.bodies[0].id, p.body.id);
        assert_within(touch.closing, speed, 0.05f);
        assert_near(touch.normal.z, 1, 0.01f);
        assert_near(touch.point.z, wall_z, 0.8f);
        assert_between(p.vehicle.pose.position.z, wall_z + 1, INFINITY);
        pad_close(&p);
    }
}

TEST(a_glancing_blow_is_mostly_a_scrape)
{
    const float speed = 40, angle = 5 * RP_DEGREE;
    pad p = pad_with(car_of(SEDAN), speed, rp_quat_yaw(RP_PI / 2 - angle));
    rp_touch touch = hardest_touch(&p, wall_at(p.physics, -2));
    assert_within(touch.closing, speed * sinf(angle), 0.05f);
    assert_within(touch.scraping, speed * cosf(angle), 0.05f);
    assert_between(pad_speed(&p), 35, speed);
    pad_close(&p);
}

TEST(a_car_on_its_wheels_touches_nothing)
{
    pad p = pad_of(HATCH, 30);
    p.driving = (rp_driving){.steer = 1, .brake = 1};
    assert_near(hardest_touch(&p, p.body).closing, -1, 0);
    pad_close(&p);
}

enum { CARS = 24, FENCES = 32 };
static const float PEN = 30; /* m from the middle to the fence */

static rp_physics *make_pen(void)
{
    rp_physics *physics = rp_physics_create(&(rp_physics_desc){0});
    rp_body_add(physics, &(rp_body_desc){.collider.half_size = {99, 5, 99}, .pose.position.y = -5});
    for (int i = 0; i < FENCES; i++) {
        float yaw = 2 * RP_PI * i / FENCES;
        rp_pose pose = {rp_scale(rp_heading(yaw), PEN + 0.4f), rp_quat_yaw(yaw)};
        rp_body_add(physics, &(rp_body_desc){.collider.half_size = {3.2f, 40, 0.4f}, .pose = pose});
    }
    return physics;
}

TEST(in_a_pile_up_no_car_leaves_the_pen_or_sinks_into_its_floor)
{
    rp_car cars[CAR_TYPES];
    for (car_type type = 0; type < CAR_TYPES; type++)
        cars[type] = car_of(type);
    for (int seed = 0; seed < 4; seed++) {
        rp_random random = rp_random_seeded(seed, 0);
        rp_physics *physics = make_pen();
        rp_vehicle vehicles[CARS];
        rp_driver drivers[CARS];
        for (int i = 0; i < CARS; i++) {
            const rp_car *car = &cars[rp_random_below(&random, CAR_TYPES)];
            float yaw = 2 * RP_PI * i / CARS, astray = rp_random_range(&random, -0.2f, 0.2f);
            rp_pose ground = {rp_scale(rp_heading(yaw), 6 - PEN), rp_quat_yaw(yaw + astray)};
            rp_body_desc body = rp_car_body(car, ground);
            vehicles[i] = rp_vehicle_make(car, ground);
            drivers[i] =
                (rp_driver){&vehicles[i], car, rp_body_add(physics, &body), {.throttle = 1}};
            rp_vehicle_place(&vehicles[i], car, physics, drivers[i].body, ground, 30);
        }
        float hardest = 0;
        for (int tick = 0; tick < 5 * RP_TICK_RATE; tick++) {
            rp_traffic_step(physics, &(rp_traffic){drivers, .count = CARS});
            int count;
            const rp_touch *touches = rp_physics_touches(physics, &count);
            for (int i = 0; i < count; i++)
                hardest = rp_max(hardest, touches[i].closing);
            for (int i = 0; i < CARS; i++) {
                assert_between(rp_length(rp_flat(vehicles[i].pose.position)), 0, PEN);
                assert_between(vehicles[i].pose.position.y, 0.25f, 15);
            }
        }
        assert_between(hardest, 8, 65);
        rp_physics_destroy(physics);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_is_met_at_the_cars_speed_however_fast_that_is),
        cmocka_unit_test(a_glancing_blow_is_mostly_a_scrape),
        cmocka_unit_test(a_car_on_its_wheels_touches_nothing),
        cmocka_unit_test(in_a_pile_up_no_car_leaves_the_pen_or_sinks_into_its_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
