#include "figure/animator.h"
#include "figure/audit.h"
#include "match/palettes.h"
#include "rumpus/random.h"
#include "support/test.h"

enum { TRIALS = 800 };

static const rp_proportions *const SIZE = &rp_standard_proportions;

static void pose_once(rp_animator *animator, const rp_motion *motion)
{
    animator->started = false;
    rp_animator_advance(animator, motion, 0);
}

static rp_vec3 joint(const rp_animator *animator, rp_side side, int bone)
{
    return animator->joints[rp_bone_of(side, bone)].position;
}

/* Every joint hangs from its parent as it does at rest, but for those that slide. */
static void assert_bones_keep_their_lengths(const rp_animator *animator)
{
    const rp_skeleton *skeleton = &animator->skeleton;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        for (int left = RP_BONE_ARM; left <= RP_BONE_TOES; left++) {
            int bone = rp_bone_of(side, left);
            rp_pose parent = animator->joints[skeleton->parents[bone]];
            rp_vec3 hung = rp_pose_apply(parent, skeleton->rest[bone].position);
            assert_near(rp_distance(hung, animator->joints[bone].position), 0, 1e-3);
        }
    }
}

static float flat_gap(const void *shape, rp_vec3 point)
{
    return point.z - *(const float *)shape;
}

/* On the wall at z = 0, between two bearings from straight up towards the limb's own side. */
static rp_limb_target target_on_wall(rp_random *random, rp_vec3 root, rp_side side, float reach,
                                     float from_degrees, float to_degrees)
{
    const float hold_depth = 0.06f;
    float bearing = rp_random_range(random, from_degrees, to_degrees) * RP_DEGREE;
    float depth = root.z - hold_depth, most = sqrtf(reach * reach - depth * depth);
    float distance = rp_min(rp_random_range(random, 0.5f, 1.2f), 1) * most;
    rp_vec3 at = {root.x + rp_outward(side) * distance * rp_sin(bearing),
                  root.y + distance * rp_cos(bearing), hold_depth};
    return (rp_limb_target){
        .weight = 1, .position = at, .normal = {0, 0, 1}, .grip = 0.7f, .holding = true};
}

/* Anything that the proportions allow. */
static rp_motion random_climb(rp_random *random)
{
    static const float wall_z = 0;
    rp_vec3 hips = {0, 5, rp_random_range(random, 0.2f, 0.4f)};
    rp_motion motion = {.activity = RP_ACTIVITY_CLIMBING,
                        .hips = hips,
                        .rock = {.normal = {0, 0, 1}, flat_gap, &wall_z}};
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        float out = rp_outward(side);
        rp_vec3 shoulder = rp_add(hips, rp_v3(out * SIZE->shoulder_half, SIZE->shoulders_up, 0));
        rp_vec3 hip = rp_add(hips, rp_v3(out * SIZE->hip_half, 0, 0));
        motion.hands[side] =
            target_on_wall(random, shoulder, side, SIZE->arm + SIZE->hand, -30, 140);
        motion.feet[side] = target_on_wall(random, hip, side, SIZE->leg, 110, 185);
    }
    return motion;
}

TEST(every_body_reaches_whatever_the_proportions_allow)
{
    rp_random random = rp_random_seeded(1, 0);
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    rp_pose_report report = {0};
    for (rp_look look = {0}; look.body < RP_BODY_COUNT; look.body++) {
        rp_probes *probes = rp_probes_create(&animator.skeleton, look);
        rp_hull_build(&animator.hull, &animator.skeleton, rp_build_of(look));
        for (int trial = 0; trial < TRIALS / RP_BODY_COUNT; trial++) {
            rp_motion motion = random_climb(&random);
            pose_once(&animator, &motion);
            rp_audit_body(&report, probes, &animator.skeleton, animator.joints, &motion);
        }
        rp_probes_destroy(probes);
    }
    assert_int_equal(report.grips, 2 * TRIALS);
    assert_between(report.grip_error_max_cm, 0, 1);
    assert_between(report.foot_error_max_cm, 0, 1.5);
    assert_between(report.penetration_max_cm, 0, 2);
    assert_between(report.arm_overlap_max_cm, 0, 2);
    assert_int_equal(report.joint_violations, 0);
    rp_animator_free(&animator);
}

TEST(knees_stay_on_their_own_side)
{
    rp_random random = rp_random_seeded(2, 0);
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        rp_motion motion = random_climb(&random);
        pose_once(&animator, &motion);
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
            rp_vec3 knee = joint(&animator, side, RP_BONE_SHIN);
            assert_between((knee.x - joint(&animator, side, RP_BONE_PELVIS).x) * rp_outward(side),
                           0, 1);
        }
    }
    rp_animator_free(&animator);
}

