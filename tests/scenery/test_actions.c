/* Actions over the gait, with the clips that Platoon and Pet Companion ship. */
#include "base/text.h"
#include "figure/person.h"
#include "render/renderer.h"
#include "support/scratch.h"
#include <unistd.h>

static const float FRAME = 1 / 60.0f;
static const rp_outfit SOLDIER = {RP_OUTFIT_SOLDIER, 0x2f6fe0};

typedef struct actor {
    rp_scene *scene;
    rp_person *person;
    rp_clip_set *clips;
    rp_motion motion;
} actor;

/* The clips are the source tree's, by way of the user's folder. */
static actor hire(scratch *home, const char *game, const char *user_folder)
{
    const char *data = rp_format(&home->arena, "%s/games/%s/data", TEST_SOURCE_DIR, game);
    assert_int_equal(symlink(data, scratch_path(home, user_folder)), 0);
    rp_scene *scene = rp_scene_create(NULL, &(rp_mood){0});
    return (actor){scene, rp_person_create(scene, (rp_look){0}),
                   .clips = rp_clip_set_create(user_folder)};
}

static void dismiss(actor *who)
{
    rp_person_destroy(who->person);
    rp_scene_destroy(who->scene);
    rp_clip_set_destroy(who->clips);
}

static void cue(actor *who, const char *clip)
{
    who->motion.action.clip = rp_clip_set_find(who->clips, clip);
    assert_non_null(who->motion.action.clip);
}

static void play(actor *who, int frames)
{
    for (int i = 0; i < frames; i++) {
        who->motion.position = rp_add_scaled(who->motion.position, who->motion.velocity, FRAME);
        rp_scene_begin_frame(who->scene, 0);
        rp_person_draw(who->person, &who->motion, FRAME);
    }
}

SCRATCH_TEST(a_one_shot_plays_once_however_often_it_is_asked_for_until_its_take_changes)
{
    actor soldier = hire(home, "platoon", "a");
    play(&soldier, 1);
    assert_near(rp_person_action_share(soldier.person), 1, 0);
    cue(&soldier, "hit");
    float frames = rp_clip_describe(soldier.motion.action.clip).seconds / FRAME;
    play(&soldier, 16);
    assert_near(rp_person_action_share(soldier.person), 15 / frames, 1e-4);
    play(&soldier, (int)frames);
    assert_true(rp_person_action_share(soldier.person) > 1);
    soldier.motion.action.take++;
    play(&soldier, 1);
    assert_near(rp_person_action_share(soldier.person), 0, 0);
    soldier.motion.action.is_timed = true;
    soldier.motion.action.share = 0.7f;
    play(&soldier, 5);
    assert_near(rp_person_action_share(soldier.person), 0.7, 1e-6);
    dismiss(&soldier);
}

SCRATCH_TEST(a_runner_who_aims_keeps_his_stride_and_a_level_rifle)
{
    actor soldier = hire(home, "platoon", "a"), runner = hire(home, "platoon", "b");
    soldier.motion = runner.motion = (rp_motion){.velocity.z = -4.2f, .outfit = SOLDIER};
    cue(&soldier, "aim");
    for (int frame = 0; frame < 80; frame++) {
        soldier.motion.is_rough = runner.motion.is_rough = frame >= 40;
        play(&soldier, 1);
        play(&runner, 1);
        assert_near(rp_distance(rp_person_landmark(soldier.person, RP_LANDMARK_LEFT_FOOT),
                                rp_person_landmark(runner.person, RP_LANDMARK_LEFT_FOOT)),
                    0, 0.04);
        rp_pose muzzle = rp_person_muzzle(soldier.person);
        assert_between(rp_rotate(muzzle.rotation, rp_v3(0, 0, -1)).z, -1, -0.985);
        assert_between(muzzle.position.y, 1.25, 1.6);
        assert_between(soldier.motion.position.z - muzzle.position.z, 0.9, 1.4);
    }
    dismiss(&soldier);
    dismiss(&runner);
}

SCRATCH_TEST(a_pat_reaches_the_head_of_a_small_dog_or_a_large_one)
{
    static const rp_vec3 HEADS[] = {
        {0, 0.35f, -0.6f}, {0.15f, 0.55f, -0.9f}, {-0.1f, 0.9f, -0.75f}};
    actor owner = hire(home, "pet", "a");
    for (int i = 0; i < RP_COUNT(HEADS); i++) {
        owner.motion.action = (rp_person_action){.take = i, .is_aimed = true, .aim = HEADS[i]};
        cue(&owner, "pat");
        rp_clip_facts facts = rp_clip_describe(owner.motion.action.clip);
        play(&owner, (int)(facts.contact[0] * facts.seconds / FRAME) + 2);
        assert_near(rp_distance(rp_person_hand(owner.person, RP_RIGHT).position, HEADS[i]), 0,
                    0.08);
    }
    dismiss(&owner);
}

/* No joint leaves its range, no skin is far in the ground, and no hand leaps. */
static void audit(actor *who, const char *const *clips, int count)
{
    const float fastest_hand = 22; /* m/s */
    for (int i = 0; i < count; i++) {
        rp_pose_report report = {0};
        cue(who, clips[i]);
        float seconds = rp_min(rp_clip_describe(who->motion.action.clip).seconds, 2);
        for (int frame = 0; frame * FRAME < seconds; frame++) {
            rp_vec3 hand = rp_person_hand(who->person, RP_RIGHT).position;
            play(who, 1);
            float speed = rp_distance(hand, rp_person_hand(who->person, RP_RIGHT).position) / FRAME;
            if (i > 0 && speed > fastest_hand)
                fail_msg("in %s a hand moves at %g m/s", clips[i], speed);
            if (frame % 6 == 0)
                rp_person_audit(who->person, &who->motion, &report);
        }
        if (report.joint_violations > 0 || report.penetration_max_cm > 3)
            fail_msg("in %s, %d joints are out of range and skin is %g cm in the ground", clips[i],
                     report.joint_violations, report.penetration_max_cm);
    }
}

SCRATCH_TEST(every_clip_is_one_that_a_body_can_do)
{
    static const char *const SOLDIERS[] = {"ready", "aim",   "shoot", "crouch", "shoot_from_cover",
                                           "hit",   "cheer", "die"};
    static const char *const OWNERS[] = {"hold",     "throw", "pick_up", "fill_bowl",
                                         "clean_up", "call",  "point",   "pat"};
    actor soldier = hire(home, "platoon", "a"), owner = hire(home, "pet", "b");
    soldier.motion.outfit = SOLDIER;
    audit(&soldier, SOLDIERS, RP_COUNT(SOLDIERS));
    audit(&owner, OWNERS, RP_COUNT(OWNERS));
    dismiss(&soldier);
    dismiss(&owner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_one_shot_plays_once_however_often_it_is_asked_for_until_its_take_changes),
        scratch_test(a_runner_who_aims_keeps_his_stride_and_a_level_rifle),
        scratch_test(a_pat_reaches_the_head_of_a_small_dog_or_a_large_one),
        scratch_test(every_clip_is_one_that_a_body_can_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
