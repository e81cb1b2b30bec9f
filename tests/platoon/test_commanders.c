/* Tactics pay, and CPU commanders play as people must. platoon_sweep has the long version. */
#include "skirmish.h"

#include "party/roster.h"

enum { SEEDS = 25 };

TEST(cover_and_focus_fire_win_a_fifth_more_of_the_battles)
{
    int careful = 0, covers = 0, focuses = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        skirmish fight = skirmish_open((skirmish_plan){seed, .blue = FRONTAL});
        careful += skirmish_result(&fight).finished;
        covers += fight.orders[RP_ORDER_STAY] > 0;
        focuses += fight.orders[RP_ORDER_FOCUS] > 0;
    }
    int straight = wins_of((skirmish_plan){.blue = WALKER}, SEEDS);
    print_message("%d wins against %d\n", careful, straight);
    assert_between(careful - straight, 0.2 * SEEDS, SEEDS);
    assert_between(covers, 0.9 * SEEDS, SEEDS);
    assert_between(focuses, 0.9 * SEEDS, SEEDS);
}

TEST(even_an_expert_leaves_most_of_a_second_between_orders)
{
    skirmish fight = skirmish_open((skirmish_plan){1, .blue = IDLER});
    rp_random random = rp_random_seeded(1, 0);
    platoon_brain brain;
    rp_schema_reset(&platoon_brain_schema, &brain);
    int last = 0, given = 0;
    while (fight.battle.state->ending == PLATOON_UNDECIDED) {
        platoon_command command = command_for(0, RP_ORDER_NONE);
        if (platoon_decide(fight.match, fight.battle.state, (rp_cpu){0, RP_EXPERT, &random, &brain},
                           &command)) {
            assert_between(fight.match->tick - last, 0.8 * RP_TICK_RATE - 1, INT32_MAX);
            last = fight.match->tick;
            given++;
            give(&fight, 0, command);
        }
        skirmish_run(&fight, RP_TICK);
    }
    assert_between(given, 5, 60);
    assert_true(skirmish_result(&fight).finished);
}

TEST(a_cpu_beside_a_player_orders_only_those_whom_the_player_has_not)
{
    rp_setup setup = setup_of((skirmish_plan){1, .blue = IDLER});
    rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD);
    rp_match *match = rp_match_create(&platoon_game, &setup, NULL);
    skirmish fight = {match, .battle = {match->world, rp_match_state(match)}};
    give(&fight, 0, command_for(1 << 5, RP_ORDER_STAY));
    skirmish_run(&fight, 6);
    for (int i = 0; i < FIRST_RED; i++)
        assert_int_equal(platoon_position(fight.battle.state, i).z < 18, i == 3 || i == 4);
    rp_match_destroy(match);
}

/* Take cover leaves one behind a crate there, out of range, with a place free at the hedge. */
TEST(one_whose_cover_is_out_of_the_fight_moves_up_to_the_line)
{
    skirmish fight =
        skirmish_open((skirmish_plan){1, .field = shipped_field("farmstead"), .blue = EXPERT_CPU});
    skirmish_run(&fight, 11);
    for (int i = 0; i < FIRST_RED; i++) {
        assert_true(platoon_is_in_cover(fight.battle, i));
        assert_between(platoon_position(fight.battle.state, i).z, 0, 1);
    }
    rp_match_destroy(fight.match);
}

/* Sent to the cover nearest the flag, each squad would run past the other to its far side. */
TEST(in_versus_each_squad_takes_the_flag_from_its_own_side)
{
    const char *const fields[] = {"outpost", "depot", "farmstead"};
    for (int i = 0; i < RP_COUNT(fields); i++) {
        skirmish fight = skirmish_open(
            (skirmish_plan){1, PLATOON_VERSUS, shipped_field(fields[i]), HARD_CPU, HARD_CPU});
        const platoon_state *state = fight.battle.state;
        int seen = 0, crowded = 0, at_flag = 0;
        for (int second = 0; second < 25; second++) {
            skirmish_run(&fight, 1);
            rp_units blue = platoon_squad(fight.battle, PLATOON_BLUE);
            rp_units red = platoon_squad(fight.battle, PLATOON_RED);
            for (int j = 0; j < blue.count && red.count > 0; j++, seen++) {
                rp_vec3 here = platoon_position(state, blue.things[j]);
                int foe = platoon_nearest(state, &red, here);
                crowded += rp_distance(here, platoon_position(state, foe)) < 3;
                at_flag +=
                    rp_distance(here, fight.battle.world->layout->flag) < PLATOON_FLAG_RADIUS;
            }
        }
        print_message("%s: within 3 m of a foe %d times of %d\n", fields[i], crowded, seen);
        assert_between(crowded, 0, 0.1 * seen);
        assert_between(at_flag, 0.1 * seen, seen);
        rp_match_destroy(fight.match);
    }
}

TEST(fields_that_it_has_never_seen_are_cleared)
{
    for (int seed = 1; seed <= 2; seed++) {
        platoon_field field = random_field(seed);
        skirmish fight = skirmish_open((skirmish_plan){seed, .field = &field, .blue = EXPERT_CPU});
        assert_near(skirmish_result(&fight).stats[PLATOON_STAT_KILLS], 5, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cover_and_focus_fire_win_a_fifth_more_of_the_battles),
        cmocka_unit_test(even_an_expert_leaves_most_of_a_second_between_orders),
        cmocka_unit_test(a_cpu_beside_a_player_orders_only_those_whom_the_player_has_not),
        cmocka_unit_test(one_whose_cover_is_out_of_the_fight_moves_up_to_the_line),
        cmocka_unit_test(in_versus_each_squad_takes_the_flag_from_its_own_side),
        cmocka_unit_test(fields_that_it_has_never_seen_are_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
