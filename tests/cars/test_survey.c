/* Finding the wheels and the front of models that are made in many ways. */
#include "cars/kit_car.h"
#include "games/racing/view/own/car.h"

#include <unistd.h>

#define REAL_TRUCK TEST_SOURCE_DIR "/../shared/data/cars/truck_red.glb"
#define NAMED \
    .wheels = {"wheel-front-left", "wheel-front-right", "wheel-back-left", "wheel-back-right"}

/* The kit's wheels must be found where it has them, with it facing `way` along z. */
static racing_survey surveyed(kit_car car, float way, rp_arena *arena)
{
    racing_survey survey;
    rp_error error;
    if (!racing_survey_build(&survey, kit_car_build(car, arena), arena, &error))
        fail_msg("%s", error.message);
    float metres = survey.unit / (car.scale > 0 ? car.scale : 1);
    assert_int_equal(survey.wheel_count, car.has_six_wheels ? 6 : 4);
    for (int i = 0; i < survey.wheel_count; i++) {
        float z = i < 2                         ? KIT_FRONT_AXLE
                  : i >= survey.wheel_count - 2 ? KIT_REAR_AXLE
                                                : KIT_TWIN_AXLE;
        rp_vec3 hub = {i % 2 ? KIT_HALF_TRACK : -KIT_HALF_TRACK, KIT_RADIUS, z};
        assert_near(rp_distance(rp_scale(survey.wheels[i].hub, metres), hub), 0, 0.02);
        assert_near(survey.wheels[i].radius * metres, KIT_RADIUS, 0.015);
    }
    rp_quat both = rp_quat_mul(survey.turn, rp_quat_unit(car.turn));
    assert_near(rp_rotate(both, rp_v3(0, 1, 0)).y, 1, 1e-3);
    assert_near(rp_rotate(both, rp_v3(0, 0, -1)).z, way, 1e-3);
    assert_near(2 * survey.body.high.z * metres, KIT_LENGTH, 0.05);
    return survey;
}

static int triangles_of(const racing_survey *survey, int wheel, bool is_fixed)
{
    int count = 0;
    for (int i = 0; i < survey->model.mesh.index_count / 3; i++)
        count += survey->roles[i].wheel == wheel && survey->roles[i].is_fixed == is_fixed;
    return count;
}

