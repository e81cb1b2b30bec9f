/* Each claim of the support model, on a plain shape. */
#include "shapes.h"

static const rp_vec3 OUT = {0, 0, 1}, ORIGIN = {0, 0, 0};

static rp_feel feel_of(rp_mesh *mesh, rp_vec3 point)
{
    rp_arena arena = {0};
    rp_feel feel = rp_feel_at(rp_stone_build(mesh, &arena), point, OUT, UP);
    rp_arena_free(&arena);
    rp_mesh_free(mesh);
    return feel;
}

#define FEEL_PROFILE(...) \
    feel_profile((const rp_vec2[]){__VA_ARGS__}, RP_COUNT(((const rp_vec2[]){__VA_ARGS__})))

static rp_feel feel_profile(const rp_vec2 *profile, int count)
{
    rp_mesh mesh = {0};
    extrude(&mesh, profile, count);
    return feel_of(&mesh, ORIGIN);
}

static rp_feel ledge(void)
{
    return FEEL_PROFILE({0.02f, -2}, {0.02f, 0}, {-2, 0});
}

static rp_feel wall(void)
{
    return FEEL_PROFILE({0, -2}, {0, 2});
}

static float hand_on(rp_feel feel, rp_vec3 shoulder)
{
    return rp_support_of(&feel, &(rp_load){.joint = shoulder, .force = UP}).value;
}

TEST(a_ledge_worsens_as_the_shoulder_rises_to_it_and_then_pressing_takes_over)
{
    float last = hand_on(ledge(), rp_v3(0, -0.65f, 0.22f));
    assert_between(last, 0.8, 1);
    for (int i = -5; i <= 5; i++) {
        float support = hand_on(ledge(), rp_v3(0, i * 0.1f, 0.22f));
        assert_true(i <= 0 ? support < last : support > last);
        if (i == 0)
            assert_between(support, 0.3, 0.5);
        last = support;
    }
    assert_between(last, 0.8, 1);
}

TEST(a_ceiling_is_worse_than_a_floor)
{
    float floor = hand_on(FEEL_PROFILE({2, 0}, {-2, 0}), rp_v3(0, 0.6f, 0));
    float ceiling = hand_on(FEEL_PROFILE({-2, 0}, {2, 0}), rp_v3(0, -0.6f, 0));
    assert_near(floor, 1, 1e-4);
    assert_near(ceiling, 0.2, 1e-4); /* all that friction gives */
}

TEST(the_force_that_is_needed_counts_and_not_gravity_itself)
{
    rp_feel flat = wall();
    rp_vec3 shoulder = {0, 0, 0.6f};
    assert_between(rp_support_of(&flat, &(rp_load){false, shoulder, UP}).value, 0.05, 0.15);
    assert_near(rp_support_of(&flat, &(rp_load){false, shoulder, OUT}).value, 1, 1e-4);
}

TEST(a_shoulder_out_to_the_side_has_less_leverage_but_distance_along_the_force_is_free)
{
    rp_feel lip = ledge();
    rp_support near = rp_support_of(&lip, &(rp_load){false, {0, -0.3f, 0}, UP});
    rp_support far = rp_support_of(&lip, &(rp_load){false, {0, -0.7f, 0}, UP});
    rp_support aside = rp_support_of(&lip, &(rp_load){false, {0.62f, -0.3f, 0}, UP});
    assert_near(near.leverage, 1, 1e-5);
    assert_near(far.leverage, 1, 1e-5);
    assert_near(aside.leverage, 0.5, 1e-3);
    assert_true(aside.value < near.value / 2);
}

/* The profile is turned upright, so that no part of it faces up. */
static rp_feel upright(float depth, float half_width, rp_vec3 point)
{
    rp_mesh mesh = {0};
    extrude(&mesh,
            (const rp_vec2[]){{0, -2},
                              {0, -half_width},
                              {depth, -half_width},
                              {depth, half_width},
                              {0, half_width},
                              {0, 2}},
            6);
    transform(&mesh, (rp_pose){.rotation = rp_quat_axis(OUT, RP_PI / 2)});
    return feel_of(&mesh, point);
}

TEST(a_pinch_and_a_jam_each_beat_a_flat_wall)
{
    rp_vec3 shoulder = {0, -0.5f, 0.35f};
    float flat = hand_on(wall(), shoulder);
    assert_between(flat, 0.05, 0.15);
    assert_true(hand_on(upright(0.1f, 0.02f, rp_v3(0, 0, 0.1f)), shoulder) > 4 * flat);
    assert_true(hand_on(upright(-0.3f, 0.025f, rp_v3(0.025f, 0, -0.04f)), shoulder) > 4 * flat);
}

static float on_a_box(float half_size)
{
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){.position = {0, -half_size, -half_size}},
                rp_v3(half_size, half_size, half_size), (rp_color){0});
    return hand_on(feel_of(&mesh, rp_v3(0, 0, -rp_min(half_size, 0.02f))), rp_v3(0, -0.6f, 0.2f));
}

TEST(a_pebble_is_worse_than_a_block)
{
    assert_between(on_a_box(0.008f), 0.01, 0.15);
    assert_between(on_a_box(0.5f), 0.8, 1);
}

