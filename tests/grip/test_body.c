/* What the forces make of a body. */
#include "shapes.h"

static const tower JUGS = {.height = 6, .edge_depth = 0.06f};

static void place(trial *test, rp_limb_id limb, float height)
{
    trial_move(test, RP_MOVE_PLACE, limb, trial_rock(test, limb, height));
}

static void lift(trial *test, rp_limb_id limb)
{
    trial_move(test, RP_MOVE_LIFT, limb, rp_v3(0, 0, 0));
}

/* Hands at 2.25 m and feet at 0.9 m. */
static void get_on(trial *test, tower shape)
{
    trial_start(test, shape);
    place(test, RP_LEFT_HAND, 1.8f);
    place(test, RP_RIGHT_HAND, 1.8f);
    place(test, RP_LEFT_FOOT, 0.45f);
    place(test, RP_RIGHT_FOOT, 0.45f);
    place(test, RP_LEFT_FOOT, 0.9f);
    place(test, RP_RIGHT_FOOT, 0.9f);
    place(test, RP_LEFT_HAND, 2.25f);
    place(test, RP_RIGHT_HAND, 2.25f);
    trial_wait(test, 1);
    assert_int_equal(test->refusals + test->slips + test->falls, 0);
}

TEST(on_good_holds_a_body_is_still_and_rests)
{
    trial test;
    get_on(&test, JUGS);
    test.climber.stamina = 0.2f;
    trial_wait(&test, 3);
    assert_between(rp_length(test.climber.velocity), 0, 0.002);
    assert_between(test.climber.support, 2.5, 4);
    assert_near(test.climber.stamina, 1, 0);
    rp_arena_free(&test.arena);
}

TEST(a_forecast_comes_true)
{
    trial test;
    get_on(&test, JUGS);
    rp_vec3 aim = trial_rock(&test, RP_RIGHT_HAND, 2.7f);
    rp_forecast forecast = rp_boulderer_forecast(&test.climber, test.boulder, RP_RIGHT_HAND, aim);
    assert_int_equal(forecast.reach, RP_REACH_EASY);
    trial_move(&test, RP_MOVE_PLACE, RP_RIGHT_HAND, aim);
    trial_wait(&test, 1);
    assert_near(test.climber.limbs[RP_RIGHT_HAND].support, forecast.support.value, 0.03);
    assert_near(test.climber.support, forecast.total, 0.08);
    rp_arena_free(&test.arena);
}

TEST(a_move_that_is_too_far_or_crossed_is_refused_and_the_limb_stays)
{
    trial test;
    get_on(&test, JUGS);
    rp_vec3 far = trial_rock(&test, RP_LEFT_HAND, 4.5f),
            taken = test.climber.limbs[RP_RIGHT_HAND].hold;
    assert_int_equal(rp_boulderer_forecast(&test.climber, test.boulder, RP_LEFT_HAND, far).reach,
                     RP_REACH_TOO_FAR);
    assert_int_equal(rp_boulderer_forecast(&test.climber, test.boulder, RP_LEFT_HAND, taken).reach,
                     RP_REACH_AWKWARD);
    trial_move(&test, RP_MOVE_PLACE, RP_LEFT_HAND, far);
    trial_move(&test, RP_MOVE_PLACE, RP_LEFT_HAND, taken);
    trial_move(&test, RP_MOVE_PLACE, RP_LEFT_HAND, rp_v3(0, 3, 9));
    assert_int_equal(test.refusals, 3);
    assert_int_equal(test.climber.limbs[RP_LEFT_HAND].phase, RP_CONTACT_ON);
    assert_near(test.climber.limbs[RP_LEFT_HAND].hold.y, 2.25, 0.02);
    rp_arena_free(&test.arena);
}

TEST(shifting_the_weight_over_a_foot_gives_it_more_support)
{
    trial test;
    get_on(&test, JUGS);
    float middle = test.climber.trunk.position.x,
          far_foot = test.climber.limbs[RP_LEFT_FOOT].support;
    test.stick = rp_stick_from((rp_vec2){1, 0});
    trial_wait(&test, 1);
    assert_between(test.climber.trunk.position.x - middle, 0.2, 0.32);
    assert_true(test.climber.limbs[RP_LEFT_FOOT].support < far_foot - 0.1f);
    assert_true(test.climber.limbs[RP_RIGHT_FOOT].support >
                test.climber.limbs[RP_LEFT_FOOT].support);
    assert_int_equal(test.slips, 0);
    rp_arena_free(&test.arena);
}

