/* Vaulting, climbing up, and hanging. */
#include "course.h"
#include "support/test.h"

#define RUN ((rp_walk_input){.move = AHEAD})
#define JUMP ((rp_walk_input){.jump = true})
#define SHIMMY ((rp_walk_input){.move = RIGHT})

/* What a press of jump does, at speed, `distance` short of an obstacle. */
static course jump_at(float distance, float height, float depth, bool sprint)
{
    course c = course_open();
    rp_walk_input input = {.move = AHEAD, .sprint = sprint};
    hold(&c, input, 60);
    add_obstacle(&c, distance - c.walker.position.z, height, depth);
    input.jump = true;
    hold(&c, input, 1);
    return c;
}

TEST(a_jump_becomes_what_fits_the_obstacle)
{
    enum { LEAP, VAULT, CLIMB };
    const struct {
        float distance, height, depth;
        bool sprint;
        int move;
    } cases[] = {
        {0.65f, 1.3f, 1.1f, false, VAULT}, {0.65f, 0.5f, 0.1f, false, VAULT},
        {0.65f, 1.4f, 1.1f, false, CLIMB}, {0.65f, 1.3f, 1.2f, false, CLIMB},
        {0.65f, 1.9f, 3, false, CLIMB},    {0.65f, 2.0f, 3, false, LEAP},
        {0.75f, 1.0f, 0.5f, false, LEAP},  {1.55f, 1.0f, 0.5f, true, VAULT},
        {1.55f, 2.2f, 3, true, CLIMB},     {1.55f, 2.3f, 3, true, LEAP},
        {1.65f, 1.0f, 0.5f, true, LEAP},   {0.65f, 0.4f, 3, false, LEAP},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        course c = jump_at(cases[i].distance, cases[i].height, cases[i].depth, cases[i].sprint);
        int move = c.walker.phase != RP_WALK_CLIMB_UP ? LEAP : c.walker.vaulting ? VAULT : CLIMB;
        if (move != cases[i].move)
            fail_msg("case %d gives move %d", i, move);
        course_close(&c);
    }
}

TEST(a_vault_comes_down_behind_with_nine_tenths_of_the_speed)
{
    course c = jump_at(1.5f, 1, 0.6f, true);
    float edge = c.walker.ledge.z;
    assert_between(hold_until(&c, RUN, RP_WALK_GROUND), 0.35, 0.8);
    assert_near(speed_of(&c), 0.9 * 6.2, 0.01);
    assert_between(edge - c.walker.position.z, 0.6 + RP_WALKER_RADIUS, 1.2);
    assert_near(c.walker.position.y, 0, 1e-3);
    course_close(&c);
}

TEST(a_climb_squares_up_first_and_takes_085_seconds)
{
    course c = course_open();
    add_obstacle(&c, 0.5f, 1.8f, 3);
    c.walker.yaw = 0.6f;
    hold(&c, JUMP, 12);
    assert_near(c.walker.yaw, 0, 1e-3);
    assert_near(0.2f + hold_until(&c, IDLE, RP_WALK_GROUND), 0.85, 1.01 * RP_TICK);
    hold(&c, IDLE, 30);
    assert_near(c.walker.position.y, 1.8, 1e-3);
    assert_between(c.walker.position.z, -1, -0.8);
    assert_between(c.longest_move, 0, 0.1);
    course_close(&c);
}

TEST(nothing_is_climbed_or_vaulted_without_room)
{
    for (int roofed = 0; roofed < 2; roofed++) {
        course c = course_open();
        add_obstacle(&c, 0.5f, 1.2f, roofed ? 3 : 0.2f);
        if (roofed)
            add_block(&c, rp_v3(-5, 2.7f, -4), rp_v3(5, 3, -0.5f));
        else
            add_obstacle(&c, 0.8f, 6, 0.05f);
        hold(&c, JUMP, 1);
        assert_int_equal(c.walker.phase, RP_WALK_AIR);
        course_close(&c);
    }
}

/* Settled on the front of a block 3 m high, from x = -5 to 5, whose face is at z = -0.4. */
static course hanging(void)
{
    course c = course_open();
    add_obstacle(&c, 0.4f, 3, 3);
    hold(&c, JUMP, 1);
    hold_until(&c, RUN, RP_WALK_HANG);
    hold(&c, IDLE, 10);
    return c;
}

TEST(a_ledge_is_caught_only_by_steering_at_it)
{
    course c = hanging();
    assert_int_equal(c.catches, 1);
    assert_near(c.walker.position.y, 3 - 2.05, 1e-3);
    assert_near(rp_distance(c.walker.ledge, rp_v3(0, 3, -0.4f)), 0, 1e-3);
    c.longest_move = 0;
    hold(&c, RUN, 120);
    assert_near(c.longest_move, 0, 1e-5);

    place(&c, rp_v3(0, 0, 0));
    hold(&c, IDLE, 1);
    hold(&c, JUMP, 90);
    assert_int_equal(c.catches, 0);
    course_close(&c);
}

