/* Stamina, and falling when it is gone. */
#include "rig.h"
#include "support/test.h"

typedef enum hands { MATCHED, APART, REACHING } hands;

TEST(each_stance_has_its_rate)
{
    static const struct {
        rp_hold_kind kind;
        float lean;
        hands pose;
        int feet;
        float rate;
    } CASES[] = {
        {RP_HOLD_JUG, 0, APART, 2, 5},
        {RP_HOLD_JUG, 0, MATCHED, 2, 5 * 1.35f},
        {RP_HOLD_CRIMP, -20, APART, 2, 5 * 0.6f},
        {RP_HOLD_SLOPER, 9, APART, 2, 5 * 0.45f},
        {RP_HOLD_JUG, 11, APART, 2, 2.5f},
        {RP_HOLD_JUG, 0, APART, 1, -0.9f * 0.6f},
        {RP_HOLD_JUG, 0, APART, 0, -0.9f * 2},
        {RP_HOLD_JUG, -20, APART, 0, -0.9f * 2},
        {RP_HOLD_CRIMP, 0, APART, 0, -0.9f * 2 / 0.6f},
        {RP_HOLD_SLOPER, 30, APART, 0, -0.9f * 2 / 0.45f * 1.6f},
        {RP_HOLD_JUG, 0, REACHING, 2, -2.4f * 0.36f},
        {RP_HOLD_JUG, 0, REACHING, 1, -2.4f * 0.6f},
        {RP_HOLD_JUG, 0, REACHING, 0, -2.4f * 2},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rig_desc desc = {.lean = CASES[i].lean,
                         .first = CASES[i].kind,
                         .spots = {{.kind = CASES[i].kind, .x = 0.4f}, FOOTHOLDS}};
        desc.spots[1 + CASES[i].feet] = (spot){0};
        rig test;
        rig_start(&test, &desc);
        if (CASES[i].pose != MATCHED)
            rig_reach(&test, RP_RIGHT, rig_aim(1, 0));
        if (CASES[i].pose == APART)
            rig_wait(&test, 1);
        assert_near(rp_climber_stamina_rate(&test.climber, &test.wall), CASES[i].rate, 0.002);
        test.climber.stamina = 50;
        rig_wait(&test, 0.2f);
        assert_near(test.climber.stamina, 50 + CASES[i].rate * 0.2f, 0.002);
    }
}

TEST(only_standing_restores_it_off_the_rock)
{
    rig test;
    rig_start(&test, &(rig_desc){0});
    rig_play(&test, (rp_climber_input){.let_go = true}, 0.5f);
    test.climber.stamina = 10;
    rig_wait(&test, 1);
    assert_near(test.climber.stamina, 10, 0);
    test.walker.phase = RP_WALK_GROUND;
    rig_wait(&test, 1);
    assert_near(test.climber.stamina, 40, 0.01);
    rig_wait(&test, 3);
    assert_near(test.climber.stamina, RP_FULL_STAMINA, 0);
}

TEST(at_zero_the_grip_goes)
{
    rig test;
    rig_start(&test, &(rig_desc){0});
    rig_wait(&test, 55); /* 1.8 a second */
    assert_false(test.news.pumped);
    rig_wait(&test, 1);
    assert_true(test.news.pumped);
    assert_int_equal(test.climber.phase, RP_CLIMB_OFF);
    assert_true(test.walker.velocity.y < 0 && test.walker.velocity.z > 0);
}

TEST(a_fall_can_be_caught_after_a_moment)
{
    rig test;
    rig_start(&test, &(rig_desc){.spots = {{.y = -0.4f}}});
    rig_play(&test, (rp_climber_input){.let_go = true}, RP_TICK);
    assert_true(test.news.let_go);
    rig_wait(&test, 0.2f);
    rig_play(&test, (rp_climber_input){.reach = {true, false}}, 0.35f - 0.2f - RP_TICK);
    assert_int_equal(test.climber.phase, RP_CLIMB_OFF);
    assert_false(rp_climber_can_grab(&test.climber, &test.wall, test.walker.position));
    rig_wait(&test, RP_TICK); /* the early press still counts */
    assert_int_equal(test.climber.phase, RP_CLIMB_HOLDING);
}

TEST(spent_arms_hold_again_only_with_both_feet_on)
{
    const rig_desc descs[] = {{.lean = 0}, {.spots = {FOOTHOLDS}}};
    for (int has_feet = 0; has_feet <= 1; has_feet++) {
        rig test;
        rig_start(&test, &descs[has_feet]);
        rig_play(&test, (rp_climber_input){.let_go = true}, 0.4f);
        test.climber.stamina = 0;
        rig_reach(&test, RP_LEFT, rig_aim(0, 0));
        assert_int_equal(test.climber.phase, RP_CLIMB_HOLDING);
        rig_wait(&test, 1);
        assert_int_equal(test.news.pumped, !has_feet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stance_has_its_rate),
        cmocka_unit_test(only_standing_restores_it_off_the_rock),
        cmocka_unit_test(at_zero_the_grip_goes),
        cmocka_unit_test(a_fall_can_be_caught_after_a_moment),
        cmocka_unit_test(spent_arms_hold_again_only_with_both_feet_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
