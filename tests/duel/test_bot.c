/* The CPU boxer plays fair, and its levels are in order. `duel_sweep` measures the balance. */
#include "games/duel/sim/bot.h"
#include "series.h"

static const float REACTIONS[] = {0.18f, 0.1f, 0.05f, 0.03f}; /* s */

static duel_input bots_input(const bout *b)
{
    const duel_input *inputs = rp_match_inputs(b->match);
    return inputs[DUEL_RED];
}

/* Two matches differ only from one tick on, when in one the foe swings and moves. */
TEST(it_answers_nothing_before_its_reaction_time)
{
    for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
        int soonest = INT32_MAX;
        for (int seed = 0; seed < 30; seed++) {
            bout calm = bout_open((bout_plan){seed, PERSON, .red = level});
            bout busy = bout_open((bout_plan){seed, PERSON, .red = level});
            bout_run(&calm, 150 + seed);
            bout_run(&busy, 150 + seed);
            busy.inputs[DUEL_BLUE] = (duel_input){{-127, 0}, .kick = seed % 2, .heavy = seed % 3};
            bool is_clear = bout_distance(&calm) > 1;
            for (int seen_for = -1; is_clear && seen_for < 15; seen_for++) {
                bout_run(&calm, 1);
                bout_run(&busy, 1);
                duel_input a = bots_input(&calm), b = bots_input(&busy);
                if (memcmp(&a, &b, sizeof a) != 0)
                    soonest = rp_min_int(soonest, seen_for);
            }
            bout_close(&calm);
            bout_close(&busy);
        }
        assert_between(soonest, REACTIONS[level] * RP_TICK_RATE - 0.01f, 14);
    }
}

TEST(it_parries_only_when_it_has_rolled_a_parry)
{
    int parries = 0, plain_blocks = 0;
    for (int seed = 0; seed < 48; seed++) {
        bout b = bout_open(
            (bout_plan){seed, seed / 4 % RP_DIFFICULTY_COUNT, .red = seed % RP_DIFFICULTY_COUNT});
        const duel_brain *brain = bout_brain(&b, DUEL_RED);
        for (bool was_blocking = false; b.state->phase != DUEL_OVER;) {
            int parried = b.red->stats[DUEL_STAT_PARRIED];
            bout_run(&b, 1);
            const rp_combatant *foe = &b.blue->body;
            if (b.red->stats[DUEL_STAT_PARRIED] > parried) {
                assert_int_equal(brain->reflex, DUEL_PARRIES_IT);
                parries++;
            }
            if (b.red->body.blocking && !was_blocking && brain->reflex != DUEL_PARRIES_IT) {
                assert_int_not_equal(foe->phase, RP_COMBAT_ACTIVE);
                assert_true(foe->phase != RP_COMBAT_WINDUP || foe->length - foe->ticks >= 9);
                plain_blocks++;
            }
            was_blocking = b.red->body.blocking;
        }
        bout_close(&b);
    }
    assert_between(parries, 50, INT32_MAX);
    assert_between(plain_blocks, 50, INT32_MAX);
}

TEST(each_level_beats_the_one_below_from_either_corner)
{
    for (rp_difficulty level = RP_NORMAL; level < RP_DIFFICULTY_COUNT; level++) {
        int wins = cpu_series(level, level - 1, 15).wins[DUEL_BLUE] +
                   cpu_series(level - 1, level, 15).wins[DUEL_RED];
        assert_between(wins, 20, 30);
    }
}

TEST(every_attack_and_every_outcome_occurs)
{
    series s = cpu_series(RP_NORMAL, RP_NORMAL, 60);
    for (int i = 0; i < shipped_rules()->moves.fighter.attack_count; i++)
        assert_int_not_equal(s.swings[i], 0);
    for (int i = 0; i < RP_COUNT(s.outcomes); i++)
        assert_int_not_equal(s.outcomes[i], 0);
    assert_int_not_equal(s.dodges, 0);
}

TEST(mashing_one_button_does_not_beat_hard)
{
    for (duel_button button = 0; button < DUEL_BUTTONS; button++)
        assert_between(trick_series((one_trick){button, .range = 1.5f}, RP_HARD, 10).wins[0], 0, 3);
}

TEST(tapping_the_guard_does_not_beat_hard)
{
    one_trick trick = {DUEL_HEAVY, .range = 99, .guard_up = 7, .guard_down = 3};
    assert_int_equal(trick_series(trick, RP_HARD, 10).wins[DUEL_BLUE], 0);
}

TEST(every_level_knocks_out_a_boxer_who_stands_still)
{
    for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
        series s = trick_series((one_trick){DUEL_BUTTONS, .range = 99}, level, 5);
        assert_int_equal(s.wins[DUEL_RED], 5);
        assert_int_equal(s.rounds_on_time, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_answers_nothing_before_its_reaction_time),
        cmocka_unit_test(it_parries_only_when_it_has_rolled_a_parry),
        cmocka_unit_test(each_level_beats_the_one_below_from_either_corner),
        cmocka_unit_test(every_attack_and_every_outcome_occurs),
        cmocka_unit_test(mashing_one_button_does_not_beat_hard),
        cmocka_unit_test(tapping_the_guard_does_not_beat_hard),
        cmocka_unit_test(every_level_knocks_out_a_boxer_who_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
