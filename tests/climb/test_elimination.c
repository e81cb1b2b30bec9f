/* Elimination: the bell, who goes out, and who wins. */
#include "races.h"
#include "support/test.h"

/* The first `players` seats are people who do nothing, unless the test gives them inputs. */
static rp_match *start_elimination(const char *id, int players, const rp_difficulty *cpus,
                                   int cpu_count)
{
    climb_mountain mountain = shipped_mountain(id);
    rp_setup setup = {.seed = 1, .mode = CLIMB_MODE_ELIMINATION, .level = &mountain};
    while (setup.seat_count < players)
        setup.seats[setup.seat_count++].kind = RP_SEAT_PLAYER;
    for (int i = 0; i < cpu_count; i++)
        setup.seats[setup.seat_count++].difficulty = cpus[i];
    return start_setup(&setup);
}

TEST(every_30_seconds_the_lowest_goes_out_until_one_is_left)
{
    const rp_difficulty cpus[] = {RP_EASY, RP_NORMAL, RP_EASY, RP_EASY, RP_EASY};
    rp_match *match = start_elimination("cloud_spire", 0, cpus, RP_COUNT(cpus));
    const climb_state *state = rp_match_state(match);
    int order[RP_COUNT(cpus)], gone = 0;
    rp_standings standings = {0};
    while (!standings.over) {
        rp_match_step(match, NULL);
        rp_match_standings(match, &standings);
        int count;
        const rp_event *events = rp_match_events(match, &count);
        for (int i = 0; i < count; i++) {
            if (events[i].kind != CLIMB_EVENT_OUT)
                continue;
            order[gone++] = events[i].seat;
            assert_near(match->clock, 30 * gone, 1e-4);
            for (int seat = 0; seat < RP_COUNT(cpus); seat++)
                assert_true(state->racers[seat].out ||
                            state->racers[seat].walker.position.y >
                                state->racers[events[i].seat].out_height - 0.01f);
        }
        assert_true(match->clock < 120.01f);
    }
    assert_int_equal(gone, 4);
    for (int i = 0; i < gone; i++) {
        assert_int_equal(standings.seats[order[i]].place, 5 - i);
        assert_near(standings.seats[order[i]].stats[CLIMB_STAT_OUT], 1, 0);
    }
    assert_int_equal(standings.seats[1].place, 1);
    assert_false(standings.seats[1].finished);
    assert_near(standings.seats[1].stats[CLIMB_STAT_OUT], 0, 0);
    rp_match_destroy(match);
}

TEST(whoever_is_out_lets_go_and_keeps_their_height_in_the_list)
{
    const rp_difficulty cpus[] = {RP_EASY, RP_HARD, RP_HARD};
    rp_match *match = start_elimination("granite_tower", 0, cpus, RP_COUNT(cpus));
    const climb_state *state = rp_match_state(match);
    const climb_racer *racer = &state->racers[0];
    run_race_until(match, 29.99f - RP_TICK);
    assert_true(racer->in_danger && !racer->out);
    assert_int_equal(racer->climber.phase, RP_CLIMB_HOLDING);
    float height = racer->walker.position.y;

    rp_standing later = run_race_until(match, 35).seats[0];
    assert_true(later.out && !racer->in_danger);
    assert_int_equal(racer->climber.phase, RP_CLIMB_OFF);
    assert_true(racer->walker.position.y < height - 1);
    assert_near(later.stats[CLIMB_STAT_HEIGHT], height, 0.1);
    assert_near(later.stats[CLIMB_STAT_FALLS], 0, 0);
    rp_match_destroy(match);
}

TEST(a_player_who_is_out_cannot_move_and_watches_until_there_is_a_winner)
{
    const rp_difficulty cpus[] = {RP_NORMAL, RP_HARD};
    rp_match *match = start_elimination("meadow_crag", 1, cpus, RP_COUNT(cpus));
    const climb_world *world = match->world;
    const climb_state *state = rp_match_state(match);
    rp_standings standings = run_race_until(match, 31);
    assert_true(standings.seats[0].out && !standings.over);
    const climb_input inputs[3] = {{.walk.move = {0, -127}, .rock.reach = {true}}};
    while (!standings.over) {
        assert_false(standings.seats[1].finished || standings.seats[2].finished);
        rp_match_step(match, inputs);
        rp_match_standings(match, &standings);
    }
    assert_near(rp_distance(state->racers[0].walker.position, world->start), 0, 0.01);
    assert_true(standings.seats[2].finished);
    assert_int_equal(standings.seats[2].place, 1);
    assert_int_equal(standings.seats[0].place, 3);
    rp_match_destroy(match);
}

TEST(the_first_to_the_top_beats_the_last_one_climbing)
{
    const rp_difficulty cpus[] = {RP_EASY, RP_EXPERT, RP_EASY};
    rp_match *match = start_elimination("pebble_hill", 0, cpus, RP_COUNT(cpus));
    rp_standings standings = run_race(match);
    assert_int_equal(standings.seats[1].place, 1);
    assert_int_equal(standings.seats[0].out + standings.seats[2].out, 1);
    assert_int_equal(standings.seats[standings.seats[0].out ? 2 : 0].place, 2);
    rp_match_destroy(match);
}

TEST(an_idle_player_cannot_keep_the_results_from_those_who_topped_out)
{
    const rp_difficulty cpus[] = {RP_EXPERT, RP_EXPERT, RP_EXPERT};
    for (int players = 1; players <= 2; players++) {
        for (int count = 1; count <= RP_COUNT(cpus); count++) {
            rp_match *match = start_elimination("pebble_hill", players, cpus, count);
            rp_standings standings = run_race_until(match, 31);
            assert_true(standings.over);
            assert_int_equal(match->clock < 29, players == 1); /* two idlers wait for the bell */
            assert_int_equal(standings.seats[0].place, count + 1);
            assert_false(standings.seats[0].out);
            rp_match_destroy(match);
        }
    }
}

TEST(only_one_of_two_who_are_level_goes_out)
{
    rp_match *match = start_elimination("pebble_hill", 2, NULL, 0);
    rp_standings standings = run_race(match);
    assert_near(match->clock, 30, 1e-4);
    assert_int_equal(standings.seats[0].out + standings.seats[1].out, 1);
    rp_match_destroy(match);
}

TEST(no_bell_rings_for_someone_alone)
{
    rp_match *match = start_elimination("meadow_crag", 0, &(rp_difficulty){RP_EASY}, 1);
    rp_standing result = run_race(match).seats[0];
    assert_true(result.finished && result.time > 30);
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_30_seconds_the_lowest_goes_out_until_one_is_left),
        cmocka_unit_test(whoever_is_out_lets_go_and_keeps_their_height_in_the_list),
        cmocka_unit_test(a_player_who_is_out_cannot_move_and_watches_until_there_is_a_winner),
        cmocka_unit_test(the_first_to_the_top_beats_the_last_one_climbing),
        cmocka_unit_test(an_idle_player_cannot_keep_the_results_from_those_who_topped_out),
        cmocka_unit_test(only_one_of_two_who_are_level_goes_out),
        cmocka_unit_test(no_bell_rings_for_someone_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
