/* The cars of a real race, drawn on their own at the low preset. */
#include "games/racing/view/garage/garage.h"
#include "racing/race.h"
#include "render/studio.h"

#include <rumpus/memory.h>

enum { PICTURE_BYTES = 3 * STUDIO_SIZE * STUDIO_SIZE };

typedef struct showing {
    studio *set;
    race *r;
    rp_setup setup;
    rp_stage stage;
    racing_garage *garage;
} showing;

typedef struct snapshot {
    uint8_t bytes[PICTURE_BYTES];
} snapshot;

static void open_garage(showing *show, rp_mood mood)
{
    racing_garage_close(show->garage);
    studio_scene(show->set, RP_QUALITY_LOW, mood);
    show->setup = *show->r->match->setup;
    show->stage = (rp_stage){&show->setup, show->r->world, show->r->match->physics, show->r->state,
                             .scene = show->set->scene};
    show->garage = racing_garage_open(&show->stage);
}

static void start(showing *show, studio *set, int cars)
{
    *show =
        (showing){set, .r = race_started((race_plan){"speedway", .cpus = cars, .level = RP_HARD,
                                                     .seed = 1, .damage = RACING_DAMAGE_NORMAL})};
    open_garage(show, studio_mood());
}

static void finish(showing *show)
{
    racing_garage_close(show->garage);
    race_close(show->r);
}

/* Draws a frame, from a place in a car's own axes. */
static snapshot look(showing *show, int seat, rp_vec3 from)
{
    rp_pose body = show->r->racers[seat].vehicle.pose;
    rp_scene_begin_frame(show->set->scene, 0);
    racing_garage_draw(show->garage, &show->stage);
    studio_shoot(show->set, rp_pose_apply(body, from), body.position);
    snapshot seen;
    memcpy(seen.bytes, show->set->picture.pixels, PICTURE_BYTES);
    return seen;
}

static const rp_vec3 BEHIND = {-0.6f, 0.9f, 5}, AHEAD = {0.6f, 0.9f, -5};

static int changed_pixels(const snapshot *a, const snapshot *b)
{
    int count = 0;
    for (int i = 0; i < PICTURE_BYTES; i += 3)
        count += memcmp(&a->bytes[i], &b->bytes[i], 3) != 0;
    return count;
}

static int change_from(showing *show, const snapshot *before, rp_vec3 from)
{
    snapshot now = look(show, 0, from);
    return changed_pixels(before, &now);
}

static void crush_tail(racing_racer *racer, float depth)
{
    racer->harm.crushes[RACING_ZONE_TAIL] = (racing_crush){depth, {0.2f, 0, 2.5f}, {0, 0, -1}};
}

STUDIO_TEST(a_wreck_follows_from_the_state_alone_and_mends)
{
    showing show;
    start(&show, set, 1);
    snapshot whole = look(&show, 0, BEHIND);
    crush_tail(show.r->racers, 0.1f);
    look(&show, 0, BEHIND);
    crush_tail(show.r->racers, 0.3f);
    snapshot wreck = look(&show, 0, BEHIND);
    assert_between(changed_pixels(&whole, &wreck), 800, 4000);

    open_garage(&show, studio_mood()); /* as for one who joins late */
    assert_int_equal(change_from(&show, &wreck, BEHIND), 0);
    memset(show.r->racers[0].harm.crushes, 0, sizeof show.r->racers[0].harm.crushes);
    assert_int_equal(change_from(&show, &whole, BEHIND), 0);
    finish(&show);
}

static int crumpled_cars(const showing *show, const float *tails)
{
    int count = 0;
    for (int seat = 0; seat < show->setup.seat_count; seat++)
        count += racing_garage_landmarks(show->garage, seat).exhaust.z < tails[seat] - 0.02f;
    return count;
}

STUDIO_TEST(cars_crumple_one_a_frame_but_all_at_once_after_a_seek)
{
    enum { CARS = 5 };
    showing show;
    start(&show, set, CARS);
    look(&show, 0, BEHIND);
    float tails[CARS];
    for (int seat = 0; seat < CARS; seat++) {
        tails[seat] = racing_garage_landmarks(show.garage, seat).exhaust.z;
        crush_tail(&show.r->racers[seat], 0.3f);
    }
    for (int frame = 1; frame <= 2; frame++) {
        look(&show, 0, BEHIND);
        assert_int_equal(crumpled_cars(&show, tails), frame);
    }
    show.stage.clock += 10;
    look(&show, 0, BEHIND);
    assert_int_equal(crumpled_cars(&show, tails), CARS);
    finish(&show);
}

STUDIO_TEST(lamps_answer_the_brake_the_gearbox_and_the_dark)
{
    showing show;
    start(&show, set, 1);
    rp_vehicle *vehicle = &show.r->racers[0].vehicle;
    vehicle->brake = 0;
    snapshot tail = look(&show, 0, BEHIND);
    vehicle->brake = 1;
    assert_between(change_from(&show, &tail, BEHIND), 40, 400);
    vehicle->brake = 0;
    vehicle->gear = RP_REVERSE;
    assert_between(change_from(&show, &tail, BEHIND), 4, 100);

    rp_mood night = studio_mood();
    night.sky.zenith = night.sky.horizon = (rp_color){0.01f, 0.01f, 0.03f};
    night.sun.intensity = 0;
    open_garage(&show, night);
    snapshot nose = look(&show, 0, AHEAD);
    int bright = 0;
    for (int i = 0; i < PICTURE_BYTES; i += 3)
        bright += nose.bytes[i] > 235;
    assert_between(bright, 20, 400);
    finish(&show);
}

