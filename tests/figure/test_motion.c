#include "figure/animator.h"
#include "rumpus/memory.h"
#include "support/test.h"

static const float FRAME = 1 / 240.0f;

static rp_animator new_animator(uint32_t seed)
{
    rp_animator animator;
    rp_animator_init(&animator, &rp_standard_proportions, seed);
    return animator;
}

static float furthest_joint(const rp_pose *a, const rp_pose *b)
{
    float furthest = 0;
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        furthest = rp_max(furthest, rp_distance(a[bone].position, b[bone].position));
    return furthest;
}

/* Moves at a steady velocity, and checks how far each foot strays while it is on the ground. */
static void assert_feet_stay_planted(rp_vec3 velocity, float yaw)
{
    const float seconds = 3;
    rp_animator animator = new_animator(0);
    rp_vec3 planted[2];
    bool down[2] = {false, false};
    int steps = 0;
    for (int frame = 0; frame * FRAME < seconds; frame++) {
        rp_motion motion = {
            .position = rp_scale(velocity, frame * FRAME), .velocity = velocity, .yaw = yaw};
        rp_animator_advance(&animator, &motion, FRAME);
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
            rp_vec3 ball = animator.joints[rp_bone_of(side, RP_BONE_TOES)].position;
            assert_between(ball.y, -0.002, 1);
            bool touching = ball.y < (down[side] ? 1e-3f : 1e-4f);
            if (touching && !down[side]) {
                planted[side] = ball;
                steps++;
            }
            if (touching)
                assert_near(rp_distance(ball, planted[side]), 0, 0.01);
            down[side] = touching;
        }
    }
    assert_between(steps / seconds, 1.8, 5);
    rp_animator_free(&animator);
}

TEST(planted_feet_do_not_slide_at_any_speed)
{
    const float speeds[] = {1.6f, 3.6f, 6.2f, 0.8f, 2.5f, 5, 7.5f}, yaw = 2;
    for (int i = 0; i < RP_COUNT(speeds); i++)
        assert_feet_stay_planted(rp_scale(rp_heading(yaw), speeds[i]), yaw);
}

TEST(planted_feet_do_not_slide_when_shoved_backwards_or_sideways)
{
    assert_feet_stay_planted(rp_v3(0, 0, 1.6f), 0);
    assert_feet_stay_planted(rp_v3(1.2f, 0, 0), 0);
}

/* Every activity and gesture, all about the same spot. */
static const rp_motion SITUATIONS[] = {
    {.activity = RP_ACTIVITY_ON_FOOT},
    {.velocity = {0, 0, -6.2f}},
    {.gesture = "wave"},
    {.gesture = "cheer", .tiredness = 1},
    {.gesture = "shove", .yaw = 1},
    {.activity = RP_ACTIVITY_AIRBORNE, .velocity = {0, 5, 0}},
    {.activity = RP_ACTIVITY_AIRBORNE, .velocity = {0, -12, 0}},
    {.activity = RP_ACTIVITY_CLIMBING,
     .hips = {0.2f, 1.2f, 0},
     .spine = {0, 0.9f, 0.4f},
     .hands = {{.weight = 1, .position = {-0.2f, 2.1f, -0.1f}},
               {.weight = 1, .position = {0.5f, 1.9f, -0.2f}}},
     .feet = {{.weight = 1, .position = {-0.2f, 0.6f, -0.4f}}},
     .looking = true,
     .look_at = {1, 3, -1}},
    {.activity = RP_ACTIVITY_MANTLING,
     .hips = {0, 1.3f, 0},
     .progress = 0.4f,
     .edge = {0, 1.2f, -0.35f},
     .hands = {{.weight = 1, .position = {-0.2f, 1.2f, -0.35f}},
               {.weight = 1, .position = {0.2f, 1.2f, -0.35f}}}},
};

