/* Running, turning and jumping; steps, slopes, walls and moving floors. */
#include "course.h"
#include "support/test.h"

#define RUN ((rp_walk_input){.move = AHEAD})
#define SPRINT ((rp_walk_input){.move = AHEAD, .sprint = true})
#define JUMP ((rp_walk_input){.jump = true})

TEST(the_schemas_cover_their_structs)
{
    rp_error error;
    if (!rp_schema_verify(&rp_walker_schema, &error) ||
        !rp_schema_verify(&rp_walk_input_schema, &error))
        fail_msg("%s", error.message);
}

TEST(it_lands_at_once_and_stands_perfectly_still)
{
    course c = course_open();
    assert_int_equal(c.walker.phase, RP_WALK_GROUND);
    assert_near(c.landing_speed, 0, 0);
    c.longest_move = 0;
    hold(&c, IDLE, 120);
    assert_near(c.longest_move, 0, 0);
    assert_near(rp_length(c.walker.position), 0, 1e-5);
    course_close(&c);
}

TEST(each_gait_has_its_speed_and_tilt_scales_it)
{
    const struct {
        rp_walk_input input;
        float speed;
    } gaits[] = {
        {{.move = AHEAD, .stroll = true}, 1.6f},
        {RUN, 3.6f},
        {SPRINT, 6.2f},
        {{.move = {0, -32}}, 0.907f},
        {{.move = {127, 127}}, 3.6f},
    };
    course c = course_open();
    for (int i = 0; i < RP_COUNT(gaits); i++) {
        hold(&c, gaits[i].input, 60);
        rp_vec3 start = c.walker.position;
        hold(&c, gaits[i].input, 60);
        assert_near(rp_distance(start, c.walker.position), gaits[i].speed, 0.01);
    }
    course_close(&c);
}

TEST(it_gains_speed_at_16_and_brakes_at_20)
{
    course c = course_open();
    hold(&c, SPRINT, 15);
    assert_near(speed_of(&c), 4, 0.01);
    hold(&c, IDLE, 6);
    assert_near(speed_of(&c), 2, 0.01);
    hold(&c, IDLE, 7);
    assert_near(speed_of(&c), 0, 0);
    course_close(&c);
}

static float degrees_turned_in_a_tenth(rp_walk_input input)
{
    course c = course_open();
    input.move = RIGHT;
    hold(&c, input, 6);
    course_close(&c);
    return -c.walker.yaw / RP_DEGREE;
}

TEST(turning_is_slower_in_a_sprint_and_in_the_air)
{
    assert_near(degrees_turned_in_a_tenth(IDLE), 60, 0.1);
    assert_near(degrees_turned_in_a_tenth(SPRINT), 32, 0.1);
    assert_near(degrees_turned_in_a_tenth(JUMP), 24, 0.1);
}

TEST(a_sharp_turn_cuts_the_speed_and_a_reversal_keeps_the_last_side)
{
    course c = course_open();
    hold(&c, (rp_walk_input){.move = BACK, .sprint = true}, 22);
    assert_near(speed_of(&c), 0.6 * 6.2, 0.01);

    place(&c, rp_v3(0, 0, 0));
    hold(&c, (rp_walk_input){.move = RIGHT}, 30);
    hold(&c, (rp_walk_input){.move = {-127, -12}}, 9); /* 175 degrees to the left */
    assert_near(rp_heading(c.walker.yaw).z, 1, 0.01);
    course_close(&c);
}

TEST(a_jump_is_138_cm_high_and_needs_a_new_press)
{
    course c = course_open();
    assert_near(hold_until(&c, JUMP, RP_WALK_GROUND), 2 * 5.2 / 9.8, RP_TICK);
    hold(&c, JUMP, 60);
    assert_near(c.highest, 1.38, 0.005);
    assert_near(c.landing_speed, 5.2, 0.2);
    assert_int_equal(c.jumps, 1);
    place(&c, rp_v3(0, 0, 0));
    hold(&c, JUMP, 60);
    assert_int_equal(c.jumps, 0);
    course_close(&c);
}

TEST(a_jump_may_be_a_little_late_or_early)
{
    course c = course_open();
    add_block(&c, rp_v3(-1, 0, -1), rp_v3(1, 5, 1));
    for (int late = 7; late <= 8; late++) { /* 0.117 and 0.133 seconds */
        place(&c, rp_v3(0, 5, 0));
        hold_until(&c, RUN, RP_WALK_AIR);
        hold(&c, RUN, late - 1);
        hold(&c, JUMP, 1);
        assert_int_equal(c.jumps, late == 7);
    }
    for (int early = 8; early <= 10; early += 2) { /* 0.133 and 0.167 seconds */
        place(&c, rp_v3(5, 1.2f, 0));              /* lands in the 30th tick */
        hold(&c, IDLE, 30 - early);
        hold(&c, JUMP, 30);
        assert_int_equal(c.jumps, early == 8);
    }
    course_close(&c);
}

