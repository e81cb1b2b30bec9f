#include "figure/clip.h"
#include "support/test.h"

static bool load(const char *text, rp_clip *clip, rp_report *report)
{
    return rp_clip_load(&(rp_embedded_file){"made.yaml", text, strlen(text)}, clip, report);
}

TEST(every_built_in_clip_loads_without_a_warning_and_is_found_by_name)
{
    rp_clips clips = {0};
    int count = 0;
    for (const rp_embedded_file *file = rp_clip_files; file->name; file++, count++) {
        rp_clip clip;
        rp_report report = {0};
        bool loaded = rp_clip_load(file, &clip, &report);
        rp_report_log(&report, file->name);
        assert_true(loaded);
        assert_int_equal(report.count, 0);

        char name[64] = "";
        memcpy(name, file->name, strcspn(file->name, "."));
        assert_non_null(rp_clips_find(&clips, name));
        assert_int_equal(rp_clips_find(&clips, name)->key_count, clip.key_count);
    }
    assert_between(count, 1, RP_MAX_CLIPS);
    assert_null(rp_clips_find(&clips, "wav"));
    assert_null(rp_clips_find(&clips, ""));
    assert_null(rp_clips_find(&clips, "wave.yaml"));
    rp_clips_free(&clips);
}

TEST(a_clip_passes_through_its_keys_and_holds_the_last)
{
    rp_clip clip;
    assert_true(load("keys: [{at: 0}, {at: 0.25, shrug: 1}, {at: 1, shrug: 0.5}]", &clip, NULL));
    assert_near(rp_clip_sample(&clip, 0).shrug, 0, 1e-6);
    assert_between(rp_clip_sample(&clip, 0.125f).shrug, 0.3, 0.7);
    assert_near(rp_clip_sample(&clip, 0.25f).shrug, 1, 1e-6);
    assert_near(rp_clip_sample(&clip, 7).shrug, 0.5, 1e-6);
}

TEST(a_loop_returns_to_its_key_without_a_jolt)
{
    const float step = 0.001f;
    rp_clip clip;
    assert_true(load("{loops: true, keys: [{at: 0}, {at: 0.3, shrug: 1}, {at: 0.6, shrug: -1}]}",
                     &clip, NULL));
    float arriving = -rp_clip_sample(&clip, 1 - step).shrug / step;
    assert_true(arriving > 1);
    assert_near(rp_clip_sample(&clip, 1 + step).shrug / step, arriving, 0.1);

    assert_true(load("{loops: true, loop_from: 0.5, keys: [{at: 0}, {at: 0.5, shrug: 1},"
                     " {at: 0.75, shrug: 2}]}",
                     &clip, NULL));
    assert_near(rp_clip_sample(&clip, 1.5f).shrug, 1, 1e-5);
    assert_near(rp_clip_sample(&clip, 3.25f).shrug, 2, 1e-5);
}

TEST(mirrored_halves_swap_the_sides)
{
    rp_clip clip;
    assert_true(load("{loops: true, mirror: halves, keys: [{at: 0, chest: [1, 2, 3],"
                     " left_arm: {elbow: 40}}]}",
                     &clip, NULL));
    rp_key later = rp_clip_sample(&clip, 0.5f);
    assert_near(later.right_arm.elbow, 40, 1e-4);
    assert_near(later.left_arm.elbow, 0, 1e-4);
    assert_near(rp_distance(later.chest, rp_v3(1, -2, -3)), 0, 1e-4);
}

TEST(a_clip_that_cannot_be_played_says_why)
{
    static const char *const cases[][2] = {
        {"seconds: 1", "must run from"},
        {"keys: [{at: 0}, {at: 0.9}]", "must run from"},
        {"keys: [{at: 0}, {at: 0.6}, {at: 0.4}, {at: 1}]", "must be later"},
        {"{loops: true, loop_from: 0.3, keys: [{at: 0}, {at: 0.5}]}", "loop_from"},
        {"{loops: true, mirror: halves, keys: [{}, {}, {}, {}, {}, {}, {}, {}]}", "too many"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        rp_clip clip;
        rp_report report = {0};
        assert_false(load(cases[i][0], &clip, &report));
        assert_int_equal(report.count, 1);
        assert_contains(report.problems[0].message, cases[i][1]);
        rp_report_free(&report);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_clip_loads_without_a_warning_and_is_found_by_name),
        cmocka_unit_test(a_clip_passes_through_its_keys_and_holds_the_last),
        cmocka_unit_test(a_loop_returns_to_its_key_without_a_jolt),
        cmocka_unit_test(mirrored_halves_swap_the_sides),
        cmocka_unit_test(a_clip_that_cannot_be_played_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
