#include "pad.h"

#include "base/fields.h"
#include "base/pack.h"
#include <stdlib.h>

TEST(a_parked_car_does_not_creep_on_the_steepest_banking_or_on_a_hill)
{
    const rp_quat tilts[] = {RP_NO_ROTATION, rp_quat_axis(rp_v3(0, 0, 1), 14 * RP_DEGREE),
                             rp_quat_axis(rp_v3(0, 0, 1), -30 * RP_DEGREE),
                             rp_quat_axis(rp_v3(1, 0, 0), 14 * RP_DEGREE)};
    for (car_type type = 0; type < CAR_TYPES; type++) {
        for (int i = 0; i < RP_COUNT(tilts); i++) {
            pad p = pad_with(car_of(type), 0, tilts[i]);
            p.driving.handbrake = true;
            pad_run(&p, 3);
            rp_vec3 parked = p.vehicle.pose.position;
            pad_run(&p, 30);
            assert_between(rp_distance(parked, p.vehicle.pose.position), 0, 0.001f);
            pad_close(&p);
        }
    }
}

TEST(it_rests_level_on_its_springs_by_the_kits_own_rays)
{
    pad p = pad_of(UTE, 0);
    p.casts_rays = true;
    pad_run(&p, 2);
    float loads = 0;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_vec3 hub = rp_pose_apply(p.vehicle.pose, rp_wheel_hub(&p.vehicle, &p.car, corner));
        assert_near(hub.y, 0.34f, 0.005f);
        assert_near(p.vehicle.wheels[corner].extension, 0.24f, 0.005f);
        loads += p.vehicle.wheels[corner].load;
    }
    assert_within(loads, 1750 * 9.8f, 0.01f);
    pad_close(&p);
}

TEST(at_300_km_h_it_straightens_out_after_a_twitch_of_the_wheel)
{
    for (car_type type = 0; type < CAR_TYPES; type++) {
        for (int throttle = 0; throttle < 2; throttle++) {
            pad p = pad_of(type, 300 / 3.6f);
            p.driving = (rp_driving){.steer = 0.03f, .throttle = throttle};
            pad_run(&p, 0.3f);
            assert_between(pad_yaw_rate(&p), 0.05f, 1);
            p.driving.steer = 0;
            pad_run(&p, 2);
            assert_near(pad_yaw_rate(&p), 0, 0.002f);
            assert_near(rp_vehicle_drift(&p.vehicle), 0, 0.002f);
            pad_close(&p);
        }
    }
}

static void drive_wildly(pad *p, rp_random *random)
{
    if (!rp_random_chance(random, 0.04f))
        return;
    p->driving.steer = rp_random_range(random, -1, 1);
    p->driving.throttle = rp_random_chance(random, 0.7f);
    p->driving.brake = rp_random_chance(random, 0.2f);
    p->driving.handbrake = rp_random_chance(random, 0.1f);
    p->driving.reverses = true;
}

TEST(no_tyre_ever_leaves_its_friction_circle)
{
    float fullest = 0;
    for (car_type type = 0; type < CAR_TYPES; type++) {
        rp_random random = rp_random_seeded(type, 0);
        pad p = pad_of(type, 30);
        for (int tick = 0; tick < 30 * RP_TICK_RATE; tick++) {
            drive_wildly(&p, &random);
            pad_tick(&p);
            for (const rp_wheel *w = p.vehicle.wheels; w < p.vehicle.wheels + RP_CORNER_COUNT;
                 w++) {
                float share = w->load / (p.car.mass * 9.8f / 4);
                float most = p.car.grip * w->load * rp_clamp(powf(0.85f, log2f(share)), 0.7f, 1.3f);
                float used = hypotf(w->force.x, w->force.y / 1.25f);
                assert_between(used, 0, most * 1.002f);
                fullest = most > 0 ? rp_max(fullest, used / most) : fullest;
            }
        }
        pad_close(&p);
    }
    assert_between(fullest, 0.97f, 1.002f);
}

TEST(locked_wheels_turn_less_than_rolling_ones)
{
    float rates[2];
    for (int brake = 0; brake < 2; brake++) {
        pad p = pad_of(SEDAN, 25);
        p.driving = (rp_driving){.steer = 0.25f, .brake = brake};
        pad_run(&p, 1);
        rates[brake] = p.vehicle.velocity.x;
        pad_close(&p);
    }
    assert_between(rates[1], 0, 0.5f * rates[0]);
}

