/* Charging, flying and catching. */
#include "rig.h"
#include "support/test.h"

TEST(a_tap_does_nothing)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {FOOTHOLDS}});
    rig_lunge(&test, rig_aim(0, 1), 0.1f);
    assert_false(test.news.lunged);
    assert_near(test.climber.charge, 0, 0);
    assert_near(test.climber.stamina, RP_FULL_STAMINA, 0);
}

TEST(the_charge_sets_the_distance_and_the_cost)
{
    static const struct {
        float held;
        rp_vec2 aim, flight;
        bool has_feet;
        float cost;
    } CASES[] = {
        {7 * RP_TICK, {0, 1}, {0, 0.357f}, true, 6.07f},
        {0.75f, {0, 1}, {0, 1.35f}, true, 16},
        {3, {0, 0}, {0, 1.35f}, true, 16},
        {0.75f, {-1, 0}, {-1.35f, 0}, false, 32},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, CASES[i].has_feet ? &(rig_desc){.spots = {FOOTHOLDS}} : &(rig_desc){0});
        rp_vec3 start = test.climber.hips;
        rp_climber_input input = {.aim = rig_aim(CASES[i].aim.x, CASES[i].aim.y), .jump = true};
        rig_play(&test, input, CASES[i].held);
        float before = test.climber.stamina;
        input.jump = false;
        rig_play(&test, input, 0.3f);
        assert_int_equal(test.climber.phase, RP_CLIMB_FLYING);
        assert_int_equal(test.climber.hands[RP_LEFT].phase, RP_LIMB_FREE);
        assert_int_equal(test.climber.feet[RP_RIGHT].phase, RP_LIMB_FREE);
        assert_near(before - test.climber.stamina, CASES[i].cost, 0.01);
        assert_near(test.climber.hips.x - start.x, CASES[i].flight.x, 0.01);
        assert_near(test.climber.hips.y - start.y, CASES[i].flight.y, 0.01);
    }
}

TEST(with_nothing_caught_it_is_a_fall)
{
    rig test;
    rig_start(&test, &(rig_desc){0});
    rig_lunge(&test, rig_aim(0, 1), 0.75f);
    rig_wait(&test, 0.7f - 2 * RP_TICK);
    assert_false(test.news.missed_catch);
    rig_wait(&test, RP_TICK);
    assert_true(test.news.missed_catch);
}

TEST(a_press_in_time_catches_the_marked_hold)
{
    static const struct {
        float after; /* letting go of jump */
        bool catches;
    } CASES[] = {{0, true}, {0.15f, true}, {0.3f, true}, {0.42f, true}, {0.55f, false}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, &(rig_desc){.spots = {{.x = 0.2f, .y = 1.5f}}});
        int far = rig_hold(&test, 0.2f, 1.5f);
        rp_climber_input charging = {.jump = true};
        rig_play(&test, charging, 0.3f);
        assert_int_not_equal(rp_climber_lunge_target(&test.climber, &test.wall, &charging), far);
        rig_play(&test, charging, 0.45f);
        assert_int_equal(rp_climber_lunge_target(&test.climber, &test.wall, &charging), far);
        rig_wait(&test, RP_TICK + CASES[i].after);
        rig_reach(&test, RP_RIGHT, rig_aim(0, 0));
        rig_wait(&test, 1);
        assert_int_equal(test.climber.hands[RP_RIGHT].hold == far, CASES[i].catches);
    }
}

TEST(only_a_hold_in_the_aimed_direction_is_marked_or_caught)
{
    static const struct {
        rp_vec2 aim, hold;
        bool is_ahead;
    } CASES[] = {
        {{0, 1}, {0.2f, 0.5f}, true},  {{0, 1}, {0.4f, 0}, false},  {{0, 1}, {0.3f, -0.2f}, false},
        {{1, 0}, {0.7f, -0.4f}, true}, {{1, 0}, {0, -0.4f}, false}, {{-1, 0}, {0.2f, -0.3f}, false},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, &(rig_desc){.spots = {{.x = CASES[i].hold.x, .y = CASES[i].hold.y}}});
        int expected =
            CASES[i].is_ahead ? rig_hold(&test, CASES[i].hold.x, CASES[i].hold.y) : RP_NO_HOLD;
        rp_climber_input input = {.aim = rig_aim(CASES[i].aim.x, CASES[i].aim.y), .jump = true};
        rig_play(&test, input, 0.2f);
        assert_int_equal(rp_climber_lunge_target(&test.climber, &test.wall, &input), expected);
        input.jump = false;
        rig_play(&test, input, 0.2f);
        assert_int_equal(rp_climber_lunge_target(&test.climber, &test.wall, &input), expected);
        rig_reach(&test, RP_RIGHT, rig_aim(0, 0));
        rig_wait(&test, 0.6f);
        assert_int_equal(test.climber.hands[RP_RIGHT].hold, expected);
    }
}

