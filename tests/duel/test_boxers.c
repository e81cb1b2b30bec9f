/* Buttons, footwork, the ropes and Assist, through the whole game. */
#include "bout.h"

static const rp_stick EAST = {127, 0}, WEST = {-127, 0}, SOUTH = {0, 127};

static int thrown_by(bout *b, bool *button)
{
    bout_tap(b, button);
    return b->blue->body.attack;
}

static float speed_of(const duel_boxer *boxer)
{
    return rp_length(boxer->velocity);
}

TEST(a_kick_is_a_knee_up_close)
{
    bout near = bout_at(1.04f), far = bout_at(1.06f);
    assert_int_equal(thrown_by(&near, &near.inputs[DUEL_BLUE].kick), attack_called("knee"));
    assert_int_equal(thrown_by(&far, &far.inputs[DUEL_BLUE].kick), attack_called("front_kick"));
    bout_close(&near);
    bout_close(&far);
}

TEST(a_held_button_throws_once_and_taps_throw_the_chain)
{
    bout b = bout_at(4);
    b.inputs[DUEL_BLUE].punch = true;
    bout_run(&b, 200);
    assert_int_equal(b.events[DUEL_EVENT_SWING], 1);
    b.inputs[DUEL_BLUE].punch = false;
    const char *const chain[] = {"jab", "cross", "hook", "jab"};
    for (int i = 0; i < RP_COUNT(chain); i++) {
        bout_until(&b, 60, b.blue->body.phase != RP_COMBAT_WINDUP);
        bout_run(&b, 15);
        bout_tap(&b, &b.inputs[DUEL_BLUE].punch);
        bout_until(&b, 21, b.blue->body.phase == RP_COMBAT_WINDUP);
        assert_int_equal(b.blue->body.attack, attack_called(chain[i]));
    }
    bout_close(&b);
}