STUDIO_TEST(the_start_menu_repaints_a_car_and_a_ghost_is_drawn)
{
    showing show;
    start(&show, set, 1);
    snapshot first = look(&show, 0, BEHIND);
    show.setup.seats[0].look.top++;
    racing_garage_reseat(show.garage, &show.stage);
    assert_between(change_from(&show, &first, BEHIND), 400, 4000);

    show.setup.seat_count = 0;
    snapshot empty = look(&show, 0, BEHIND);
    rp_ghost ghost = {show.r->state, 0, show.setup.seats[0], .world = show.r->world};
    show.stage.ghost = &ghost;
    assert_between(change_from(&show, &empty, BEHIND), 1000, 4000);
    finish(&show);
}

STUDIO_TEST(a_lost_wheel_leaves_its_car_and_can_be_drawn_alone)
{
    const rp_vec3 side = {-4, 0, 0};
    showing show;
    start(&show, set, 1);
    snapshot before = look(&show, 0, side);
    for (rp_tyre_condition worse = RP_TYRE_FLAT; worse <= RP_TYRE_WHEEL_OFF; worse++) {
        show.r->racers[0].vehicle.wheels[RP_REAR_LEFT].tyre.condition = worse;
        snapshot now = look(&show, 0, side);
        assert_between(changed_pixels(&before, &now), 10, 500);
        before = now;
    }
    rp_scene_begin_frame(set->scene, 0);
    racing_garage_draw_wheel(show.garage, set->scene, 0, (rp_pose){.position.y = 9});
    studio_shoot(set, rp_v3(2, 9, 0), rp_v3(0, 9, 0));
    int tyre = STUDIO_MIDDLE - 13, sky = STUDIO_MIDDLE - 20;
    assert_true(studio_brightness(set, STUDIO_MIDDLE, tyre) <
                studio_brightness(set, STUDIO_MIDDLE, sky) - 50);
    finish(&show);
}

/* The dials and the wheel are nearly all grey, and the sleeves are not. */
static int colour_over_dials(showing *show, float steer)
{
    rp_vehicle *vehicle = &show->r->racers[0].vehicle;
    rp_vec3 eyes = racing_garage_landmarks(show->garage, 0).eyes,
            dials = rp_add(eyes, rp_v3(0, -0.235f, -0.66f));
    vehicle->steer = steer;
    rp_scene_begin_frame(show->set->scene, 0);
    racing_garage_draw(show->garage, &show->stage);
    studio_shoot(show->set, rp_pose_apply(vehicle->pose, eyes),
                 rp_pose_apply(vehicle->pose, dials));
    int count = 0;
    for (int y = STUDIO_MIDDLE - 5; y <= STUDIO_MIDDLE + 5; y++) {
        for (int x = STUDIO_MIDDLE - 13; x <= STUDIO_MIDDLE + 13; x++) {
            rp_color pixel = studio_pixel(show->set, x, y);
            count += fabsf(pixel.r - pixel.b) > 50;
        }
    }
    return count;
}

STUDIO_TEST(the_arms_keep_clear_of_the_dials_at_either_lock)
{
    showing show;
    start(&show, set, 1);
    int straight = colour_over_dials(&show, 0);
    for (int side = -1; side <= 1; side += 2)
        assert_between(colour_over_dials(&show, 0.6f * side), 0, straight + 5);
    finish(&show);
}

STUDIO_TEST(twelve_cars_from_the_back_of_the_field_take_under_12000_triangles)
{
    enum { CARS = 12 };
    showing show;
    start(&show, set, CARS);
    race_run(show.r, 6);
    int last = 0;
    for (int seat = 0; seat < CARS; seat++)
        last = show.r->racers[seat].distance < show.r->racers[last].distance ? seat : last;
    look(&show, last, rp_v3(0, 1.6f, 6.5f));
    int all = set->triangles;
    show.setup.seat_count = 0;
    look(&show, last, rp_v3(0, 1.6f, 6.5f));
    print_message("%d triangles\n", all - set->triangles);
    assert_between(all - set->triangles, 6000, 12000);
    finish(&show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wreck_follows_from_the_state_alone_and_mends),
        cmocka_unit_test(cars_crumple_one_a_frame_but_all_at_once_after_a_seek),
        cmocka_unit_test(lamps_answer_the_brake_the_gearbox_and_the_dark),
        cmocka_unit_test(the_start_menu_repaints_a_car_and_a_ghost_is_drawn),
        cmocka_unit_test(a_lost_wheel_leaves_its_car_and_can_be_drawn_alone),
        cmocka_unit_test(the_arms_keep_clear_of_the_dials_at_either_lock),
        cmocka_unit_test(twelve_cars_from_the_back_of_the_field_take_under_12000_triangles),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
