/* The draw, the points, the bracket and the steward's phases. */
#include "cups.h"

#include "base/fields.h"
#include "party/roster.h"
#include "rumpus/match.h"

static uint64_t level_of(const rp_fixture *fixture)
{
    return fixture->level.id ? rp_level_shape(fixture->game, fixture->level.data) : 0;
}

static void check_variety(const rp_fixture *const *drawn)
{
    for (int round = 1; round < RP_CUP_MOST_ROUNDS; round++) {
        assert_ptr_not_equal(drawn[round]->game, drawn[round - 1]->game);
        for (int before = 0; before < round; before++) {
            bool is_same_game = drawn[before]->game == drawn[round]->game;
            assert_false(is_same_game && round < 4);
            assert_false(is_same_game && level_of(drawn[before]) == level_of(drawn[round]));
        }
    }
}

SCRATCH_TEST(no_game_comes_twice_running_and_no_level_twice_and_only_what_is_open)
{
    for (int all_open = 0; all_open <= 1; all_open++) {
        rp_fixtures fixtures =
            rp_fixtures_build(all_games, RP_CUP_SEATS, all_open, 0, &home->arena);
        int mountains = 0, openers[4] = {0};
        for (int i = 0; i < fixtures.count; i++)
            mountains += fixtures.items[i].game == all_games[0];
        assert_int_equal(mountains, all_open ? 7 : 2);
        for (uint32_t seed = 0; seed < 400; seed++) {
            const rp_fixture *drawn[RP_CUP_MOST_ROUNDS];
            rp_fixtures_draw(fixtures, seed, RP_CUP_MOST_ROUNDS, drawn);
            check_variety(drawn);
            for (int game = 0; game < RP_COUNT(openers); game++)
                openers[game] += drawn[0]->game == all_games[game];
        }
        for (int game = 0; game < RP_COUNT(openers); game++)
            assert_between(openers[game], 70, 130);
    }
}

SCRATCH_TEST(a_new_players_mountains_come_from_the_seed_and_are_not_over_in_a_minute)
{
    rp_fixtures one = rp_fixtures_build(quick_games, 2, false, 1, &home->arena);
    rp_fixtures again = rp_fixtures_build(quick_games, 2, false, 1, &home->arena);
    rp_fixtures next = rp_fixtures_build(quick_games, 2, false, 2, &home->arena);
    for (int i = 0; one.items[i].game == quick_games[0]; i++) {
        const rp_fixture *fixture = &one.items[i];
        assert_int_equal(level_of(fixture), level_of(&again.items[i]));
        assert_int_not_equal(level_of(fixture), level_of(&next.items[i]));

        rp_setup setup = {.mode = fixture->mode, .level = fixture->level.data};
        rp_roster_add(&setup, RP_SEAT_CPU, RP_NORMAL);
        rp_match *match = rp_match_create(fixture->game, &setup, NULL);
        while (match->clock < 60)
            rp_match_step(match, NULL);
        rp_standings standings;
        rp_match_standings(match, &standings);
        assert_false(standings.over);
        rp_match_destroy(match);
    }
}

SCRATCH_TEST(every_declared_round_takes_the_least_field_and_the_largest)
{
    int declared = 0;
    for (const rp_game *const *game = all_games; *game; game++)
        for (const rp_cup_round *round = (*game)->cup_rounds; round && round->seconds; round++)
            declared++;
    assert_int_equal(rp_fixtures_build(all_games, 2, true, 0, &home->arena).count, declared);
    assert_int_equal(rp_fixtures_build(all_games, RP_CUP_SEATS, true, 0, &home->arena).count,
                     declared);
    assert_true(rp_schema_verify(&rp_cup_schema, NULL));
}

SCRATCH_TEST(a_cup_needs_two_games_and_two_to_eight_seats)
{
    assert_true(rp_games_make_cup(quick_games));
    assert_false(rp_games_make_cup(quick_games + 2));
    rp_error error;
    assert_null(
        rp_steward_create(&(rp_steward_desc){quick_games, .setup = field_of(1, 8, 3, 1)}, &error));
    assert_string_equal(error.message, "a cup takes 2 to 8 seats, not 9");
}

/* A round a text, and a digit for each entrant's place. */
static rp_cup cup_of(int rounds, const char *const *places)
{
    rp_cup cup = {.entrant_count = strlen(places[0]), .round_count = rounds};
    for (int round = 0; places[round]; round++)
        for (int entrant = 0; entrant < cup.entrant_count; entrant++)
            cup.legs[round].places[entrant] = places[round][entrant] - '0';
    return cup;
}

TEST(the_last_round_counts_double_and_a_shared_place_pays_each_in_full)
{
    rp_cup cup = cup_of(3, RP_CHOICES("1234", "1134", "4321"));
    rp_cup_table table = rp_cup_table_after(&cup, 3);
    assert_memory_equal(table.points, ((int[]){30, 30, 28, 30}), 4 * sizeof(int));
    /* Two wins, and then one win with a second, and one without. */
    assert_memory_equal(table.places, ((int[]){1, 2, 4, 3}), 4 * sizeof(int));
}

TEST(the_latest_round_parts_equal_records_and_otherwise_they_share)
{
    rp_cup cup = cup_of(5, RP_CHOICES("1233", "2133"));
    rp_cup_table table = rp_cup_table_after(&cup, 2);
    assert_memory_equal(table.places, ((int[]){2, 1, 3, 3}), 4 * sizeof(int));
}

