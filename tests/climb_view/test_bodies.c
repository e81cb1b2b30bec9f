/* Poses CPU climbers as the view does, and measures the skeleton that would be drawn. */
#include "climb/races.h"
#include "figure/animator.h"
#include "figure/audit.h"
#include "figure/wall_rock.h"
#include "games/climb/view/bodies.h"
#include "support/dump.h"
#include <stdlib.h>

static const rp_vec3 ORIGIN = {30, 0, 0};

/* One CPU climber and its body. */
typedef struct solo {
    rp_match *match;
    const rp_wall *wall;
    const climb_racer *racer;
    rp_animator body;
    rp_motion motion;
} solo;

static rp_match *start_solo(const char *id, rp_difficulty difficulty)
{
    climb_mountain mountain = shipped_mountain(id);
    rp_match *match = start_race(&mountain, 1, RP_SEAT_CPU, &difficulty, 1);
    assert_non_null(match);
    return match;
}

static void set_off(solo *climb, int mountain, rp_difficulty difficulty, rp_look look)
{
    climb->match = start_solo(SHIPPED_IDS[mountain], difficulty);
    climb->wall = ((const climb_world *)climb->match->world)->wall;
    climb->racer = &((const climb_state *)rp_match_state(climb->match))->racers[0];
    rp_animator_init(&climb->body, &rp_standard_proportions, 0);
    rp_hull_build(&climb->body.hull, &climb->body.skeleton, rp_build_of(look));
}

static void pose(solo *climb, const climb_racer *racer, float seconds)
{
    climb->motion = climb_racer_motion(racer, climb->wall, ORIGIN);
    rp_animator_advance(&climb->body, &climb->motion, seconds);
}

static void pack_up(solo *climb)
{
    rp_animator_free(&climb->body);
    rp_match_destroy(climb->match);
}

/* The audit trusts a motion to say which hands hold on, and where. */
static void assert_motion_follows_the_rules(const solo *climb)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb *hand = &climb->racer->climber.hands[side];
        if (climb->racer->climber.phase == RP_CLIMB_OFF || hand->phase != RP_LIMB_ON)
            continue;
        const rp_hold *hold = &climb->wall->holds[hand->hold];
        rp_vec3 off = rp_sub(rp_sub(climb->motion.hands[side].position, ORIGIN), hold->grip);
        assert_true(climb->motion.hands[side].holding);
        assert_near(off.x, 0, hold->half_width + 0.001);
        assert_near(rp_length2d((rp_vec2){off.y, off.z}), 0, 1e-5);
    }
}

static void assert_passes_the_audit(const rp_pose_report *report)
{
    assert_between(rp_grip_error_mean_cm(report), 0, 1);
    assert_between(report->grip_error_max_cm, 0, 3);
    assert_between(report->penetration_max_cm, 0, 2);
    assert_between(report->hold_overlap_max_cm, 0, 2);
    assert_between(report->arm_overlap_max_cm, 0, 2);
    assert_int_equal(report->joint_violations, 0);
}

/* To keep it short, a body is posed only for 2 s in every 15, and round each mantle and
 * lunge. `rumpus sim climb --audit-pose` takes every tick. */
TEST(all_eight_bodies_pass_the_audit_on_all_six_mountains)
{
    const int period = 15 * RP_TICK_RATE, sample = 2 * RP_TICK_RATE, aftermath = 30;
    int mantling = 0, flying = 0, matched = 0;
    for (rp_look look = {0}; look.body < 8; look.body++) {
        solo climb;
        set_off(&climb, look.body % SHIPPED_MOUNTAINS, look.body % 2 ? RP_EXPERT : RP_HARD, look);
        rp_probes *probes = rp_probes_create(&climb.body.skeleton, look);
        const rp_climber *climber = &climb.racer->climber;
        rp_pose_report report = {0};
        for (int until = 0; !climb.racer->finished || climb.match->tick < until;) {
            assert_true(climb.match->clock < TIME_ALLOWED);
            rp_match_step(climb.match, NULL);
            int tick = climb.match->tick;
            if (climber->phase > RP_CLIMB_HOLDING || rp_climber_can_mantle(climber, climb.wall))
                until = tick + aftermath;
            climb.body.started &= tick < until || tick % period >= period - sample;
            if (tick >= until && tick % period < period - sample)
                continue;
            pose(&climb, climb.racer, RP_TICK);
            assert_motion_follows_the_rules(&climb);
            rp_audit_body(&report, probes, &climb.body.skeleton, climb.body.joints, &climb.motion);
            mantling += climber->phase == RP_CLIMB_MANTLING && climb.motion.hands[0].holding;
            flying += climb.motion.flying;
            matched +=
                climb.motion.hands[0].holding && climber->hands[0].hold == climber->hands[1].hold;
        }
        assert_true(report.grips > 200);
        assert_passes_the_audit(&report);
        assert_string_equal(climb.motion.gesture, "cheer");
        rp_probes_destroy(probes);
        pack_up(&climb);
    }
    assert_true(mantling > 300 && flying > 100 && matched > 300);
}

