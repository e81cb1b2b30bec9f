/* The public calls, seen through the real renderer. */
#include "figure/person.h"
#include "platform/window.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "support/test.h"

enum { SIZE = 32, BLUE_TOP = 0, RED_TOP = 1 };

/* How much redder than blue the middle of the shirt is, seen from that far in front. */
static int redness_in(rp_renderer *renderer, rp_scene *scene, rp_person *person, rp_motion motion,
                      rp_person *behind, float distance)
{
    const float shirt_height = 1.15f;
    rp_scene_begin_frame(scene, 0);
    motion.yaw = RP_PI;
    rp_person_draw(person, &motion, 0);
    if (behind)
        rp_person_draw(behind, &(rp_motion){.position = {0, 0, -0.5f}, .yaw = RP_PI}, 0);
    rp_camera camera = {
        {0, shirt_height, distance}, {0, shirt_height, 0}, .field_of_view = 1 / distance};
    rp_renderer_draw(renderer, scene, SIZE, SIZE, &(rp_viewport){0, 0, SIZE, SIZE, camera}, 1);
    rp_picture picture = rp_picture_capture(SIZE, SIZE);
    const uint8_t *pixel = &picture.pixels[3 * (SIZE * SIZE / 2 + SIZE / 2)];
    int redness = pixel[0] - pixel[2];
    rp_picture_free(&picture);
    return redness;
}

static int shirt_redness(rp_renderer *renderer, rp_scene *scene, rp_person *person,
                         rp_person *behind, float distance)
{
    return redness_in(renderer, scene, person, (rp_motion){0}, behind, distance);
}

/* `red` has a red shirt. A person of 1.2 m who stands 0.38 m up has a shirt at the same level. */
static void assert_height_and_fade_show(rp_renderer *renderer, rp_scene *scene, rp_person *red)
{
    const rp_motion tall = {.height = 2.2f}, small = {.position.y = 0.38f, .height = 1.2f};
    int solid = shirt_redness(renderer, scene, red, NULL, 3);
    float head = rp_person_landmark(red, RP_LANDMARK_HEAD).y;
    assert_between(redness_in(renderer, scene, red, small, NULL, 3), 120, 255);
    assert_near(rp_person_landmark(red, RP_LANDMARK_HEAD).y, 0.38 + head * 1.2 / 1.8, 0.01);
    assert_between(redness_in(renderer, scene, red, tall, NULL, 3), -255, 60); /* its trousers */
    assert_near(rp_person_landmark(red, RP_LANDMARK_HEAD).y, head * 2.2 / 1.8, 0.01);
    assert_between(redness_in(renderer, scene, red, (rp_motion){.fade = 0.6f}, NULL, 3), -100,
                   solid - 50);
}

TEST(a_person_wears_its_last_look_near_and_far_and_shows_through_a_pale_ghost)
{
    rp_error error;
    rp_window *window = rp_window_create(
        &(rp_window_desc){.title = "", .width = SIZE, .height = SIZE, .offscreen = true}, &error);
    if (!window)
        fail_msg("%s", error.message);
    rp_renderer *renderer = rp_renderer_create(RP_QUALITY_LOW, &error);
    assert_non_null(renderer);
    rp_mood mood;
    assert_true(rp_mood_find("clear_day", &mood, &error));
    rp_scene *scene = rp_scene_create(renderer, &mood);

    rp_person *person = rp_person_create(scene, (rp_look){.top = BLUE_TOP});
    assert_between(shirt_redness(renderer, scene, person, NULL, 3), -255, -120);
    assert_between(shirt_redness(renderer, scene, person, NULL, 25), -255, -120);
    rp_person_dress(person, (rp_look){.top = RED_TOP});
    assert_between(shirt_redness(renderer, scene, person, NULL, 3), 120, 255);
    assert_between(shirt_redness(renderer, scene, person, NULL, 25), 120, 255);

    rp_person *ghost = rp_ghost_create(scene, (rp_look){.top = BLUE_TOP});
    int pale = shirt_redness(renderer, scene, ghost, NULL, 3);
    assert_between(pale, -110, 0);
    assert_between(shirt_redness(renderer, scene, ghost, person, 3), pale + 50, 110);

    assert_height_and_fade_show(renderer, scene, person);

    rp_person_destroy(ghost);
    rp_person_destroy(person);
    rp_person_destroy(NULL);
    rp_scene_destroy(scene);
    rp_renderer_destroy(renderer);
    rp_window_destroy(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_wears_its_last_look_near_and_far_and_shows_through_a_pale_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