TEST(a_bracket_is_seeded_by_the_standings_and_its_extras_take_no_place)
{
    rp_cup cup = cup_of(3, RP_CHOICES("54321"));
    cup.seat_count = RP_CUP_SEATS;
    cup.round = 1;
    rp_cup_draw_bracket(&cup);
    assert_memory_equal(cup.slots, ((uint8_t[]){4, 7, 1, 0, 3, 6, 2, 5}), RP_CUP_SEATS);
    assert_int_equal(rp_cup_better_seed(&cup, 0, 1), 1);
    assert_string_equal(rp_cup_bout_title(&cup, 3), "Quarter-final");
    assert_string_equal(rp_cup_bout_title(&cup, 4), "Semi-final");
    const int winners[] = {7, 0, 3, 2, 7, 3, 7};
    for (int bout = 0; bout < RP_COUNT(winners); bout++) {
        assert_int_equal(rp_cup_next_bout(&cup), bout);
        rp_cup_send_through(&cup, winners[bout]);
    }
    assert_int_equal(rp_cup_next_bout(&cup), -1);
    assert_memory_equal(cup.legs[1].places, ((uint8_t[]){2, 4, 2, 1, 4}), 5);
}

static void count_unseen(void *count, const rp_result *result)
{
    for (int seat = 0; seat < result->setup.seat_count; seat++)
        assert_int_equal(result->setup.seats[seat].kind, RP_SEAT_CPU);
    assert_true(result->ticks > 0);
    ++*(int *)count;
}

static void play_idly(rp_steward *steward)
{
    rp_cup_match next;
    rp_steward_next(steward, &next);
    rp_match *match = rp_match_create(next.fixture->game, &next.setup, NULL);
    assert_non_null(match);
    while (match->clock < next.time_limit)
        rp_match_step(match, NULL);
    rp_result result;
    rp_result_take(&result, match, 0);
    rp_match_destroy(match);
    rp_steward_end(steward, &result);
}

SCRATCH_TEST(people_who_press_nothing_hold_nothing_up_and_only_their_bouts_are_shown)
{
    const double frame = 0.1;
    rp_steward *steward = steward_of(quick_games, field_of(1, 5, 3, seed_with_bracket_in(1)));
    const rp_cup *cup = &steward->cup;
    int unseen = 0, shown = 0, briefings = 0;
    steward->desc.report = count_unseen;
    steward->desc.context = &unseen;
    rp_cup_match next;
    for (int frames = 0; cup->phase != RP_CUP_PODIUM; frames++) {
        assert_true(frames * frame < 200);
        assert_true(rp_cup_valid(cup));
        if (cup->phase == RP_CUP_PLAYING) {
            play_idly(steward);
        } else if (rp_steward_update(steward, frame)) {
            rp_steward_next(steward, &next);
            assert_string_equal(next.setup.seats[0].name, "Pip");
            rp_steward_begin(steward, &next, ++shown);
            briefings += cup->phase == RP_CUP_BRIEFING;
        }
    }
    assert_true(rp_cup_valid(cup));
    assert_int_equal(briefings, 3);
    assert_int_equal(shown + unseen, 2 + 7);
    assert_between(unseen, 4, 6);
    rp_steward_destroy(steward);
}

SCRATCH_TEST(a_phase_ends_early_once_everyone_has_said_so_of_that_very_step)
{
    rp_steward *steward = steward_of(quick_games, field_of(2, 0, 3, seed_with_bracket_in(2)));
    uint32_t step = steward->cup.step;
    rp_steward_hear_ready(steward, 0, step, 1);
    rp_steward_hear_ready(steward, 0, step - 1, 2);
    rp_steward_hear_ready(steward, 7, step, 2);
    assert_false(rp_steward_update(steward, 2));
    rp_steward_hear_ready(steward, 0, step, 2);
    assert_true(rp_steward_update(steward, 0));
    rp_steward_destroy(steward);
}

SCRATCH_TEST(a_cup_that_contradicts_itself_is_refused)
{
    rp_steward *steward = steward_of(quick_games, field_of(1, 3, 3, seed_with_bracket_in(0)));
    rp_cup bad[8];
    for (int i = 0; i < RP_COUNT(bad); i++)
        bad[i] = steward->cup;
    bad[0].round = 3;
    bad[1].entrant_count = 5;
    bad[2].slots[0] = 7;
    bad[3].slots[bad[3].slot_count++] = bad[3].slots[2];
    bad[4].legs[0].places[0] = 1;
    bad[5].phase = RP_CUP_PODIUM;
    bad[6].seated[bad[6].seated_count++] = 4;
    bad[7].seat_count = 5;
    assert_true(rp_cup_valid(&steward->cup));
    for (int i = 0; i < RP_COUNT(bad); i++)
        assert_false(rp_cup_valid(&bad[i]));
    rp_steward_destroy(steward);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_game_comes_twice_running_and_no_level_twice_and_only_what_is_open),
        scratch_test(a_new_players_mountains_come_from_the_seed_and_are_not_over_in_a_minute),
        scratch_test(every_declared_round_takes_the_least_field_and_the_largest),
        scratch_test(a_cup_needs_two_games_and_two_to_eight_seats),
        cmocka_unit_test(the_last_round_counts_double_and_a_shared_place_pays_each_in_full),
        cmocka_unit_test(the_latest_round_parts_equal_records_and_otherwise_they_share),
        cmocka_unit_test(a_bracket_is_seeded_by_the_standings_and_its_extras_take_no_place),
        scratch_test(people_who_press_nothing_hold_nothing_up_and_only_their_bouts_are_shown),
        scratch_test(a_phase_ends_early_once_everyone_has_said_so_of_that_very_step),
        scratch_test(a_cup_that_contradicts_itself_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
