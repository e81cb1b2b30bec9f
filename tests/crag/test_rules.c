/* Free Climb's modes, counts and endings, through whole matches. */
#include "games/crag/sim/crag.h"

#include "net/party.h"
#include "rumpus/match.h"
#include <stdio.h>

#include "party/levels.h"

static rp_levels levels;
static rp_match *keeper; /* so that the first crag is made once */

static rp_setup setup_of(crag_mode mode, int players, int cpus)
{
    rp_setup setup = {.seed = 1,
                      .mode = mode,
                      .level = rp_levels_find(&levels, "slab")->data,
                      .seat_count = players + cpus};
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.seats[seat] = (rp_seat){.kind = seat < players ? RP_SEAT_PLAYER : RP_SEAT_CPU,
                                      .difficulty = RP_EXPERT};
    return setup;
}

static rp_match *match_of(rp_setup setup)
{
    rp_error error;
    rp_match *match = rp_match_create(&crag_game, &setup, &error);
    if (!match)
        fail_msg("%s", error.message);
    return match;
}

static const crag_climber *climber_of(const rp_match *match, int seat)
{
    const crag_state *state = rp_match_state(match);
    return &state->climbers[seat];
}

static rp_standings standings_of(const rp_match *match)
{
    rp_standings table;
    rp_match_standings(match, &table);
    return table;
}

static rp_standings play_out(rp_match *match)
{
    while (!standings_of(match).over) {
        assert_true(match->clock < 600);
        rp_match_step(match, NULL);
    }
    return standings_of(match);
}

TEST(a_race_is_timed_from_go_and_the_better_cpu_wins)
{
    rp_setup setup = setup_of(CRAG_MODE_RACE, 0, 2);
    setup.seats[0].difficulty = RP_NORMAL;
    rp_match *match = match_of(setup);
    rp_standings table = play_out(match);
    const crag_world *world = match->world;
    assert_true(table.seats[0].finished && table.seats[1].finished);
    assert_int_equal(table.seats[1].place, 1);
    assert_near(table.seats[0].time, match->clock, RP_TICK);
    assert_between(table.seats[1].time - world->ascents[1]->seconds, 1, 3); /* the walk in */
    assert_between(table.seats[1].stats[CRAG_STAT_HEIGHT], world->boulder->summit, 6);
    assert_between(table.seats[1].stats[CRAG_STAT_MOVES], 15, world->ascents[1]->step_count + 2);
    assert_near(table.seats[1].stats[CRAG_STAT_FALLS], 0, 0);
    rp_match_destroy(match);
}

TEST(on_a_shared_rock_cpus_take_turns_and_each_is_timed_from_the_ground)
{
    rp_match *match = match_of(setup_of(CRAG_MODE_FREE, 0, 3));
    rp_standings table = play_out(match);
    const crag_world *world = match->world;
    for (int seat = 0; seat < 3; seat++) {
        assert_true(table.seats[seat].finished);
        assert_near(table.seats[seat].time, world->ascents[seat]->seconds, 0.5);
        assert_true(seat == 0 ||
                    climber_of(match, seat)->set_off > climber_of(match, seat - 1)->set_off + 4);
    }
    rp_match_destroy(match);
}

TEST(players_on_autopilot_wait_for_their_turns_apart)
{
    enum { PLAYERS = 3 };
    rp_match *match = match_of(setup_of(CRAG_MODE_FREE, PLAYERS, 0));
    rp_ascent_brain brains[PLAYERS] = {0};
    rp_random random = rp_random_seeded(1, 0);
    while (climber_of(match, 0)->moves < 6) {
        assert_true(match->clock < 30);
        crag_input inputs[CRAG_MAX_CLIMBERS] = {0};
        for (int seat = 0; seat < PLAYERS; seat++)
            crag_game.think(match, rp_match_state(match),
                            (rp_cpu){.seat = seat,
                                     .difficulty = RP_EXPERT,
                                     .brain = &brains[seat],
                                     .random = &random},
                            &inputs[seat]);
        rp_match_step(match, inputs);
    }
    assert_true(rp_distance(climber_of(match, 1)->body.soles, climber_of(match, 2)->body.soles) >
                1);
    rp_match_destroy(match);
}

/* The brain plays seat 0 as a person would, until the condition holds. */
#define drive_until(match, condition)                                                             \
    for (rp_ascent_brain brain = {0}; !(condition);) {                                            \
        const crag_world *world_ = (match)->world;                                                \
        rp_random random_ = {1, 1};                                                               \
        assert_true((match)->clock < 200);                                                        \
        rp_match_step(match, (crag_input[CRAG_MAX_CLIMBERS]){                                     \
                                 {.body = rp_ascent_think(&brain, world_->ascents[0],             \
                                                          &climber_of(match, 0)->body, RP_EXPERT, \
                                                          &random_)}});                           \
    }

static void press(rp_match *match, crag_input input, float seconds)
{
    for (int i = 0; i < seconds * RP_TICK_RATE; i++)
        rp_match_step(match, (crag_input[CRAG_MAX_CLIMBERS]){input});
}