TEST(in_the_air_a_low_top_is_climbed_at_once_and_a_higher_one_with_jump_held)
{
    course c = course_open();
    add_block(&c, rp_v3(-2, 9.6f, -1.3f), rp_v3(2, 10, -0.4f));
    const struct {
        float top;
        bool jump;
        rp_walk_phase phase;
    } cases[] = {
        {1.4f, false, RP_WALK_CLIMB_UP}, {1.6f, false, RP_WALK_HANG}, {2, true, RP_WALK_CLIMB_UP},
        {2.3f, true, RP_WALK_HANG},      {2.45f, true, RP_WALK_AIR},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        place(&c, rp_v3(0, 10 - cases[i].top, 0));
        hold(&c, (rp_walk_input){.move = AHEAD, .jump = cases[i].jump}, 1);
        assert_int_equal(c.walker.phase, cases[i].phase);
    }
    course_close(&c);
}

TEST(a_hang_ends_upwards_backwards_or_downwards)
{
    course c = hanging();
    rp_walker hung = c.walker;
    hold(&c, JUMP, 1);
    hold_until(&c, IDLE, RP_WALK_GROUND);
    assert_near(c.walker.position.y, 3, 1e-3);

    c.walker = hung;
    hold(&c, (rp_walk_input){.move = BACK, .jump = true}, 1);
    assert_near(rp_distance(c.walker.velocity, rp_v3(0, 0.8f * 5.2f, 3.5f)), 0, 1e-3);

    c.walker = hung;
    hold(&c, (rp_walk_input){.drop = true}, 1);
    hold_until(&c, RUN, RP_WALK_GROUND); /* steering at the ledge does not catch it again */
    assert_int_equal(c.catches, 1);
    course_close(&c);
}

TEST(a_shimmy_follows_a_small_step_and_stops_at_a_big_one)
{
    course c = hanging();
    add_block(&c, rp_v3(5, 0, -3.4f), rp_v3(7, 3.1f, -0.4f));
    add_block(&c, rp_v3(7, 0, -3.4f), rp_v3(9, 3.3f, -0.4f));
    hold(&c, SHIMMY, 60);
    assert_near(c.walker.position.x, 1.1, 0.01);
    hold(&c, SHIMMY, 600);
    assert_int_equal(c.walker.phase, RP_WALK_HANG);
    assert_near(rp_distance(c.walker.ledge, rp_v3(6.8f, 3.1f, -0.4f)), 0, 0.03);
    course_close(&c);
}

TEST(a_shimmy_rounds_outer_and_inner_corners_in_03_seconds)
{
    for (int inner = 0; inner < 2; inner++) {
        course c = hanging();
        if (inner)
            add_block(&c, rp_v3(5, 0, -3.4f), rp_v3(7, 3, 5));
        c.longest_move = 0;
        int turning = 0;
        for (int tick = 0; tick < 400; tick++) {
            float yaw = c.walker.yaw;
            hold(&c, SHIMMY, 1);
            turning += fabsf(c.walker.yaw - yaw) > 1e-3f;
        }
        assert_int_equal(c.walker.phase, RP_WALK_HANG);
        assert_near(turning * RP_TICK, 0.3, 1.01 * RP_TICK);
        assert_near(c.walker.yaw, inner ? -RP_PI / 2 : RP_PI / 2, 1e-3);
        assert_near(c.walker.ledge.x, 5, 1e-3);
        assert_between(c.longest_move, 0, 0.06);
        course_close(&c);
    }
}

TEST(a_driven_ledge_carries_it_until_the_ledge_is_gone)
{
    course c = course_open();
    rp_body bar = rp_body_add(
        c.physics, &(rp_body_desc){.kind = RP_BODY_DRIVEN, .collider.half_size = {1, 0.2f, 0.5f}});
    rp_body_set(c.physics, bar,
                &(rp_body_state){.pose.position = {0, 9.8f, -0.9f}, .velocity = {2, 1, 0}});
    place(&c, rp_v3(0, 8, 0));
    hold(&c, RUN, 120);
    assert_near(rp_distance(c.walker.ledge, rp_v3(4, 12, -0.4f)), 0, 0.05);
    rp_body_set(c.physics, bar, &(rp_body_state){.parked = true});
    hold(&c, IDLE, 1);
    assert_int_equal(c.walker.phase, RP_WALK_AIR);
    course_close(&c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_becomes_what_fits_the_obstacle),
        cmocka_unit_test(a_vault_comes_down_behind_with_nine_tenths_of_the_speed),
        cmocka_unit_test(a_climb_squares_up_first_and_takes_085_seconds),
        cmocka_unit_test(nothing_is_climbed_or_vaulted_without_room),
        cmocka_unit_test(a_ledge_is_caught_only_by_steering_at_it),
        cmocka_unit_test(in_the_air_a_low_top_is_climbed_at_once_and_a_higher_one_with_jump_held),
        cmocka_unit_test(a_hang_ends_upwards_backwards_or_downwards),
        cmocka_unit_test(a_shimmy_follows_a_small_step_and_stops_at_a_big_one),
        cmocka_unit_test(a_shimmy_rounds_outer_and_inner_corners_in_03_seconds),
        cmocka_unit_test(a_driven_ledge_carries_it_until_the_ledge_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