TEST(impossible_targets_neither_stretch_nor_break_the_body)
{
    const rp_vec3 targets[] = {{0, 0, 0},    {0.18f, 1.45f, 0}, {0.1f, 0.92f, 0},
                               {0.1f, 3, 0}, {40, 1, 0},        {0, 1.45f, 2}};
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    for (size_t i = 0; i < sizeof targets / sizeof targets[0]; i++) {
        rp_limb_target target = {.weight = 1, .position = targets[i]};
        rp_motion motion = {.activity = RP_ACTIVITY_CLIMBING,
                            .hips = {0, 0.95f, 0},
                            .hands = {target, target},
                            .feet = {target, {.weight = 1, .position = {0, -9, 0}}},
                            .looking = true,
                            .look_at = targets[i]};
        pose_once(&animator, &motion);
        assert_bones_keep_their_lengths(&animator);
    }
    rp_animator_free(&animator);
}

static float fingertip_to_wrist(rp_animator *animator, float grip)
{
    rp_motion motion = {
        .hands[RP_RIGHT] = {1, {0.3f, 1.6f, -0.4f}, {0, 0, 1}, grip, .holding = false}};
    pose_once(animator, &motion);
    return rp_distance(joint(animator, RP_RIGHT, rp_finger_bone(2, 2)),
                       joint(animator, RP_RIGHT, RP_BONE_HAND));
}

TEST(fingers_close_with_the_grip)
{
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    float open = fingertip_to_wrist(&animator, 0), half = fingertip_to_wrist(&animator, 0.5f);
    assert_true(open > half + 0.01f && half > fingertip_to_wrist(&animator, 1) + 0.01f);
    rp_animator_free(&animator);
}

static float head_yaw_for(rp_animator *animator, float degrees)
{
    rp_motion motion = {.looking = true,
                        .look_at =
                            rp_add_scaled(rp_v3(0, 1.65f, 0), rp_heading(degrees * RP_DEGREE), 9)};
    pose_once(animator, &motion);
    rp_vec3 facing = rp_rotate(animator->joints[RP_BONE_HEAD].rotation, rp_v3(0, 0, -1));
    return rp_yaw_of(facing) / RP_DEGREE;
}

static float slope_gap(const void *unused, rp_vec3 point)
{
    (void)unused;
    return rp_dot(point, rp_unit(rp_v3(0.3f, 1, 0)));
}

TEST(both_feet_meet_sloping_ground)
{
    const rp_motion standing = {.rock.gap = slope_gap};
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    for (int frame = 0; frame < 30; frame++)
        rp_animator_advance(&animator, &standing, 1 / 60.0f);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        assert_near(slope_gap(NULL, joint(&animator, side, RP_BONE_TOES)), 0, 0.005);
    assert_true(joint(&animator, RP_LEFT, RP_BONE_TOES).y >
                joint(&animator, RP_RIGHT, RP_BONE_TOES).y + 0.05f);
    rp_animator_free(&animator);
}

/* How far to the left the head is, from the chest, with the right hand that far to the right. */
static float head_lean(rp_animator *animator, float hand_x)
{
    const rp_motion motion = {
        .activity = RP_ACTIVITY_CLIMBING,
        .hips = {0, 5, 0},
        .hands[RP_RIGHT] = {1, {hand_x, 6.15f, -0.12f}, {0, 0, 1}, 0.7f, .holding = true}};
    pose_once(animator, &motion);
    rp_pose chest = animator->joints[RP_BONE_CHEST];
    rp_vec3 skull = rp_pose_apply(animator->joints[RP_BONE_HEAD], animator->skeleton.skull);
    return -rp_rotate(rp_quat_inverse(chest.rotation), rp_sub(skull, chest.position)).x;
}

TEST(the_head_leans_away_from_an_arm_that_passes_it)
{
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    assert_between(head_lean(&animator, -0.05f) - head_lean(&animator, 0.6f), 0.02, 0.2);
    rp_animator_free(&animator);
}

TEST(the_head_looks_as_far_as_a_neck_turns)
{
    rp_animator animator;
    rp_animator_init(&animator, SIZE, 0);
    assert_near(head_yaw_for(&animator, 40), 40, 2);
    assert_near(head_yaw_for(&animator, -55), -55, 2);
    assert_between(head_yaw_for(&animator, 95), 50, 78);
    assert_near(head_yaw_for(&animator, 180), 0, 12);
    rp_animator_free(&animator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_body_reaches_whatever_the_proportions_allow),
        cmocka_unit_test(knees_stay_on_their_own_side),
        cmocka_unit_test(impossible_targets_neither_stretch_nor_break_the_body),
        cmocka_unit_test(fingers_close_with_the_grip),
        cmocka_unit_test(both_feet_meet_sloping_ground),
        cmocka_unit_test(the_head_leans_away_from_an_arm_that_passes_it),
        cmocka_unit_test(the_head_looks_as_far_as_a_neck_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