/* Four frames a second: the program counts no frame as longer. */
TEST(a_whole_climb_passes_the_audit_at_the_slowest_frame_rate)
{
    const int frame_ticks = RP_TICK_RATE / 4;
    for (int mountain = 0; mountain < SHIPPED_MOUNTAINS; mountain++) {
        solo climb;
        rp_look look = {.body = mountain};
        set_off(&climb, mountain, RP_EXPERT, look);
        rp_probes *probes = rp_probes_create(&climb.body.skeleton, look);
        rp_pose_report report = {0};
        while (!climb.racer->finished) {
            assert_true(climb.match->clock < TIME_ALLOWED);
            for (int tick = 0; tick < frame_ticks; tick++)
                rp_match_step(climb.match, NULL);
            pose(&climb, climb.racer, frame_ticks * RP_TICK);
            rp_audit_body(&report, probes, &climb.body.skeleton, climb.body.joints, &climb.motion);
        }
        assert_true(report.grips > 30);
        assert_passes_the_audit(&report);
        rp_probes_destroy(probes);
        pack_up(&climb);
    }
}

/* What the audit measures against, checked against the wall itself. */
TEST(the_rock_is_the_face_the_ledges_the_summit_and_the_ground)
{
    rp_match *match = start_solo("overhang_cove", RP_EASY);
    const rp_wall *wall = ((const climb_world *)match->world)->wall;
    for (int i = 0; i < wall->hold_count; i++) {
        const rp_hold *hold = &wall->holds[i];
        rp_vec3 inside = rp_add_scaled(hold->base, hold->normal, -0.05f);
        if (hold->kind == RP_HOLD_EDGE) {
            inside.y -= 0.03f;
            assert_between(rp_wall_gap(wall, inside), -0.05, -0.029);
        } else {
            assert_between(rp_wall_gap(wall, inside), -0.25, -0.035);
            assert_between(rp_wall_gap(wall, hold->base), -0.25, 0.001);
        }
    }
    assert_near(rp_wall_gap(wall, rp_v3(0, -0.04f, 12)), -0.04, 1e-5);
    assert_near(
        rp_wall_gap(wall, rp_v3(0, wall->height + 0.1f, rp_wall_depth(wall, 0, wall->height) - 2)),
        0.1, 1e-4);
    rp_match_destroy(match);
}

static bool is_matched(const rp_climber *climber)
{
    return climber->phase == RP_CLIMB_HOLDING && climber->hands[RP_LEFT].phase == RP_LIMB_ON &&
           climber->hands[RP_RIGHT].phase == RP_LIMB_ON &&
           climber->hands[RP_LEFT].hold == climber->hands[RP_RIGHT].hold;
}

/* Holds a match still. A shake is a change in how far a wrist or a fingertip moves in a frame. */
static void assert_match_is_steady(solo *climb)
{
    const int settling = 45, watched = 30;
    const int bones[] = {RP_BONE_HAND, rp_finger_bone(1, 2), rp_finger_bone(4, 2)};
    rp_vec3 places[2 * RP_COUNT(bones)] = {0}, moves[2 * RP_COUNT(bones)] = {0};
    climb->body.started = false;
    for (int frame = 0; frame < settling + watched; frame++) {
        pose(climb, climb->racer, RP_TICK);
        for (int i = 0; i < RP_COUNT(places); i++) {
            rp_vec3 place = climb->body.joints[rp_bone_of(i % 2, bones[i / 2])].position;
            rp_vec3 move = rp_sub(place, places[i]);
            if (frame >= settling)
                assert_near(rp_distance(move, moves[i]), 0, 0.003);
            places[i] = place;
            moves[i] = move;
        }
    }
    assert_between(places[RP_RIGHT].x - places[RP_LEFT].x, 0.04, 0.3);
}