TEST(a_fall_is_counted_and_named_and_a_player_may_stay_on_top_until_done)
{
    rp_match *match = match_of(setup_of(CRAG_MODE_FREE, 1, 0));
    const crag_climber *climber = climber_of(match, 0);
    drive_until(match, climber->body.soles.y > 1.5f);
    press(match, (crag_input){.body.move.kind = RP_MOVE_LET_GO}, 4);
    assert_int_equal(climber->falls, 1);
    assert_int_equal(climber->body.fall_cause, RP_FALL_LET_GO);
    press(match, (crag_input){.restart = true}, 0.5f);
    assert_int_equal(climber->restarts, 1);
    assert_int_equal(climber->falls, 1);
    float began = match->clock;
    drive_until(match, climber->finished);
    assert_true(climber->time < match->clock - began);
    press(match, (crag_input){0}, 20);
    assert_false(standings_of(match).over);
    press(match, (crag_input){.done = true}, RP_TICK / 2);
    assert_true(standings_of(match).over);
    assert_true(standings_of(match).seats[0].finished);
    rp_match_destroy(match);
}

TEST(a_walker_cannot_leave_the_rocks_surroundings)
{
    rp_match *match = match_of(setup_of(CRAG_MODE_FREE, 1, 0));
    const crag_world *world = match->world;
    press(match, (crag_input){.body.stick = {90, 90}}, 20);
    rp_vec3 beyond =
        rp_sub(climber_of(match, 0)->body.soles, rp_stone_bounds(world->boulder->stone).high);
    assert_near(beyond.x, CRAG_ROAMING, 0.4);
    assert_near(beyond.z, CRAG_ROAMING, 0.4);
    rp_match_destroy(match);
}

TEST(each_seat_has_its_own_height_and_a_way_up_for_it)
{
    rp_setup setup = setup_of(CRAG_MODE_RACE, 0, 2);
    setup.seats[0].pick_count = 1;
    snprintf(setup.seats[0].picks[0].id, sizeof setup.seats[0].picks[0].id, "1.3");
    rp_match *match = match_of(setup);
    rp_standings table = play_out(match);
    assert_near(climber_of(match, 0)->body.height, 1.3, 1e-6);
    assert_near(climber_of(match, 1)->body.height, 1.8, 1e-6);
    assert_true(table.seats[0].finished && table.seats[1].finished);
    assert_true(table.seats[0].stats[CRAG_STAT_MOVES] > table.seats[1].stats[CRAG_STAT_MOVES]);
    rp_match_destroy(match);
}

TEST(it_passes_the_sync_test_with_cpus_and_with_assist)
{
    rp_setup setup = setup_of(CRAG_MODE_RACE, 1, 2);
    setup.seats[1].difficulty = RP_EASY;
    setup.seats[0].assist = setup.seats[1].assist = true;
    rp_match *match = match_of(setup);
    rp_sync_test *test = rp_sync_test_create(match);
    rp_error error;
    while (!climber_of(match, 2)->finished)
        if (!rp_sync_test_step(test, NULL, &error))
            fail_msg("%s", error.message);
    rp_sync_test_destroy(test);
    rp_match_destroy(match);
}

TEST(three_machines_agree_on_a_poor_line)
{
    const rp_line_faults line = {.lag = 0.15f, .loss = 0.05f};
    party *all = party_open(&crag_game, 1, (machine_plan){.players = 1}, NULL);
    party_add(all, (machine_plan){.players = 1, .faults = line});
    party_add(all, (machine_plan){.players = 1, .faults = line, .hands = HANDS_MASHING});
    party_propose(all, setup_of(CRAG_MODE_RACE, 0, 0), 1, (rp_terms){2, 45});
    party_run_until(all, 12, all->machines[0].view->player_count == 3);
    party_start(all);
    party_finish(all, 100);
    for (int i = 0; i < 2; i++)
        assert_true(climber_of(all->machines[0].view->round->settled, i)->finished);
    for (int i = 1; i < all->count; i++)
        assert_int_equal(all->machines[i].view->round->figures.resyncs, 0);
    party_close(all);
}

static int load(void **unused)
{
    (void)unused;
    rp_levels_load(&levels, &crag_game);
    keeper = match_of(setup_of(CRAG_MODE_FREE, 1, 0));
    return 0;
}

static int unload(void **unused)
{
    (void)unused;
    rp_match_destroy(keeper);
    rp_levels_free(&levels);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_is_timed_from_go_and_the_better_cpu_wins),
        cmocka_unit_test(on_a_shared_rock_cpus_take_turns_and_each_is_timed_from_the_ground),
        cmocka_unit_test(a_fall_is_counted_and_named_and_a_player_may_stay_on_top_until_done),
        cmocka_unit_test(players_on_autopilot_wait_for_their_turns_apart),
        cmocka_unit_test(a_walker_cannot_leave_the_rocks_surroundings),
        cmocka_unit_test(each_seat_has_its_own_height_and_a_way_up_for_it),
        cmocka_unit_test(it_passes_the_sync_test_with_cpus_and_with_assist),
        cmocka_unit_test(three_machines_agree_on_a_poor_line),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