TEST(a_row_of_the_moves_file_puts_an_attack_on_the_stick)
{
    static duel_rules rules;
    rules = *shipped_rules();
    rules.moves.buttons[rules.moves.button_count++] = rules.moves.buttons[0];
    rules.moves.buttons[0] = (duel_throw){DUEL_PUNCH, DUEL_BACK, .attack = "hook"};
    const struct {
        rp_stick stick;
        const char *attack;
    } cases[] = {{WEST, "hook"}, {EAST, "jab"}, {SOUTH, "jab"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        bout b = bout_open((bout_plan){0, PERSON, PERSON, DUEL_TRAINING, .rules = &rules});
        b.inputs[DUEL_BLUE].move = cases[i].stick;
        assert_int_equal(thrown_by(&b, &b.inputs[DUEL_BLUE].punch), attack_called(cases[i].attack));
        bout_close(&b);
    }
}

TEST(each_phase_has_its_own_pace)
{
    bout b = bout_at(6);
    duel_input *input = &b.inputs[DUEL_BLUE];
    input->move = EAST;
    bout_run(&b, 1);
    assert_near(speed_of(b.blue), 2.2f, 0.001f);
    bout_tap(&b, &input->block);
    assert_near(speed_of(b.blue), 1, 0.001f);
    bout_tap(&b, &input->punch);
    assert_near(speed_of(b.blue), 0.5f + 0.4f * 2.2f, 0.001f);
    bout_until(&b, 20, b.blue->body.phase == RP_COMBAT_ACTIVE);
    assert_near(speed_of(b.blue), 1.2f, 0.001f);
    bout_until(&b, 20, b.blue->body.phase == RP_COMBAT_RECOVERY);
    assert_near(speed_of(b.blue), 0.4f * 2.2f, 0.001f);
    bout_close(&b);
}

TEST(a_dodge_goes_back_or_sideways_and_fades)
{
    const struct {
        rp_stick stick;
        rp_vec3 way;
    } cases[] = {
        {{0, 0}, {-1, 0, 0}}, {EAST, {-1, 0, 0}}, {SOUTH, {0, 0, 1}}, {{90, -90}, {0, 0, -1}}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        bout b = bout_at(2);
        b.inputs[DUEL_BLUE].move = cases[i].stick;
        bout_tap(&b, &b.inputs[DUEL_BLUE].dodge);
        assert_near(rp_dot(b.blue->velocity, cases[i].way), 5.5f, 0.2f);
        bout_run(&b, 16);
        assert_near(rp_dot(b.blue->velocity, cases[i].way), 0.4f * 5.5f, 0.2f);
        bout_close(&b);
    }
}

TEST(a_swing_goes_where_it_was_aimed)
{
    bout b = bout_at(1.4f);
    bout_tap(&b, &b.inputs[DUEL_BLUE].heavy);
    bout_run(&b, 24);
    b.inputs[DUEL_RED].move = SOUTH;
    bout_tap(&b, &b.inputs[DUEL_RED].dodge);
    bout_until(&b, 10, b.blue->body.phase == RP_COMBAT_ACTIVE);
    float aim = b.blue->body.yaw;
    bout_until(&b, 60, b.blue->body.phase == RP_COMBAT_IDLE);
    assert_near(b.blue->body.yaw, aim, 0);
    assert_int_equal(b.events[DUEL_EVENT_BLOW], 0);
    bout_close(&b);
}

TEST(boxers_cannot_walk_through_each_other_or_the_ropes)
{
    bout b = bout_at(2);
    b.inputs[DUEL_BLUE].move = EAST;
    b.inputs[DUEL_RED].move = WEST;
    bout_run(&b, 120);
    assert_between(bout_distance(&b), 0.9f * 0.72f - 0.01f, 0.72f);
    assert_near(b.blue->body.position.x, -b.red->body.position.x, 1e-6);
    b.inputs[DUEL_RED].move = EAST;
    bout_run(&b, 240);
    assert_near(b.red->body.position.x, DUEL_RING_HALF - DUEL_ROPE_GAP, 0.001f);
    assert_between(bout_distance(&b), 0.64f, 0.72f);
    bout_close(&b);
}

TEST(the_ropes_give_under_a_blow_and_spring_back)
{
    const float edge = DUEL_RING_HALF - DUEL_ROPE_GAP;
    bout b = bout_at(1);
    bout_place(&b, edge - 1.2f, edge);
    bout_tap(&b, &b.inputs[DUEL_BLUE].heavy);
    bout_until(&b, 50, b.red->body.position.x > edge + 0.15f);
    bout_run(&b, 90);
    assert_near(b.red->body.position.x, edge, 0.01f);
    assert_int_equal(b.events[DUEL_EVENT_ROPES], 1);
    bout_close(&b);
}

TEST(two_uppercuts_floor_a_boxer_who_gets_up_inside_the_ropes)
{
    bout b = bout_at(1);
    bout_place(&b, 2.6f, 3.6f);
    for (int i = 0; i < 2; i++) {
        bout_until(&b, 80, b.blue->body.phase == RP_COMBAT_IDLE);
        bout_tap(&b, &b.inputs[DUEL_BLUE].heavy);
    }
    bout_until(&b, 40, b.red->body.phase == RP_COMBAT_DOWN);
    assert_int_equal(b.red->setback.kind, DUEL_WAS_FLOORED);
    assert_near(b.red->setback.push.x, 4 * 1.6f, 0.01f);
    assert_near(b.red->setback.push.y, 1.6f + 1, 0.01f);
    b.inputs[DUEL_BLUE].move = EAST;
    bout_run(&b, 131);
    assert_between(bout_distance(&b), 1.2f, 1.35f);
    assert_int_equal(b.red->body.phase, RP_COMBAT_DOWN);
    assert_between(b.red->body.position.x, 3, DUEL_RING_HALF - 0.499f);
    bout_run(&b, 1);
    assert_int_equal(b.red->body.phase, RP_COMBAT_IDLE);
    assert_int_equal(b.blue->stats[DUEL_STAT_KNOCKDOWNS], 1);
    bout_close(&b);
}

TEST(a_parry_counts_for_the_defender_and_pushes_the_attacker)
{
    bout b = bout_at(1.2f);
    bout_tap(&b, &b.inputs[DUEL_BLUE].punch);
    bout_run(&b, 10);
    b.inputs[DUEL_RED].block = true;
    bout_until(&b, 10, b.events[DUEL_EVENT_BLOW] == 1);
    assert_int_equal(b.red->stats[DUEL_STAT_PARRIED], 1);
    assert_int_equal(b.blue->setback.kind, DUEL_WAS_PARRIED);
    assert_near(b.blue->velocity.x, -1.5f, 0.001f);
    bout_close(&b);
}

TEST(a_press_without_the_stamina_says_so)
{
    bout b = bout_at(3);
    b.blue->body.stamina = 0;
    bout_tap(&b, &b.inputs[DUEL_BLUE].heavy);
    assert_int_equal(b.events[DUEL_EVENT_WINDED], 1);
    assert_int_equal(b.events[DUEL_EVENT_SWING], 0);
    bout_close(&b);
}

TEST(assist_blocks_some_blows_and_parries_none)
{
    bout b = bout_open((bout_plan){0, PERSON, PERSON, .blue_has_assist = true});
    b.inputs[DUEL_RED].move = WEST;
    while (b.state->phase != DUEL_BREAK) {
        bout_tap(&b, &b.inputs[DUEL_RED].punch);
        bout_run(&b, 3);
    }
    assert_between(b.blue->stats[DUEL_STAT_BLOCKED], 3, b.red->stats[DUEL_STAT_LANDED]);
    assert_int_equal(b.blue->stats[DUEL_STAT_PARRIED], 0);
    assert_int_equal(b.red->stats[DUEL_STAT_GUARD_BREAKS], 0);
    bout_close(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kick_is_a_knee_up_close),
        cmocka_unit_test(a_held_button_throws_once_and_taps_throw_the_chain),
        cmocka_unit_test(a_row_of_the_moves_file_puts_an_attack_on_the_stick),
        cmocka_unit_test(each_phase_has_its_own_pace),
        cmocka_unit_test(a_dodge_goes_back_or_sideways_and_fades),
        cmocka_unit_test(a_swing_goes_where_it_was_aimed),
        cmocka_unit_test(boxers_cannot_walk_through_each_other_or_the_ropes),
        cmocka_unit_test(the_ropes_give_under_a_blow_and_spring_back),
        cmocka_unit_test(two_uppercuts_floor_a_boxer_who_gets_up_inside_the_ropes),
        cmocka_unit_test(a_parry_counts_for_the_defender_and_pushes_the_attacker),
        cmocka_unit_test(a_press_without_the_stamina_says_so),
        cmocka_unit_test(assist_blocks_some_blows_and_parries_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