TEST(matched_hands_sit_side_by_side_without_shaking)
{
    int matches = 0;
    for (int mountain = 0; mountain < SHIPPED_MOUNTAINS; mountain++) {
        solo climb;
        set_off(&climb, mountain, RP_NORMAL, (rp_look){.body = mountain});
        for (int held = 0; climb.match->clock < 60;) {
            rp_match_step(climb.match, NULL);
            held = is_matched(&climb.racer->climber) ? held + 1 : 0;
            if (held == 20) {
                assert_match_is_steady(&climb);
                matches++;
            }
        }
        pack_up(&climb);
    }
    assert_true(matches > 15);
}

/* Plays on to the first moment at which the right hand has been on that kind of hold for a while.
 */
static void climb_until_holding(solo *climb, rp_hold_kind kind)
{
    const rp_limb *hand = &climb->racer->climber.hands[RP_RIGHT];
    for (int held = 0; held < 20;) {
        assert_true(climb->match->clock < TIME_ALLOWED);
        rp_match_step(climb->match, NULL);
        held =
            hand->phase == RP_LIMB_ON && climb->wall->holds[hand->hold].kind == kind ? held + 1 : 0;
    }
    pose(climb, climb->racer, 0);
}

static rp_vec3 right_bone(const solo *climb, int bone)
{
    return climb->body.joints[rp_bone_of(RP_RIGHT, bone)].position;
}

static float finger_span(const solo *climb)
{
    return rp_distance(right_bone(climb, rp_finger_bone(2, 0)),
                       right_bone(climb, rp_finger_bone(2, 2)));
}

TEST(fingers_wrap_each_kind_of_hold_and_open_on_the_way)
{
    float spans[RP_HOLD_EDGE + 1];
    for (rp_hold_kind kind = RP_HOLD_JUG; kind <= RP_HOLD_EDGE; kind++) {
        solo climb;
        set_off(&climb, 2, RP_HARD, (rp_look){0});
        climb_until_holding(&climb, kind);
        rp_vec3 last_joint = right_bone(&climb, rp_finger_bone(2, 2));
        assert_between(rp_knob_gap(&climb.motion.rock, last_joint,
                                   rp_rock_gap(&climb.motion.rock, last_joint), NULL),
                       0, 0.035);
        spans[kind] = finger_span(&climb);

        climb_racer reaching = *climb.racer;
        rp_limb *hand = &reaching.climber.hands[RP_RIGHT];
        hand->phase = RP_LIMB_MOVING;
        hand->progress = 0.5f;
        hand->position.z += 0.12f;
        pose(&climb, &reaching, 0.2f);
        assert_true(finger_span(&climb) > spans[kind]);
        pack_up(&climb);
    }
    assert_true(spans[RP_HOLD_CRIMP] < spans[RP_HOLD_JUG] &&
                spans[RP_HOLD_JUG] < spans[RP_HOLD_SLOPER]);
}

/* How far a bone travels in a second, while the racer's state stands still. */
static float restlessness(solo *climb, const climb_racer *racer, int bone)
{
    float travel = 0;
    climb->body.started = false;
    pose(climb, racer, 0);
    for (int frame = 0; frame < RP_TICK_RATE; frame++) {
        rp_vec3 before = right_bone(climb, bone);
        pose(climb, racer, RP_TICK);
        travel += rp_distance(before, right_bone(climb, bone));
    }
    return travel;
}

TEST(a_spent_climber_heaves_and_trembles_and_a_lunge_coils)
{
    solo climb;
    set_off(&climb, 0, RP_NORMAL, (rp_look){0});
    climb_until_holding(&climb, RP_HOLD_JUG);
    while (climb.racer->climber.feet[RP_RIGHT].phase != RP_LIMB_ON &&
           climb.match->clock < TIME_ALLOWED)
        rp_match_step(climb.match, NULL);
    climb_racer fresh = *climb.racer, spent = fresh, coiled = fresh;
    spent.climber.stamina = 0;
    coiled.climber.charge = 1;
    assert_true(restlessness(&climb, &spent, RP_BONE_NECK) >
                3 * restlessness(&climb, &fresh, RP_BONE_NECK));
    assert_true(restlessness(&climb, &spent, RP_BONE_FOOT) > 0.15f);
    assert_true(restlessness(&climb, &fresh, RP_BONE_FOOT) < 0.03f);

    rp_vec3 hips = right_bone(&climb, RP_BONE_PELVIS);
    restlessness(&climb, &coiled, RP_BONE_PELVIS);
    assert_true(right_bone(&climb, RP_BONE_PELVIS).z > hips.z + 0.1f);
    pack_up(&climb);
}