TEST(steering_in_the_air_never_beats_the_take_off_speed)
{
    course c = course_open();
    hold(&c, JUMP, 1);
    hold(&c, SPRINT, 12);
    assert_near(speed_of(&c), 1, 0.01);
    hold(&c, SPRINT, 30);
    assert_near(speed_of(&c), 1.6, 0.01);
    hold(&c, SPRINT, 90);
    hold(&c, JUMP, 1);
    hold(&c, (rp_walk_input){.move = {90, -90}}, 50);
    assert_near(speed_of(&c), 6.2, 0.01);
    course_close(&c);
}

TEST(it_takes_a_40_cm_step_smoothly_and_stops_at_50)
{
    course c = course_open();
    add_obstacle(&c, 2, 0.4f, 10);
    add_obstacle(&c, 5, 0.9f, 7);
    hold(&c, SPRINT, 120);
    assert_near(c.walker.position.y, 0.4, 1e-3);
    assert_between(c.walker.position.z, -4.85, -4.7);
    assert_between(c.longest_move, 0, 0.2);
    assert_near(c.landing_speed, 0, 0);
    course_close(&c);
}

TEST(it_keeps_its_feet_down_stairs_and_falls_off_more)
{
    course c = course_open();
    for (int i = 0; i < 8; i++)
        add_obstacle(&c, 1 + 0.3f * i, 0.24f * (i + 1), 10);
    hold(&c, RUN, 90);
    assert_near(c.walker.position.y, 8 * 0.24, 1e-3);
    hold(&c, (rp_walk_input){.move = BACK}, 150);
    assert_near(c.walker.position.y, 0, 1e-3);
    assert_near(c.landing_speed, 0, 0);

    add_block(&c, rp_v3(19, 0, -1), rp_v3(21, 0.3f, 1));
    place(&c, rp_v3(20, 0.3f, 0));
    hold(&c, RUN, 60);
    assert_between(c.landing_speed, 2, 2.5);
    course_close(&c);
}

TEST(it_runs_up_and_down_a_slope_and_stands_on_it)
{
    course c = course_open();
    add_slope(&c, rp_v3(0, 0, -1), rp_heading(0), 38);
    hold(&c, SPRINT, 120);
    hold(&c, IDLE, 30);
    assert_near(c.walker.position.y, (-1 - c.walker.position.z) * rp_tan(38 * RP_DEGREE), 0.01);
    rp_vec3 rest = c.walker.position;
    hold(&c, IDLE, 60);
    assert_near(rp_distance(rest, c.walker.position), 0, 0);
    hold(&c, (rp_walk_input){.move = BACK, .sprint = true}, 180);
    assert_between(c.highest, 8, 10);
    assert_near(c.walker.position.y, 0, 1e-3);
    assert_near(c.landing_speed, 0, 0);
    course_close(&c);
}

TEST(a_steep_slope_is_a_wall_from_below_and_a_slide_from_above)
{
    for (int degrees = 44; degrees < 130; degrees += 11) {
        course c = course_open();
        add_slope(&c, rp_v3(0, 0, -3), rp_heading(0), degrees);
        hold(&c, SPRINT, 90);
        c.longest_move = 0;
        hold(&c, SPRINT, 30);
        assert_near(c.highest, 0, 1e-3);
        assert_near(c.longest_move, 0, 2e-3);
        place(&c, rp_v3(0, 10, -3 - 9 / rp_tan(rp_min(degrees, 90) * RP_DEGREE)));
        if (degrees < 90)
            hold_until(&c, RUN, RP_WALK_GROUND);
        assert_true(degrees > 90 || c.walker.position.y < 0.01f);
        course_close(&c);
    }
}

TEST(it_slides_along_a_wall_and_rests_in_a_corner)
{
    course c = course_open();
    add_block(&c, rp_v3(-100, 0, -2), rp_v3(100, 30, -1));
    add_block(&c, rp_v3(10, 0, -2), rp_v3(11, 30, 100));
    rp_walk_input slant = {.move = {90, -90}};
    hold(&c, slant, 120);
    assert_near(c.walker.velocity.x, 3.6 * sqrt(0.5), 0.05);
    hold(&c, slant, 180);
    c.longest_move = 0;
    hold(&c, slant, 60);
    assert_near(rp_distance(c.walker.position, rp_v3(9.7f, 0, -0.7f)), 0, 5e-3);
    assert_near(c.longest_move, 0, 2e-3);
    course_close(&c);
}

