/* Each car against what its figures imply, worked out by hand. */
#include "pad.h"

static const float G = 9.8f, TOLERANCE = 0.1f;

/* Half the air's density, times the coefficient and the area: N for each (m/s)². */
static float air_drag(const rp_car *car)
{
    return 0.6f * car->drag * 0.85f * car->width * car->height;
}

/* It winds the steering on at 20 m/s, with its tyres kept at one temperature. The result is the
 * most that it holds for a second, in g. */
static float skidpad(pad *p, float tread, float carcass)
{
    float best = 0;
    for (int second = 0; second < 40 && fabsf(rp_vehicle_drift(&p->vehicle)) < 0.2f; second++) {
        float turned = 0;
        for (int tick = 0; tick < RP_TICK_RATE; tick++) {
            rp_vec3 before = p->vehicle.velocity;
            p->driving.steer += 0.008f * RP_TICK;
            for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
                p->vehicle.wheels[corner].tyre = rp_tyre_make(tread, carcass);
            pad_cruise(p, 20);
            pad_tick(p);
            turned += rp_length(rp_cross(rp_unit(before), p->vehicle.velocity));
        }
        best = rp_max(best, turned / G);
    }
    return best;
}

TEST(it_corners_at_its_grip)
{
    for (car_type type = 0; type < CAR_TYPES; type++) {
        pad p = pad_of(type, 20);
        float measured = skidpad(&p, 75, 60);
        print_message("%-9s corners at %.2f g of %.2f\n", p.car.name, measured, p.car.grip);
        assert_within(measured, p.car.grip, TOLERANCE);
        pad_close(&p);
    }
}

/* At 25 degrees they are 55 too cold, which costs 15%, and their pressure is 8% low, which costs
 * 0.3%. */
TEST(cold_tyres_corner_worse)
{
    pad warm = pad_of(SEDAN, 20), cold = pad_of(SEDAN, 20);
    assert_near(skidpad(&cold, 25, 25) / skidpad(&warm, 90, 50), 0.847f, 0.02f);
    pad_close(&warm);
    pad_close(&cold);
}

static float stopping_distance(pad *p, bool anti_lock)
{
    p->driving = (rp_driving){.brake = 1, .anti_lock = anti_lock};
    for (int tick = 0; pad_speed(p) > 0.05f; tick++) {
        assert_true(tick < 30 * RP_TICK_RATE);
        pad_tick(p);
    }
    assert_near(p->vehicle.pose.position.x, 0, 0.05f);
    return (float)p->travelled;
}

/* Tyres hold 1.25 times the grip along them, and 82% of that when they are locked. */
TEST(it_stops_from_100_km_h_in_the_distance_that_its_tyres_allow)
{
    const float speed = 100 / 3.6f;
    for (car_type type = 0; type < CAR_TYPES; type++) {
        for (int anti_lock = 0; anti_lock < 2; anti_lock++) {
            pad p = pad_of(type, speed);
            float slowing = 1.25f * p.car.grip * G * (anti_lock ? 1 : 0.82f);
            float expected = speed * speed / (2 * slowing);
            float measured = stopping_distance(&p, anti_lock);
            print_message("%-9s stops in %.1f m of %.1f, %s\n", p.car.name, measured, expected,
                          anti_lock ? "with anti-lock" : "locked");
            assert_within(measured, expected, TOLERANCE);
            pad_close(&p);
        }
    }
}

/* Near the limiter the engine has 80% to 100% of its torque, and 90% of that reaches the road. */
static float top_speed_of(const rp_car *car)
{
    float best = 0;
    for (int gear = 0; gear < car->gear_count; gear++) {
        float per_metre = car->gears[gear] * car->final_drive / car->wheel_radius;
        for (int percent = 66; percent <= 100; percent++) {
            float speed = percent / 100.0f * car->max_rpm * 2 * RP_PI / 60 / per_metre;
            float thrust = 0.9f * car->torque * (1 - 0.2f * (percent - 66) / 34) * per_metre;
            if (thrust > air_drag(car) * speed * speed + 0.012f * car->mass * G)
                best = rp_max(best, speed);
        }
    }
    return best;
}

