#include "games/pet/view/dog/mover.h"
#include "rumpus/memory.h"
#include "support/test.h"

#define FRAME (1.0f / 60)

static rp_vec3 joint(const dog_mover *dog, int bone)
{
    return rp_pose_apply(dog_bone_pose(dog, bone), dog->build.joints[bone]);
}

static rp_vec3 paw(const dog_mover *dog, int leg)
{
    return joint(dog, dog_leg_bone(leg, DOG_PAW));
}

static void travel(dog_mover *dog, dog_motion *motion, float speed, float seconds)
{
    motion->velocity = rp_rotate(dog_turn(motion->yaw, motion->slope, 0), rp_v3(0, 0, -speed));
    motion->position = rp_add_scaled(motion->position, motion->velocity, seconds);
    dog_move(dog, motion, seconds);
}

/* How many times as long as it was modelled, from its root to its ankle. */
static float stretch(const dog_mover *dog, int leg)
{
    int bone = dog_leg_bone(leg, DOG_UPPER);
    const rp_vec3 *rest = &dog->build.joints[bone];
    return rp_distance(joint(dog, bone), joint(dog, bone + DOG_PASTERN)) /
           (rp_distance(rest[DOG_UPPER], rest[DOG_LOWER]) +
            rp_distance(rest[DOG_LOWER], rest[DOG_PASTERN]));
}

/* A paw is down when it is seen to touch the ground, whatever the gait says of it. */
static void check_paws(int breed, float speed, float slope, float turn)
{
    dog_mover dog = {.build = dog_measure(breed)};
    dog_motion motion = {.slope = slope};
    rp_vec3 up = rp_rotate(rp_quat_pitch(slope), rp_v3(0, 1, 0)), before[DOG_LEGS] = {0};
    bool was_down[DOG_LEGS] = {0};
    int held[DOG_LEGS] = {0};
    for (int frame = 0; frame < 150; frame++) {
        motion.yaw += turn * FRAME;
        travel(&dog, &motion, speed * rp_min(1, frame / 30.0f), FRAME);
        for (int leg = 0; leg < DOG_LEGS; leg++) {
            float height = rp_dot(paw(&dog, leg), up) - dog.build.paw;
            bool is_down = height < 1e-4f;
            assert_between(height, -1e-3f, dog.build.leg);
            assert_between(stretch(&dog, leg), 0, 1.2f);
            if (is_down && was_down[leg]) {
                assert_between(rp_distance(paw(&dog, leg), before[leg]), 0, 1e-3f);
                held[leg] += frame > 30;
            }
            was_down[leg] = is_down;
            before[leg] = paw(&dog, leg);
        }
    }
    for (int leg = 0; leg < DOG_LEGS; leg++)
        assert_between(held[leg], 3, 100);
}

TEST(paws_neither_slide_nor_sink_in_any_gait_on_slopes_or_in_turns)
{
    for (int breed = 0; breed < PET_BREED_COUNT; breed++) {
        check_paws(breed, 0.5f, 0, 0);
        check_paws(breed, pet_breeds[breed].walk_speed, 0, 2);
        check_paws(breed, pet_breeds[breed].run_speed, 0, -1);
        check_paws(breed, 1.7f, 0.6f, 0);
        check_paws(breed, 1.7f, -0.6f, 0);
        check_paws(breed, 0, 0, 3);
    }
}

/* An A-frame, whose crest is at z = -3. */
static float ramp_height(const void *context, rp_vec3 point)
{
    (void)context;
    return rp_max(0, 1.1f - 0.55f * fabsf(point.z + 3));
}

