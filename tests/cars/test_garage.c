/* What a garage adds to the scene for a car that a model dresses, in a real race. */
#include "base/clock.h"
#include "base/errand.h"
#include "cars/kit_car.h"
#include "games/racing/view/own/car.h"
#include "racing/race.h"
#include "render/renderer.h"
#include "render/scene_lists.h"

#include <stdio.h>

typedef struct showing {
    race *r;
    rp_setup setup;
    rp_stage stage;
    racing_garage *garage;
} showing;

static void start(showing *show, const char *car, const char *model)
{
    *show =
        (showing){.r = race_started((race_plan){"speedway", .players = 1, .seed = 1, .car = car})};
    show->setup = *show->r->match->setup;
    snprintf(show->setup.seats[0].model, sizeof show->setup.seats[0].model, "%s", model);
    show->stage = (rp_stage){&show->setup, show->r->world, show->r->match->physics, show->r->state,
                             .scene = rp_scene_create(NULL, &(rp_mood){.sun.elevation = 40})};
    show->garage = racing_garage_open(&show->stage);
}

static void finish(showing *show)
{
    racing_garage_close(show->garage);
    rp_scene_destroy(show->stage.scene);
    race_close(show->r);
}

/* Draws a frame. A model's wheel is scaled by its radius, which none of the rules' cars has. */
static int wheels_drawn(showing *show, rp_instance wheels[RACING_MOST_WHEELS])
{
    const rp_items *drawn = &show->stage.scene->drawn;
    rp_scene_begin_frame(show->stage.scene, 0);
    racing_garage_draw(show->garage, &show->stage);
    int count = 0;
    for (const rp_item *item = drawn->items; item < drawn->items + drawn->count; item++) {
        rp_vec3 scale = item->instance.scale;
        if (scale.y == scale.z && scale.y < 0.6f &&
            scale.y != show->r->world->entries[0].car.wheel_radius &&
            item->instance.pose.position.y < show->r->racers[0].vehicle.pose.position.y &&
            count < RACING_MOST_WHEELS)
            wheels[count++] = item->instance;
    }
    return count;
}

static rp_vec3 in_body(const showing *show, rp_quat rotation, rp_vec3 way)
{
    return rp_rotate(rp_quat_inverse(show->r->racers[0].vehicle.pose.rotation),
                     rp_rotate(rotation, way));
}

SCRATCH_TEST(six_wheels_sit_on_the_road_roll_forwards_and_only_the_front_two_steer)
{
    kit_car_write(home, "racing/Cars/Six Wheeler.OBJ",
                  (kit_car){.has_six_wheels = true, .scale = 100, .turn = rp_quat_yaw(RP_PI / 2)});
    showing show;
    start(&show, "muscle", "six_wheeler");
    race_run(show.r, 1);
    rp_vehicle *vehicle = &show.r->racers[0].vehicle;
    rp_instance before[RACING_MOST_WHEELS], after[RACING_MOST_WHEELS];
    assert_int_equal(wheels_drawn(&show, before), 6);
    for (int i = 0; i < 6; i++) {
        rp_hit road;
        rp_vec3 hub = before[i].pose.position,
                down = rp_rotate(vehicle->pose.rotation, rp_v3(0, -1, 0));
        assert_true(rp_physics_ray(show.stage.physics, hub, rp_add(hub, down), &road));
        assert_near(road.share, before[i].scale.y, 0.03);
    }

    for (int i = 0; i < RP_CORNER_COUNT; i++)
        vehicle->wheels[i].angle += 0.5f;
    wheels_drawn(&show, after);
    for (int i = 0; i < 6; i++) {
        rp_vec3 top = rp_rotate(rp_quat_inverse(before[i].pose.rotation),
                                rp_rotate(vehicle->pose.rotation, rp_v3(0, 1, 0)));
        assert_near(in_body(&show, after[i].pose.rotation, top).z, -rp_sin(0.5f), 0.01);
    }

    vehicle->steer = 0.3f;
    vehicle->wheels[RP_FRONT_LEFT].extension += 0.05f;
    wheels_drawn(&show, after);
    for (int i = 0; i < 6; i++)
        assert_near(in_body(&show, after[i].pose.rotation, rp_v3(i % 2 ? 1 : -1, 0, 0)).z,
                    i < 2 ? rp_sin(0.3f) : 0, 0.01);
    assert_near(before[0].pose.position.y - after[0].pose.position.y, 0.05, 0.01);
    assert_near(before[1].pose.position.y - after[1].pose.position.y, 0, 0.001);
    finish(&show);
}

SCRATCH_TEST(a_seat_gets_the_model_it_names_or_its_cars_and_a_name_is_never_a_path)
{
    kit_car_write(home, "cars/hatch.obj", (kit_car){0});
    kit_car_write(home, "cars/long.obj", (kit_car){.has_six_wheels = true});
    kit_car_write(home, "cars/sledge.obj", (kit_car){.lacks_wheels = true});
    kit_car_write(home, "secret.obj", (kit_car){0});
    static const struct {
        const char *car, *model;
        int wheels;
    } CASES[] = {{"hatch", "", 4},        {"hatch", "LONG", 6},       {"hatch", "unknown", 4},
                 {"ute", "", 0},          {"ute", "unknown", 0},      {"ute", "sledge", 0},
                 {"ute", "../secret", 0}, {"ute", "../secret.obj", 0}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        showing show;
        start(&show, CASES[i].car, CASES[i].model);
        assert_int_equal(wheels_drawn(&show, (rp_instance[RACING_MOST_WHEELS]){0}),
                         CASES[i].wheels);
        finish(&show);
    }
}

