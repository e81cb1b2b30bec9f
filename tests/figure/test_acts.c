/* A game's own clips, and the boxing outfit. */
#include "data/catalog.h"
#include "figure/animator.h"
#include "figure/audit.h"
#include "figure/body/body.h"
#include "support/scratch.h"

static const rp_outfit BOXING = {RP_OUTFIT_BOXING, 0xff0000};

static const char STANCE[] =
    "loops: true\n"
    "keys: [{at: 0, hips: [0, -0.1, 0], left_arm: {placed: 1, hand: [0.15, -0.1, 0.4]}}]\n";
static const char POKE[] = "base: stance\nstrikes: left_hand\ncontact: [0.4, 0.6]\nlunge: 0.5\n"
                           "keys: [{at: 0}, {at: 0.4, left_arm: {hand: [0.05, -0.1, 0.6]}},\n"
                           "       {at: 0.6, left_arm: {hand: [0.05, -0.1, 0.6]}}, {at: 1}]\n";

static rp_clip_set *pokes(scratch *home)
{
    scratch_write(home, "made_up/clips/poke.yaml", POKE);
    scratch_write(home, "made_up/clips/stance.yml", STANCE);
    return rp_clip_set_create("made_up");
}

SCRATCH_TEST(a_clip_takes_what_it_leaves_out_from_its_base)
{
    rp_clip_set *set = pokes(home);
    const rp_clip *poke = rp_clip_set_find(set, "poke");
    rp_clip_facts facts = rp_clip_describe(poke);
    assert_int_equal(facts.strikes, RP_LANDMARK_LEFT_HAND);
    assert_near(facts.contact[1], 0.6, 1e-6);
    rp_key key = rp_clip_sample(poke, 0.4f);
    assert_near(key.hips.y, -0.1, 1e-6);
    assert_near(key.left_arm.placed, 1, 1e-6);
    for (int i = 0; i <= 100; i++) /* the strike does not overshoot */
        assert_between(rp_clip_sample(poke, i / 200.0f).left_arm.hand.z, 0.39, 0.6001);
    assert_null(rp_clip_set_find(set, "prod"));
    rp_clip_set_destroy(set);
}

SCRATCH_TEST(a_users_clip_wins_unless_it_is_broken)
{
    scratch_write(home, "duel/clips/jab.yaml", "seconds: 7\nkeys: [{at: 0}, {at: 1}]\n");
    scratch_write(home, "duel/clips/cross.yaml", "keys: [{at: 0}, {at: ");
    scratch_write(home, "duel/clips/hook.yaml", "strikes: head\nkeys: [{at: 0}, {at: 1}]\n");
    scratch_write(home, "duel/clips/egg.yaml", "base: hen\nkeys: [{at: 0}, {at: 1}]\n");
    scratch_write(home, "duel/clips/hen.yaml", "base: egg\nkeys: [{at: 0}, {at: 1}]\n");
    scratch_write(home, "duel/clips/odd.yaml", "base: [1]\nkeys: [3, {at: 0}, [], {at: 1}]\n");
    rp_clip_set *set = rp_clip_set_create("duel");
    assert_near(rp_clip_describe(rp_clip_set_find(set, "jab")).seconds, 7, 0);
    assert_int_equal(rp_clip_describe(rp_clip_set_find(set, "cross")).strikes,
                     RP_LANDMARK_RIGHT_HAND);
    assert_int_equal(rp_clip_describe(rp_clip_set_find(set, "hook")).strikes,
                     RP_LANDMARK_LEFT_HAND);
    assert_null(rp_clip_set_find(set, "egg"));
    assert_null(rp_clip_set_find(set, "hen"));
    rp_clip_set_destroy(set);
}

TEST(a_strike_without_its_keys_or_a_clip_without_its_base_says_so)
{
    static const char *const FAULTS[][2] = {
        {"strikes: head\ncontact: [0.3, 0.6]\nkeys: [{at: 0}, {at: 0.3}, {at: 1}]", "`contact`"},
        {"base: nobody\nkeys: [{at: 0}, {at: 1}]", "\"nobody\""},
    };
    for (int i = 0; i < RP_COUNT(FAULTS); i++) {
        rp_embedded_file file = {"made.yaml", FAULTS[i][0], strlen(FAULTS[i][0])};
        rp_clip clip;
        rp_report report = {0};
        assert_false(rp_clip_load(&file, &clip, &report));
        assert_contains(report.problems[0].message, FAULTS[i][1]);
        rp_report_free(&report);
    }
}

