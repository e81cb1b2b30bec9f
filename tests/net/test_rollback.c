/* How a round feels, and how it stays one match on every machine. */
#include "climbing.h"

#include "base/fields.h"
#include "match/core.h"
#include "net/round/timeline.h"

static const rp_terms USUAL = {.input_delay = RP_DEFAULT_INPUT_DELAY};

static const rp_round *round_of(const party *all, int index)
{
    return all->machines[index].view->round;
}

/* As of now, and not of the machine's last frame. */
static double clock_of(const party *all, int index)
{
    const machine *one = &all->machines[index];
    const rp_timeline *timeline = (const rp_timeline *)one->view->round;
    return timeline->due + (all->now - one->last_frame) * RP_TICK_RATE;
}

static void assert_in_step(party *all, double seconds)
{
    for (double until = all->now + seconds; all->now < until; party_step(all))
        for (int i = 1; i < all->count; i++)
            assert_near(clock_of(all, i), clock_of(all, 0), 1.5);
}

TEST(every_screen_plays_the_same_tick_at_the_same_moment)
{
    party *all = party_of(1);
    party_join(all, (machine_plan){.players = 1});
    party_join(all, (machine_plan){.players = 1, .faults = {0.25f, 0.05f, 0.1f, 0.05f}});
    race_up(all, 20, USUAL);
    assert_in_step(all, 10);
    party_close(all);
}

static void run_fast(machine *one)
{
    one->clock_offset += 0.002 * RP_TICK; /* far worse than any real clock */
}

TEST(a_clock_that_runs_fast_is_held_to_the_hosts)
{
    party *all = party_of(1);
    all->machines[1].before_frame = run_fast;
    race_up(all, 40, USUAL);
    assert_in_step(all, 30);
    party_close(all);
}

TEST(guests_fall_in_with_a_host_that_has_stalled)
{
    party *all = party_of(2);
    race_up(all, 10, USUAL);
    all->machines[0].is_frozen = true;
    party_run(all, 2);
    int waiting_at = round_of(all, 1)->shown->tick;
    assert_int_equal(waiting_at, round_of(all, 1)->settled->tick + RP_MOST_PREDICTED);
    all->machines[0].is_frozen = false;
    party_run(all, 1);
    assert_in_step(all, 2);
    assert_null(strstr(all->machines[0].news, "cut off"));
    party_finish(all, 60);
    assert_int_equal(round_of(all, 1)->figures.resyncs, 0);
    party_close(all);
}

enum { PRESS_TICK = 240 };

static void jump_once(machine *one, int player, void *any_input)
{
    (void)player;
    climb_input *input = any_input;
    input->walk.jump = one->view->round->shown->tick + 1 == PRESS_TICK;
}

TEST(a_press_shows_after_the_input_delay_however_long_the_line_is)
{
    for (int delay = 0; delay <= RP_MAX_INPUT_DELAY; delay += 4) {
        party *all = party_open(&climb_game, 1, (machine_plan){.players = 1, HANDS_IDLE}, NULL);
        machine *guest = party_join(
            all, (machine_plan){.players = 1, HANDS_IDLE, {.lag = 0.25f}, .frame = RP_TICK / 4});
        guest->control = all->machines[0].control = jump_once;
        race_up(all, 10, (rp_terms){.input_delay = delay});
        const rp_round *round = guest->view->round;
        party_run_until(all, 2, racer_in(round->shown, 1)->walker.phase == RP_WALK_AIR);
        assert_int_equal(round->shown->tick, PRESS_TICK + delay);

        /* One tick's press is not lost, and the host's lands on the same tick. */
        party_run_until(all, 1, racer_in(round->settled, 0)->walker.phase == RP_WALK_AIR);
        assert_true(racer_in(round->settled, 1)->walker.position.y > 0);
        assert_true(racer_in(round->settled, 1)->walker.position.y ==
                    racer_in(round->settled, 0)->walker.position.y);
        party_close(all);
    }
}

static void run_to_and_fro(machine *one, int player, void *any_input)
{
    (void)player;
    climb_input *input = any_input;
    input->walk.move.x = one->view->round->shown->tick / 40 % 2 ? INT8_MAX : -INT8_MAX;
}

