/* Lips, mantles, and keeping out of ledges. */
#include "rig.h"
#include "support/test.h"

/* On a slab, so that there is room to stand and the lip is within reach. */
static void start_under_ledge(rig *test)
{
    rig_start(test, &(rig_desc){.lean = -12, .ledge_y = 0.8f, .undercut = 0.68f});
}

static void take_lip(rig *test, rp_side side, rp_stick aim)
{
    rig_reach(test, side, aim);
    rig_wait(test, 0.8f);
    assert_int_equal(test->holds[test->climber.hands[side].hold].kind, RP_HOLD_EDGE);
}

static float crown_height(const rig *test)
{
    return test->climber.hips.y + test->climber.spine.y * rp_standard_proportions.crown_up;
}

TEST(a_lip_is_grabbed_where_the_hand_reached)
{
    float last_x = 0;
    for (int tenths = 0; tenths <= 2; tenths++) {
        rig test;
        start_under_ledge(&test);
        take_lip(&test, RP_RIGHT, rig_aim(tenths * 0.1f, 1));
        float x = test.climber.hands[RP_RIGHT].position.x;
        assert_between(x - last_x, 0.02, tenths == 0 ? 0.4 : 0.15);
        last_x = x;
    }
}

TEST(the_head_stays_under_a_ledge_until_its_lip_is_held)
{
    rig test;
    start_under_ledge(&test);
    const rp_ledge *ledge = &test.wall.ledges[0];
    rig_lunge(&test, rig_aim(0, 1), 0.75f);
    while (test.climber.phase == RP_CLIMB_FLYING) {
        assert_between(crown_height(&test), 0, ledge->top - RP_LEDGE_THICKNESS + 0.001f);
        rig_wait(&test, RP_TICK);
    }

    start_under_ledge(&test);
    take_lip(&test, RP_RIGHT, rig_aim(0, 1));
    assert_true(crown_height(&test) > ledge->top - RP_LEDGE_THICKNESS);
    assert_true(test.climber.hips.z >= ledge->front + rp_standard_proportions.chest_half);
}

TEST(a_mantle_needs_both_hands_on_the_lip_and_ends_standing)
{
    const rp_climber_input ways[] = {{.jump = true}, {.aim = {0, 127}, .reach = {true, false}}};
    for (int i = 0; i < RP_COUNT(ways); i++) {
        rig test;
        start_under_ledge(&test);
        take_lip(&test, RP_RIGHT, rig_aim(0, 1));
        assert_false(rp_climber_can_mantle(&test.climber, &test.wall));
        take_lip(&test, RP_LEFT, rig_aim(0, 0));
        assert_true(rp_climber_can_mantle(&test.climber, &test.wall));

        rig_play(&test, ways[i], RP_TICK);
        rig_wait(&test, 0.9f - 2 * RP_TICK);
        assert_int_equal(test.climber.phase, RP_CLIMB_MANTLING);
        rig_wait(&test, 2 * RP_TICK);
        assert_int_equal(test.climber.phase, RP_CLIMB_OFF);
        assert_near(test.walker.position.y, test.wall.ledges[0].top, 0.001);
        assert_near(test.walker.position.z, test.wall.ledges[0].front - 0.42, 0.001);
        assert_near(rp_length(test.walker.velocity), 0, 0);
    }
}

TEST(a_jump_just_before_the_second_hand_arrives_mantles)
{
    rig test;
    start_under_ledge(&test);
    take_lip(&test, RP_RIGHT, rig_aim(0, 1));
    rig_reach(&test, RP_LEFT, rig_aim(1, 0));
    rig_play(&test, (rp_climber_input){.jump = true}, 0.05f);
    rig_wait(&test, 0.3f);
    assert_int_equal(test.climber.phase, RP_CLIMB_MANTLING);
}

TEST(there_is_no_mantle_without_room_to_stand)
{
    rig test;
    rig_start(&test, &(rig_desc){.lean = 20, .ledge_y = 0.8f, .undercut = 0.4f});
    take_lip(&test, RP_RIGHT, rig_aim(0, 1));
    take_lip(&test, RP_LEFT, rig_aim(0, 0));
    assert_false(rp_climber_can_mantle(&test.climber, &test.wall));
}

TEST(a_walker_that_hangs_from_a_lip_can_take_it)
{
    rig test;
    start_under_ledge(&test);
    rig_play(&test, (rp_climber_input){.let_go = true}, 0.5f);
    rp_vec3 lip = {1, test.wall.ledges[0].top, test.wall.ledges[0].front};
    test.walker = (rp_walker){
        .phase = RP_WALK_HANG, .position = rp_add(lip, rp_v3(0, -2, 0.32f)), .ledge = lip};
    rig_reach(&test, RP_LEFT, rig_aim(0, 0));
    rig_wait(&test, 0.3f);
    assert_true(rp_climber_can_mantle(&test.climber, &test.wall));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lip_is_grabbed_where_the_hand_reached),
        cmocka_unit_test(the_head_stays_under_a_ledge_until_its_lip_is_held),
        cmocka_unit_test(a_mantle_needs_both_hands_on_the_lip_and_ends_standing),
        cmocka_unit_test(a_jump_just_before_the_second_hand_arrives_mantles),
        cmocka_unit_test(there_is_no_mantle_without_room_to_stand),
        cmocka_unit_test(a_walker_that_hangs_from_a_lip_can_take_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