TEST(no_speed_takes_it_through_a_thin_wall_or_floor)
{
    course c = course_open();
    add_block(&c, rp_v3(-50, 0, -5.02f), rp_v3(50, 50, -5));
    add_block(&c, rp_v3(-50, 9.98f, -5), rp_v3(50, 10, 50));
    for (int i = 0; i < 20; i++) {
        place(&c, rp_v3(0, i % 2 ? 200 + 0.03f * i : 0, 0.04f * i));
        c.walker.velocity.z = i % 2 ? 0 : -500;
        hold_until(&c, IDLE, RP_WALK_GROUND);
        hold(&c, IDLE, 30);
        assert_between(c.walker.position.z, -4.71, 1);
        assert_near(c.walker.position.y, i % 2 ? 10 : 0, 1e-3);
    }
    course_close(&c);
}

TEST(it_walks_over_a_crack_and_jumps_out_of_a_wedge)
{
    course c = course_open();
    add_block(&c, rp_v3(-5, 0, -1), rp_v3(5, 5, 1));
    add_obstacle(&c, 1.3f, 5, 10);
    place(&c, rp_v3(0, 5, 0));
    hold(&c, (rp_walk_input){.move = {0, -30}}, 180);
    assert_between(c.walker.position.z, -3, -2);
    assert_near(c.landing_speed, 0, 0);

    for (int degrees = 50; degrees <= 80; degrees += 15) {
        course ditch = course_open();
        add_slope(&ditch, rp_v3(0, 5, 0), rp_v3(1, 0, 0), degrees);
        add_slope(&ditch, rp_v3(0, 5, 0), rp_v3(-1, 0, 0), degrees);
        place(&ditch, rp_v3(0.2f, 9, 0));
        hold(&ditch, IDLE, 180);
        assert_between(ditch.walker.position.y, 4.9, 7);
        hold(&ditch, JUMP, 9);
        assert_int_equal(ditch.jumps, 1);
        course_close(&ditch);
    }
    course_close(&c);
}

static void add_driven(course *c, rp_vec3 half_size, rp_body_state state)
{
    rp_body body = rp_body_add(
        c->physics, &(rp_body_desc){.kind = RP_BODY_DRIVEN, .collider.half_size = half_size});
    rp_body_set(c->physics, body, &state);
}

TEST(driven_bodies_carry_it_and_push_it)
{
    course c = course_open();
    add_driven(
        &c, rp_v3(3, 0.5f, 3),
        (rp_body_state){.pose.position.y = 4.5f, .velocity = {1, 0.5f, 0}, .spin.y = RP_PI / 4});
    place(&c, rp_v3(2, 5, 0));
    hold(&c, IDLE, 240);
    assert_near(rp_distance(c.walker.position, rp_v3(2, 7, 0)), 0, 0.15);
    assert_near(fabsf(c.walker.yaw), RP_PI, 0.05);
    hold(&c, JUMP, 1);
    assert_near(c.walker.velocity.y, 5.2 + 0.5 - RP_GRAVITY * RP_TICK, 0.01);
    assert_near(c.walker.velocity.x, 1, 0.15);

    add_driven(&c, rp_v3(0.5f, 1, 3),
               (rp_body_state){.pose.position = {-2, 1, 50}, .velocity.x = 3});
    place(&c, rp_v3(0, 0, 50));
    hold(&c, IDLE, 120);
    assert_near(c.walker.position.x, 4.8, 0.02);
    course_close(&c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schemas_cover_their_structs),
        cmocka_unit_test(it_lands_at_once_and_stands_perfectly_still),
        cmocka_unit_test(each_gait_has_its_speed_and_tilt_scales_it),
        cmocka_unit_test(it_gains_speed_at_16_and_brakes_at_20),
        cmocka_unit_test(turning_is_slower_in_a_sprint_and_in_the_air),
        cmocka_unit_test(a_sharp_turn_cuts_the_speed_and_a_reversal_keeps_the_last_side),
        cmocka_unit_test(a_jump_is_138_cm_high_and_needs_a_new_press),
        cmocka_unit_test(a_jump_may_be_a_little_late_or_early),
        cmocka_unit_test(steering_in_the_air_never_beats_the_take_off_speed),
        cmocka_unit_test(it_takes_a_40_cm_step_smoothly_and_stops_at_50),
        cmocka_unit_test(it_keeps_its_feet_down_stairs_and_falls_off_more),
        cmocka_unit_test(it_runs_up_and_down_a_slope_and_stands_on_it),
        cmocka_unit_test(a_steep_slope_is_a_wall_from_below_and_a_slide_from_above),
        cmocka_unit_test(it_slides_along_a_wall_and_rests_in_a_corner),
        cmocka_unit_test(no_speed_takes_it_through_a_thin_wall_or_floor),
        cmocka_unit_test(it_walks_over_a_crack_and_jumps_out_of_a_wedge),
        cmocka_unit_test(driven_bodies_carry_it_and_push_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