TEST(a_correction_is_eased_in_and_leaves_ones_own_seat_alone)
{
    party *all = party_open(&climb_game, 1, (machine_plan){.players = 1, HANDS_IDLE}, NULL);
    machine *guest = party_join(all, (machine_plan){.players = 1, HANDS_IDLE, {.lag = 0.25f}});
    guest->control = all->machines[0].control = run_to_and_fro;
    race_up(all, 10, USUAL);
    rp_round *round = guest->view->round;
    float last_shown = NAN, last_true = NAN, shown_jump = 0, true_jump = 0, own_error = 0;
    static climb_state shown;
    for (int frame = 0; frame < 300; frame++) {
        double last_frame = guest->last_frame;
        party_run_until(all, 1, guest->last_frame > last_frame);
        rp_round_show(round, RP_TICK, &shown);
        float truth = racer_in(round->shown, 0)->walker.position.x;
        float x = shown.racers[0].walker.position.x;
        shown_jump = fmaxf(shown_jump, fabsf(x - last_shown));
        true_jump = fmaxf(true_jump, fabsf(truth - last_true));
        own_error = fmaxf(own_error, fabsf(shown.racers[1].walker.position.x -
                                           racer_in(round->shown, 1)->walker.position.x));
        last_shown = x;
        last_true = truth;
    }
    print_message("longest step in a frame: %.3f m shown, %.3f m true\n", shown_jump, true_jump);
    assert_true(shown_jump < true_jump / 1.5f);
    assert_between(own_error, 0, 3.6 * RP_TICK + 1e-3); /* a tick of running */
    party_close(all);
}

TEST(no_event_is_shown_twice)
{
    party *all = party_of(2);
    race_up(all, 10, USUAL);
    party_finish(all, 60);
    const rp_ledger *ledger = &round_of(all, 0)->settled->core->now.ledger;
    int grabs = 0;
    for (int seat = 0; seat < ledger->seat_count; seat++)
        grabs += ledger->seats[seat].serials[CLIMB_EVENT_GRAB];
    assert_true(grabs > 20 && round_of(all, 1)->figures.rollbacks > grabs);
    for (int i = 0; i < all->count; i++) {
        assert_int_equal(all->machines[i].events[CLIMB_EVENT_GRAB], grabs);
        assert_int_equal(all->machines[i].events[CLIMB_EVENT_FINISH], 3);
    }
    party_close(all);
}

static void disturb(machine *one)
{
    const rp_round *round = one->view->round;
    if (!round || round->phase != RP_ROUND_PLAYING)
        return;
    climb_state *race = round->settled->core->now.state;
    race->racers[0].falls++;
    race->racers[0].climber.stamina *= 0.9f;
    race->racers[2].walker.position.x += 0.01f;
}

TEST(a_guest_that_is_disturbed_on_every_tick_is_resynchronised_and_has_the_hosts_result)
{
    party *all = party_of(2);
    all->machines[1].before_frame = disturb;
    race_up(all, 10, USUAL);
    party_finish(all, 90);
    const rp_round *round = round_of(all, 1);
    double seconds = round->result.ticks / (double)RP_TICK_RATE;
    print_message("%d resyncs in %.1f s\n", round->figures.resyncs, seconds);
    assert_between(round->figures.resyncs / seconds, 1, 3);
    assert_true(round->result.standings.seats[1].finished);
    assert_int_equal(round->figures.stalled_ticks, 0);
    assert_int_equal(round_of(all, 2)->figures.resyncs, 0);
    party_close(all);
}

TEST(one_fault_costs_one_snapshot)
{
    party *all = party_of(1);
    race_up(all, 10, USUAL);
    disturb(&all->machines[1]);
    party_run_until(all, 1.5, round_of(all, 1)->figures.resyncs > 0);
    party_finish(all, 60);
    assert_int_equal(round_of(all, 1)->figures.resyncs, 1);
    party_close(all);
}

static uint64_t another_world(const void *world)
{
    return climb_game.hash_world(world) + 1;
}