TEST(the_handbrake_swings_the_tail_round)
{
    for (car_type type = 0; type < CAR_TYPES; type++) {
        for (int handbrake = 0; handbrake < 2; handbrake++) {
            pad p = pad_of(type, 18);
            p.driving = (rp_driving){.steer = 0.6f, .handbrake = handbrake};
            float widest = 0;
            for (int tick = 0; tick < 1.5f * RP_TICK_RATE; tick++) {
                pad_tick(&p);
                widest = rp_max(widest, -rp_vehicle_drift(&p.vehicle) / RP_DEGREE);
            }
            assert_between(widest, handbrake ? 45 : 0, handbrake ? 180 : 8);
            pad_close(&p);
        }
    }
}

/* A flick of the handbrake, and then the front wheels along the slide and the throttle to hold it.
 */
TEST(a_loose_rear_drive_car_holds_a_drift_on_the_throttle)
{
    const car_type types[] = {MUSCLE, SPORTS, UTE};
    const float wanted = 30 * RP_DEGREE;
    for (int i = 0; i < RP_COUNT(types); i++) {
        pad p = pad_of(types[i], 18);
        p.car.rear_grip = 0.86f;
        p.car.slide_grip = 0.72f;
        p.car.rear_spin_loss = 0.75f;
        p.driving = (rp_driving){.steer = 0.5f, .handbrake = true};
        pad_run(&p, 0.4f);
        for (int tick = 0; tick < 8 * RP_TICK_RATE; tick++) {
            float angle = -rp_vehicle_drift(&p.vehicle), short_by = wanted - angle;
            float turning = pad_yaw_rate(&p) - 0.6f;
            p.driving = (rp_driving){.steer = (-angle + 0.04f + 0.3f * short_by - 0.1f * turning) /
                                              (p.car.lock * RP_DEGREE),
                                     .throttle = 0.6f + 2 * short_by - 0.5f * turning};
            pad_tick(&p);
            if (tick > RP_TICK_RATE) {
                assert_between(angle / RP_DEGREE, 12, 50);
                assert_between(pad_speed(&p), 7, 30);
            }
        }
        pad_close(&p);
    }
}

TEST(brake_and_throttle_together_make_a_burnout_unless_all_wheels_are_driven)
{
    for (car_type type = 0; type < CAR_TYPES; type++) {
        pad p = pad_of(type, 0);
        p.driving = (rp_driving){.throttle = 1, .brake = 1};
        pad_run(&p, 4);
        assert_between(p.travelled, 0, 0.2f);
        for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
            const rp_wheel *wheel = &p.vehicle.wheels[corner];
            bool spins = p.car.drive == (corner < RP_REAR_LEFT ? RP_DRIVE_FRONT : RP_DRIVE_REAR);
            assert_between(wheel->sliding, spins ? 15 : 0, spins ? 30 : 0.01f);
            assert_between(wheel->tyre.tread, spins ? 120 : 60, spins ? 200 : 75);
        }
        pad_close(&p);
    }
}

TEST(only_the_driven_wheels_spin_and_traction_control_stops_them)
{
    for (car_type type = 0; type < CAR_TYPES; type++) {
        for (int control = 0; control < 2; control++) {
            pad p = pad_of(type, 0);
            p.ground = RP_GROUND_SNOW;
            p.driving = (rp_driving){.throttle = 1, .traction_control = control};
            pad_run(&p, 3);
            const rp_wheel *wheels = p.vehicle.wheels;
            assert_int_equal(wheels[RP_FRONT_LEFT].slip > 0.4f,
                             !control && p.car.drive != RP_DRIVE_REAR);
            assert_int_equal(wheels[RP_REAR_LEFT].slip > 0.4f,
                             !control && p.car.drive != RP_DRIVE_FRONT);
            assert_between(pad_speed(&p), 4, 16);
            pad_close(&p);
        }
    }
}

TEST(the_differential_drives_on_past_a_wheel_that_has_no_grip)
{
    pad p = pad_of(MUSCLE, 0);
    p.vehicle.wheels[RP_REAR_LEFT].tyre.bend = 1;
    p.driving.throttle = 0.6f;
    pad_run(&p, 2);
    const rp_wheel *wheels = p.vehicle.wheels;
    assert_between(wheels[RP_REAR_LEFT].spin / wheels[RP_REAR_RIGHT].spin, 1.05f, 1.45f);
    assert_between(pad_speed(&p), 7, 20);
    pad_close(&p);
}

