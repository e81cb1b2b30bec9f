#include "figure/animator.h"
#include "figure/audit.h"
#include "support/test.h"

static const float FRAME = 1 / 60.0f;

typedef struct fall {
    float lowest_head, furthest_hips, last_head; /* metres from the motion's position */
    rp_pose_report report;
} fall;

static float ground_gap(const void *unused, rp_vec3 point)
{
    (void)unused;
    return point.y;
}

static float ledge_gap(const void *unused, rp_vec3 point)
{
    (void)unused;
    return rp_box_gap(rp_sub(point, rp_v3(0, -0.2f, -1)), rp_v3(3, 0.2f, 1.3f));
}

/* Drops a body to a height of 0, and leaves it there for a while. */
static fall drop_from(float height, uint32_t seed, float (*gap)(const void *, rp_vec3))
{
    const int frames_on_ground = 120;
    rp_animator animator;
    rp_animator_init(&animator, &rp_standard_proportions, seed);
    rp_probes *probes = rp_probes_create(&animator.skeleton, (rp_look){0});
    rp_motion motion = {.position = {0, height, 0}, .rock.gap = gap};
    fall seen = {.lowest_head = INFINITY};
    for (int landed = 0; landed < frames_on_ground; landed += motion.position.y <= 0) {
        bool airborne = motion.position.y > 0;
        motion.activity = airborne ? RP_ACTIVITY_AIRBORNE : RP_ACTIVITY_ON_FOOT;
        motion.velocity.y = airborne ? motion.velocity.y - RP_GRAVITY * FRAME : 0;
        motion.position.y = rp_max(motion.position.y + motion.velocity.y * FRAME, 0);
        rp_animator_advance(&animator, &motion, FRAME);
        rp_audit_body(&seen.report, probes, &animator.skeleton, animator.joints, &motion);
        seen.last_head = animator.joints[RP_BONE_HEAD].position.y - motion.position.y;
        seen.lowest_head = rp_min(seen.lowest_head, seen.last_head);
        seen.furthest_hips =
            rp_max(seen.furthest_hips,
                   rp_distance(animator.joints[RP_BONE_PELVIS].position, motion.position));
    }
    rp_probes_destroy(probes);
    rp_animator_free(&animator);
    return seen;
}

TEST(a_short_drop_lands_on_its_feet)
{
    assert_between(drop_from(2, 0, ground_gap).lowest_head, 1, 1.5);
}

TEST(a_long_fall_ends_in_a_heap_beside_its_place_and_gets_up)
{
    for (uint32_t seed = 0; seed < 6; seed++) {
        fall seen = drop_from(5 + 6.0f * seed, 1000 * seed, ground_gap);
        assert_between(seen.lowest_head, 0, 0.75);
        assert_between(seen.furthest_hips, 0, 1.5);
        assert_between(seen.last_head, 1.5, 1.7);
        assert_between(seen.report.penetration_max_cm, 0, 2);
        assert_int_equal(seen.report.joint_violations, 0);
    }
}

TEST(a_long_fall_onto_a_ledge_stays_on_it)
{
    for (uint32_t seed = 0; seed < 4; seed++) {
        fall seen = drop_from(4 + 3.0f * seed, 1000 * seed, ledge_gap);
        assert_between(seen.lowest_head, 0.3, 1.3);
        assert_between(seen.last_head, 1.5, 1.7);
        assert_between(seen.report.penetration_max_cm, 0, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_drop_lands_on_its_feet),
        cmocka_unit_test(a_long_fall_ends_in_a_heap_beside_its_place_and_gets_up),
        cmocka_unit_test(a_long_fall_onto_a_ledge_stays_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