TEST(its_top_speed_is_where_drag_meets_its_engine)
{
    for (car_type type = 0; type < CAR_TYPES; type++) {
        pad p = pad_of(type, 0);
        p.driving.throttle = 1;
        pad_run(&p, 80);
        float expected = top_speed_of(&p.car);
        print_message("%-9s reaches %.0f km/h of %.0f\n", p.car.name, pad_speed(&p) * 3.6f,
                      expected * 3.6f);
        assert_within(pad_speed(&p), expected, TOLERANCE);
        assert_near(rp_vehicle_drift(&p.vehicle), 0, 0.001f);
        pad_close(&p);
    }
}

TEST(each_ground_has_its_grip_and_its_drag)
{
    static const struct {
        rp_ground ground;
        float grip, locked, rolling;
    } GROUNDS[] = {
        {RP_GROUND_TARMAC, 1, 0.82f, 0.012f},     {RP_GROUND_CONCRETE, 0.95f, 0.82f, 0.011f},
        {RP_GROUND_GRAVEL, 0.62f, 0.964f, 0.04f}, {RP_GROUND_DIRT, 0.68f, 0.946f, 0.05f},
        {RP_GROUND_MUD, 0.45f, 0.982f, 0.15f},    {RP_GROUND_SNOW, 0.35f, 0.982f, 0.03f},
        {RP_GROUND_GRASS, 0.55f, 0.928f, 0.06f},  {RP_GROUND_ICE, 0.12f, 0.91f, 0.01f},
    };
    for (int i = 0; i < RP_COUNT(GROUNDS); i++) {
        pad braking = pad_of(SPORTS, 15), rolling = pad_of(SPORTS, 3);
        braking.ground = rolling.ground = GROUNDS[i].ground;
        float slowing = 1.25f * braking.car.grip * GROUNDS[i].grip * GROUNDS[i].locked * G;
        assert_within(stopping_distance(&braking, false), 15 * 15 / (2 * slowing), TOLERANCE);
        rolling.driving.clutch = true;
        pad_run(&rolling, 1);
        assert_within(3 - pad_speed(&rolling), GROUNDS[i].rolling * G, TOLERANCE);
        pad_close(&braking);
        pad_close(&rolling);
    }
}

TEST(a_slipstream_takes_away_drag_close_behind_a_car)
{
    pad leader = pad_of(MUSCLE, 60);
    const struct {
        rp_vec3 from_leader;
        float least, most;
    } PLACES[] = {{{0, 0, 7}, 1, 1}, {{0, 0, 25}, 0.3f, 0.6f}, {{0, 0, 45}, 0, 0},
                  {{3, 0, 7}, 0, 0}, {{0, 0, -7}, 0, 0},       {{0, 0, 0}, 0, 0}};
    for (int i = 0; i < RP_COUNT(PLACES); i++) {
        rp_vehicle follower = leader.vehicle;
        follower.pose.position = rp_add(follower.pose.position, PLACES[i].from_leader);
        assert_between(rp_slipstream(&follower, &leader.vehicle), PLACES[i].least, PLACES[i].most);
    }
    pad sheltered = pad_of(MUSCLE, 60);
    sheltered.driving.shelter = 1;
    pad_run(&leader, 0.5f);
    pad_run(&sheltered, 0.5f);
    float gain = 0.4f * air_drag(&leader.car) * 60 * 60 / leader.car.mass * 0.5f;
    assert_within(pad_speed(&sheltered) - pad_speed(&leader), gain, TOLERANCE);
    pad_close(&leader);
    pad_close(&sheltered);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_corners_at_its_grip),
        cmocka_unit_test(cold_tyres_corner_worse),
        cmocka_unit_test(it_stops_from_100_km_h_in_the_distance_that_its_tyres_allow),
        cmocka_unit_test(its_top_speed_is_where_drag_meets_its_engine),
        cmocka_unit_test(each_ground_has_its_grip_and_its_drag),
        cmocka_unit_test(a_slipstream_takes_away_drag_close_behind_a_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
