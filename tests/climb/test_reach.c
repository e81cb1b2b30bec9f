/* Hands and feet: what is offered, and what a move takes. */
#include "rig.h"
#include "support/test.h"

static int offered(const rig *test, rp_side side, float x, float y)
{
    return rp_climber_hand_target(&test->climber, &test->wall, side,
                                  &(rp_climber_input){.aim = rig_aim(x, y)});
}

static bool can_pick(const rig *test, rp_side side, int hold)
{
    return rp_climber_hand_target(&test->climber, &test->wall, side,
                                  &(rp_climber_input){.picked = hold + 1}) == hold;
}

TEST(the_aim_chooses_the_hold)
{
    static const struct {
        rp_side side;
        rp_vec2 aim, hold;
    } CASES[] = {
        {RP_LEFT, {0, 1}, {-0.1f, 1}},       {RP_LEFT, {-1, 1}, {-0.8f, 0.7f}},
        {RP_LEFT, {-1, 0}, {-1.1f, 0}},      {RP_LEFT, {0, -1}, {-0.2f, -0.8f}},
        {RP_LEFT, {0, 0.4f}, {-0.3f, 0.5f}}, {RP_LEFT, {0, 0}, {-0.3f, 0.5f}},
        {RP_RIGHT, {1, 1}, {0.8f, 0.7f}},
    };
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.x = -0.1f, .y = 1},
                                           {.x = -0.8f, .y = 0.7f},
                                           {.x = -1.1f},
                                           {.x = -0.2f, .y = -0.8f},
                                           {.x = -0.3f, .y = 0.5f},
                                           {.x = 0.8f, .y = 0.7f}}});
    for (int i = 0; i < RP_COUNT(CASES); i++)
        assert_int_equal(offered(&test, CASES[i].side, CASES[i].aim.x, CASES[i].aim.y),
                         rig_hold(&test, CASES[i].hold.x, CASES[i].hold.y));
    assert_int_equal(offered(&test, RP_RIGHT, 1, -1), RP_NO_HOLD);
}

TEST(with_no_aim_the_line_is_preferred)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.x = -0.3f, .y = 0.6f}, {.x = -0.8f, .y = 0.8f}}});
    assert_int_equal(offered(&test, RP_LEFT, 0, 0), rig_hold(&test, -0.3f, 0.6f));
    test.holds[rig_hold(&test, -0.8f, 0.8f)].on_line = true;
    assert_int_equal(offered(&test, RP_LEFT, 0, 0), rig_hold(&test, -0.8f, 0.8f));
}

TEST(only_some_holds_can_be_taken)
{
    static const struct {
        spot hold;
        bool by_left, by_right;
    } CASES[] = {
        {{.x = -0.6f, .y = 0.6f}, true, false}, /* each hand works its own side */
        {{.x = 0.6f, .y = 0.6f}, false, true},
        {{.x = 0.15f, .y = 0.7f}, true, true},  /* between the shoulders */
        {{.x = 0.15f, .y = 0.2f}, false, true}, /* over the other hand's hold */
        {{.x = 1.45f}, false, true},            /* the span is 1.55 m, from knuckles to knuckles */
        {{.x = 1.47f}, false, false},
        {{.y = 1.3f}, true, true},
        {{.y = 1.5f}, false, false}, /* in the span, but no body hangs between them */
        {{.kind = RP_HOLD_CHIP, .y = 0.6f}, false, false},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, &(rig_desc){.spots = {CASES[i].hold}});
        int hold = rig_hold(&test, CASES[i].hold.x, CASES[i].hold.y);
        if (can_pick(&test, RP_LEFT, hold) != CASES[i].by_left ||
            can_pick(&test, RP_RIGHT, hold) != CASES[i].by_right)
            fail_msg("case %d", i);
    }
}

TEST(a_cross_past_the_other_shoulder_goes_round_the_chest)
{
    /* With the right hand at 0.8 m, the middle is at 0.4 m and the right shoulder at 0.58 m. */
    static const struct {
        spot hold;
        bool by_left;
    } CASES[] = {
        {{.x = 0.5f, .y = 1.1f}, true},   /* far, but not across */
        {{.x = 0.66f, .y = 0.15f}, true}, /* a little across, and near */
        {{.x = 0.66f, .y = 1.1f}, false}, /* as far across, and far */
        {{.x = 0.92f, .y = 0.35f}, false},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, &(rig_desc){.spots = {{.x = 0.8f}, CASES[i].hold}});
        rig_play(&test, (rp_climber_input){.picked = rig_hold(&test, 0.8f, 0) + 1, .reach = {0, 1}},
                 1);
        if (can_pick(&test, RP_LEFT, rig_hold(&test, CASES[i].hold.x, CASES[i].hold.y)) !=
            CASES[i].by_left)
            fail_msg("case %d", i);
    }
}

TEST(a_picked_hold_that_the_wall_lacks_is_no_pick)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.x = -0.3f, .y = 0.6f}}});
    assert_int_equal(rp_climber_hand_target(&test.climber, &test.wall, RP_LEFT,
                                            &(rp_climber_input){.picked = INT16_MAX}),
                     rig_hold(&test, -0.3f, 0.6f));
}