SCRATCH_TEST(any_axis_facing_scale_and_place)
{
    static const rp_vec3 WAYS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                   {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    static const float SCALES[] = {0.001f, 1, 39.37f, 1000};
    for (int i = 0; i < 4 * RP_COUNT(WAYS); i++) {
        int way = i / 4;
        rp_quat turn =
            rp_quat_mul(rp_quat_between(rp_v3(0, 1, 0), WAYS[way]), rp_quat_yaw(i * RP_PI / 2));
        float scale = SCALES[(i + way) % RP_COUNT(SCALES)];
        rp_vec3 offset = rp_scale(rp_v3(20, -3, 7), scale);
        surveyed((kit_car){NAMED, .turn = turn, .scale = scale, .offset = offset}, -1,
                 &home->arena);
        assert_true(
            surveyed((kit_car){{0}, turn, scale, offset, .is_one_mesh = true}, -1, &home->arena)
                .is_front_guessed);
    }
    for (int degrees = 2; degrees < 360; degrees += 50)
        surveyed((kit_car){NAMED, .turn = rp_quat_axis(rp_unit(rp_v3(degrees % 3, 4, 0)),
                                                       degrees * RP_DEGREE)},
                 -1, &home->arena);
}

SCRATCH_TEST(names_in_any_scheme_tell_the_front_whatever_the_shape)
{
    static const char *const SCHEMES[][4] = {
        {"Wheel_FL", "Wheel_FR", "Wheel_RL", "Wheel_RR"},
        {"wheel_lf", "wheel_rf", "wheel_lr", "wheel_rr"},
        {"FrontLeftWheel", "FrontRightWheel", "BackLeftWheel", "BackRightWheel"},
        {"SM_Car_01_Wheel_fl", "SM_Car_01_Wheel_fr", "SM_Car_01_Wheel_rl", "SM_Car_01_Wheel_rr"},
        {"Tire.Ft.L", "Tire.Ft.R", "Tire.Bk.L", "Tire.Bk.R"},
        {"FLTyre", "FRTyre", "BLTyre", "BRTyre"},
        {"Rad_vorne_links", "Rad_vorne_rechts", "Rad_hinten_links", "Rad_hinten_rechts"},
    };
    for (int i = 0; i < RP_COUNT(SCHEMES); i++) {
        const char *const *names = SCHEMES[i];
        assert_false(surveyed((kit_car){.wheels = {names[0], names[1], names[2], names[3]}}, -1,
                              &home->arena)
                         .is_front_guessed);
        surveyed((kit_car){.wheels = {names[3], names[2], names[1], names[0]}}, 1, &home->arena);
    }
    assert_false(surveyed((kit_car){.has_lamps = true}, -1, &home->arena).is_front_guessed);
}

SCRATCH_TEST(a_rim_spins_with_its_tyre_but_a_calliper_does_not_and_spares_stay_on_the_body)
{
    racing_survey plain = surveyed((kit_car){NAMED}, -1, &home->arena);
    int tyre = triangles_of(&plain, 0, false), box = 12;
    for (int i = 0; i < 4; i++) {
        kit_car car = {.is_one_mesh = i % 2,
                       .has_six_wheels = i >= 2,
                       .has_rims = true,
                       .has_spares = true,
                       .has_axle_rods = true};
        racing_survey survey = surveyed(car, -1, &home->arena);
        for (int wheel = 0; wheel < survey.wheel_count; wheel++) {
            assert_int_equal(triangles_of(&survey, wheel, false), 2 * tyre + box);
            assert_int_equal(triangles_of(&survey, wheel, true), box);
        }
    }
}

SCRATCH_TEST(posed_wheels_are_straightened_a_floor_is_dropped_and_named_blocks_are_wheels)
{
    racing_survey survey = surveyed((kit_car){NAMED, .steer = 20 * RP_DEGREE}, -1, &home->arena);
    assert_near(survey.wheels[0].half_width, survey.wheels[3].half_width, 0.002);
    survey = surveyed((kit_car){NAMED, .has_floor = true}, -1, &home->arena);
    assert_int_equal(triangles_of(&survey, RACING_OF_FLOOR, false), 12);
    surveyed((kit_car){NAMED, .has_square_wheels = true}, -1, &home->arena);
}

SCRATCH_TEST(what_has_no_road_wheels_is_no_car)
{
    const kit_car cars[] = {{.lacks_wheels = true},
                            {.has_square_wheels = true},
                            {.lacks_wheels = true, .has_spares = true}};
    const char *const reasons[] = {"no wheels were found", "no wheels were found",
                                   "4 parts are named as a wheel, but"};
    for (int i = 0; i < RP_COUNT(cars); i++) {
        rp_error error;
        assert_false(racing_examine_car(kit_car_build(cars[i], &home->arena), NULL, &error));
        assert_contains(error.message, reasons[i]);
    }
}

SCRATCH_TEST(a_real_truck_is_found_with_its_names_and_without)
{
    if (access(REAL_TRUCK, R_OK) != 0)
        skip();
    const rp_assembly *truck = rp_assembly_build(REAL_TRUCK, NULL, &home->arena, NULL);
    assert_non_null(truck);
    for (int is_named = 1; is_named >= 0; is_named--) {
        for (int i = 0; i < truck->node_count && !is_named; i++)
            truck->nodes[i].name[0] = '\0';
        racing_survey survey;
        assert_true(racing_survey_build(&survey, truck, &home->arena, NULL));
        assert_int_equal(survey.wheel_count, 4);
        assert_near(
            rp_distance(rp_scale(survey.wheels[0].hub, survey.unit), rp_v3(-0.55f, 0.3f, -0.857f)),
            0, 0.005);
        assert_near(
            rp_distance(rp_scale(survey.wheels[3].hub, survey.unit), rp_v3(0.55f, 0.3f, 0.657f)), 0,
            0.005);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(any_axis_facing_scale_and_place),
        scratch_test(names_in_any_scheme_tell_the_front_whatever_the_shape),
        scratch_test(a_rim_spins_with_its_tyre_but_a_calliper_does_not_and_spares_stay_on_the_body),
        scratch_test(posed_wheels_are_straightened_a_floor_is_dropped_and_named_blocks_are_wheels),
        scratch_test(what_has_no_road_wheels_is_no_car),
        scratch_test(a_real_truck_is_found_with_its_names_and_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
