#include "rumpus/random.h"
#include "support/test.h"

enum { SAMPLES = 20000 };

static rp_vec3 any_direction(rp_random *random)
{
    float x = rp_random_range(random, -1, 1), y = rp_random_range(random, -1, 1);
    return rp_unit(rp_v3(x, y, rp_random_range(random, -1, 1)));
}

TEST(functions_agree_with_libm_to_a_float)
{
    const double ulp = 1.2e-7 * 2; /* theirs and ours may round apart */
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < SAMPLES; i++) {
        float x = rp_random_range(&random, -50, 50), y = rp_random_range(&random, -50, 50);
        float positive = fabsf(y) + 1e-3f, power = x / 10, cosine = x / 50;
        assert_near(rp_sin(x), sinf(x), ulp);
        assert_near(rp_cos(x), cosf(x), ulp);
        assert_near(rp_tan(cosine), tanf(cosine), 2 * ulp);
        assert_near(rp_atan2(y, x), atan2f(y, x), 2 * ulp);
        assert_near(rp_acos(cosine), acosf(cosine), 2 * ulp);
        assert_near(rp_exp(x) / expf(x), 1, ulp);
        assert_near(rp_ln(positive), logf(positive), 4 * ulp);
        assert_near(rp_pow(positive, power) / powf(positive, power), 1, ulp);
    }
}

TEST(functions_stay_finite_at_their_edges)
{
    assert_true(rp_atan2(0, 0) == 0);
    assert_near(rp_atan2(0, -1), RP_PI, 1e-6);
    assert_true(rp_acos(1.5f) == 0);
    assert_true(rp_exp(-1000) == 0);
    assert_true(isfinite(rp_exp(1000)));
    assert_true(rp_pow(0, 2) == 0);
    assert_near(rp_wrap_angle(7 * RP_PI / 2), -RP_PI / 2, 1e-5);
}

TEST(a_yaw_of_zero_faces_minus_z_and_turns_left)
{
    assert_near(rp_heading(0).z, -1, 1e-6);
    assert_near(rp_heading(RP_PI / 2).x, -1, 1e-6);
    assert_near(rp_yaw_of(rp_heading(2)), 2, 1e-6);
    assert_near(rp_distance(rp_rotate(rp_quat_yaw(2), rp_heading(0)), rp_heading(2)), 0, 1e-6);
}

TEST(rotations_turn_what_they_say)
{
    rp_random random = rp_random_seeded(2, 0);
    for (int i = 0; i < SAMPLES / 10; i++) {
        rp_vec3 a = any_direction(&random), b = i ? any_direction(&random) : rp_scale(a, -1);
        rp_quat turn = rp_quat_between(a, b), look = rp_quat_look(a, b);
        assert_near(rp_distance(rp_rotate(turn, a), b), 0, 1e-3);
        assert_near(rp_distance(rp_rotate(rp_quat_inverse(turn), b), a), 0, 1e-3);
        assert_near(rp_distance(rp_rotate(look, rp_v3(0, 0, -1)), a), 0, 1e-3);
        assert_near(rp_dot(rp_rotate(look, rp_v3(1, 0, 0)), b), 0, 1e-3);
        assert_near(rp_distance(rp_rotate(rp_quat_mul(look, turn), a), rp_rotate(look, b)), 0,
                    1e-3);
    }
}

TEST(a_zeroed_rotation_is_no_rotation)
{
    rp_quat yaw = rp_quat_yaw(1), product = rp_quat_mul((rp_quat){0}, yaw);
    assert_memory_equal(&product, &yaw, sizeof yaw);
    assert_true(rp_pose_apply((rp_pose){0}, rp_v3(1, 2, 3)).z == 3);
}

TEST(hex_colours_are_srgb)
{
    rp_color color = rp_hex(0xff8000);
    assert_near(color.r, 1, 1e-6);
    assert_near(color.g, 0.2158605, 1e-6);
    assert_true(color.b == 0);
}

/* The published first outputs of SplitMix64 from a state of zero. */
TEST(random_numbers_never_change)
{
    rp_random random = {0};
    assert_int_equal(rp_random_bits(&random), 0xe220a839);
    assert_int_equal(rp_random_bits(&random), 0x6e789e6a);
    random = rp_random_seeded(0, 0);
    assert_int_equal(random.low, 0x7b1dcdaf);
}

TEST(random_numbers_fill_their_range_evenly)
{
    rp_random random = rp_random_seeded(3, 0);
    int counts[5] = {0};
    for (int i = 0; i < SAMPLES; i++)
        counts[rp_random_below(&random, 5)]++;
    for (int i = 0; i < 5; i++)
        assert_near(counts[i], SAMPLES / 5.0, SAMPLES / 100.0);
}

TEST(noise_is_bounded_and_smooth)
{
    float low = 1, high = -1;
    for (int i = 0; i < SAMPLES; i++) {
        float x = i * 0.01f - 100, here = rp_noise(7, x, 0.3f * x);
        assert_near(rp_noise(7, x + 0.01f, 0.3f * x), here, 0.031);
        low = rp_min(low, here);
        high = rp_max(high, here);
    }
    assert_between(low, -1, -0.8);
    assert_between(high, 0.8, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_agree_with_libm_to_a_float),
        cmocka_unit_test(functions_stay_finite_at_their_edges),
        cmocka_unit_test(a_yaw_of_zero_faces_minus_z_and_turns_left),
        cmocka_unit_test(rotations_turn_what_they_say),
        cmocka_unit_test(a_zeroed_rotation_is_no_rotation),
        cmocka_unit_test(hex_colours_are_srgb),
        cmocka_unit_test(random_numbers_never_change),
        cmocka_unit_test(random_numbers_fill_their_range_evenly),
        cmocka_unit_test(noise_is_bounded_and_smooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
