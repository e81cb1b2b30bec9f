/* The intro, the clock, the break, and every way that a round or a match can end. */
#include "bout.h"

#include "match/attendance.h"

enum { INTRO = 120, ROUND = 5400, BREAK = 210, SKIPPED_BREAK = 60, JAB_WINDUP = 17 };

static void knock_out(bout *b, duel_corner winner)
{
    bout_until(b, INTRO + BREAK, b->state->phase == DUEL_FIGHTING);
    bout_place(b, -0.5f, 0.5f);
    b->state->boxers[duel_other(winner)].body.health = 1;
    bout_tap(b, &b->inputs[winner].punch);
    bout_until(b, JAB_WINDUP, b->state->phase == DUEL_BREAK);
}

static void run_out_the_clock(bout *b)
{
    bout_until(b, INTRO + BREAK, b->state->phase == DUEL_FIGHTING);
    bout_until(b, ROUND, b->state->phase == DUEL_BREAK);
}

static void assert_places(bout *b, int blue, int red)
{
    bout_until(b, BREAK, b->state->phase == DUEL_OVER);
    rp_standings standings;
    rp_match_standings(b->match, &standings);
    assert_true(standings.over);
    assert_int_equal(standings.seats[DUEL_BLUE].place, blue);
    assert_int_equal(standings.seats[DUEL_RED].place, red);
    assert_int_equal(b->events[DUEL_EVENT_MATCH_END], 1);
}

TEST(nobody_moves_in_the_two_seconds_of_the_intro)
{
    bout b = bout_open((bout_plan){.blue = PERSON, .red = RP_EXPERT});
    b.inputs[DUEL_BLUE] = (duel_input){{127, 0}, .punch = true};
    bout_run(&b, INTRO - 1);
    assert_int_equal(b.state->phase, DUEL_INTRO);
    assert_near(b.blue->body.position.x, -1.7f, 0);
    assert_near(b.red->body.position.x, 1.7f, 0);
    assert_int_equal(b.events[DUEL_EVENT_SWING], 0);
    bout_run(&b, 1);
    assert_int_equal(b.state->phase, DUEL_FIGHTING);
    assert_int_equal(b.events[DUEL_EVENT_INTRO], 1);
    assert_int_equal(b.events[DUEL_EVENT_BELL], 1);
    bout_close(&b);
}

TEST(two_knockouts_win_the_match)
{
    bout b = bout_at(1);
    knock_out(&b, DUEL_RED);
    bout_run(&b, BREAK - 1);
    assert_int_equal(b.blue->body.phase, RP_COMBAT_DEAD);
    bout_run(&b, 1);
    assert_int_equal(b.state->round, 2);
    assert_near(b.blue->body.health, 100, 0);
    knock_out(&b, DUEL_BLUE);
    assert_false(b.state->is_decided);
    knock_out(&b, DUEL_RED);
    assert_int_equal(b.state->match.ending, DUEL_BY_KNOCKOUT);
    assert_places(&b, 2, 1);
    assert_int_equal(b.red->stats[DUEL_STAT_ROUNDS_WON], 2);
    assert_int_equal(b.red->stats[DUEL_STAT_LANDED], 2);
    assert_near(b.red->damage_dealt, 2, 0);
    bout_close(&b);
}

TEST(after_ninety_seconds_the_healthier_takes_the_round)
{
    for (duel_corner hurt = 0; hurt < DUEL_CORNERS; hurt++) {
        bout b = bout_at(3);
        b.state->boxers[hurt].body.health = 99.5f;
        bout_run(&b, ROUND - 1);
        assert_int_equal(b.state->phase, DUEL_FIGHTING);
        assert_int_equal(b.events[DUEL_EVENT_CLAPPER], 1);
        bout_run(&b, 1);
        assert_int_equal(b.state->last_round.ending, DUEL_ON_TIME);
        assert_int_equal(b.state->last_round.winner, duel_other(hurt));
        bout_close(&b);
    }
}

