/* Plays the real rules, has the boxers drawn into a scene that is never shown, and measures them.
 */
#include "base/compare.h"
#include "duel/bout.h"
#include "figure/skeleton.h"
#include "games/duel/view/boxers.h"
#include "render/renderer.h"
#include "shell/match/cast.h"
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

/* From what strikes to a point. A knee that cannot reach opens into a kick. */
static float limb_distance(const studio *set, duel_corner corner, rp_vec3 point)
{
    figure seen = figure_of(set, corner);
    rp_landmark limb = rp_clip_describe(act_of(set, corner).clip).strikes;
    return rp_min(rp_distance(seen.at[limb], point),
                  rp_distance(seen.at[rp_landmark_tip(limb)], point));
}

/* How far a striking limb is from the nearest of the foe's skin, roughly: negative inside it. */
static float gap_to_foe(const studio *set, duel_corner corner, const rp_attack *attack)
{
    const float head_radius = 0.13f, belly_radius = 0.125f;
    figure foe = figure_of(set, duel_other(corner));
    return attack->height > 1.15f
               ? limb_distance(set, corner, foe.at[RP_LANDMARK_HEAD]) - head_radius
               : limb_distance(set, corner, foe.at[RP_LANDMARK_BELLY]) - belly_radius;
}

static float gap_to_red(const studio *set, const rp_attack *attack)
{
    return gap_to_foe(set, DUEL_BLUE, attack);
}

/* Of where the rules have blue. */
static float ahead(const studio *set, rp_landmark landmark)
{
    const rp_combatant *body = &set->bout.blue->body;
    return rp_dot(rp_sub(figure_of(set, DUEL_BLUE).at[landmark], body->position),
                  rp_heading(body->yaw));
}

SCRATCH_TEST(every_attack_reaches_the_foe_by_a_lunge_from_where_the_rules_have_it)
{
    static const float RANGES[] = {0, 0.5f, 0.8f, 1};
    duel_rules rules = *shipped_rules();
    const rp_combat_rules *fighter = &rules.moves.fighter;
    for (int index = 0; index < fighter->attack_count; index++) {
        const rp_attack *attack = &fighter->attacks[index];
        float furthest = attack->reach + attack->radius + fighter->radius + 0.45f * attack->windup;
        for (int range = 0; range < RP_COUNT(RANGES); range++) {
            studio *set =
                throwing(&rules, attack->id, rp_mix(0.72f, furthest, RANGES[range]), false);
            film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
            assert_int_equal(set->bout.outcomes[RP_BLOW_HIT], 1);
            float gap = gap_to_red(set, attack), belly = ahead(set, RP_LANDMARK_BELLY);
            float foot =
                rp_min(ahead(set, RP_LANDMARK_LEFT_FOOT), ahead(set, RP_LANDMARK_RIGHT_FOOT));
            bool at_edge = RANGES[range] == 1, is_knee = index == attack_called("knee");
            bool skips = RANGES[range] > 0.5f && index == attack_called("front_kick");
            float skip = skips ? 0.35f : 0; /* m further in than a stride would take it */
            print_message(
                "%-10s from %.2f m: %5.1f cm short, belly %3.0f and rear foot %3.0f ahead\n",
                attack->id, bout_distance(&set->bout), 100 * gap, 100 * belly, 100 * foot);
            assert_between(gap, -0.05, at_edge && is_knee ? 0.14 : 0.06);
            assert_between(belly, -0.5, 0.65 + skip);
            assert_between(foot, -0.8, fighter->radius + skip);

            film_while(set, set->bout.blue, RP_COMBAT_ACTIVE);
            film(set, 2 * rp_ticks_in(attack->recovery) / 3);
            assert_between(ahead(set, RP_LANDMARK_BELLY), -0.25, 0.2);
            studio_close(set);
        }
    }
}

SCRATCH_TEST(a_limb_stays_in_its_strike_for_as_long_as_that_can_hit)
{
    duel_rules rules = *shipped_rules();
    const rp_combat_rules *fighter = &rules.moves.fighter;
    for (int index = 0; index < fighter->attack_count; index++) {
        const rp_attack *attack = &fighter->attacks[index];
        studio *set = throwing(&rules, attack->id, 4, false);
        const rp_combatant *body = &set->bout.blue->body;
        film_while(set, set->bout.blue, RP_COMBAT_WINDUP);
        for (; body->phase == RP_COMBAT_ACTIVE; film(set, 1))
            assert_between(limb_distance(set, DUEL_BLUE, rp_strike_centre(body, attack)), 0,
                           attack->radius);
        studio_close(set);
    }
}