TEST(without_feet_a_body_swings_out_from_an_overhang_and_hangs_under_its_hands)
{
    trial test;
    get_on(&test, (tower){.height = 6, .lean = 30, .edge_depth = 0.07f});
    float before = rp_boulderer_joint(&test.climber, RP_LEFT_FOOT).z, furthest = before;
    assert_true(rp_rotate(test.climber.trunk.rotation, UP).z > 0.3f);
    lift(&test, RP_LEFT_FOOT);
    lift(&test, RP_RIGHT_FOOT);
    for (int i = 0; i < 4 * RP_TICK_RATE; i++) {
        trial_wait(&test, RP_TICK / 2);
        furthest = rp_max(furthest, rp_boulderer_joint(&test.climber, RP_LEFT_FOOT).z);
    }
    float after = rp_boulderer_joint(&test.climber, RP_LEFT_FOOT).z;

    assert_int_equal(test.climber.phase, RP_BOULDER_CLIMBING);
    assert_true(after > before + 0.1f);
    assert_true(furthest > after + 0.02f); /* it swung past */
    assert_near(after, test.climber.limbs[RP_LEFT_HAND].hold.z, 0.15);
    rp_arena_free(&test.arena);
}

TEST(too_little_support_drains_stamina_until_it_falls_pumped_and_lands)
{
    trial test;
    get_on(&test, (tower){.height = 6, .edge_depth = 0.018f});
    lift(&test, RP_LEFT_FOOT);
    lift(&test, RP_RIGHT_FOOT);
    trial_wait(&test, 1);
    float support = test.climber.support, stamina = test.climber.stamina;
    assert_between(support, 0.4, 0.95);
    trial_wait(&test, 1);
    assert_near(test.climber.stamina - stamina, rp_stamina_rate(support), 0.01);
    trial_wait(&test, 60);
    assert_int_equal(test.falls, 1);
    assert_int_equal(test.climber.fall_cause, RP_FALL_PUMPED);
    assert_int_equal(test.climber.phase, RP_BOULDER_ON_FOOT);
    assert_near(test.climber.soles.y, 0, 0);
    rp_arena_free(&test.arena);
}

TEST(hands_on_a_smooth_wall_cannot_bear_a_body)
{
    trial test;
    get_on(&test, (tower){.height = 6, .edge_depth = 0.06f, .blank_from = 2.3f, .blank_to = 9});
    place(&test, RP_LEFT_HAND, 2.55f);
    place(&test, RP_RIGHT_HAND, 2.55f);
    lift(&test, RP_LEFT_FOOT);
    lift(&test, RP_RIGHT_FOOT);
    trial_wait(&test, 2);
    assert_int_equal(test.falls, 1);
    assert_int_equal(test.climber.fall_cause, RP_FALL_SLIPPED);
    rp_arena_free(&test.arena);
}

TEST(weak_limbs_cannot_lift_a_body_to_a_hold_that_strong_ones_reach)
{
    for (int is_weak = 0; is_weak < 2; is_weak++) {
        trial test;
        get_on(&test, (tower){.height = 6, .edge_depth = is_weak ? 0.018f : 0.06f});
        lift(&test, RP_LEFT_FOOT);
        lift(&test, RP_RIGHT_FOOT);
        trial_wait(&test, 1);
        rp_vec3 aim = trial_rock(&test, RP_LEFT_HAND, 2.7f);
        assert_int_equal(
            rp_boulderer_forecast(&test.climber, test.boulder, RP_LEFT_HAND, aim).reach,
            is_weak ? RP_REACH_TOO_WEAK : RP_REACH_EASY);
        trial_move(&test, RP_MOVE_PLACE, RP_LEFT_HAND, aim);
        assert_int_equal(test.climber.limbs[RP_LEFT_HAND].hold.y > 2.6f, !is_weak);
        rp_arena_free(&test.arena);
    }
}

TEST(a_jump_catches_a_hold_beyond_reach_and_one_that_is_too_far_is_a_fall)
{
    for (int is_far = 0; is_far < 2; is_far++) {
        trial test;
        get_on(&test, JUGS);
        rp_vec3 aim = trial_rock(&test, RP_RIGHT_HAND, is_far ? 4.05f : 3.15f);
        assert_int_equal(
            rp_boulderer_forecast(&test.climber, test.boulder, RP_RIGHT_HAND, aim).reach,
            is_far ? RP_REACH_TOO_FAR : RP_REACH_BY_JUMP);
        trial_move(&test, RP_MOVE_JUMP, RP_RIGHT_HAND, aim);
        trial_wait(&test, 2);
        assert_int_equal(test.climber.fall_cause, is_far ? RP_FALL_MISSED_CATCH : RP_FALL_NONE);
        assert_int_equal(test.climber.phase, is_far ? RP_BOULDER_ON_FOOT : RP_BOULDER_CLIMBING);
        rp_arena_free(&test.arena);
    }
}

