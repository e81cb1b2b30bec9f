/* CPU climbers, from the start line to the summit. */
#include "match/pilot.h"
#include "races.h"
#include "support/test.h"

#include <stdlib.h>

TEST(every_level_beats_the_one_below_and_bears_out_the_medals)
{
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        climb_mountain mountain = shipped_mountain(SHIPPED_IDS[i]);
        form levels[RP_DIFFICULTY_COUNT];
        measure_form(&mountain, 20, levels);
        for (int level = RP_EASY; level < RP_DIFFICULTY_COUNT; level++)
            assert_near(levels[level].finished, 1, 0);
        for (int level = RP_NORMAL; level < RP_DIFFICULTY_COUNT; level++)
            assert_between(levels[level].mean, 0, levels[level - 1].mean - 1);
        assert_near(levels[RP_EXPERT].gold, 1, 0);
        assert_near(levels[RP_NORMAL].bronze, 1, 0);
        assert_near(levels[RP_NORMAL].gold, 0, 0);
    }
}

TEST(the_seed_varies_the_climbers_and_not_the_rock)
{
    climb_mountain mountain = shipped_mountain("granite_tower");
    const rp_difficulty levels[] = {RP_HARD, RP_HARD};
    rp_match *first = start_race(&mountain, 1, RP_SEAT_CPU, levels, 2);
    rp_match *second = start_race(&mountain, 2, RP_SEAT_CPU, levels, 2);
    const climb_world *a = first->world, *b = second->world;
    assert_int_equal(a->wall->hold_count, b->wall->hold_count);
    for (int i = 0; i < a->wall->hold_count; i++)
        assert_memory_equal(&a->wall->holds[i].grip, &b->wall->holds[i].grip, sizeof(rp_vec3));

    rp_standings one = run_race(first), other = run_race(second);
    assert_true(one.seats[0].time != other.seats[0].time);
    assert_true(one.seats[0].time != one.seats[1].time);
    rp_match_destroy(first);
    rp_match_destroy(second);
}

TEST(only_easy_never_lunges_and_none_falls)
{
    climb_mountain mountain = shipped_mountain("cloud_spire");
    for (rp_difficulty level = RP_EASY; level < RP_DIFFICULTY_COUNT; level++) {
        rp_standing result = solo_result(&mountain, 1, level);
        assert_int_equal(result.stats[CLIMB_STAT_LUNGES] > 0, level != RP_EASY);
        assert_near(result.stats[CLIMB_STAT_FALLS], 0, 0);
    }
}

/* climb_sweep does all the corners, and 500 between. */
TEST(hard_tops_out_on_a_sample_of_all_mountains)
{
    for (int i = 0; i < 24; i++) {
        climb_mountain corner = corner_mountain(i * 89 % CORNER_MOUNTAINS, 1);
        climb_mountain between = any_mountain(i + 1);
        assert_true(solo_result(&corner, 1, RP_HARD).finished);
        assert_true(solo_result(&between, 1, RP_HARD).finished);
    }
}

static void assert_is_keys(rp_stick stick)
{
    int x = abs(stick.x), y = abs(stick.y);
    assert_true(x + y == 0 || (x == 90 && y == 90) || (x * y == 0 && x + y == 127));
}

TEST(a_keyboard_can_do_all_that_they_do)
{
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        climb_mountain mountain = shipped_mountain(SHIPPED_IDS[i]);
        rp_match *match = start_race(&mountain, 1, RP_SEAT_PLAYER, &(rp_difficulty){RP_HARD}, 1);
        const climb_state *state = rp_match_state(match);
        rp_arena arena = {0};
        rp_pilot pilot = rp_pilot_make(match, 0, &arena);
        while (!state->racers[0].finished) {
            climb_input input;
            rp_pilot_think(&pilot, match, &input);
            assert_is_keys(input.rock.aim);
            assert_is_keys(input.walk.move);
            assert_int_equal(input.rock.picked, 0);
            rp_match_step(match, &input);
            assert_true(match->clock < TIME_ALLOWED);
        }
        rp_arena_free(&arena);
        rp_match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_beats_the_one_below_and_bears_out_the_medals),
        cmocka_unit_test(the_seed_varies_the_climbers_and_not_the_rock),
        cmocka_unit_test(only_easy_never_lunges_and_none_falls),
        cmocka_unit_test(hard_tops_out_on_a_sample_of_all_mountains),
        cmocka_unit_test(a_keyboard_can_do_all_that_they_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
