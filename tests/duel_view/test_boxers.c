/* Plays the real rules, has the boxers drawn into a scene that is never shown, and measures them.
 */
#include "base/compare.h"
#include "duel/bout.h"
#include "games/duel/view/boxers.h"
#include "render/renderer.h"
#include "shell/cast.h"
#include "support/run.h"
#include <stdlib.h>

enum { LANDMARKS = RP_LANDMARK_RIGHT_FOOT + 1 };

typedef struct figure {
    rp_vec3 at[LANDMARKS];
} figure;

typedef struct studio {
    bout bout;
    rp_mood mood;
    rp_cast cast;
    rp_stage stage;
    duel_boxers *boxers;
    duel_state before, shown;
} studio;

/* Between the last two ticks, as a session does. */
static void show(studio *set, float share, float seconds)
{
    rp_schema_blend(duel_game.state, &set->before, set->bout.state, share, &set->shown);
    rp_scene_begin_frame(set->stage.scene, 0);
    duel_boxers_draw(set->boxers, &set->stage, &set->shown,
                     set->bout.match->clock - (1 - share) * RP_TICK, seconds);
}

static void step(studio *set)
{
    set->before = *set->bout.state;
    bout_run(&set->bout, 1);
    duel_input *blue = &set->bout.inputs[DUEL_BLUE];
    blue->punch = blue->heavy = blue->kick = blue->dodge = false;
}

static void film(studio *set, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        step(set);
        show(set, 1, RP_TICK);
    }
}

static studio *studio_for(bout b)
{
    studio *set = rp_alloc(1, sizeof *set);
    set->bout = b;
    set->stage = (rp_stage){
        .setup = b.match->setup, .scene = rp_scene_create(NULL, &set->mood), .cast = &set->cast};
    set->boxers = duel_boxers_open(&set->stage);
    film(set, 1);
    return set;
}

static void studio_close(studio *set)
{
    duel_boxers_close(set->boxers);
    rp_cast_free(&set->cast);
    rp_scene_destroy(set->stage.scene);
    bout_close(&set->bout);
    free(set);
}

static figure figure_of(const studio *set, duel_corner corner)
{
    figure seen = {0};
    for (rp_landmark mark = RP_LANDMARK_HEAD; mark <= RP_LANDMARK_RIGHT_FOOT; mark++)
        seen.at[mark] = rp_person_landmark(rp_stage_person(&set->stage, corner), mark);
    return seen;
}

static rp_act act_of(const studio *set, duel_corner corner)
{
    return set->cast.members[corner].motion.act;
}

/* Blue's punch is that attack, and blue has just thrown it. */
static studio *throwing(duel_rules *rules, const char *id, float distance, bool red_blocks)
{
    rules->moves.button_count = 1;
    rules->moves.buttons[0] = (duel_throw){DUEL_PUNCH, .within = 0};
    memcpy(rules->moves.buttons[0].attack, id, strlen(id) + 1);
    bout b = bout_open((bout_plan){.blue = PERSON, .red = PERSON, .rules = rules});
    bout_until(&b, 200, b.state->phase == DUEL_FIGHTING);
    bout_place(&b, -distance / 2, distance / 2);
    b.inputs[DUEL_RED].block = red_blocks;
    studio *set = studio_for(b);
    set->bout.inputs[DUEL_BLUE].punch = true;
    film(set, 1);
    return set;
}

static void film_while(studio *set, const duel_boxer *boxer, rp_combat_phase phase)
{
    while (boxer->body.phase == phase)
        film(set, 1);
}

/* How far a striking limb is from the nearest of the foe's skin, roughly: negative inside it. */
static float gap_to_red(const studio *set, const rp_attack *attack)
{
    const float head_radius = 0.13f, belly_radius = 0.125f;
    figure blue = figure_of(set, DUEL_BLUE), red = figure_of(set, DUEL_RED);
    rp_vec3 limb = blue.at[rp_clip_describe(act_of(set, DUEL_BLUE).clip).strikes];
    return attack->height > 1.15f ? rp_distance(limb, red.at[RP_LANDMARK_HEAD]) - head_radius
                                  : rp_distance(limb, red.at[RP_LANDMARK_BELLY]) - belly_radius;
}

SCRATCH_TEST(every_attack_touches_the_foe_on_its_first_active_tick_from_near_and_far)
{
    duel_rules rules = *shipped_rules();
    const rp_combat_rules *fighter = &rules.moves.fighter;
    for (int index = 0; index < fighter->attack_count; index++) {
        const rp_attack *attack = &fighter->attacks[index];
        float furthest = attack->reach + attack->radius + fighter->radius + 0.45f * attack->windup;
        for (int range = 0; range <= 2; range++) {
            studio *set =
                throwing(&rules, attack->id, rp_mix(0.72f, furthest, range / 2.0f), false);
            film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
            assert_int_equal(set->bout.outcomes[RP_BLOW_HIT], 1);
            print_message("%-10s from %.2f m: %5.1f cm\n", attack->id, bout_distance(&set->bout),
                          100 * gap_to_red(set, attack));
            assert_between(gap_to_red(set, attack), -0.04, 0.06);
            studio_close(set);
        }
    }
}