/* Jumps that the forecast allows, from the ground and from the rock, straight and sideways. */
TEST(a_jump_that_is_forecast_to_a_good_hold_is_caught)
{
    int jumps = 0;
    for (int lean = 0; lean <= 20; lean += 20) {
        trial test;
        trial_start(&test, (tower){.height = 6, .lean = lean, .edge_depth = 0.07f});
        rp_boulderer starts[2] = {test.climber};
        rp_arena_free(&test.arena);
        get_on(&test, (tower){.height = 6, .lean = lean, .edge_depth = 0.07f});
        starts[1] = test.climber;
        for (int i = 0; i < 2 * 4 * 5; i++) {
            test.climber = starts[i % 2];
            int edge = 5 + i / 2 % 4, aside = i / 8;
            rp_vec3 aim = rp_rotate(rp_quat_yaw(0.09f * aside),
                                    trial_rock(&test, RP_RIGHT_HAND, edge * 0.45f));
            if (rp_boulderer_forecast(&test.climber, test.boulder, RP_RIGHT_HAND, aim).reach !=
                RP_REACH_BY_JUMP)
                continue;
            jumps++;
            trial_move(&test, RP_MOVE_JUMP, RP_RIGHT_HAND, aim);
            trial_wait(&test, 1.5f);
            if (test.climber.phase != RP_BOULDER_CLIMBING)
                fail_msg("jump %d on a lean of %d was not held", i, lean);
        }
        rp_arena_free(&test.arena);
    }
    assert_true(jumps >= 10);
}

TEST(letting_go_with_a_foot_on_the_ground_is_no_fall)
{
    trial test;
    trial_start(&test, JUGS);
    place(&test, RP_LEFT_HAND, 1.8f);
    trial_move(&test, RP_MOVE_LET_GO, RP_LEFT_HAND, rp_v3(0, 0, 0));
    trial_wait(&test, 0.5f);
    assert_int_equal(test.falls, 0);
    assert_int_equal(test.climber.phase, RP_BOULDER_ON_FOOT);
    rp_arena_free(&test.arena);
}

TEST(a_wind_off_the_rock_takes_support_away)
{
    float supports[2];
    for (int is_windy = 0; is_windy < 2; is_windy++) {
        trial test;
        get_on(&test, (tower){.height = 6, .edge_depth = 0.04f, .wind = {0, 0, is_windy * 22.0f}});
        supports[is_windy] = test.climber.limbs[RP_LEFT_FOOT].support;
        rp_arena_free(&test.arena);
    }
    assert_true(supports[1] < supports[0] * 0.9f);
}

TEST(with_assist_suggested_hands_alone_top_out_and_then_it_walks_off_the_far_side)
{
    trial test;
    trial_start(&test, (tower){.height = 4, .lean = -10, .edge_depth = 0.05f});
    test.assist = true;
    for (int i = 0; i < 40 && !rp_boulderer_is_on_top(&test.climber, test.boulder); i++) {
        rp_vec3 aim;
        if (rp_boulderer_suggest(&test.climber, test.boulder, i % 2, &aim))
            trial_move(&test, RP_MOVE_PLACE, i % 2, aim);
        trial_wait(&test, 1.5f);
    }
    assert_true(rp_boulderer_is_on_top(&test.climber, test.boulder));
    assert_int_equal(test.falls, 0);
    test.stick = rp_stick_from_ground(rp_unit(rp_scale(rp_flat(test.climber.soles), -1)));
    trial_wait(&test, 0.8f);
    assert_near(test.climber.soles.y, 4, 1e-3);
    trial_wait(&test, 4);
    assert_int_equal(test.climber.fall_cause, RP_FALL_WALKED_OFF);
    assert_near(test.climber.soles.y, 0, 0);
    rp_arena_free(&test.arena);
}

TEST(a_walker_goes_up_a_ramp_but_not_up_a_slab_or_through_a_wall)
{
    static const float leans[] = {-60, -40, 0, 40};
    for (int i = 0; i < RP_COUNT(leans); i++) {
        trial test;
        trial_start(&test, (tower){.height = 1.4f, .lean = leans[i]});
        test.stick = rp_stick_from_ground(rp_v3(0, 0, -1));
        trial_wait(&test, 1.2f);
        assert_between(test.climber.soles.y, i == 0 ? 1.3 : 0, i == 0 ? 1.41 : 0.1);
        assert_true(rp_gap_map_at(test.boulder->gaps, test.climber.trunk.position, NULL) > 0.15f);
        rp_arena_free(&test.arena);
    }
}

