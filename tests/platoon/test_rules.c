/* Squads, shots, cover, and who may order whom. */
#include "skirmish.h"

enum { EVERYONE = 0x3f, ALPHA = 0x07 };

static skirmish idle_assault(void)
{
    return skirmish_open((skirmish_plan){1, .blue = IDLER});
}

static platoon_command cover_for(unsigned soldiers)
{
    platoon_command command = command_for(soldiers, RP_ORDER_NONE);
    command.takes_cover = true;
    return command;
}

static platoon_command at(platoon_command command, float x, float z)
{
    command.order.point = rp_v3(x, 0, z);
    command.order.has_point = true;
    return command;
}

static rp_vec3 spot_of(const skirmish *fight, int soldier)
{
    int spot = fight->battle.state->soldiers[soldier].spot;
    assert_int_not_equal(spot, PLATOON_NO_SPOT);
    return fight->battle.world->layout->spots[spot].position;
}

TEST(six_face_five_and_nobody_moves_until_told)
{
    skirmish fight = idle_assault();
    skirmish_run(&fight, 20);
    const platoon_state *state = fight.battle.state;
    assert_int_equal(state->thing_count, 11);
    for (int i = 0; i < state->thing_count; i++) {
        bool is_blue = i < FIRST_RED;
        rp_vec2 start = is_blue ? (rp_vec2){2 * i - 5, 22 + i % 2}
                                : shipped_field("outpost")->posts[i - FIRST_RED];
        assert_int_equal(state->things[i].id, is_blue ? i + 1 : 100 + i - FIRST_RED);
        assert_int_equal(state->soldiers[i].health, is_blue ? 120 : 100);
        assert_near(rp_distance(platoon_position(state, i), rp_on_ground(start)), 0,
                    is_blue ? 0.01 : 1);
        assert_int_equal(platoon_is_in_cover(fight.battle, i), !is_blue && i < 10);
    }
    assert_near(platoon_reach(fight.battle.world), 11.7, 1e-4);
    rp_match_destroy(fight.match);
}

TEST(blues_pieces_have_ten_spots_on_the_side_away_from_red)
{
    const rp_vec2 expected[] = {{-7, 10.5f},   {-1.5f, 9.5f}, {9.5f, 9},     {2, 1.5f},
                                {3.2f, 10.6f}, {4.8f, 10.6f}, {-4.8f, 2.1f}, {-3.2f, 2.1f},
                                {6.7f, 2.6f},  {8.3f, 2.6f}};
    skirmish fight = idle_assault();
    const platoon_layout *layout = fight.battle.world->layout;
    rp_units reds = platoon_squad(fight.battle, PLATOON_RED);
    int serving = 0;
    for (int i = 0; i < layout->spot_count; i++)
        serving += layout->spots[i].piece.z >= 0 &&
                   platoon_spot_serves(fight.battle, &layout->spots[i], &reds);
    assert_int_equal(serving, RP_COUNT(expected));
    rp_units blues = platoon_squad(fight.battle, PLATOON_BLUE);
    for (int i = 0; i < RP_COUNT(expected); i++) {
        int spot = platoon_spot_at(layout, rp_on_ground(expected[i]));
        assert_int_not_equal(spot, PLATOON_NO_SPOT);
        assert_true(platoon_spot_serves(fight.battle, &layout->spots[spot], &reds));
        assert_false(platoon_spot_serves(fight.battle, &layout->spots[spot], &blues));
    }
    rp_match_destroy(fight.match);
}

TEST(each_takes_a_spot_of_its_own_and_any_other_order_frees_it)
{
    skirmish fight = idle_assault();
    give(&fight, 0, cover_for(ALPHA));
    give(&fight, 0, cover_for(EVERYONE & ~ALPHA));
    skirmish_run(&fight, 8);
    for (int i = 0; i < FIRST_RED; i++) {
        assert_near(rp_distance(platoon_position(fight.battle.state, i), spot_of(&fight, i)), 0,
                    0.1);
        assert_true(platoon_is_covered(fight.battle, i, rp_v3(0, 0, -15)));
        assert_false(platoon_is_covered(fight.battle, i, rp_v3(0, 0, 25)));
        for (int j = 0; j < i; j++)
            assert_true(rp_distance(spot_of(&fight, i), spot_of(&fight, j)) > 1);
    }
    give(&fight, 0, command_for(1, RP_ORDER_FREE));
    skirmish_run(&fight, RP_TICK);
    assert_false(platoon_is_in_cover(fight.battle, 0));
    rp_match_destroy(fight.match);
}