SCRATCH_TEST(it_fills_every_hull_without_being_squashed_and_its_cameras_see_over_its_bonnet)
{
    kit_car_write(home, "cars/kit.obj", (kit_car){0});
    rp_scene *scene = rp_scene_create(NULL, &(rp_mood){.sun.elevation = 40});
    racing_shelf shelf = {0};
    const racing_rules *rules = shipped_cars();
    for (const rp_car *car = rules->cars; car < rules->cars + rules->car_count; car++) {
        const racing_own_car *own =
            racing_shelf_take(&shelf, scene, (rp_vec2){10, 30}, &(rp_seat){.model = "kit"}, car);
        racing_fit fit;
        racing_fit_over(&fit, own, car);
        assert_near(fit.shape.length / car->length, 1, 0.05);
        assert_near(2 * own->half_width * fit.across / car->width, 1, 0.1);
        assert_near((racing_fit_wheel(&fit, 2).hub.z - racing_fit_wheel(&fit, 0).hub.z) /
                        rp_car_wheelbase(car),
                    1, 0.1);
        float longest = rp_max(rp_max(fit.across, fit.up), rp_max(fit.between, fit.beyond));
        assert_between(longest / rp_min(fit.across, fit.up), 1, 1.26);
        float bonnet = 0.88f / own->survey.unit * fit.up,
              windscreen = racing_fit_place(&fit, rp_v3(0, 0, -0.6f / own->survey.unit)).z;
        assert_true(fit.marks.bonnet.y > bonnet + 0.2f && fit.marks.bonnet.z < windscreen);
        assert_true(fit.marks.eyes.y > bonnet + 0.2f && fit.marks.eyes.z > windscreen);
    }
    racing_shelf_free(&shelf);
    rp_scene_destroy(scene);
}

SCRATCH_TEST(it_crumples_and_mends)
{
    kit_car_write(home, "cars/kit.obj", (kit_car){0});
    showing show;
    start(&show, "muscle", "kit");
    float tail = racing_garage_landmarks(show.garage, 0).exhaust.z;
    racing_crush *crush = &show.r->racers[0].harm.crushes[RACING_ZONE_TAIL];
    for (int is_hit = 1; is_hit >= 0; is_hit--) {
        *crush = is_hit ? (racing_crush){0.3f, {0.2f, 0, 2.5f}, {0, 0, -1}} : (racing_crush){0};
        assert_int_equal(wheels_drawn(&show, (rp_instance[RACING_MOST_WHEELS]){0}), 4);
        assert_int_equal(racing_garage_landmarks(show.garage, 0).exhaust.z < tail - 0.05f, is_hit);
    }
    finish(&show);
}

TEST(no_two_cars_of_a_full_field_have_one_paint)
{
    rp_setup setup = setup_of((race_plan){"speedway", .cpus = RP_MAX_SEATS});
    for (int a = 0; a < RP_MAX_SEATS; a++)
        for (int b = 0; b < a; b++)
            assert_int_not_equal(racing_paint_of(&setup.seats[a], a),
                                 racing_paint_of(&setup.seats[b], b));
}

SCRATCH_TEST(a_model_that_is_chosen_later_is_read_between_frames)
{
    kit_car_write(home, "cars/late.obj", (kit_car){0});
    kit_car_write(home, "cars/never.obj", (kit_car){0});
    rp_errands_allow_threads(true);
    showing show;
    rp_instance wheels[RACING_MOST_WHEELS];
    start(&show, "hatch", "");
    rp_seat *seat = &show.setup.seats[0];
    snprintf(seat->model, sizeof seat->model, "late");
    assert_int_equal(wheels_drawn(&show, wheels), 0);
    for (int frame = 0; frame < 6000 && wheels_drawn(&show, wheels) == 0; frame++)
        rp_sleep(0.01);
    assert_int_equal(wheels_drawn(&show, wheels), 4);
    snprintf(seat->model, sizeof seat->model, "never");
    assert_int_equal(wheels_drawn(&show, wheels), 0);
    finish(&show);

    start(&show, "hatch", "late"); /* but a race waits for it */
    assert_int_equal(wheels_drawn(&show, wheels), 4);
    finish(&show);
    rp_errands_allow_threads(false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(six_wheels_sit_on_the_road_roll_forwards_and_only_the_front_two_steer),
        scratch_test(a_seat_gets_the_model_it_names_or_its_cars_and_a_name_is_never_a_path),
        scratch_test(
            it_fills_every_hull_without_being_squashed_and_its_cameras_see_over_its_bonnet),
        scratch_test(it_crumples_and_mends),
        cmocka_unit_test(no_two_cars_of_a_full_field_have_one_paint),
        scratch_test(a_model_that_is_chosen_later_is_read_between_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