TEST(paws_stay_on_a_ramp_at_its_foot_and_crest)
{
    for (int breed = 0; breed < PET_BREED_COUNT; breed++) {
        dog_mover dog = {.build = dog_measure(breed)};
        dog_motion motion = {.velocity.z = -1.7f, .terrain.height_at = ramp_height};
        for (int frame = 0; frame < 210; frame++) {
            motion.position.z += motion.velocity.z * FRAME;
            motion.position.y = ramp_height(NULL, motion.position);
            float ahead = ramp_height(NULL, rp_add(motion.position, rp_v3(0, 0, -0.3f)));
            float behind = ramp_height(NULL, rp_add(motion.position, rp_v3(0, 0, 0.3f)));
            motion.slope = atan2f(ahead - behind, 0.6f);
            dog_move(&dog, &motion, FRAME);
            for (int leg = 0; leg < DOG_LEGS; leg++) {
                float gap = paw(&dog, leg).y - dog.build.paw - ramp_height(NULL, paw(&dog, leg));
                assert_between(gap, -0.025f, dog.gait.paws[leg].is_swinging ? 0.2f : 0.025f);
            }
        }
    }
}

/* When each paw last landed, in strides after the left hind. */
static void time_footfalls(float speed, float beats[DOG_LEGS])
{
    const float STEP = 1.0f / 240;
    dog_mover dog = {.build = dog_measure(PET_LABRADOR)};
    dog_motion motion = {0};
    float landed[DOG_LEGS] = {0}, stride = 0;
    for (int frame = 0; frame < 1000; frame++) {
        dog_gait before = dog.gait;
        travel(&dog, &motion, speed, STEP);
        for (int leg = 0; leg < DOG_LEGS; leg++)
            if (before.paws[leg].is_swinging && !dog.gait.paws[leg].is_swinging) {
                stride = frame - landed[leg];
                landed[leg] = frame;
            }
    }
    for (int leg = 0; leg < DOG_LEGS; leg++)
        beats[leg] = fmodf((landed[leg] - landed[DOG_LEFT_HIND]) / stride + 2, 1);
}

TEST(it_walks_in_four_beats_trots_on_diagonals_and_gallops_round)
{
    float beats[DOG_LEGS];
    time_footfalls(0.8f, beats);
    assert_near(beats[DOG_LEFT_FORE], 0.25f, 0.05f);
    assert_near(beats[DOG_RIGHT_HIND], 0.5f, 0.05f);
    assert_near(beats[DOG_RIGHT_FORE], 0.75f, 0.05f);
    time_footfalls(2.4f, beats);
    assert_near(beats[DOG_LEFT_FORE], 0.5f, 0.05f);
    assert_near(beats[DOG_RIGHT_HIND], 0.5f, 0.05f);
    assert_near(cosf(2 * RP_PI * beats[DOG_RIGHT_FORE]), 1, 0.05f);
    time_footfalls(6.5f, beats);
    assert_between(beats[DOG_RIGHT_HIND], 0.05f, 0.2f);
    assert_between(beats[DOG_RIGHT_FORE], 0.4f, 0.6f);
    assert_between(beats[DOG_LEFT_FORE] - beats[DOG_RIGHT_FORE], 0.05f, 0.2f);
}

static void change_at_random(dog_motion *motion, rp_random *random)
{
    motion->action = rp_random_below(random, DOG_ACTION_COUNT);
    motion->yaw = rp_random_range(random, -RP_PI, RP_PI);
    motion->slope = rp_random_range(random, -0.5f, 0.5f);
    motion->has_gaze = rp_random_chance(random, 0.7f);
    motion->gaze = rp_add(motion->position, rp_heading(rp_random_range(random, -RP_PI, RP_PI)));
    motion->happiness = rp_random_range(random, 0, 1);
    motion->excitement = rp_random_range(random, 0, 1);
    motion->tiredness = rp_random_range(random, 0, 1);
    motion->illness = rp_random_chance(random, 0.2f);
    motion->is_carrying = rp_random_chance(random, 0.3f);
}