static double figure_in(const char *json, const char *key)
{
    assert_contains(json, key);
    return strtod(strstr(json, key) + strlen(key), NULL);
}

SCRATCH_TEST(the_command_audits_every_tick_and_changes_no_result)
{
    run_result plain =
        run(home, "rumpus", "sim", "climb", "--cpus", "2", "--seconds", "4", "--json");
    run_result audited = run(home, "rumpus", "sim", "climb", "--cpus", "2", "--seconds", "4",
                             "--json", "--audit-pose");
    assert_status(audited, 0);
    assert_null(strstr(plain.out, "\"pose\""));
    assert_memory_equal(plain.out, audited.out, strstr(plain.out, "cpu_seconds") - plain.out);
    assert_near(figure_in(audited.out, "\"poses\": "),
                2 * (figure_in(audited.out, "\"ticks\": ") + 1), 0);
    assert_between(figure_in(audited.out, "\"grips\": "), 200, 1000);
    assert_between(figure_in(audited.out, "\"grip_error_mean_cm\": "), 0, 1);
    assert_between(figure_in(audited.out, "\"grip_error_max_cm\": "), 0.001, 3);
    assert_between(figure_in(audited.out, "\"penetration_max_cm\": "), 0.001, 2);
    assert_near(figure_in(audited.out, "\"joint_violations\": "), 0, 0);

    assert_contains(run(home, "rumpus", "sim", "climb", "--seconds", "0.1", "--audit-pose").out,
                    "joints out of range");
    assert_status(run(home, "rumpus-server", "sim", "climb", "--audit-pose"), 2);
}

TEST(a_racer_shows_a_lunge_a_fall_and_its_tiredness)
{
    rp_match *match = start_solo(SHIPPED_IDS[0], RP_HARD);
    const rp_wall *wall = ((const climb_world *)match->world)->wall;
    const climb_state *state = rp_match_state(match);
    while (state->racers[0].climber.hands[RP_LEFT].phase != RP_LIMB_ON &&
           match->clock < TIME_ALLOWED)
        rp_match_step(match, NULL);
    climb_racer racer = state->racers[0];
    rp_motion holding = climb_racer_motion(&racer, wall, ORIGIN);
    assert_int_equal(holding.activity, RP_ACTIVITY_CLIMBING);
    assert_between(holding.hands[RP_LEFT].grip, 0.4, 1);
    assert_near(holding.tiredness, 0, 0);

    racer.climber.charge = 1;
    racer.climber.stamina = 0;
    assert_near(climb_racer_motion(&racer, wall, ORIGIN).coil, 1, 0);
    assert_near(climb_racer_motion(&racer, wall, ORIGIN).tiredness, 1, 0);

    racer.climber.phase = RP_CLIMB_FLYING;
    racer.climber.hands[RP_LEFT] = (rp_limb){.phase = RP_LIMB_FREE, .hold = RP_NO_HOLD};
    rp_motion flying = climb_racer_motion(&racer, wall, ORIGIN);
    assert_near(flying.hands[RP_LEFT].weight, 1, 0);
    assert_between(flying.hands[RP_LEFT].grip, 0, 0.1);

    racer.climber.phase = RP_CLIMB_PEELING;
    assert_int_equal(climb_racer_motion(&racer, wall, ORIGIN).activity, RP_ACTIVITY_AIRBORNE);
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_eight_bodies_pass_the_audit_on_all_six_mountains),
        cmocka_unit_test(a_whole_climb_passes_the_audit_at_the_slowest_frame_rate),
        cmocka_unit_test(the_rock_is_the_face_the_ledges_the_summit_and_the_ground),
        cmocka_unit_test(matched_hands_sit_side_by_side_without_shaking),
        cmocka_unit_test(fingers_wrap_each_kind_of_hold_and_open_on_the_way),
        cmocka_unit_test(a_spent_climber_heaves_and_trembles_and_a_lunge_coils),
        scratch_test(the_command_audits_every_tick_and_changes_no_result),
        cmocka_unit_test(a_racer_shows_a_lunge_a_fall_and_its_tiredness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