TEST(the_automatic_shifts_at_its_revs_and_the_manual_when_it_is_told)
{
    pad p = pad_of(HATCH, 0);
    p.driving = (rp_driving){.throttle = 1, .traction_control = true};
    while (p.vehicle.gear < 4) {
        int gear = p.vehicle.gear;
        float revs = rp_vehicle_speed(&p.vehicle) / 0.34f * p.car.gears[gear - 1] * 3.6f * 60 /
                     (2 * RP_PI) / 7500;
        pad_tick(&p);
        assert_int_equal(p.vehicle.gear, gear + (revs > 0.88f));
    }
    p.driving = (rp_driving){.brake = 0.5f};
    pad_run(&p, 10);
    assert_int_equal(p.vehicle.gear, 1);

    p.driving = (rp_driving){.throttle = 1, .manual = true};
    pad_run(&p, 8);
    assert_int_equal(p.vehicle.gear, 1);
    assert_between(p.vehicle.rpm, 7350, 7550);
    float speed = pad_speed(&p);
    p.driving.shift = 1;
    pad_run(&p, 0.28f);
    assert_between(pad_speed(&p), speed - 0.3f, speed + 0.05f);
    pad_run(&p, 1);
    assert_between(pad_speed(&p), speed + 2, speed + 8);
    pad_close(&p);
}

TEST(the_brake_becomes_reverse_only_if_it_may)
{
    for (int reverses = 0; reverses < 2; reverses++) {
        pad p = pad_of(SEDAN, 5);
        p.driving = (rp_driving){.brake = 1, .reverses = reverses};
        pad_run(&p, 2);
        assert_between(rp_vehicle_speed(&p.vehicle), reverses ? -15 : -0.01f,
                       reverses ? -4 : 0.01f);
        p.driving = (rp_driving){.throttle = 1, .reverses = reverses};
        pad_run(&p, 3);
        assert_between(rp_vehicle_speed(&p.vehicle), 5, 30);
        pad_close(&p);
    }
}

TEST(a_leak_becomes_a_flat_and_then_a_bare_rim)
{
    pad p = pad_of(SEDAN, 15);
    rp_tyre *tyre = &p.vehicle.wheels[RP_REAR_LEFT].tyre;
    tyre->leak = 0.25f;
    pad_run(&p, 2.9f);
    assert_int_equal(tyre->condition, RP_TYRE_INFLATED);
    pad_run(&p, 0.2f);
    assert_int_equal(tyre->condition, RP_TYRE_FLAT);
    assert_near(rp_tyre_grip(tyre), 0.5f, 0);
    for (p.travelled = 0; tyre->condition == RP_TYRE_FLAT && p.travelled < 2000; pad_tick(&p))
        pad_cruise(&p, 15);
    assert_within(p.travelled, 1500, 0.01f);
    assert_near(rp_wheel_radius(&p.car, tyre), 0.72f * 0.34f, 1e-6f);
    pad_close(&p);
}

TEST(a_long_burnout_blows_the_tyres)
{
    pad p = pad_of(MUSCLE, 0);
    p.driving = (rp_driving){.throttle = 1, .brake = 1};
    pad_run(&p, 60);
    assert_int_equal(p.vehicle.wheels[RP_REAR_LEFT].tyre.condition, RP_TYRE_FLAT);
    assert_int_equal(p.vehicle.wheels[RP_FRONT_LEFT].tyre.condition, RP_TYRE_INFLATED);
    pad_close(&p);
}

TEST(a_bent_wheel_pulls_to_its_side)
{
    pad p = pad_of(SPORTS, 10);
    p.vehicle.wheels[RP_FRONT_LEFT].tyre.bend = 1;
    pad_run(&p, 2);
    assert_between(p.vehicle.pose.position.x, -6, -1);
    pad_close(&p);
}

TEST(a_dropped_wreck_comes_to_rest)
{
    for (rp_tyre_condition condition = 0; condition <= RP_TYRE_WHEEL_OFF; condition++) {
        pad p = pad_of(UTE, 0);
        p.vehicle.wheels[RP_FRONT_LEFT].tyre.condition = condition;
        p.driving.brake = 1;
        rp_body_state body = rp_body_get(p.physics, p.body);
        body.pose.position.y += 2;
        rp_body_set(p.physics, p.body, &body);
        pad_run(&p, 6);
        assert_between(pad_speed(&p), 0, 0.005f);
        assert_between(p.vehicle.pose.position.y, 0.6f, 0.85f);
        pad_close(&p);
    }
}

