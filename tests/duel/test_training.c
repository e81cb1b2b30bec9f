#include "bout.h"

static bout training_with(duel_dummy dummy)
{
    bout b = bout_open((bout_plan){1, PERSON, RP_HARD, DUEL_TRAINING, .dummy = dummy});
    bout_place(&b, -0.5f, 0.5f);
    bout_run(&b, 20);
    return b;
}

/* The figure on show must be what then happens. */
TEST(frame_advantage_is_how_much_sooner_the_attacker_is_free)
{
    for (duel_dummy dummy = DUEL_DUMMY_STANDS; dummy <= DUEL_DUMMY_BLOCKS; dummy++) {
        for (int button = 0; button < DUEL_BUTTONS; button++) {
            bout b = training_with(dummy);
            duel_input *input = &b.inputs[DUEL_BLUE];
            bout_tap(&b, (bool *[]){&input->punch, &input->heavy, &input->kick}[button]);
            bout_until(&b, 40, b.events[DUEL_EVENT_BLOW] == 1);
            duel_exchange exchange = b.state->training.exchange;
            assert_int_equal(exchange.attacker, DUEL_BLUE);
            assert_int_equal(exchange.outcome, dummy ? RP_BLOW_BLOCKED : RP_BLOW_HIT);
            int advantage = 0;
            for (int tick = 0; tick < 60; tick++, bout_run(&b, 1))
                advantage += (b.red->body.phase != RP_COMBAT_IDLE || b.red->body.block_stun > 0) -
                             (b.blue->body.phase != RP_COMBAT_IDLE);
            assert_int_equal(exchange.advantage, advantage);
            bout_close(&b);
        }
    }
}

TEST(only_the_fighting_dummy_swings_by_itself)
{
    bout b = training_with(DUEL_DUMMY_STANDS);
    for (duel_dummy dummy = 0; dummy < DUEL_DUMMY_COUNT; dummy++) {
        assert_int_equal(b.state->training.dummy, dummy);
        bout_tap(&b, &b.inputs[DUEL_BLUE].reset);
        int swings = b.events[DUEL_EVENT_SWING];
        bout_run(&b, 360);
        assert_int_equal(b.events[DUEL_EVENT_SWING] > swings, dummy == DUEL_DUMMY_FIGHTS);
        assert_int_equal(b.red->body.blocking, dummy == DUEL_DUMMY_BLOCKS);
        bout_tap(&b, &b.inputs[DUEL_BLUE].next_dummy);
    }
    assert_int_equal(b.state->training.dummy, DUEL_DUMMY_STANDS);
    bout_close(&b);
}

TEST(the_dummy_repeats_a_recording_whichever_way_it_faces)
{
    bout b = training_with(DUEL_DUMMY_STANDS);
    duel_input *input = &b.inputs[DUEL_BLUE];
    bout_place(&b, -3, 3);
    bout_tap(&b, &input->record);
    input->move = (rp_stick){-127, 0};
    bout_run(&b, 10);
    input->move = (rp_stick){0};
    bout_tap(&b, &input->heavy);
    bout_run(&b, 168);
    assert_near(b.blue->body.position.x, -3, 0);
    float stride = 3 - b.red->body.position.x;
    assert_between(stride, 0.6f, 1);

    bout_place(&b, 3, -3);
    b.red->body.yaw = b.blue->body.yaw;
    bout_tap(&b, &input->record);
    assert_int_equal(b.state->training.dummy, DUEL_DUMMY_REPEATS);
    assert_int_equal(b.state->training.tape_length, 180);
    bout_run(&b, 3 * 180);
    assert_int_equal(b.swings[attack_called("uppercut")], 4);
    assert_near(b.red->body.position.x, -3 + 3 * stride, 0.02f);
    bout_close(&b);
}

TEST(a_recording_stops_when_it_is_full)
{
    bout b = training_with(DUEL_DUMMY_STANDS);
    bout_tap(&b, &b.inputs[DUEL_BLUE].record);
    bout_run(&b, DUEL_RECORDING_SECONDS * RP_TICK_RATE - 2);
    assert_true(b.state->training.is_recording);
    bout_run(&b, 1);
    assert_false(b.state->training.is_recording);
    bout_close(&b);
}

TEST(the_history_counts_the_ticks_of_each_input)
{
    bout b = training_with(DUEL_DUMMY_STANDS);
    b.inputs[DUEL_BLUE].move = (rp_stick){-100, 10};
    bout_run(&b, 7);
    bout_tap(&b, &b.inputs[DUEL_BLUE].kick);
    const duel_history *history = &b.state->training.histories[DUEL_BLUE];
    assert_int_equal(history->count, 3);
    assert_true(history->rows[0].gesture.kick);
    assert_int_equal(history->rows[1].ticks, 7);
    assert_int_equal(history->rows[1].gesture.forward, -127);
    assert_int_equal(history->rows[1].gesture.right, 0);
    assert_int_equal(history->rows[2].ticks, 20);
    bout_close(&b);
}

TEST(health_comes_back_and_a_knockout_ends_nothing)
{
    bout b = training_with(DUEL_DUMMY_STANDS);
    bout_tap(&b, &b.inputs[DUEL_BLUE].punch);
    bout_run(&b, 100);
    assert_near(b.red->body.health, 90, 0);
    bout_until(&b, 60, b.red->body.health == 100);
    b.red->setback.age = 0;
    b.red->body.health = 1;
    bout_tap(&b, &b.inputs[DUEL_BLUE].punch);
    bout_until(&b, 20, b.state->phase == DUEL_BREAK);
    bout_run(&b, 100 * RP_TICK_RATE);
    assert_int_equal(b.state->phase, DUEL_FIGHTING);
    assert_near(b.red->body.health, 100, 0);
    bout_close(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frame_advantage_is_how_much_sooner_the_attacker_is_free),
        cmocka_unit_test(only_the_fighting_dummy_swings_by_itself),
        cmocka_unit_test(the_dummy_repeats_a_recording_whichever_way_it_faces),
        cmocka_unit_test(a_recording_stops_when_it_is_full),
        cmocka_unit_test(the_history_counts_the_ticks_of_each_input),
        cmocka_unit_test(health_comes_back_and_a_knockout_ends_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