TEST(the_other_hand_cuts_loose_if_its_hold_is_left_out_of_reach)
{
    static const struct {
        float y;
        bool cuts_loose;
    } CASES[] = {{1.2f, false}, {1.5f, true}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig test;
        rig_start(&test, &(rig_desc){.spots = {{.x = 0.2f, .y = CASES[i].y}}});
        rig_lunge(&test, rig_aim(0, 1), 0.75f);
        rig_reach(&test, RP_RIGHT, rig_aim(0, 0));
        rig_wait(&test, 1);
        assert_int_equal(test.news.cut_loose[RP_LEFT], CASES[i].cuts_loose);
        assert_int_equal(test.climber.hands[RP_LEFT].hold,
                         CASES[i].cuts_loose ? RP_NO_HOLD : rig_hold(&test, 0, 0));
        rig_reach(&test, RP_LEFT, rig_aim(0, 0));
        rig_wait(&test, 0.5f);
        assert_int_equal(test.climber.hands[RP_LEFT].hold, test.climber.hands[RP_RIGHT].hold);
    }
}

TEST(the_only_hand_that_holds_cannot_reach)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.x = 0.2f, .y = 1.5f}, {.x = 0.4f, .y = 2.3f}}});
    rig_lunge(&test, rig_aim(0, 1), 0.75f);
    rig_reach(&test, RP_RIGHT, rig_aim(0, 0));
    rig_wait(&test, 1);
    rig_reach(&test, RP_RIGHT, rig_aim(0, 1));
    assert_int_equal(test.climber.hands[RP_RIGHT].phase, RP_LIMB_ON);
}

TEST(a_loose_hold_bears_a_reach_but_breaks_under_a_lunge)
{
    const rig_desc desc = {.spots = {{.x = 0.2f, .y = 1.2f, .loose = true}}};
    rig test;
    rig_start(&test, &desc);
    int loose = rig_hold(&test, 0.2f, 1.2f);
    rig_reach(&test, RP_RIGHT, rig_aim(0, 1));
    rig_wait(&test, 1);
    assert_int_equal(test.climber.hands[RP_RIGHT].hold, loose);
    assert_false(rp_climber_has_broken(&test.climber, &test.holds[loose]));

    rig_start(&test, &desc);
    rig_lunge(&test, rig_aim(0, 1), 0.75f);
    rig_reach(&test, RP_RIGHT, rig_aim(0, 0));
    rig_wait(&test, 1.2f);
    assert_int_equal(test.news.broken_hold, loose);
    assert_true(rp_climber_has_broken(&test.climber, &test.holds[loose]));
    assert_true(test.news.missed_catch);

    test.walker.position = rp_v3(0, RIG_START - 1.85f, 0.4f);
    rig_reach(&test, RP_RIGHT, rig_aim(0, 0));
    rig_wait(&test, 1);
    assert_int_equal(test.climber.phase, RP_CLIMB_HOLDING);
    assert_int_equal(rp_climber_hand_target(&test.climber, &test.wall, RP_RIGHT,
                                            &(rp_climber_input){.aim = rig_aim(0, 1)}),
                     RP_NO_HOLD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_does_nothing),
        cmocka_unit_test(the_charge_sets_the_distance_and_the_cost),
        cmocka_unit_test(with_nothing_caught_it_is_a_fall),
        cmocka_unit_test(a_press_in_time_catches_the_marked_hold),
        cmocka_unit_test(only_a_hold_in_the_aimed_direction_is_marked_or_caught),
        cmocka_unit_test(the_other_hand_cuts_loose_if_its_hold_is_left_out_of_reach),
        cmocka_unit_test(the_only_hand_that_holds_cannot_reach),
        cmocka_unit_test(a_loose_hold_bears_a_reach_but_breaks_under_a_lunge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