static rp_car extreme_car(rp_random *random)
{
    rp_car car = car_of(MUSCLE);
    car.drive = rp_random_below(random, 3);
    car.gear_count = rp_random_below(random, 7);
    for (int i = 0; i < rp_car_schema.field_count; i++) {
        const rp_field *field = &rp_car_schema.fields[i];
        if (field->type == RP_TYPE_FLOAT && rp_random_chance(random, 0.5f))
            rp_field_set_number(field, rp_field_write(field, &car, 0),
                                rp_random_chance(random, 0.5f) ? field->min : field->max);
    }
    return car;
}

TEST(any_car_that_a_file_allows_stands_still_and_stays_within_its_schema)
{
    assert_true(rp_schema_verify(&rp_car_schema, NULL) &&
                rp_schema_verify(&rp_vehicle_schema, NULL));
    uint8_t *packed = rp_alloc(rp_packed_capacity(&rp_vehicle_schema), 1);
    for (int seed = 0; seed < 100; seed++) {
        rp_random random = rp_random_seeded(seed, 1);
        pad p = pad_with(extreme_car(&random), 0, RP_NO_ROTATION);
        rp_body_speed_up(p.physics, p.body, rp_v3(0, -1, 0), rp_v3(0, 0, 0.3f));
        pad_run(&p, 5);
        assert_between(pad_speed(&p), 0, 0.02f);
        for (int tick = 0; tick < 600; tick++) {
            drive_wildly(&p, &random);
            pad_tick(&p);
            rp_bytes bytes = {packed, rp_pack(&rp_vehicle_schema, &p.vehicle, packed)};
            rp_error error;
            if (!rp_unpack(&rp_vehicle_schema, &bytes, &(rp_vehicle){0}, &error))
                fail_msg("seed %d, tick %d: %s", seed, tick, error.message);
            assert_between(p.vehicle.pose.position.y, 0, 10);
        }
        pad_close(&p);
    }
    free(packed);
}

TEST(it_repeats_exactly_from_its_state_and_its_body)
{
    rp_random random = rp_random_seeded(7, 0);
    pad first = pad_of(EXOTIC, 30), second = pad_of(EXOTIC, 0);
    for (int tick = 0; tick < 600; tick++) {
        if (tick == 200) {
            rp_body_state body = rp_body_get(first.physics, first.body);
            rp_body_set(second.physics, second.body, &body);
            second.vehicle = first.vehicle;
        }
        drive_wildly(&first, &random);
        second.driving = first.driving;
        pad_tick(&first);
        pad_tick(&second);
    }
    assert_int_equal(rp_schema_hash(&rp_vehicle_schema, &first.vehicle, 0),
                     rp_schema_hash(&rp_vehicle_schema, &second.vehicle, 0));
    pad_close(&first);
    pad_close(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_parked_car_does_not_creep_on_the_steepest_banking_or_on_a_hill),
        cmocka_unit_test(it_rests_level_on_its_springs_by_the_kits_own_rays),
        cmocka_unit_test(at_300_km_h_it_straightens_out_after_a_twitch_of_the_wheel),
        cmocka_unit_test(no_tyre_ever_leaves_its_friction_circle),
        cmocka_unit_test(locked_wheels_turn_less_than_rolling_ones),
        cmocka_unit_test(the_handbrake_swings_the_tail_round),
        cmocka_unit_test(a_loose_rear_drive_car_holds_a_drift_on_the_throttle),
        cmocka_unit_test(brake_and_throttle_together_make_a_burnout_unless_all_wheels_are_driven),
        cmocka_unit_test(only_the_driven_wheels_spin_and_traction_control_stops_them),
        cmocka_unit_test(the_differential_drives_on_past_a_wheel_that_has_no_grip),
        cmocka_unit_test(the_automatic_shifts_at_its_revs_and_the_manual_when_it_is_told),
        cmocka_unit_test(the_brake_becomes_reverse_only_if_it_may),
        cmocka_unit_test(a_leak_becomes_a_flat_and_then_a_bare_rim),
        cmocka_unit_test(a_long_burnout_blows_the_tyres),
        cmocka_unit_test(a_bent_wheel_pulls_to_its_side),
        cmocka_unit_test(a_dropped_wreck_comes_to_rest),
        cmocka_unit_test(any_car_that_a_file_allows_stands_still_and_stays_within_its_schema),
        cmocka_unit_test(it_repeats_exactly_from_its_state_and_its_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
