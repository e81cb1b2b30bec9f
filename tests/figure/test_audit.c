/* Each figure of the audit, on a pose that is right and on one that is made wrong. */
#include "figure/animator.h"
#include "figure/audit.h"
#include "rumpus/memory.h"
#include "support/test.h"

typedef struct subject {
    rp_animator animator;
    rp_probes *probes;
    rp_motion motion;
    float wall_z;
} subject;

static float flat_gap(const void *shape, rp_vec3 point)
{
    return point.z - *(const float *)shape;
}

static rp_limb_target hold_at(float x, float y)
{
    return (rp_limb_target){1, {x, y, 0.06f}, {0, 0, 1}, 0.7f, .holding = true};
}

/* Hangs a body on a flat wall. */
static void hang(subject *body)
{
    body->wall_z = 0;
    body->motion = (rp_motion){.activity = RP_ACTIVITY_CLIMBING,
                               .hips = {0, 5, 0.34f},
                               .hands = {hold_at(-0.3f, 5.9f), hold_at(0.3f, 6)},
                               .feet = {hold_at(-0.3f, 4.4f), hold_at(0.25f, 4.3f)},
                               .rock = {.normal = {0, 0, 1}, flat_gap, &body->wall_z}};
    rp_animator_init(&body->animator, &rp_standard_proportions, 0);
    body->probes = rp_probes_create(&body->animator.skeleton, (rp_look){0});
    rp_animator_advance(&body->animator, &body->motion, 0);
}

static void let_go(subject *body)
{
    rp_probes_destroy(body->probes);
    rp_animator_free(&body->animator);
}

static rp_pose_report audit(const subject *body)
{
    rp_pose_report report = {0};
    rp_audit_body(&report, body->probes, &body->animator.skeleton, body->animator.joints,
                  &body->motion);
    return report;
}

/* Sets a bone's turn from its parent, and carries along all that hangs from it. */
static void force(subject *body, int bone, rp_quat turn)
{
    const rp_skeleton *skeleton = &body->animator.skeleton;
    rp_pose *bones = body->animator.joints, before = bones[bone];
    rp_skeleton_attach(skeleton, bones, bone, turn);
    rp_quat change = rp_quat_mul(bones[bone].rotation, rp_quat_inverse(before.rotation));
    bool carried[RP_BONE_COUNT] = {0};
    carried[bone] = true;
    for (int child = bone + 1; child < RP_BONE_COUNT; child++) {
        carried[child] = carried[skeleton->parents[child]];
        if (carried[child])
            bones[child] = (rp_pose){rp_pose_apply((rp_pose){bones[bone].position, change},
                                                   rp_sub(bones[child].position, before.position)),
                                     rp_quat_mul(change, bones[child].rotation)};
    }
}

TEST(a_good_pose_passes)
{
    subject body;
    hang(&body);
    rp_pose_report report = audit(&body);
    assert_int_equal(report.poses, 1);
    assert_int_equal(report.grips, 2);
    assert_between(report.grip_error_max_cm, 0, 0.1);
    assert_between(report.foot_error_max_cm, 0, 0.2);
    assert_between(report.penetration_max_cm, 0, 1);
    assert_near(report.arm_overlap_max_cm, 0, 0);
    assert_int_equal(report.joint_violations, 0);
    let_go(&body);
}

TEST(a_hand_off_its_hold_shows_in_the_worst_and_the_mean)
{
    subject body;
    hang(&body);
    body.motion.hands[RP_LEFT].position.y += 0.05f;
    body.motion.feet[RP_RIGHT].position.x += 0.07f;
    rp_pose_report report = audit(&body);
    assert_near(report.grip_error_max_cm, 5, 0.1);
    assert_near(rp_grip_error_mean_cm(&report), 2.5, 0.1);
    assert_near(report.foot_error_max_cm, 7, 0.2);

    body.motion.hands[RP_LEFT].holding = false;
    assert_int_equal(audit(&body).grips, 1);
    let_go(&body);
}