static rp_move any_move(rp_random *random, const trial *test)
{
    static const rp_move_kind rare[] = {RP_MOVE_LIFT, RP_MOVE_JUMP, RP_MOVE_STAND, RP_MOVE_LET_GO};
    rp_move move = {RP_MOVE_PLACE, rp_random_below(random, RP_LIMB_COUNT), {0, 0, 0}};
    if (rp_random_chance(random, 0.06f))
        move.kind = rare[rp_random_below(random, RP_COUNT(rare))];
    rp_vec3 aim = rp_boulderer_joint(&test->climber, move.limb);
    aim.x += rp_random_range(random, -0.7f, 0.7f);
    aim.y += rp_random_range(random, -0.7f, 0.9f);
    rp_stone_point rock;
    if (rp_random_chance(random, 0.5f) ||
        !rp_boulderer_suggest(&test->climber, test->boulder, move.limb, &aim))
        aim = rp_stone_nearest(test->boulder->stone, aim, 2, &rock) ? rock.point : aim;
    move.aim = rp_place_from(aim);
    return move;
}

TEST(no_input_puts_a_trunk_in_the_rock_or_a_hand_out_of_reach)
{
    for (int lean = -25; lean <= 25; lean += 25) {
        trial test;
        trial_start(&test, (tower){.height = 3.5f, .lean = lean, .edge_depth = 0.06f});
        rp_random random = rp_random_seeded(7, lean + 25);
        rp_boulderer_input input = {0};
        rp_boulderer *climber = &test.climber;
        float highest = 0;
        for (int tick = 0; tick < 200 * RP_TICK_RATE; tick++) {
            if (tick % 20 == 0) {
                input.move = any_move(&random, &test);
                input.stick.x = (int8_t)(rp_random_below(&random, 255) - 127);
                input.stick.y = (int8_t)(rp_random_below(&random, 255) - 127);
            }
            if (climber->phase == RP_BOULDER_ON_FOOT)
                input.stick = rp_stick_from_ground(
                    rp_scale(rp_unit(rp_flat(climber->soles)), climber->soles.y > 0 ? 1 : -1));
            rp_boulderer_step(climber, test.boulder, &input, false);
            highest = rp_max(highest, climber->trunk.position.y);

            assert_between(rp_gap_map_at(test.boulder->gaps, climber->trunk.position, NULL), 0.13,
                           9);
            for (rp_limb_id limb = 0; limb < RP_LIMB_COUNT; limb++)
                assert_between(
                    rp_distance(climber->limbs[limb].position, rp_boulderer_joint(climber, limb)),
                    0, rp_is_foot(limb) ? 1.03 : 0.8);
        }
        assert_true(highest > 2.5f);
        rp_arena_free(&test.arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_good_holds_a_body_is_still_and_rests),
        cmocka_unit_test(a_forecast_comes_true),
        cmocka_unit_test(a_move_that_is_too_far_or_crossed_is_refused_and_the_limb_stays),
        cmocka_unit_test(shifting_the_weight_over_a_foot_gives_it_more_support),
        cmocka_unit_test(without_feet_a_body_swings_out_from_an_overhang_and_hangs_under_its_hands),
        cmocka_unit_test(too_little_support_drains_stamina_until_it_falls_pumped_and_lands),
        cmocka_unit_test(hands_on_a_smooth_wall_cannot_bear_a_body),
        cmocka_unit_test(weak_limbs_cannot_lift_a_body_to_a_hold_that_strong_ones_reach),
        cmocka_unit_test(a_jump_catches_a_hold_beyond_reach_and_one_that_is_too_far_is_a_fall),
        cmocka_unit_test(a_jump_that_is_forecast_to_a_good_hold_is_caught),
        cmocka_unit_test(letting_go_with_a_foot_on_the_ground_is_no_fall),
        cmocka_unit_test(a_wind_off_the_rock_takes_support_away),
        cmocka_unit_test(
            with_assist_suggested_hands_alone_top_out_and_then_it_walks_off_the_far_side),
        cmocka_unit_test(a_walker_goes_up_a_ramp_but_not_up_a_slab_or_through_a_wall),
        cmocka_unit_test(no_input_puts_a_trunk_in_the_rock_or_a_hand_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