/* A snap is as long however short the frame is, so very short frames tell it from a quick move. */
TEST(nothing_snaps_from_any_situation_to_any_other)
{
    const float frame = 0.001f;
    rp_animator animator = new_animator(0);
    for (int from = 0; from < RP_COUNT(SITUATIONS); from++) {
        for (int to = 0; to < RP_COUNT(SITUATIONS); to++) {
            animator.started = false;
            rp_animator_advance(&animator, &SITUATIONS[from], 0.25f);
            rp_animator_advance(&animator, &SITUATIONS[from], 0.25f);
            /* m/s. The foot of someone who scrambles up from a heap can be kicked by the ground. */
            float fastest = animator.posture.ragdoll.limpness > 0 ? 60 : 40;
            for (int i = 0; i < 400; i++) {
                rp_pose before[RP_BONE_COUNT];
                memcpy(before, animator.joints, sizeof before);
                rp_animator_advance(&animator, &SITUATIONS[to], frame);
                float speed = furthest_joint(before, animator.joints) / frame;
                if (!(speed < fastest))
                    fail_msg("from %d to %d, a joint moves at %g m/s after %d ms", from, to, speed,
                             i);
            }
        }
    }
    rp_animator_free(&animator);
}

TEST(a_paused_body_holds_still)
{
    rp_animator animator = new_animator(0);
    for (int i = 0; i < RP_COUNT(SITUATIONS); i++) {
        rp_animator_advance(&animator, &SITUATIONS[i], 0.05f);
        rp_pose before[RP_BONE_COUNT];
        memcpy(before, animator.joints, sizeof before);
        rp_animator_advance(&animator, &SITUATIONS[i], 0);
        assert_near(furthest_joint(before, animator.joints), 0, 1e-5);
    }
    rp_animator_free(&animator);
}

/* A ragdoll is stepped through time, so it only comes near. */
TEST(the_frame_rate_does_not_change_the_pose)
{
    const int rates[] = {60, 4, 16, 240}; /* frames a second; each situation lasts half of one */
    const float ragdoll_strays[] = {0, 0.45f, 0.2f, 0.2f};
    rp_animator animators[RP_COUNT(rates)];
    for (int i = 0; i < RP_COUNT(rates); i++) {
        animators[i] = new_animator(0);
        rp_animator_advance(&animators[i], &SITUATIONS[0], 0);
    }
    for (int situation = 0; situation < RP_COUNT(SITUATIONS); situation++) {
        for (int i = 0; i < RP_COUNT(rates); i++) {
            for (int frame = 0; frame < rates[i] / 2; frame++)
                rp_animator_advance(&animators[i], &SITUATIONS[situation], 1.0f / rates[i]);
            bool tumbling = animators[i].posture.ragdoll.limpness > 0;
            assert_near(furthest_joint(animators[0].joints, animators[i].joints), 0,
                        tumbling ? ragdoll_strays[i] : 0.01f);
        }
    }
    for (int i = 0; i < RP_COUNT(rates); i++)
        rp_animator_free(&animators[i]);
}

TEST(a_teleport_forgets_what_went_before)
{
    const rp_motion elsewhere = {.position = {20, 0, 0}, .yaw = RP_PI};
    for (int i = 0; i < RP_COUNT(SITUATIONS); i++) {
        rp_animator moved = new_animator(0), fresh = new_animator(0);
        rp_animator_advance(&moved, &SITUATIONS[i], 0);
        rp_animator_advance(&moved, &elsewhere, FRAME);
        rp_animator_advance(&fresh, &elsewhere, FRAME);
        assert_near(furthest_joint(moved.joints, fresh.joints), 0, 1e-5);
        rp_animator_free(&moved);
        rp_animator_free(&fresh);
    }
}