SCRATCH_TEST(a_blocked_punch_stops_at_the_gloves_and_a_miss_ends_in_its_strike)
{
    duel_rules rules = *shipped_rules();
    const rp_combat_rules *fighter = &rules.moves.fighter;
    studio *set = throwing(&rules, "cross", 1.2f, true);
    film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
    assert_int_equal(set->bout.outcomes[RP_BLOW_BLOCKED], 1);
    const rp_attack *cross = &fighter->attacks[attack_called("cross")];
    assert_between(gap_to_red(set, cross), 0.11, 0.22);
    for (; set->bout.blue->body.phase == RP_COMBAT_ACTIVE; film(set, 1))
        assert_true(gap_to_red(set, cross) > 0.11f); /* the foe is pushed away, but never through */
    studio_close(set);

    for (int index = 0; index < fighter->attack_count; index++) {
        const rp_attack *attack = &fighter->attacks[index];
        set = throwing(&rules, attack->id, 4, false);
        film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
        rp_vec3 limb =
            figure_of(set, DUEL_BLUE).at[rp_clip_describe(act_of(set, DUEL_BLUE).clip).strikes];
        assert_between(rp_distance(limb, rp_strike_centre(&set->bout.blue->body, attack)), 0,
                       attack->radius);
        studio_close(set);
    }
}

SCRATCH_TEST(a_parried_punch_is_seen_to_arrive)
{
    duel_rules rules = *shipped_rules();
    studio *set = throwing(&rules, "jab", 1.4f, false);
    film(set, 10);
    set->bout.inputs[DUEL_RED].block = true;
    film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
    assert_int_equal(set->bout.outcomes[RP_BLOW_PARRIED], 1);
    assert_between(gap_to_red(set, &rules.moves.fighter.attacks[0]), 0.11, 0.22);
    studio_close(set);
}

SCRATCH_TEST(each_part_of_a_clip_lasts_as_long_as_an_edited_rule_says)
{
    static const float TIMES[][3] = {{0.28f, 0.12f, 0.32f}, {1, 0.05f, 0.2f}, {0.1f, 0.5f, 1.5f}};
    for (int i = 0; i < RP_COUNT(TIMES); i++) {
        duel_rules rules = *shipped_rules();
        rp_attack *jab = &rules.moves.fighter.attacks[attack_called("jab")];
        jab->windup = TIMES[i][0];
        jab->active = TIMES[i][1];
        jab->recovery = TIMES[i][2];
        studio *set = throwing(&rules, "jab", 1.4f, false);
        rp_clip_facts clip = rp_clip_describe(act_of(set, DUEL_BLUE).clip);
        film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
        assert_near(act_of(set, DUEL_BLUE).share, clip.contact[0], 1e-4);
        assert_between(gap_to_red(set, jab), -0.04, 0.06);
        film_while(set, set->bout.blue, RP_COMBAT_ACTIVE);
        assert_near(act_of(set, DUEL_BLUE).share, clip.contact[1], 1e-4);

        int recovery = rp_combat_ticks(jab->recovery);
        film(set, recovery - 2);
        step(set);
        show(set, 0.5f, RP_TICK / 2);
        assert_near(act_of(set, DUEL_BLUE).share, 1 - 1.5f * (1 - clip.contact[1]) / recovery,
                    1e-3);
        film(set, 1);
        assert_null(act_of(set, DUEL_BLUE).clip);
        studio_close(set);
    }
}

static rp_landmark striker_of_new_attack(float height, float reach)
{
    duel_rules rules = *shipped_rules();
    rp_combat_rules *fighter = &rules.moves.fighter;
    fighter->attacks[fighter->attack_count] = fighter->attacks[0];
    rp_attack *added = &fighter->attacks[fighter->attack_count++];
    memcpy(added->id, "novel", sizeof "novel");
    added->height = height;
    added->reach = reach;
    studio *set = throwing(&rules, "novel", 1.4f, false);
    rp_landmark striker = rp_clip_describe(act_of(set, DUEL_BLUE).clip).strikes;
    studio_close(set);
    return striker;
}

