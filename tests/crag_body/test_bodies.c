/* Bodies and cameras on real crags. `rumpus sim crag --audit-pose` takes every tick. */
#include "games/crag/view/show.h"
#include "solo.h"
#include "support/test.h"

static const float LONGEST_CLIMB = 120; /* s */

static void assert_passes_the_audit(const rp_pose_report *report)
{
    assert_between(rp_grip_error_mean_cm(report), 0, 1);
    assert_between(report->grip_error_max_cm, 0, 3);
    assert_between(report->penetration_max_cm, 0, 3);
    assert_int_equal(report->joint_violations, 0);
}

/* The audit trusts a motion to say which hands hold on, and where. */
static void assert_motion_follows_the_rules(const solo *climb)
{
    const rp_boulderer *body = &climb->climber->body;
    for (rp_limb_id id = RP_LEFT_HAND; id <= RP_RIGHT_HAND; id++) {
        const rp_limb_target *hand = &climb->motion.hands[id];
        assert_int_equal(hand->holding, body->limbs[id].phase == RP_CONTACT_ON);
        rp_vec3 hold = rp_add(body->limbs[id].hold, climb->motion.rock.origin);
        if (hand->holding)
            assert_between(rp_distance(hand->position, hold), 0, 0.061 * climb->stature.scale);
    }
}

/* The first half of a stage's split screen, filmed as the engine would. */
typedef struct studio {
    crag_show show;
    rp_stage stage;
    rp_pane pane;
} studio;

static void open_studio(studio *own, const solo *climb)
{
    *own = (studio){.stage = {climb->match->setup, climb->world,
                              .state = rp_match_state(climb->match), .seconds = RP_TICK,
                              .pane_count = 2, .field_of_view = 60 * RP_DEGREE, .own = &own->show},
                    .pane = {.area = {0, 0, 480, 720}, .is_played = true}};
    crag_cameras_open(&own->stage);
}

/* Returns how many of the limbs that are on are out of the picture. */
static int film(studio *own, const solo *climb)
{
    const rp_boulderer *body = &climb->climber->body;
    const rp_stone *stone = climb->world->boulder->stone;
    rp_camera camera = crag_film(&own->stage, &own->pane);
    rp_stone_point rock;
    assert_true(camera.eye.y > 0.2f);
    assert_false(rp_stone_nearest(stone, camera.eye, 0.15f, &rock));
    assert_false(
        rp_stone_ray(stone, camera.eye, rp_pose_apply(body->trunk, rp_v3(0, 0.12f, 0)), &rock));
    assert_true(rp_camera_project(camera, own->pane.area, body->trunk.position).visible);
    int unseen = 0;
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        unseen += body->limbs[id].phase == RP_CONTACT_ON &&
                  !rp_camera_project(camera, own->pane.area, body->limbs[id].hold).visible;
    return unseen;
}

static void skip_a_pose(solo *climb)
{
    climb->body.started = false;
    climb->poser = (crag_poser){.vicinity = climb->poser.vicinity};
}

/* Every tick is filmed. The body is posed for 1 s in every 8, and from rising to the cheer. */
static void climb_to_the_top(solo *climb, studio *own)
{
    const int period = 8 * RP_TICK_RATE, first = 75, last = first + RP_TICK_RATE;
    int unseen = 0;
    while (!climb->climber->finished || !climb->motion.gesture) {
        assert_true(climb->match->clock < LONGEST_CLIMB);
        solo_step(climb);
        unseen += film(own, climb);
        int moment = climb->match->tick % period;
        if (climb->climber->finished || climb->climber->body.phase == RP_BOULDER_RISING ||
            (moment >= first && moment < last)) {
            solo_pose(climb);
            assert_motion_follows_the_rules(climb);
        } else {
            skip_a_pose(climb);
        }
    }
    assert_int_equal(unseen, 0);
    assert_string_equal(climb->motion.gesture, "cheer");
    assert_true(climb->report.grips > 200);
}

/* From some way up it snatches and jumps about, then lets go, and lands. */
static void flail_and_fall(solo *climb, studio *own)
{
    const float height = 3; /* m */
    rp_match_step(climb->match, &(crag_input){.restart = true});
    climb->brain = (rp_ascent_brain){0};
    for (float end = climb->match->clock + LONGEST_CLIMB; climb->climber->body.soles.y < height;) {
        assert_true(climb->match->clock < end);
        solo_step(climb);
        film(own, climb);
    }
    skip_a_pose(climb);
    rp_boulderer_input input = {0};
    int falling = 0;
    for (int tick = 0; tick < 4 * RP_TICK_RATE; tick++) {
        if (tick < 2 * RP_TICK_RATE)
            solo_flail(climb, &input);
        else
            rp_match_step(climb->match, &(crag_input){.body.move.kind = RP_MOVE_LET_GO});
        solo_pose(climb);
        film(own, climb);
        falling += climb->motion.activity == RP_ACTIVITY_AIRBORNE;
    }
    assert_true(falling > 10);
}

/* The audit skips skin that cannot be the deepest, and must find what asking everywhere finds. */
static void assert_audit_sees_a_sunken_body(const solo *climb)
{
    const float sunk = 0.06f;
    rp_stature stature;
    rp_motion motion = climb->motion;
    motion.rock.origin.y += sunk;
    motion = rp_stature_measure(&stature, &motion);
    rp_pose_report quick = {0}, thorough = {0};
    rp_audit_body(&quick, climb->probes, &climb->body.skeleton, climb->body.joints, &motion);
    motion.rock.gap = motion.rock.true_gap;
    motion.rock.true_gap = NULL;
    rp_audit_body(&thorough, climb->probes, &climb->body.skeleton, climb->body.joints, &motion);
    assert_near(quick.penetration_max_cm, thorough.penetration_max_cm, 0.01);
    assert_between(quick.penetration_max_cm * stature.scale, 3, 100 * sunk + 3);
}

static void try_out(const char *crag, const char *height, rp_look look)
{
    solo *climb = solo_open(crag, height, look);
    studio own;
    open_studio(&own, climb);
    climb_to_the_top(climb, &own);
    assert_audit_sees_a_sunken_body(climb);
    flail_and_fall(climb, &own);
    assert_passes_the_audit(&climb->report);
    crag_cameras_close(&own.stage);
    solo_close(climb);
}

TEST(a_tall_climber_keeps_out_of_a_chimney_and_in_the_picture)
{
    try_out("chimney", "2", (rp_look){.body = 5});
}

TEST(a_short_climber_keeps_out_of_a_roof_and_in_the_picture)
{
    try_out("roof", "1.6", (rp_look){.body = 3});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tall_climber_keeps_out_of_a_chimney_and_in_the_picture),
        cmocka_unit_test(a_short_climber_keeps_out_of_a_roof_and_in_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