TEST(a_deeper_edge_is_better_up_to_a_hand)
{
    float last = 0;
    for (int centimetres = 1; centimetres <= 5; centimetres++) {
        float half = centimetres * 0.005f;
        float support = hand_on(FEEL_PROFILE({half, -2}, {half, 0}, {-half, 0}, {-half, 2}),
                                rp_v3(0, -0.6f, 0.22f));
        assert_true(support > last);
        last = support;
    }
    assert_between(last, 0.8, 1);
}

TEST(limbs_that_face_each_other_earn_a_bonus_and_those_that_do_not_earn_none)
{
    rp_vec3 left = {1, 0, 0}, right = {-1, 0, 0};
    rp_vec3 near_left = rp_unit(rp_v3(-1, 0, 1)), near_right = rp_unit(rp_v3(1, 0, 1));
    assert_near(rp_opposition((const rp_vec3[]){OUT, OUT, OUT, OUT}, 4), 0, 0);
    assert_near(rp_opposition((const rp_vec3[]){left, right, left, right}, 4), 1, 0);
    assert_between(
        rp_opposition((const rp_vec3[]){near_left, near_right, near_left, near_right}, 4), 0.3,
        0.5);
}

TEST(four_limbs_of_a_quarter_rest_and_three_tire_in_proportion)
{
    assert_true(rp_stamina_rate(4 * 0.25f) > 0);
    assert_true(rp_stamina_rate(3 * 0.25f) < 0);
    assert_near(rp_stamina_rate(2 * 0.25f), 2 * rp_stamina_rate(3 * 0.25f), 1e-6);
}

enum { SAMPLES = 300 };

/* Of hands and feet at seeded places on the bumpy wall, after everything is turned and moved. */
static void sample_supports(rp_mesh *mesh, rp_pose pose, float supports[SAMPLES])
{
    rp_arena arena = {0};
    const rp_stone *unturned = rp_stone_build(mesh, &arena);
    transform(mesh, pose);
    const rp_stone *stone = rp_stone_build(mesh, &arena);
    rp_vec3 up = rp_rotate(pose.rotation, UP), out = rp_rotate(pose.rotation, OUT);
    rp_random random = rp_random_seeded(3, 0);
    for (int i = 0; i < SAMPLES; i++) {
        float x = rp_random_range(&random, -0.5f, 0.5f), y = rp_random_range(&random, -0.5f, 0.5f);
        rp_stone_point hit;
        assert_true(rp_stone_ray(unturned, rp_v3(x, y, 1), rp_v3(x, y, -1), &hit));
        rp_feel feel = rp_feel_at(stone, rp_pose_apply(pose, hit.point), out, up);
        rp_vec3 joint = rp_pose_apply(pose, rp_v3(0, i % 2 ? y + 0.6f : y - 0.5f, 0.3f));
        supports[i] = rp_support_of(&feel, &(rp_load){i % 2, joint, up}).value;
    }
    rp_arena_free(&arena);
    rp_mesh_free(mesh);
}

static float worst_change(int subdivisions, rp_pose pose)
{
    rp_mesh plain = {0}, changed = {0};
    bumpy_wall(&plain, 0.6f, 0.04f);
    bumpy_wall(&changed, 0.6f, 0.04f);
    for (int i = 0; i < subdivisions; i++)
        subdivide(&changed);
    float before[SAMPLES], after[SAMPLES], worst = 0, best = 0;
    sample_supports(&plain, (rp_pose){0}, before);
    sample_supports(&changed, pose, after);
    for (int i = 0; i < SAMPLES; i++) {
        worst = rp_max(worst, fabsf(after[i] / before[i] - 1));
        best = rp_max(best, before[i]);
    }
    assert_true(best > 0.4f); /* the wall has holds worth the name */
    return worst;
}

TEST(turning_rock_body_and_gravity_together_changes_nothing)
{
    rp_pose pose = {{3, -2, 5}, rp_quat_axis(rp_unit(rp_v3(1, 2, 3)), 2.1f)};
    assert_between(worst_change(0, pose), 0, 0.002);
}

TEST(subdividing_twice_changes_nothing)
{
    float change = worst_change(2, (rp_pose){0});
    print_message("the worst change is %.4f%%\n", 100 * change);
    assert_between(change, 0, 0.002);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ledge_worsens_as_the_shoulder_rises_to_it_and_then_pressing_takes_over),
        cmocka_unit_test(a_ceiling_is_worse_than_a_floor),
        cmocka_unit_test(the_force_that_is_needed_counts_and_not_gravity_itself),
        cmocka_unit_test(
            a_shoulder_out_to_the_side_has_less_leverage_but_distance_along_the_force_is_free),
        cmocka_unit_test(a_pinch_and_a_jam_each_beat_a_flat_wall),
        cmocka_unit_test(a_pebble_is_worse_than_a_block),
        cmocka_unit_test(a_deeper_edge_is_better_up_to_a_hand),
        cmocka_unit_test(limbs_that_face_each_other_earn_a_bonus_and_those_that_do_not_earn_none),
        cmocka_unit_test(four_limbs_of_a_quarter_rest_and_three_tire_in_proportion),
        cmocka_unit_test(turning_rock_body_and_gravity_together_changes_nothing),
        cmocka_unit_test(subdividing_twice_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