TEST(the_wheel_takes_cover_by_the_pointer_and_it_can_be_queued)
{
    skirmish fight = idle_assault();
    platoon_command later = at(cover_for(1), 8, 3);
    later.order.is_queued = true;
    give(&fight, 0, at(command_for(1, RP_ORDER_MOVE), 12, 14));
    give(&fight, 0, later);
    give(&fight, 0, at(cover_for(2), 8.3f, 2.6f));
    skirmish_run(&fight, 1);
    assert_int_equal(fight.battle.state->soldiers[0].spot, PLATOON_NO_SPOT);
    skirmish_run(&fight, 12);
    assert_near(rp_distance(spot_of(&fight, 0), rp_v3(8.3f, 0, 2.6f)), 0, 0.01);
    assert_near(rp_distance(spot_of(&fight, 1), rp_v3(6.7f, 0, 2.6f)), 0, 0.01);
    assert_true(platoon_is_in_cover(fight.battle, 0));
    rp_match_destroy(fight.match);
}

TEST(cover_cuts_the_chance_and_a_wall_leaves_none)
{
    skirmish fight = idle_assault();
    give(&fight, 0, at(command_for(1, RP_ORDER_MOVE), -22, 20));
    give(&fight, 0, at(cover_for(2), 2, 1.5f));
    skirmish_run(&fight, 20);
    const int outside = 0, behind_crate = 1, in_the_open = 3, red = FIRST_RED + 2;
    assert_near(platoon_hit_chance(fight.battle, outside, red), 0, 0);
    assert_near(platoon_hit_chance(fight.battle, behind_crate, red), 0.45 * 0.35, 1e-6);
    assert_near(platoon_hit_chance(fight.battle, red, behind_crate), 0.38 * 0.35, 1e-6);
    assert_near(platoon_hit_chance(fight.battle, in_the_open, 4), 0.45, 1e-6);
    rp_match_destroy(fight.match);
}

TEST(shots_land_as_often_as_their_chances_say)
{
    int shots[PLATOON_SIDES][PLATOON_OUTCOME_COUNT] = {0};
    for (int seed = 1; seed <= 12; seed++) {
        skirmish fight = skirmish_open((skirmish_plan){seed, .blue = CHARGER});
        skirmish_result(&fight);
        for (int i = 0; i < PLATOON_SIDES * PLATOON_OUTCOME_COUNT; i++)
            shots[i % 2][i / 2] += fight.shots[i % 2][i / 2];
    }
    for (platoon_side side = 0; side < PLATOON_SIDES; side++) {
        float true_shots = shots[side][PLATOON_HIT] + shots[side][PLATOON_STOPPED];
        assert_near(true_shots / (true_shots + shots[side][PLATOON_MISSED]), side ? 0.38 : 0.45,
                    0.05);
    }
    assert_int_equal(shots[PLATOON_RED][PLATOON_STOPPED], 0);
    assert_true(shots[PLATOON_BLUE][PLATOON_STOPPED] > shots[PLATOON_BLUE][PLATOON_HIT] / 2);
}

TEST(a_seat_commands_only_its_own_side)
{
    skirmish fight = skirmish_open((skirmish_plan){1, PLATOON_VERSUS, .blue = IDLER, .red = IDLER});
    const platoon_state *state = fight.battle.state;
    skirmish_run(&fight, 4);
    platoon_command on_a_friend = command_for(1, RP_ORDER_FOCUS);
    on_a_friend.order.target = 1;
    give(&fight, 0, on_a_friend);
    give(&fight, 0, cover_for(EVERYONE << FIRST_RED));
    give(&fight, 1, at(command_for(1 | 1 << FIRST_RED, RP_ORDER_MOVE), 0, 0));
    skirmish_run(&fight, RP_TICK);
    for (int i = 0; i < state->thing_count; i++)
        assert_int_equal(state->things[i].duty.kind,
                         i == FIRST_RED ? RP_ORDER_MOVE : RP_ORDER_NONE);
    rp_match_destroy(fight.match);
}