TEST(no_blow_lands_after_the_bell)
{
    bout b = bout_at(1);
    bout_run(&b, ROUND - JAB_WINDUP + 1);
    bout_tap(&b, &b.inputs[DUEL_BLUE].punch);
    bout_run(&b, 60);
    assert_int_equal(b.events[DUEL_EVENT_SWING], 1);
    assert_int_equal(b.events[DUEL_EVENT_BLOW], 0);
    assert_int_equal(b.state->last_round.winner, RP_NO_SEAT);
    bout_close(&b);
}

TEST(a_double_knockout_is_drawn_and_fought_again)
{
    bout b = bout_at(1);
    b.blue->body.health = b.red->body.health = 5;
    b.inputs[DUEL_RED].punch = true;
    bout_tap(&b, &b.inputs[DUEL_BLUE].punch);
    bout_until(&b, JAB_WINDUP, b.state->phase == DUEL_BREAK);
    assert_int_equal(b.outcomes[RP_BLOW_KILLED], 2);
    assert_int_equal(b.state->last_round.winner, RP_NO_SEAT);
    bout_run(&b, BREAK);
    assert_int_equal(b.state->phase, DUEL_INTRO);
    assert_int_equal(b.blue->stats[DUEL_STAT_ROUNDS_WON] + b.red->stats[DUEL_STAT_ROUNDS_WON], 0);
    bout_close(&b);
}

TEST(after_five_rounds_the_damage_dealt_decides)
{
    bout b = bout_at(1);
    knock_out(&b, DUEL_BLUE);
    b.red->damage_dealt = 50;
    for (int round = 2; round <= DUEL_MOST_ROUNDS; round++) {
        assert_false(b.state->is_decided);
        run_out_the_clock(&b);
    }
    assert_int_equal(b.state->match.ending, DUEL_ON_DAMAGE);
    assert_places(&b, 2, 1);
    bout_close(&b);
}

TEST(five_rounds_of_nothing_are_a_draw)
{
    bout b = bout_at(3);
    for (int round = 1; round <= DUEL_MOST_ROUNDS; round++)
        run_out_the_clock(&b);
    assert_places(&b, 1, 1);
    bout_close(&b);
}

TEST(only_the_first_person_skips_a_break_and_only_after_a_second)
{
    for (duel_corner presser = 0; presser < DUEL_CORNERS; presser++) {
        bout b = bout_at(1);
        knock_out(&b, DUEL_BLUE);
        b.inputs[presser].skip = true;
        int from = b.match->tick;
        bout_until(&b, BREAK, b.state->phase == DUEL_INTRO);
        assert_int_equal(b.match->tick - from, presser == DUEL_BLUE ? SKIPPED_BREAK : BREAK);
        bout_close(&b);
    }
}

TEST(whoever_leaves_loses_by_walkover)
{
    bout b = bout_at(1);
    knock_out(&b, DUEL_BLUE);
    rp_match_set_attendance(b.match, &(rp_attendance){.seats[DUEL_BLUE] = RP_GONE});
    bout_run(&b, 1);
    assert_int_equal(b.state->match.ending, DUEL_BY_WALKOVER);
    assert_places(&b, 2, 1);
    bout_close(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_moves_in_the_two_seconds_of_the_intro),
        cmocka_unit_test(two_knockouts_win_the_match),
        cmocka_unit_test(after_ninety_seconds_the_healthier_takes_the_round),
        cmocka_unit_test(no_blow_lands_after_the_bell),
        cmocka_unit_test(a_double_knockout_is_drawn_and_fought_again),
        cmocka_unit_test(after_five_rounds_the_damage_dealt_decides),
        cmocka_unit_test(five_rounds_of_nothing_are_a_draw),
        cmocka_unit_test(only_the_first_person_skips_a_break_and_only_after_a_second),
        cmocka_unit_test(whoever_leaves_loses_by_walkover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