/* What the last tick's move cost, apart from that tick's drain. */
static float move_cost(const rig *test, float before)
{
    return before - test->climber.stamina +
           rp_climber_stamina_rate(&test->climber, &test->wall) * RP_TICK;
}

TEST(moves_take_their_time_and_cost_double_without_feet)
{
    const rig_desc with_feet = {.spots = {{.x = 0.5f, .y = 0.1f}, FOOTHOLDS}};
    const rig_desc without = {.spots = {{.x = 0.5f, .y = 0.1f}}};
    for (int factor = 1; factor <= 2; factor++) {
        rig test;
        rig_start(&test, factor == 1 ? &with_feet : &without);
        rig_reach(&test, RP_RIGHT, rig_aim(1, 0));
        assert_near(move_cost(&test, RP_FULL_STAMINA), 0.9 * factor, 0.001);
        assert_near(rig_time_to_arrive(&test, &test.climber.hands[RP_RIGHT]), 0.42, 0.01);
        assert_true(test.news.grabbed[RP_RIGHT]);

        float before = test.climber.stamina;
        rig_reach(&test, RP_LEFT, rig_aim(1, 0));
        assert_near(move_cost(&test, before), 0.45 * factor, 0.001);
        assert_near(rig_time_to_arrive(&test, &test.climber.hands[RP_LEFT]), 0.17, 0.01);
    }
}

TEST(matched_hands_lie_side_by_side)
{
    rig test;
    rig_start(&test, &(rig_desc){0});
    rp_vec3 apart =
        rp_sub(test.climber.hands[RP_RIGHT].position, test.climber.hands[RP_LEFT].position);
    assert_near(rp_distance(apart, rp_v3(0.09f, 0, 0)), 0, 0.001);
    assert_near(RIG_START - test.climber.hips.y, 0.95, 0.01);
    assert_near(test.climber.hips.z, 0.34, 0.01);
}

TEST(a_press_waits_for_the_other_hand)
{
    static const struct {
        float pressed_after, held_for;
        bool counts;
    } CASES[] = {{0.2f, RP_TICK, true}, {0, RP_TICK, false}, {0, 0.45f, true}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, &(rig_desc){.spots = {{.x = 0.4f, .y = 0.5f}, {.x = -0.1f, .y = 1.1f}}});
        rig_reach(&test, RP_RIGHT, rig_aim(1, 1));
        rig_wait(&test, CASES[i].pressed_after);
        rig_play(&test, (rp_climber_input){.reach = {true, false}}, CASES[i].held_for);
        rig_wait(&test, 1);
        assert_int_equal(test.climber.hands[RP_LEFT].hold == rig_hold(&test, -0.1f, 1.1f),
                         CASES[i].counts);
    }
}

TEST(a_held_trigger_is_one_reach)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.x = 0.3f, .y = 0.5f}, {.x = 0.3f, .y = 1.1f}}});
    rig_play(&test, (rp_climber_input){.reach = {false, true}}, 2);
    assert_int_equal(test.climber.hands[RP_RIGHT].hold, rig_hold(&test, 0.3f, 0.5f));
}

TEST(feet_left_behind_come_off_and_step_up_again)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.x = 0.1f, .y = 1.1f},
                                           {RP_HOLD_CHIP, -0.2f, -0.65f, false},
                                           FOOTHOLDS}});
    assert_int_equal(test.climber.feet[RP_LEFT].hold, rig_hold(&test, -0.2f, -1.4f));
    assert_int_equal(test.climber.feet[RP_RIGHT].hold, rig_hold(&test, 0.2f, -1.4f));
    assert_int_equal(rp_climber_foot_target(&test.climber, &test.wall, RP_LEFT, NULL), RP_NO_HOLD);

    rig_reach(&test, RP_RIGHT, rig_aim(0, 1));
    rig_wait(&test, 1);
    assert_true(test.news.slipped[RP_LEFT] && test.news.slipped[RP_RIGHT]);
    assert_int_equal(rp_climber_foot_target(&test.climber, &test.wall, RP_RIGHT, NULL), RP_NO_HOLD);

    float before = test.climber.stamina;
    rig_step(&test, RP_LEFT);
    assert_near(move_cost(&test, before), 2 * 0.4, 0.001);
    assert_near(rig_time_to_arrive(&test, &test.climber.feet[RP_LEFT]), 0.25, 0.01);
    assert_int_equal(test.climber.feet[RP_LEFT].hold, rig_hold(&test, -0.2f, -0.65f));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_aim_chooses_the_hold),
        cmocka_unit_test(with_no_aim_the_line_is_preferred),
        cmocka_unit_test(only_some_holds_can_be_taken),
        cmocka_unit_test(a_cross_past_the_other_shoulder_goes_round_the_chest),
        cmocka_unit_test(a_picked_hold_that_the_wall_lacks_is_no_pick),
        cmocka_unit_test(moves_take_their_time_and_cost_double_without_feet),
        cmocka_unit_test(matched_hands_lie_side_by_side),
        cmocka_unit_test(a_press_waits_for_the_other_hand),
        cmocka_unit_test(a_held_trigger_is_one_reach),
        cmocka_unit_test(feet_left_behind_come_off_and_step_up_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