SCRATCH_TEST(duels_clips_load_without_a_warning)
{
    rp_clip_set *set = rp_clip_set_create("duel");
    const rp_data_file *file = rp_catalog(TEST_SOURCE_DIR "/games/duel/data/clips", &home->arena);
    assert_non_null(file);
    for (; file; file = file->next) {
        const rp_clip *loaded = rp_clip_set_find(set, file->id);
        assert_non_null(loaded);
        rp_clip clip;
        rp_report report = {0};
        rp_clip_read(rp_tree_read(file->path, &home->arena, &report),
                     rp_clip_set_find(set, loaded->base), &clip, &report);
        if (report.count > 0)
            fail_msg("%s: %s", file->path, report.problems[0].message);
    }
    rp_clip_set_destroy(set);
}

/* By the audit, as the poke arrives. */
static float strike_error_cm(const rp_clip_set *set, rp_vec3 aim)
{
    rp_animator animator;
    rp_animator_init(&animator, &rp_standard_proportions, 0);
    rp_motion motion = {.act = {rp_clip_set_find(set, "poke"), .is_aimed = true, .aim = aim}};
    for (int frame = 0; frame <= 20; frame++) {
        motion.act.share = frame / 50.0f;
        rp_animator_advance(&animator, &motion, 1 / 50.0f);
    }
    rp_probes *probes = rp_probes_create(&animator.skeleton, (rp_look){0});
    rp_pose_report report = {0};
    rp_audit_body(&report, probes, &animator.skeleton, animator.joints, &motion);
    assert_int_equal(report.strikes, 1);
    assert_int_equal(report.joint_violations, 0);
    rp_probes_destroy(probes);
    rp_animator_free(&animator);
    return report.strike_error_max_cm;
}

SCRATCH_TEST(a_strike_arrives_at_any_aim_within_its_lunge_and_the_audit_sees_one_fall_short)
{
    rp_clip_set *set = pokes(home);
    assert_between(strike_error_cm(set, rp_v3(0, 1.5f, -0.4f)), 0, 2);
    assert_between(strike_error_cm(set, rp_v3(0.2f, 1.3f, -0.8f)), 0, 2);
    assert_between(strike_error_cm(set, rp_v3(-0.2f, 1.5f, -1.1f)), 0, 2);
    assert_between(strike_error_cm(set, rp_v3(0, 1.5f, -2.2f)), 65, 90);
    rp_clip_set_destroy(set);
}

TEST(every_body_wears_gloves_as_long_as_its_reach_at_every_detail)
{
    rp_skeleton skeleton;
    rp_skeleton_build(&skeleton, &rp_standard_proportions);
    rp_vec3 wrist = skeleton.bind[RP_BONE_HAND].position;
    for (int body = 0; body < 8; body++) {
        for (rp_detail detail = RP_DETAIL_FAR; detail < RP_DETAIL_COUNT; detail++) {
            rp_sculpt sculpt =
                rp_body_sculpt_in(&skeleton, (rp_look){.body = body}, BOXING, detail);
            float longest = 0;
            for (int i = 0; i < sculpt.mesh.vertex_count; i++) {
                const rp_vertex *vertex = &sculpt.mesh.vertices[i];
                if (sculpt.skin[i].bones[0] != RP_BONE_HAND)
                    continue;
                assert_true(vertex->color.r > 0.3f && vertex->color.g == 0);
                longest = rp_max(longest, rp_distance(vertex->position, wrist));
            }
            assert_near(longest, RP_GLOVE_LENGTH, 0.005);
            rp_sculpt_free(&sculpt);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_clip_takes_what_it_leaves_out_from_its_base),
        scratch_test(a_users_clip_wins_unless_it_is_broken),
        cmocka_unit_test(a_strike_without_its_keys_or_a_clip_without_its_base_says_so),
        scratch_test(duels_clips_load_without_a_warning),
        scratch_test(
            a_strike_arrives_at_any_aim_within_its_lunge_and_the_audit_sees_one_fall_short),
        cmocka_unit_test(every_body_wears_gloves_as_long_as_its_reach_at_every_detail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