/* Frames are so short that fast motion is small in each, and only a snap is large. */
TEST(nothing_snaps_or_sinks_under_random_orders)
{
    const float STEP = 1.0f / 500, FASTEST = 20; /* m/s, against the body */
    for (int breed = 0; breed < PET_BREED_COUNT; breed++) {
        rp_random random = rp_random_seeded(breed, 0);
        dog_mover dog = {.build = dog_measure(breed)};
        dog_motion motion = {0};
        float speed = 0;
        dog_move(&dog, &motion, 0);
        for (int frame = 0; frame < 3000; frame++) {
            if (rp_random_chance(&random, 3 * STEP)) {
                change_at_random(&motion, &random);
                speed = rp_max(0, rp_random_range(&random, -1, 1)) * pet_breeds[breed].run_speed;
            }
            dog_skeleton before = dog.skeleton;
            travel(&dog, &motion, speed, STEP);
            for (int bone = 0; bone < DOG_BONES; bone++) {
                rp_pose now = dog.skeleton.joints[bone], was = before.joints[bone];
                rp_quat turn = rp_quat_mul(now.rotation, rp_quat_inverse(was.rotation));
                assert_between(rp_distance(now.position, was.position), 0, FASTEST * STEP);
                assert_between(2 * rp_acos(fabsf(turn.w)), 0, 0.5f);
                if (bone <= DOG_JAW || bone >= DOG_TAIL)
                    assert_between(now.position.y, 0, 2);
            }
        }
    }
}

TEST(it_sits_the_same_at_any_frame_rate)
{
    static const int RATES[] = {240, 60, 24, 4};
    rp_vec3 first = {0};
    for (int i = 0; i < RP_COUNT(RATES); i++) {
        dog_mover dog = {.build = dog_measure(PET_HUSKY)};
        dog_move(&dog, &(dog_motion){0}, 0);
        for (int frame = 0; frame < RATES[i] / 4; frame++)
            dog_move(&dog, &(dog_motion){.action = DOG_SIT}, 1.0f / RATES[i]);
        first = i == 0 ? joint(&dog, DOG_HIPS) : first;
        assert_between(rp_distance(joint(&dog, DOG_HIPS), first), 0, 0.002f);
        assert_between(first.y / dog.build.joints[DOG_HIPS].y, 0.4f, 0.8f);
    }
}

TEST(a_pause_holds_it_and_a_seek_finds_it_already_in_its_posture)
{
    dog_mover dog = {.build = dog_measure(PET_BEAGLE)};
    dog_motion motion = {.happiness = 1};
    for (int frame = 0; frame < 50; frame++)
        travel(&dog, &motion, 5, FRAME);
    dog_mover paused = dog;
    for (int frame = 0; frame < 10; frame++)
        dog_move(&paused, &motion, 0);
    for (int bone = 0; bone < DOG_BONES; bone++)
        assert_between(rp_distance(joint(&paused, bone), joint(&dog, bone)), 0, 0.005f);

    motion = (dog_motion){.position = {20, 0, 20}, .action = DOG_LIE};
    dog_move(&dog, &motion, 0);
    assert_near(joint(&dog, DOG_CHEST).y, dog.build.shape.chest, 0.02f);
    for (int leg = 0; leg < DOG_LEGS; leg++)
        assert_between(rp_distance(paw(&dog, leg), motion.position), 0, 0.6f);
}

TEST(every_breed_gets_its_mouth_into_a_bowl)
{
    for (int breed = 0; breed < PET_BREED_COUNT; breed++) {
        dog_mover dog = {.build = dog_measure(breed)};
        dog_move(&dog, &(dog_motion){.action = DOG_EAT}, 0);
        assert_between(rp_pose_apply(dog_bone_pose(&dog, DOG_HEAD), dog.build.bite).y, 0.03f,
                       0.12f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paws_neither_slide_nor_sink_in_any_gait_on_slopes_or_in_turns),
        cmocka_unit_test(paws_stay_on_a_ramp_at_its_foot_and_crest),
        cmocka_unit_test(it_walks_in_four_beats_trots_on_diagonals_and_gallops_round),
        cmocka_unit_test(nothing_snaps_or_sinks_under_random_orders),
        cmocka_unit_test(it_sits_the_same_at_any_frame_rate),
        cmocka_unit_test(a_pause_holds_it_and_a_seek_finds_it_already_in_its_posture),
        cmocka_unit_test(every_breed_gets_its_mouth_into_a_bowl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
