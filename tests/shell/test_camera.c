#include "rumpus/camera.h"
#include "support/test.h"

TEST(a_follow_camera_stays_out_of_walls_whichever_way_it_is_turned)
{
    rp_physics *physics = rp_physics_create(&(rp_physics_desc){0});
    rp_body_add(physics, &(rp_body_desc){.collider.half_size = {50, 1, 50}, .pose.position.y = -1});
    rp_body_add(physics, &(rp_body_desc){.collider.half_size = {50, 50, 1}, .pose.position.z = -2});
    rp_follow_camera follower = {0};
    float nearest = 99;
    for (int frame = 0; frame < 600; frame++) {
        rp_follow_shot shot = {
            {0, 1.5f, 0}, 4, {0.05f, 0.03f * rp_sin(frame * 0.03f)}, .obstacles = physics};
        rp_vec3 eye = rp_follow(&follower, &shot, 1 / 60.0f).eye;
        nearest = rp_min(nearest, rp_min(eye.y, eye.z + 1));
    }
    assert_between(nearest, 0.15, 0.3);
    rp_physics_destroy(physics);
}

TEST(left_alone_it_settles_behind)
{
    rp_follow_camera follower = {0};
    rp_follow(&follower, &(rp_follow_shot){.distance = 4, .turned = {1, 0}}, 0.1f);
    for (int frame = 0; frame < 40; frame++) {
        rp_follow(&follower, &(rp_follow_shot){.distance = 4, .settles = true}, 0.1f);
        if (frame == 6)
            assert_near(follower.yaw, -1, 1e-6);
    }
    assert_near(follower.yaw, 0, 0.01);
}

TEST(projection_and_the_stick_agree_on_right_and_ahead)
{
    rp_camera camera = {{5, 0, 0}, {0, 0, 0}, .field_of_view = 90 * RP_DEGREE};
    rp_rect area = {100, 0, 400, 200};
    rp_projection seen = rp_camera_project(camera, area, rp_camera_ground(camera, (rp_vec2){1, 0}));
    assert_true(seen.visible);
    assert_near(seen.at.x, 320, 1e-3);
    assert_near(rp_camera_ground(camera, (rp_vec2){0, 1}).x, -1, 1e-6);
    assert_false(rp_camera_project(camera, area, rp_v3(9, 0, 0)).visible);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_follow_camera_stays_out_of_walls_whichever_way_it_is_turned),
        cmocka_unit_test(left_alone_it_settles_behind),
        cmocka_unit_test(projection_and_the_stick_agree_on_right_and_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