TEST(skin_in_the_rock_is_measured_by_its_depth)
{
    subject body;
    hang(&body);
    body.wall_z = 0.1f;
    float shallow = audit(&body).penetration_max_cm;
    body.wall_z = 0.14f;
    assert_between(shallow, 6, 11);
    assert_near(audit(&body).penetration_max_cm, shallow + 4, 0.01);
    let_go(&body);
}

static float ball_gap(const void *centre, rp_vec3 point)
{
    return rp_distance(point, *(const rp_vec3 *)centre) - 0.16f;
}

TEST(a_lump_of_rock_is_found_in_any_part_of_the_body)
{
    subject body;
    hang(&body);
    for (int bone = 0; bone <= RP_BONE_TOES; bone++) {
        rp_vec3 centre = body.animator.joints[bone].position;
        body.motion.rock = (rp_rock){.gap = ball_gap, .shape = &centre};
        assert_between(audit(&body).penetration_max_cm, 2.5, 16);
    }
    let_go(&body);
}

TEST(each_joint_can_be_out_of_range)
{
    static const struct {
        int bone;
        rp_vec3 axis;
        float degrees;
    } WRONGS[] = {
        {RP_BONE_CHEST, {1, 0, 0}, 60},        {RP_BONE_HEAD, {0, 1, 0}, 140},
        {RP_BONE_ARM, {1, 0, 0}, -85},         {RP_BONE_ARM, {0, 1, 0}, 180},
        {RP_BONE_FOREARM, {1, 0, 0}, -10},     {RP_BONE_FOREARM, {0, 0, 1}, 10},
        {RP_BONE_HAND, {0, 1, 0}, 110},        {RP_BONE_HAND, {0, 0, 1}, 95},
        {RP_BONE_THIGH, {1, 0, 0}, -60},       {RP_BONE_SHIN, {1, 0, 0}, 10},
        {RP_BONE_FOOT, {1, 0, 0}, 60},         {RP_BONE_TOES, {1, 0, 0}, -50},
        {RP_BONE_FINGERS + 4, {0, 0, 1}, 130},
    };
    for (int i = 0; i < 2 * RP_COUNT(WRONGS); i++) {
        subject body;
        hang(&body);
        force(&body, rp_bone_of(i % 2, WRONGS[i / 2].bone),
              rp_quat_axis(WRONGS[i / 2].axis, WRONGS[i / 2].degrees * RP_DEGREE));
        assert_int_equal(audit(&body).joint_violations, 1);
        let_go(&body);
    }
}

TEST(a_stretched_limb_counts_as_a_violation)
{
    subject body;
    hang(&body);
    body.animator.joints[RP_BONE_TOES].position.y -= 0.01f;
    assert_int_equal(audit(&body).joint_violations, 1);
    let_go(&body);
}

TEST(an_arm_through_the_chest_is_found)
{
    subject body;
    hang(&body);
    force(&body, RP_BONE_ARM, rp_quat_roll(30 * RP_DEGREE));
    force(&body, RP_BONE_FOREARM, RP_NO_ROTATION);
    assert_between(audit(&body).arm_overlap_max_cm, 5, 15);
    let_go(&body);
}

TEST(a_pose_that_is_not_a_number_fails_every_figure)
{
    subject body;
    hang(&body);
    body.animator.joints[RP_BONE_HAND].position.z = NAN;
    rp_pose_report report = audit(&body);
    assert_true(isnan(report.grip_error_max_cm) && isnan(rp_grip_error_mean_cm(&report)));
    assert_true(isnan(report.penetration_max_cm) && report.joint_violations > 0);
    let_go(&body);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_pose_passes),
        cmocka_unit_test(a_hand_off_its_hold_shows_in_the_worst_and_the_mean),
        cmocka_unit_test(skin_in_the_rock_is_measured_by_its_depth),
        cmocka_unit_test(a_lump_of_rock_is_found_in_any_part_of_the_body),
        cmocka_unit_test(each_joint_can_be_out_of_range),
        cmocka_unit_test(a_stretched_limb_counts_as_a_violation),
        cmocka_unit_test(an_arm_through_the_chest_is_found),
        cmocka_unit_test(a_pose_that_is_not_a_number_fails_every_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