TEST(a_guest_that_built_another_world_is_named_before_the_countdown)
{
    rp_game odd = climb_game;
    odd.hash_world = another_world;
    party *all = party_of(1);
    party_join(all, (machine_plan){"Odd", .players = 1, .games = (const rp_game *[]){&odd, NULL}});
    party_start(all);
    party_run_until(all, 2, round_of(all, 0)->phase == RP_ROUND_PLAYING);
    assert_contains(all->machines[0].news, "Odd built the level otherwise");
    assert_null(strstr(all->machines[0].news, "Ann built"));
    party_close(all);
}

TEST(a_guest_that_freezes_or_dies_does_not_slow_the_others)
{
    party *all = party_of(4);
    race_up(all, 20, USUAL);
    all->machines[3].is_frozen = true;
    party_run(all, 3);
    machine_crash(&all->machines[4]);
    int tick = round_of(all, 0)->settled->tick;
    party_run(all, 15);
    assert_near(round_of(all, 0)->settled->tick - tick, 15 * RP_TICK_RATE, 3);
    party_finish(all, 90);
    for (int i = 0; i < 3; i++)
        assert_int_equal(round_of(all, i)->figures.stalled_ticks, 0);
    assert_true(round_of(all, 0)->result.standings.seats[3].finished); /* a brain took it up */
    party_close(all);
}

TEST(inputs_that_always_come_too_late_still_steer)
{
    party *all = party_open(&climb_game, 1, (machine_plan){.players = 0}, NULL);
    party_join(all, (machine_plan){.players = 1, HANDS_IDLE, {.lag = 0.62f}})->control =
        run_to_and_fro;
    race_up(all, 10, (rp_terms){.time_limit = 5});
    party_run_until(all, 3, racer_in(round_of(all, 0)->settled, 0)->walker.velocity.x > 1);
    party_run_until(all, 3, racer_in(round_of(all, 0)->settled, 0)->walker.velocity.x < -1);
    party_finish(all, 10);
    assert_int_equal(round_of(all, 1)->figures.resyncs, 0);
    party_close(all);
}

static void never_rest(machine *one, int player, void *input)
{
    (void)player;
    rp_schema_scramble(climb_game.input, input, &one->random);
}

TEST(the_largest_field_keeps_up_with_every_input_changing_on_every_tick)
{
    machine_plan plan = {.players = RP_MAX_LOCAL_SEATS, HANDS_IDLE};
    party *all = party_open(&climb_game, 1, plan, NULL);
    all->machines[0].control = never_rest;
    plan.faults = (rp_line_faults){0.25f, 0.05f, 0.1f, 0.05f};
    while (all->count < CLIMB_MAX_RACERS / RP_MAX_LOCAL_SEATS)
        party_join(all, plan)->control = never_rest;
    race_up(all, 10, (rp_terms){2, .time_limit = 5});
    party_finish(all, 8);
    assert_int_equal(round_of(all, 3)->players[3], CLIMB_MAX_RACERS - 1);
    assert_between(round_of(all, 3)->figures.stalled_ticks, 0, 0.05 * 8 * RP_TICK_RATE);
    assert_int_equal(round_of(all, 3)->figures.resyncs, 0);
    party_close(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_plays_the_same_tick_at_the_same_moment),
        cmocka_unit_test(a_clock_that_runs_fast_is_held_to_the_hosts),
        cmocka_unit_test(guests_fall_in_with_a_host_that_has_stalled),
        cmocka_unit_test(a_press_shows_after_the_input_delay_however_long_the_line_is),
        cmocka_unit_test(a_correction_is_eased_in_and_leaves_ones_own_seat_alone),
        cmocka_unit_test(no_event_is_shown_twice),
        cmocka_unit_test(
            a_guest_that_is_disturbed_on_every_tick_is_resynchronised_and_has_the_hosts_result),
        cmocka_unit_test(one_fault_costs_one_snapshot),
        cmocka_unit_test(a_guest_that_built_another_world_is_named_before_the_countdown),
        cmocka_unit_test(a_guest_that_freezes_or_dies_does_not_slow_the_others),
        cmocka_unit_test(inputs_that_always_come_too_late_still_steer),
        cmocka_unit_test(the_largest_field_keeps_up_with_every_input_changing_on_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