SCRATCH_TEST(a_new_attack_borrows_a_clip_until_the_user_gives_it_one)
{
    assert_int_equal(striker_of_new_attack(1.4f, 1), RP_LANDMARK_RIGHT_HAND);
    assert_int_equal(striker_of_new_attack(0.8f, 1), RP_LANDMARK_RIGHT_KNEE);
    assert_int_equal(striker_of_new_attack(0.8f, 1.5f), RP_LANDMARK_LEFT_FOOT);
    scratch_write(home, "duel/clips/novel.yaml",
                  "base: stance\nstrikes: head\ncontact: [0.4, 0.6]\n"
                  "keys: [{at: 0}, {at: 0.4, chest: [40, 0, 0]}, {at: 0.6}, {at: 1}]\n");
    assert_int_equal(striker_of_new_attack(1.4f, 1), RP_LANDMARK_HEAD);
}

SCRATCH_TEST(check_knows_a_clip_and_what_would_keep_it_from_playing)
{
    assert_contains(
        run(home, "rumpus", "check", TEST_SOURCE_DIR "/games/duel/data/clips/jab.yaml").out,
        "clip, ok");
    const char *path = scratch_write(home, "poke.yaml", "strikes: head\nkeys: [{at: 0}, {at: 1}]");
    assert_contains(run(home, "rumpus", "check", path).err, "needs `contact`");
    assert_status(run(home, "rumpus", "check", path), 1);
}

/* Red has just been floored, at that x. */
static studio *flooring(float red_x, bool for_good)
{
    bout b = bout_at(1.3f);
    bout_place(&b, red_x - 1.3f, red_x);
    studio *set = studio_for(b);
    set->bout.inputs[DUEL_BLUE].heavy = true;
    film(set, 30);
    b.red->body.poise = 1;
    b.red->body.health = for_good ? 1 : b.red->body.health;
    film_while(set, b.red, RP_COMBAT_IDLE);
    assert_int_equal(b.red->body.phase, for_good ? RP_COMBAT_DEAD : RP_COMBAT_DOWN);
    return set;
}

static float head_height(const studio *set)
{
    return figure_of(set, DUEL_RED).at[RP_LANDMARK_HEAD].y;
}

/* A snap is a leap in one frame, so it does not shrink as frames get shorter. */
SCRATCH_TEST(a_floored_boxer_lies_inside_the_ropes_and_is_up_in_time_without_a_snap)
{
    for (int trial = 0; trial < 4; trial++) {
        int frames = trial % 2 ? 4 : 1;
        bool at_ropes = trial >= 2;
        studio *set = flooring(at_ropes ? 3.85f : 0.5f, false);
        figure last = figure_of(set, DUEL_RED);
        float longest = 0, lowest = 2;
        while (set->bout.red->body.phase == RP_COMBAT_DOWN) {
            step(set);
            for (int frame = 1; frame <= frames; frame++) {
                show(set, (float)frame / frames, RP_TICK / frames);
                figure now = figure_of(set, DUEL_RED);
                for (int mark = RP_LANDMARK_HEAD; mark < LANDMARKS; mark++) {
                    longest = rp_max(longest, rp_distance(now.at[mark], last.at[mark]));
                    assert_between(now.at[mark].x, -DUEL_RING_HALF, DUEL_RING_HALF + 0.12);
                    assert_between(now.at[mark].y, -0.01, 2.2);
                }
                lowest = rp_min(lowest, head_height(set));
                last = now;
            }
        }
        print_message("%d Hz: %.1f cm a frame at most\n", 60 * frames, 100 * longest);
        assert_between(longest, 0, frames == 1 ? 0.2 : 0.07);
        assert_between(lowest, 0.1, at_ropes ? 0.85 : 0.25);
        assert_between(head_height(set), 1.45, 1.65);
        assert_between(
            rp_length(rp_flat(rp_sub(last.at[RP_LANDMARK_BELLY], set->bout.red->body.position))), 0,
            0.2);
        studio_close(set);
    }
}

SCRATCH_TEST(a_knockdown_ends_the_same_on_a_slow_machine)
{
    for (int ticks = 4; ticks <= 15; ticks += 11) {
        studio *set = flooring(0.5f, false);
        float lowest = 2;
        for (int shown = 0; shown < 150; shown += ticks) {
            bout_run(&set->bout, ticks);
            show(set, 1, ticks * RP_TICK);
            lowest = rp_min(lowest, head_height(set));
        }
        assert_between(lowest, 0.1, 0.25);
        assert_between(head_height(set), 1.45, 1.65);
        studio_close(set);
    }
}

SCRATCH_TEST(a_knockdown_that_is_rolled_back_is_undone_without_a_snap)
{
    studio *set = flooring(0.5f, false);
    film(set, 8);
    set->bout.red->body.phase = RP_COMBAT_IDLE;
    set->bout.red->body.ticks = set->bout.red->body.length = 0;
    for (int tick = 0; tick < 25; tick++) {
        rp_vec3 before = figure_of(set, DUEL_RED).at[RP_LANDMARK_HEAD];
        film(set, 1);
        assert_between(rp_distance(before, figure_of(set, DUEL_RED).at[RP_LANDMARK_HEAD]), 0, 0.2);
    }
    assert_between(head_height(set), 1.45, 1.65);
    studio_close(set);
}