SCRATCH_TEST(in_slow_motion_a_jab_rests_on_the_head_of_a_crouching_boxer_that_it_knocks_out)
{
    enum { FRAMES = 4 };
    for (int lead = 0; lead <= 12; lead += 4) {
        studio *set = studio_for(bout_at(0.8f));
        set->bout.red->body.health = 1;
        set->bout.inputs[DUEL_RED].heavy = true;
        film(set, lead);
        set->bout.inputs[DUEL_BLUE].punch = true;
        int touching = 0;
        for (int tick = 0; tick < 22; tick++) {
            step(set);
            for (int frame = 1; frame <= FRAMES; frame++) {
                show(set, (float)frame / FRAMES, RP_TICK / FRAMES);
                rp_vec3 head = figure_of(set, DUEL_RED).at[RP_LANDMARK_HEAD];
                if (limb_distance(set, DUEL_BLUE, head) > 0.15f)
                    continue;
                touching++;
                rp_vec3 burst = duel_boxers_contact(set->boxers, &set->shown, DUEL_RED);
                assert_between(limb_distance(set, DUEL_BLUE, burst), 0, 0.08);
            }
        }
        assert_int_equal(set->bout.red->body.phase, RP_COMBAT_DEAD);
        assert_between(touching, 3 * FRAMES, 8 * FRAMES);
        studio_close(set);
    }
}

/* Whatever the foe is doing, and however late in its active part the blow lands. */
SCRATCH_TEST(in_a_fight_clean_blows_are_seen_to_land)
{
    const rp_attack *attacks = shipped_rules()->moves.fighter.attacks;
    int blows = 0, touches = 0;
    float worst = 0;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        studio *set = studio_for(bout_open((bout_plan){seed, .blue = RP_NORMAL, .red = RP_EASY}));
        for (int tick = 0; tick < 1500; tick++) {
            film(set, 1);
            for (duel_corner corner = DUEL_BLUE; corner < DUEL_CORNERS; corner++) {
                const duel_setback *taken = &set->bout.state->boxers[duel_other(corner)].setback;
                if (taken->kind < DUEL_WAS_HIT || taken->age != 1)
                    continue;
                float gap = gap_to_foe(set, corner, &attacks[taken->attack]);
                blows++;
                touches += gap < 0.05f;
                worst = rp_max(worst, gap);
            }
        }
        studio_close(set);
    }
    print_message("%d of %d touch; the worst is %.1f cm short\n", touches, blows, 100 * worst);
    assert_between(blows, 20, 200);
    assert_between(touches, 0.9 * blows, blows);
    assert_between(worst, 0, 0.14);
}

SCRATCH_TEST(a_blocked_punch_stops_at_the_gloves)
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

        int recovery = rp_ticks_in(jab->recovery);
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
    scratch_write(home, "poke.yaml", "base: stance\nkeys: [{at: 0}, {at: 1}]");
    assert_status(run(home, "rumpus", "check", path), 0);
    scratch_write(home, "poke.yaml", "base: stanse\nkeys: [{at: 0}, {at: 1}]");
    assert_contains(run(home, "rumpus", "check", path).err, ":1:7: error: its base, \"stanse\"");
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

SCRATCH_TEST(a_boxer_who_is_floored_on_the_ropes_lies_and_rises_clear_of_the_other)
{
    studio *set = flooring(3.85f, false);
    set->bout.inputs[DUEL_BLUE].move = rp_stick_from_ground(rp_v3(1, 0, 0));
    film(set, 45);
    float nearest = 2;
    for (; set->bout.red->body.phase == RP_COMBAT_DOWN; film(set, 1)) {
        figure blue = figure_of(set, DUEL_BLUE), red = figure_of(set, DUEL_RED);
        for (int his = RP_LANDMARK_HEAD; his < LANDMARKS; his++)
            for (int hers = RP_LANDMARK_HEAD; hers < LANDMARKS; hers++)
                nearest = rp_min(nearest, rp_distance(blue.at[his], red.at[hers]));
    }
    print_message("%.0f cm apart at least\n", 100 * nearest);
    assert_between(nearest, 0.12, 1);
    studio_close(set);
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
        scratch_test(every_attack_reaches_the_foe_by_a_lunge_from_where_the_rules_have_it),
        scratch_test(a_limb_stays_in_its_strike_for_as_long_as_that_can_hit),
        scratch_test(
            in_slow_motion_a_jab_rests_on_the_head_of_a_crouching_boxer_that_it_knocks_out),
        scratch_test(in_a_fight_clean_blows_are_seen_to_land),
        scratch_test(a_blocked_punch_stops_at_the_gloves),
        scratch_test(a_parried_punch_is_seen_to_arrive),
        scratch_test(each_part_of_a_clip_lasts_as_long_as_an_edited_rule_says),
        scratch_test(a_new_attack_borrows_a_clip_until_the_user_gives_it_one),
        scratch_test(check_knows_a_clip_and_what_would_keep_it_from_playing),
        scratch_test(a_floored_boxer_lies_inside_the_ropes_and_is_up_in_time_without_a_snap),
        scratch_test(a_boxer_who_is_floored_on_the_ropes_lies_and_rises_clear_of_the_other),
        scratch_test(a_knockdown_ends_the_same_on_a_slow_machine),
        scratch_test(a_knockdown_that_is_rolled_back_is_undone_without_a_snap),
        scratch_test(a_knocked_out_boxer_stays_down_and_after_a_seek_is_found_lying),
        scratch_test(feet_on_the_canvas_do_not_slide_or_cross_in_any_direction),
        scratch_test(in_a_fight_joints_stay_in_range_and_skin_out_of_the_canvas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
