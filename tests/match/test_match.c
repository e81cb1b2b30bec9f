#include "match/pilot.h"
#include "support/test.h"
#include "toy.h"
#include <stdlib.h>

static const toy_input PUSHING[TOY_SEATS] = {{true}, {true}, {true}};

static void play(rp_match *match, int ticks)
{
    for (int i = 0; i < ticks; i++)
        rp_match_step(match, PUSHING);
}

static const toy_runner *runner(const rp_match *match, int seat)
{
    const toy_state *state = rp_match_state(match);
    return &state->runners[seat];
}

TEST(nobody_acts_during_the_countdown)
{
    rp_match *match = toy_match(&toy_game, 1);
    assert_true(match->clock == -1);
    play(match, RP_TICK_RATE);
    assert_true(match->clock == 0);
    assert_int_equal(runner(match, 0)->pushes + runner(match, 1)->pushes, 0);
    play(match, 100);
    assert_int_equal(runner(match, 0)->pushes, 100);
    assert_between(runner(match, 1)->pushes, 10, 40); /* a CPU ignores what it is given */
    rp_match_destroy(match);
}

TEST(the_seed_alone_decides_a_match)
{
    rp_match *matches[] = {toy_match(&toy_game, 1), toy_match(&toy_game, 1),
                           toy_match(&toy_game, 2)};
    for (int i = 0; i < 3; i++)
        play(matches[i], 200);
    assert_int_equal(rp_match_hash(matches[0]), rp_match_hash(matches[1]));
    assert_true(runner(matches[0], 1)->distance != runner(matches[2], 1)->distance);
    assert_true(runner(matches[0], 1)->distance != runner(matches[0], 2)->distance);
    for (int i = 0; i < 3; i++)
        rp_match_destroy(matches[i]);
}

TEST(a_snapshot_continues_exactly_in_a_fresh_match)
{
    rp_match *match = toy_match(&toy_game, 1), *fresh = toy_match(&toy_game, 1);
    uint8_t *snapshot = rp_alloc(1, rp_match_snapshot_capacity(match));
    play(match, 100);
    assert_true(rp_match_load(fresh, snapshot, rp_match_save(match, snapshot), NULL));
    assert_true(fresh->clock == match->clock);
    play(match, 100);
    play(fresh, 100);
    assert_int_equal(rp_match_hash(fresh), rp_match_hash(match));
    free(snapshot);
    rp_match_destroy(match);
    rp_match_destroy(fresh);
}

TEST(a_refused_snapshot_changes_nothing)
{
    rp_match *match = toy_match(&toy_game, 1), *victim = toy_match(&toy_game, 1);
    uint8_t *snapshot = rp_alloc(1, rp_match_snapshot_capacity(match));
    uint64_t before = rp_match_hash(victim);
    rp_error error;
    play(match, 100);
    size_t size = rp_match_save(match, snapshot);
    assert_false(rp_match_load(victim, snapshot, size - 1, &error));
    assert_false(rp_match_load(victim, snapshot, size + 1, &error));
    play(match, 400);
    assert_false(rp_match_load(victim, snapshot, rp_match_save(match, snapshot), &error));
    assert_contains(error.message, "not valid in Toy");
    assert_int_equal(rp_match_hash(victim), before);
    free(snapshot);
    rp_match_destroy(match);
    rp_match_destroy(victim);
}

TEST(an_event_keeps_its_serial_when_a_rollback_moves_it)
{
    rp_match *match = toy_match(&toy_game, 1);
    uint8_t *snapshot = rp_alloc(1, rp_match_snapshot_capacity(match));
    play(match, RP_TICK_RATE + 3);
    size_t size = rp_match_save(match, snapshot);
    for (int delay = 0; delay < 2; delay++) {
        assert_true(rp_match_load(match, snapshot, size, NULL));
        if (delay)
            rp_match_step(match, NULL);
        play(match, 1);
        int count;
        const rp_event *events = rp_match_events(match, &count);
        assert_true(count > 0 && events[0].seat == 0 && events[0].kind == TOY_EVENT_PUSH);
        assert_int_equal(events[0].serial, 3);
    }
    free(snapshot);
    rp_match_destroy(match);
}

TEST(finishers_rank_first_and_a_tie_shares_a_place)
{
    rp_match *match = toy_match(&toy_game, 1);
    rp_standings standings;
    rp_match_standings(match, &standings);
    assert_int_equal(standings.seats[0].place + standings.seats[1].place + standings.seats[2].place,
                     3);
    while (!runner(match, 0)->finished)
        play(match, 1);
    rp_match_standings(match, &standings);
    assert_int_equal(standings.seats[0].place, 1);
    assert_int_equal(standings.seats[1].place,
                     runner(match, 1)->distance > runner(match, 2)->distance ? 2 : 3);
    rp_match_destroy(match);
}

TEST(a_pilot_plays_as_a_cpu_would_in_its_seat)
{
    rp_match *piloted = toy_match(&toy_game, 5);
    rp_match *of_cpus =
        rp_match_create(&toy_game, &(rp_setup){.seed = 5, .seat_count = TOY_SEATS}, NULL);
    rp_arena arena = {0};
    rp_pilot pilot = rp_pilot_make(piloted, 0, &arena);
    for (int tick = 0; tick < 200; tick++) {
        toy_input inputs[TOY_SEATS];
        rp_pilot_think(&pilot, piloted, &inputs[0]);
        rp_match_step(piloted, inputs);
        rp_match_step(of_cpus, NULL);
    }
    assert_true(runner(piloted, 0)->distance > 0);
    assert_true(runner(piloted, 0)->distance == runner(of_cpus, 0)->distance);
    rp_arena_free(&arena);
    rp_match_destroy(piloted);
    rp_match_destroy(of_cpus);
}

TEST(a_wrong_setup_is_refused)
{
    rp_error error;
    assert_null(rp_match_create(&toy_game, &(rp_setup){.seat_count = 2}, &error));
    assert_contains(error.message, "3 to 3 seats, not 2");
    assert_null(rp_match_create(&toy_game, &(rp_setup){.seat_count = 3, .mode = 1}, &error));
    assert_contains(error.message, "no mode 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_acts_during_the_countdown),
        cmocka_unit_test(the_seed_alone_decides_a_match),
        cmocka_unit_test(a_snapshot_continues_exactly_in_a_fresh_match),
        cmocka_unit_test(a_refused_snapshot_changes_nothing),
        cmocka_unit_test(an_event_keeps_its_serial_when_a_rollback_moves_it),
        cmocka_unit_test(finishers_rank_first_and_a_tie_shares_a_place),
        cmocka_unit_test(a_pilot_plays_as_a_cpu_would_in_its_seat),
        cmocka_unit_test(a_wrong_setup_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