TEST(versus_is_the_same_from_both_ends)
{
    const char *const fields[] = {"depot", "farmstead", "outpost"};
    for (int i = 0; i < RP_COUNT(fields); i++) {
        skirmish fight =
            skirmish_open((skirmish_plan){1, PLATOON_VERSUS, .field = shipped_field(fields[i])});
        const platoon_layout *layout = fight.battle.world->layout;
        rp_vec3 twice = rp_scale(layout->flag, 2);
        assert_between(layout->spot_count, 20, PLATOON_MOST_SPOTS);
        for (int spot = 0; spot < layout->spot_count; spot++)
            assert_int_not_equal(
                platoon_spot_at(layout, rp_sub(twice, layout->spots[spot].position)),
                PLATOON_NO_SPOT);
        for (int j = 0; j < FIRST_RED; j++)
            assert_near(rp_distance(rp_add(layout->starts[0][j], layout->starts[1][j]), twice), 0,
                        0.01);
        assert_int_equal(platoon_health_of(fight.battle, PLATOON_RED), 720);
        rp_match_destroy(fight.match);
    }
}

TEST(versus_ends_by_the_flag_or_else_by_the_clock)
{
    for (int takes_flag = 0; takes_flag <= 1; takes_flag++) {
        skirmish fight =
            skirmish_open((skirmish_plan){1, PLATOON_VERSUS, .blue = IDLER, .red = IDLER});
        const platoon_state *state = fight.battle.state;
        if (takes_flag)
            give(&fight, 1, at(command_for(1 << FIRST_RED, RP_ORDER_MOVE), 0, -4));
        skirmish_run(&fight, 200);
        assert_int_equal(state->ending, takes_flag ? PLATOON_FLAG_HELD : PLATOON_TIME_UP);
        assert_int_equal(state->winner, takes_flag ? PLATOON_RED : PLATOON_NO_SIDE);
        assert_near(state->ended_at, takes_flag ? 50 : 180, 2);
        assert_int_equal(skirmish_result(&fight).out, takes_flag);
    }
}

TEST(the_camera_may_look_at_all_of_a_site_unless_the_field_says_less)
{
    platoon_field field;
    rp_schema_reset(&platoon_field_schema, &field);
    field.site = (rp_site){.middle = {0, 10}, .size = {30, 120}};
    rp_arena arena = {0};
    const platoon_layout *layout = platoon_layout_of(&field, &arena);
    assert_near(rp_distance(layout->view_least, rp_v3(-15, 0, -50)), 0, 0);
    assert_near(rp_distance(layout->view_most, rp_v3(15, 0, 70)), 0, 0);
    rp_arena_free(&arena);
}

TEST(a_battle_rolls_back)
{
    for (platoon_mode mode = PLATOON_ASSAULT; mode <= PLATOON_VERSUS; mode++) {
        skirmish fight =
            skirmish_open((skirmish_plan){2, mode, .blue = EXPERT_CPU, .red = HARD_CPU});
        rp_sync_test *test = rp_sync_test_create(fight.match);
        rp_error error;
        while (fight.match->clock < 16)
            if (!rp_sync_test_step(test, NULL, &error))
                fail_msg("%s", error.message);
        assert_true(platoon_health_of(fight.battle, PLATOON_BLUE) < 720);
        rp_sync_test_destroy(test);
        rp_match_destroy(fight.match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_face_five_and_nobody_moves_until_told),
        cmocka_unit_test(blues_pieces_have_ten_spots_on_the_side_away_from_red),
        cmocka_unit_test(each_takes_a_spot_of_its_own_and_any_other_order_frees_it),
        cmocka_unit_test(the_wheel_takes_cover_by_the_pointer_and_it_can_be_queued),
        cmocka_unit_test(cover_cuts_the_chance_and_a_wall_leaves_none),
        cmocka_unit_test(shots_land_as_often_as_their_chances_say),
        cmocka_unit_test(a_seat_commands_only_its_own_side),
        cmocka_unit_test(versus_is_the_same_from_both_ends),
        cmocka_unit_test(versus_ends_by_the_flag_or_else_by_the_clock),
        cmocka_unit_test(the_camera_may_look_at_all_of_a_site_unless_the_field_says_less),
        cmocka_unit_test(a_battle_rolls_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