SCRATCH_TEST(a_knocked_out_boxer_stays_down_and_after_a_seek_is_found_lying)
{
    studio *set = flooring(0.5f, true);
    film(set, 60);
    for (int tick = 0; tick < 120; tick++, film(set, 1))
        assert_between(head_height(set), 0.1, 0.25);
    assert_between(figure_of(set, DUEL_BLUE).at[RP_LANDMARK_RIGHT_HAND].y, 1.9, 2.4);
    studio_close(set);

    set = flooring(0.5f, true);
    assert_between(head_height(set), 1.4, 1.7);
    bout_run(&set->bout, 20);
    for (int tick = 0; tick < 30; tick++) {
        film(set, 1);
        assert_between(head_height(set), 0.1, 0.25);
    }
    studio_close(set);
}

SCRATCH_TEST(feet_on_the_canvas_do_not_slide_or_cross_in_any_direction)
{
    const float on_canvas = 0.002f;
    for (int way = 0; way < 8; way++) {
        studio *set = studio_for(bout_at(3.4f));
        set->bout.inputs[DUEL_BLUE].move = rp_stick_from_ground(rp_heading(way * RP_PI / 4));
        figure last = figure_of(set, DUEL_BLUE);
        float slid = 0, nearest = 1;
        int planted = 0;
        for (int tick = 0; tick < 80; tick++) {
            if (tick == 50)
                set->bout.inputs[DUEL_BLUE].move = (rp_stick){0};
            film(set, 1);
            figure now = figure_of(set, DUEL_BLUE);
            for (int foot = RP_LANDMARK_LEFT_FOOT; foot <= RP_LANDMARK_RIGHT_FOOT; foot++) {
                if (rp_max(now.at[foot].y, last.at[foot].y) > on_canvas)
                    continue;
                slid += rp_length(rp_flat(rp_sub(now.at[foot], last.at[foot])));
                planted++;
            }
            rp_vec3 apart = rp_sub(now.at[RP_LANDMARK_LEFT_FOOT], now.at[RP_LANDMARK_RIGHT_FOOT]);
            nearest =
                rp_min(nearest, rp_dot(apart, rp_heading(set->bout.blue->body.yaw + RP_PI / 6)));
            last = now;
        }
        print_message("way %d: slid %.2f cm in %d planted frames, at least %.0f cm apart\n", way,
                      100 * slid, planted, 100 * nearest);
        assert_between(planted, 50, 160);
        assert_between(slid, 0, 0.02);
        assert_between(nearest, 0.12, 1);
        studio_close(set);
    }
}

SCRATCH_TEST(in_a_fight_joints_stay_in_range_and_skin_out_of_the_canvas)
{
    studio *set = studio_for(bout_open((bout_plan){.seed = 1, .blue = RP_HARD, .red = RP_EASY}));
    rp_pose_report report = {0};
    for (int tick = 0; tick < 900; tick++) {
        set->cast.audit = tick % 4 ? NULL : &report;
        film(set, 1);
    }
    assert_between(set->bout.events[DUEL_EVENT_BLOW], 5, 100);
    assert_int_equal(report.joint_violations, 0);
    assert_between(report.penetration_max_cm, 0, 2);
    assert_between(report.arm_overlap_max_cm, 0, 3);
    studio_close(set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_attack_touches_the_foe_on_its_first_active_tick_from_near_and_far),
        scratch_test(a_blocked_punch_stops_at_the_gloves_and_a_miss_ends_in_its_strike),
        scratch_test(a_parried_punch_is_seen_to_arrive),
        scratch_test(each_part_of_a_clip_lasts_as_long_as_an_edited_rule_says),
        scratch_test(a_new_attack_borrows_a_clip_until_the_user_gives_it_one),
        scratch_test(check_knows_a_clip_and_what_would_keep_it_from_playing),
        scratch_test(a_floored_boxer_lies_inside_the_ropes_and_is_up_in_time_without_a_snap),
        scratch_test(a_knockdown_ends_the_same_on_a_slow_machine),
        scratch_test(a_knockdown_that_is_rolled_back_is_undone_without_a_snap),
        scratch_test(a_knocked_out_boxer_stays_down_and_after_a_seek_is_found_lying),
        scratch_test(feet_on_the_canvas_do_not_slide_or_cross_in_any_direction),
        scratch_test(in_a_fight_joints_stay_in_range_and_skin_out_of_the_canvas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
