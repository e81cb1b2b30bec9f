/* The search, its grades, and the brain that follows it. */
#include "shapes.h"

static rp_ascent ascent_on(tower shape, float height)
{
    rp_arena arena = {0};
    rp_ascent ascent = *rp_ascent_find(tower_of(shape, &arena), height, &arena);
    rp_arena_free(&arena);
    ascent.steps = NULL;
    return ascent;
}

static float difficulty_of(tower shape)
{
    rp_ascent ascent = ascent_on(shape, 1.8f);
    print_message("lean %3.0f, edges %.3f: %.1f after %d stances\n", shape.lean, shape.edge_depth,
                  ascent.difficulty, ascent.stances_tried);
    assert_true(ascent.found);
    return ascent.difficulty;
}

TEST(a_smooth_overhanging_wall_is_unclimbable)
{
    rp_ascent ascent = ascent_on((tower){.height = 5, .lean = 10}, 1.8f);
    assert_false(ascent.found);
    assert_between(ascent.highest, 0, 2.7);
}

TEST(a_smooth_slab_goes_by_friction)
{
    assert_true(ascent_on((tower){.height = 4, .lean = -28}, 1.8f).found);
}

TEST(grades_rise_with_steepness)
{
    float last = -INFINITY;
    for (int lean = -15; lean <= 30; lean += 15) {
        float difficulty = difficulty_of((tower){.height = 5, .lean = lean, .edge_depth = 0.03f});
        assert_true(difficulty > last);
        last = difficulty;
    }
}

TEST(grades_rise_with_smaller_features)
{
    static const float depths[] = {0.06f, 0.035f, 0.022f, 0.015f};
    float last = -INFINITY;
    for (int i = 0; i < RP_COUNT(depths); i++) {
        float difficulty = difficulty_of((tower){.height = 5, .edge_depth = depths[i]});
        assert_true(difficulty > last);
        last = difficulty;
    }
    assert_string_equal(rp_ascent_grade(-0.1f), "VB");
    assert_string_equal(rp_ascent_grade(3.9f), "V3");
    assert_string_equal(rp_ascent_grade(99), "V12");
}

/* Two smooth blocks, too far apart to hug, with round corners that give nothing. */
TEST(a_chimney_holds_and_can_be_climbed_with_no_holds_at_all)
{
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    for (int side = -1; side <= 1; side += 2)
        rp_mesh_cylinder(&mesh, (rp_pose){.position = {side * 6.52f, 2.5f, 0}}, 6, 5, 96,
                         (rp_color){0});
    const rp_ascent *ascent =
        rp_ascent_find(rp_boulder_build(&(rp_boulder_desc){.mesh = &mesh}, &arena), 1.8f, &arena);
    assert_true(ascent->found);
    int rests = 0;
    for (const rp_ascent_step *step = ascent->steps; step < ascent->steps + ascent->step_count;
         step++) {
        rp_vec3 aim = rp_place_point(step->move.aim);
        if (aim.y < 2.5f || aim.y > 4.5f)
            continue;
        assert_between(step->support, 0, 0.2);
        rests += step->total >= RP_RESTING_SUPPORT;
    }
    assert_true(rests > 4);
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}

static int jumps_in(const rp_ascent *ascent)
{
    int jumps = 0;
    for (int i = 0; i < ascent->step_count; i++)
        jumps += ascent->steps[i].move.kind == RP_MOVE_JUMP;
    return jumps;
}

TEST(a_short_climber_jumps_a_blank_stretch_that_a_tall_one_reaches_across)
{
    rp_arena arena = {0};
    const rp_boulder *boulder = tower_of(
        (tower){.height = 5.5f, .lean = 20, .edge_depth = 0.07f, .blank_from = 2.3f, .blank_to = 4},
        &arena);
    const rp_ascent *tall = rp_ascent_find(boulder, 2.2f, &arena);
    const rp_ascent *small = rp_ascent_find(boulder, 1.4f, &arena);
    assert_true(tall->found && small->found);
    assert_int_equal(jumps_in(tall), 0);
    assert_true(jumps_in(small) > 0);
    rp_arena_free(&arena);
}

TEST(a_spike_is_topped_by_both_hands)
{
    rp_arena arena = {0};
    const rp_boulder *boulder =
        tower_of((tower){.height = 6.4f, .lean = -25, .edge_depth = 0.04f}, &arena);
    assert_false(boulder->has_standing_top);
    assert_true(rp_ascent_find(boulder, 1.8f, &arena)->found);
    rp_arena_free(&arena);
}

/* Returns the seconds that it took. A new brain takes over after `swap_at` seconds. */
static float climb(const rp_boulder *boulder, const rp_ascent *ascent, rp_difficulty level,
                   float swap_at)
{
    rp_vec3 from = rp_add_scaled(ascent->start, rp_heading(ascent->yaw + 0.6f), -3);
    rp_boulderer climber = rp_boulderer_make(from, 0, 1.8f);
    rp_ascent_brain brain = {0};
    rp_random random = rp_random_seeded(9, level);
    int tick = 0;
    for (; !rp_boulderer_is_on_top(&climber, boulder); tick++) {
        if (tick == (int)(swap_at * RP_TICK_RATE))
            brain = (rp_ascent_brain){0};
        rp_boulderer_input input = rp_ascent_think(&brain, ascent, &climber, level, &random);
        rp_boulderer_step(&climber, boulder, &input, false);
        assert_true(tick < 400 * RP_TICK_RATE);
    }
    return tick * RP_TICK;
}

TEST(each_level_is_quicker_than_the_last_and_a_brain_can_take_over_halfway)
{
    rp_arena arena = {0};
    const rp_boulder *boulder = tower_of((tower){.height = 5, .edge_depth = 0.04f}, &arena);
    const rp_ascent *ascent = rp_ascent_find(boulder, 1.8f, &arena);
    float last = INFINITY;
    for (rp_difficulty level = RP_EASY; level <= RP_EXPERT; level++) {
        float seconds = climb(boulder, ascent, level, 0);
        assert_true(seconds < last);
        last = seconds;
    }
    assert_near(climb(boulder, ascent, RP_EXPERT, last / 2), last, 1);
    rp_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smooth_overhanging_wall_is_unclimbable),
        cmocka_unit_test(a_smooth_slab_goes_by_friction),
        cmocka_unit_test(grades_rise_with_steepness),
        cmocka_unit_test(grades_rise_with_smaller_features),
        cmocka_unit_test(a_chimney_holds_and_can_be_climbed_with_no_holds_at_all),
        cmocka_unit_test(a_short_climber_jumps_a_blank_stretch_that_a_tall_one_reaches_across),
        cmocka_unit_test(a_spike_is_topped_by_both_hands),
        cmocka_unit_test(each_level_is_quicker_than_the_last_and_a_brain_can_take_over_halfway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