TEST(two_people_idle_out_of_step_and_an_unknown_gesture_is_no_gesture)
{
    rp_animator first = new_animator(0), second = new_animator(5000), puzzled = new_animator(0);
    rp_animator_advance(&first, &(rp_motion){0}, 0.2f);
    rp_animator_advance(&second, &(rp_motion){0}, 0.2f);
    rp_animator_advance(&puzzled, &(rp_motion){.gesture = "juggle"}, 0.2f);
    assert_true(furthest_joint(first.joints, second.joints) > 0.02f);
    assert_near(furthest_joint(first.joints, puzzled.joints), 0, 1e-6);
    rp_animator_free(&first);
    rp_animator_free(&second);
    rp_animator_free(&puzzled);
}

TEST(a_runner_leans_into_a_turn)
{
    const float speed = 5, turn_rate = 2;
    rp_animator animator = new_animator(0);
    rp_motion motion = {0};
    float lean = 0;
    for (int frame = 0; frame < 480; frame++) {
        motion.yaw += turn_rate * FRAME;
        motion.velocity = rp_scale(rp_heading(motion.yaw), speed);
        motion.position = rp_add_scaled(motion.position, motion.velocity, FRAME);
        rp_animator_advance(&animator, &motion, FRAME);
        rp_vec3 head = rp_sub(animator.joints[RP_BONE_HEAD].position, motion.position);
        lean += rp_dot(head, rp_heading(motion.yaw + RP_PI / 2)) / 480;
    }
    assert_between(lean, 0.05, 0.35);
    rp_animator_free(&animator);
}

TEST(a_hanging_walker_has_its_hands_on_the_ledge)
{
    const rp_vec3 origin = {30, 0, 0};
    const rp_walker walker = {
        .phase = RP_WALK_HANG, .position = {0.35f, 1, 0}, .yaw = RP_PI / 2, .ledge = {0, 3.05f, 0}};
    rp_animator animator = new_animator(0);
    rp_motion motion = rp_motion_of_walker(&walker, origin);
    rp_animator_advance(&animator, &motion, 0);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 knuckles = rp_knuckles(&animator.skeleton, animator.joints, side);
        assert_near(knuckles.x, origin.x, 0.01);
        assert_near(knuckles.y, walker.ledge.y, 0.01);
        assert_between(-knuckles.z * rp_outward(side), 0.1, 0.4);
    }
    rp_animator_free(&animator);
}

TEST(a_shimmying_hand_rests_for_half_of_the_way)
{
    enum { STEPS = 200 };
    const float yaws[] = {0, RP_PI / 2, RP_PI};
    for (int i = 0; i < RP_COUNT(yaws); i++) {
        rp_walker walker = {.phase = RP_WALK_HANG, .yaw = yaws[i]};
        rp_vec3 before = rp_motion_of_walker(&walker, rp_v3(0, 0, 0)).hands[RP_LEFT].position;
        int resting = 0;
        for (int step = 0; step < STEPS; step++) {
            walker.ledge = rp_add_scaled(walker.ledge, rp_heading(yaws[i] + RP_PI / 2), 0.01f);
            rp_vec3 hand = rp_motion_of_walker(&walker, rp_v3(0, 0, 0)).hands[RP_LEFT].position;
            assert_between(rp_distance(hand, before), 0, 0.04);
            resting += rp_distance(hand, before) < 1e-4f;
            before = hand;
        }
        assert_between(resting, 0.4 * STEPS, 0.6 * STEPS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_feet_do_not_slide_at_any_speed),
        cmocka_unit_test(planted_feet_do_not_slide_when_shoved_backwards_or_sideways),
        cmocka_unit_test(nothing_snaps_from_any_situation_to_any_other),
        cmocka_unit_test(a_paused_body_holds_still),
        cmocka_unit_test(the_frame_rate_does_not_change_the_pose),
        cmocka_unit_test(a_teleport_forgets_what_went_before),
        cmocka_unit_test(two_people_idle_out_of_step_and_an_unknown_gesture_is_no_gesture),
        cmocka_unit_test(a_runner_leans_into_a_turn),
        cmocka_unit_test(a_hanging_walker_has_its_hands_on_the_ledge),
        cmocka_unit_test(a_shimmying_hand_rests_for_half_of_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
