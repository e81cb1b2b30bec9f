/* Each behaviour and order, played out on open ground. */
#include "field.h"

#include <stdio.h>

enum { ME, OTHER };

static const char FARM[] = "[{id: sheep}, {id: dog}, {id: fox}, {id: chicken}, {id: farmer}]";

/* An `x` at the origin that has only that action. */
static field *only(const char *behavior, const char *keys)
{
    char text[300];
    snprintf(text, sizeof text, "[{id: y}, {id: x, actions: [{name: %s}], %s}]", behavior, keys);
    field *f = field_open(text, 1);
    field_spawn(f, "x", 0, 0);
    return f;
}

static field *dog_under(rp_ai_order order)
{
    field *f = field_open(FARM, 1);
    field_spawn(f, "dog", 0, 0);
    field_put(f, "farmer", 0, -10);
    rp_mind_order(&f->minds[ME], order);
    return f;
}

static float range_from(const field *f, int creature, rp_vec3 point)
{
    return rp_distance(f->at[creature].position, point);
}

TEST(a_sheep_flees_a_dog_and_calms_down)
{
    field *f = field_open(FARM, 1);
    field_spawn(f, "sheep", 0, 0);
    field_put(f, "dog", 0, -3);
    field_run(f, 1.5f);
    assert_string_equal(doing(f, ME), "flee");
    assert_near(f->at[ME].velocity.z, 4.5, 0.01);
    assert_int_equal(f->thoughts[ME].target, OTHER);
    assert_int_equal(f->told[ME][RP_AI_SCARED], 1);
    field_run(f, 8);
    assert_int_equal(f->told[ME][RP_AI_CALMED], 1);
    field_close(f);
}

TEST(teams_come_before_species_and_an_override_before_teams)
{
    field *f = only("flee", "senses: {fov: 360}");
    field_put(f, "x", 0, -2);
    field_run(f, 1);
    assert_near(speed_of(f, ME), 0, 0);
    f->at[ME].team = 1;
    f->at[OTHER].team = 2;
    field_run(f, 0.5f);
    assert_between(f->at[ME].velocity.z, 3, 5); /* from one who is hostile, as none is feared */
    rp_mind_regard(&f->minds[ME], OTHER, RP_ATTITUDE_FRIENDLY);
    field_run(f, 1);
    assert_near(speed_of(f, ME), 0, 0);
    field_close(f);
}

TEST(a_fighter_stops_in_reach_and_attacks_once_a_cooldown)
{
    field *f = only("fight", "hostileTo: y");
    field_put(f, "y", 0, -7);
    field_run(f, 3);
    assert_between(gap_between(f, ME, OTHER), 1, 2);
    assert_near(speed_of(f, ME), 0, 0);
    int before = f->told[ME][RP_AI_ATTACKS];
    field_run(f, 6);
    assert_int_equal(f->told[ME][RP_AI_ATTACKS] - before, 4);
    field_close(f);
}

TEST(a_fight_has_a_leash_and_a_hunt_has_none)
{
    for (int hunts = 0; hunts <= 1; hunts++) {
        field *f = hunts ? only("hunt", "hunts: y, homeRadius: 4, fearDistance: 6")
                         : only("fight", "hostileTo: y, homeRadius: 4, fearDistance: 6");
        field_put(f, "y", 0, -5);
        f->at[OTHER].velocity.z = -3;
        float farthest = 0;
        for (int i = 0; i < 100; i++) {
            field_run(f, 0.1f);
            farthest = rp_max(farthest, -f->at[ME].position.z);
        }
        assert_between(farthest, hunts ? 30 : 10, hunts ? 35 : 12);
        assert_between(f->told[ME][RP_AI_ATTACKS], hunts ? 4 : 0, 7);
        field_close(f);
    }
}

TEST(it_watches_a_stranger_and_not_a_friend)
{
    field *f = only("watch", "label: x");
    field_put(f, "x", 0, -3);
    field_put(f, "y", -5, 0);
    field_run(f, 2);
    assert_near(f->at[ME].yaw, RP_PI / 2, 1e-4);
    assert_near(speed_of(f, ME), 0, 0);
    field_close(f);
}

TEST(it_investigates_a_stranger_until_it_is_bored)
{
    field *f = field_open("{id: x, needs: []}", 1);
    field_spawn(f, "x", 0, 0);
    field_put(f, "none", 0, -7);
    field_run(f, 2);
    assert_string_equal(doing(f, ME), "investigate");
    assert_near(speed_of(f, ME), 0.7 * 1.2, 1e-3);
    field_run(f, 6);
    assert_near(gap_between(f, ME, OTHER), 3, 0.1);
    field_run(f, 8);
    assert_string_not_equal(doing(f, ME), "investigate");
    field_close(f);
}

TEST(needs_grow_and_each_behaviour_meets_its_own)
{
    static const struct {
        const char *action;
        float rate, x;
    } rows[] = {{"graze", 1.0f / 15, 4}, {"drink", 1.0f / 15, -4}, {"rest", 1.0f / 25, 0}};
    static const rp_ai_place places[] = {
        {GRASS, {2, 0, 0}, 0}, {BOWL, {4, 0, 0}, 0}, {WATER, {-4, 0, 0}, 0}};
    for (int need = 0; need < RP_COUNT(rows); need++) {
        field *f = field_open(FARM, 1);
        f->around.places = places;
        f->around.place_count = RP_COUNT(places);
        float *needs = f->minds[field_spawn(f, "dog", 0, 0)].needs;
        needs[need] = 1;
        field_run(f, 3);
        assert_string_equal(doing(f, ME), rows[need].action);
        assert_near(f->at[ME].position.x, rows[need].x, 0.9);
        float before = needs[need];
        field_run(f, 2);
        assert_near(before - needs[need], 2 * rows[need].rate, 1e-4);
        if (need > 0)
            assert_near(needs[0], 0.3 + 5.0 / 240, 1e-4);
        field_close(f);
    }
}

TEST(it_wanders_within_its_home)
{
    field *f = only("wander", "homeRadius: 5");
    float farthest = 0, fastest = 0;
    for (int i = 0; i < 600; i++) {
        field_run(f, 0.2f);
        farthest = rp_max(farthest, rp_length(f->at[ME].position));
        fastest = rp_max(fastest, speed_of(f, ME));
    }
    assert_between(farthest, 3, 5);
    assert_near(fastest, 0.8 * 1.2, 1e-3);
    field_close(f);
}

TEST(a_stray_regroups)
{
    field *f = only("regroup", "flocks: true");
    field_put(f, "x", 15, 1);
    field_put(f, "x", 15, -1);
    field_put(f, "x", -30, 0);
    field_run(f, 2);
    assert_near(f->at[ME].velocity.x, 1.3 * 1.2, 1e-3);
    field_close(f);
}

/* The mean distance between wanderers, which must never overlap. */
static float spread_of(const char *keys)
{
    enum { HERD = 12, SAMPLES = 120 };
    field *f = only("wander", keys);
    for (int i = 1; i < HERD; i++)
        field_spawn(f, "x", 2.0f * (i % 4), 2 * floorf(i / 4.0f));
    float sum = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        field_run(f, 0.5f);
        for (int i = 0; i < HERD; i++) {
            for (int j = 0; j < i; j++) {
                assert_between(gap_between(f, i, j), 0.8, 100);
                sum += gap_between(f, i, j);
            }
        }
    }
    field_close(f);
    return sum / (SAMPLES * HERD * (HERD - 1) / 2.0f);
}

TEST(a_flock_keeps_together_without_touching)
{
    assert_between(spread_of("flocks: true, homeRadius: 10") / spread_of("homeRadius: 10"), 0, 0.9);
}

TEST(alignment_and_cohesion_each_bend_a_flockers_way)
{
    static const struct {
        const char *keys;
        float slope;
    } rows[] = {{"flocks: true, fears: y, flock: {alignment: 0, cohesion: 0}", 0},
                {"flocks: true, fears: y, flock: {cohesion: 0}", -0.6f},
                {"flocks: true, fears: y, flock: {alignment: 0}", 0.5f * 3 / 6}};
    for (int i = 0; i < RP_COUNT(rows); i++) {
        field *f = only("flee", rows[i].keys);
        f->is_frozen = true;
        field_put(f, "y", 0, -3);
        f->at[field_put(f, "x", 3, 0)].velocity.x = -5;
        field_run(f, 1);
        assert_near(f->thoughts[ME].velocity.x / f->thoughts[ME].velocity.z, rows[i].slope, 1e-4);
        field_close(f);
    }
}

TEST(it_goes_round_what_is_in_its_way_arrives_and_holds)
{
    const rp_vec3 point = {0, 0, -16};
    const rp_obstacle rock = {{0, 0, -5}, 1.5f};
    for (int runs = 0; runs <= 1; runs++) {
        field *f = dog_under((rp_ai_order){RP_AI_ORDER_MOVE_TO, .point = point, .runs = runs});
        f->around.obstacles = &rock;
        f->around.obstacle_count = 1;
        field_run(f, RP_TICK);
        assert_string_equal(doing(f, ME), "order_moveto");
        for (int i = 0; i < (runs ? 4 : 14) * RP_TICK_RATE; i++) {
            field_run(f, RP_TICK);
            assert_between(range_from(f, ME, rock.position), 1.85, 20);
            assert_between(gap_between(f, ME, OTHER), 0.7, 20);
        }
        assert_int_equal(f->told[ME][RP_AI_ARRIVED], 1);
        assert_string_equal(doing(f, ME), "order_hold");
        assert_between(range_from(f, ME, point), 0, 0.6);
        field_close(f);
    }
}

static rp_way by_the_gate(void *context, int creature, rp_vec3 goal)
{
    const field *f = context;
    const rp_vec3 gate = {6, 0, 2};
    bool is_through = f->at[creature].position.x >= 5 || f->at[creature].position.z >= 1;
    return is_through ? (rp_way){.next = goal} : (rp_way){gate, .beyond = rp_distance(gate, goal)};
}

TEST(a_game_may_find_the_path)
{
    field *f = dog_under((rp_ai_order){RP_AI_ORDER_MOVE_TO, .point = {0, 0, 8}});
    f->around.context = f;
    f->around.find_way = by_the_gate;
    field_run(f, 2);
    assert_between(f->at[ME].position.x, 2, 3);
    field_run(f, 8);
    assert_int_equal(f->told[ME][RP_AI_ARRIVED], 1);
    field_close(f);
}

TEST(a_follower_keeps_its_side_and_stops_when_the_leader_is_gone)
{
    for (int side = -1; side <= 1; side += 2) {
        field *f = dog_under((rp_ai_order){RP_AI_ORDER_FOLLOW, .target = OTHER});
        f->at[ME].position.x = side;
        f->at[OTHER].velocity.z = -2.5f;
        field_run(f, 8);
        rp_vec3 spot = {side * 2.3f * 0.819f, 0, 2.3f * 0.574f - 0.75f};
        assert_between(range_from(f, ME, rp_add(f->at[OTHER].position, spot)), 0, 0.65);
        f->at[OTHER].is_gone = true;
        field_run(f, RP_TICK);
        assert_int_equal(f->minds[ME].order.kind, RP_AI_ORDER_NONE);
        assert_string_not_equal(doing(f, ME), "order_follow");
        field_close(f);
    }
}

TEST(an_ordered_attack_goes_any_distance)
{
    field *f = dog_under((rp_ai_order){RP_AI_ORDER_ATTACK, .target = OTHER});
    f->at[OTHER].position.z = 60;
    field_run(f, 9.5f);
    assert_int_equal(f->told[ME][RP_AI_ATTACKS], 1);
    field_close(f);
}

TEST(one_that_holds_attacks_only_what_comes_in_reach)
{
    field *f = dog_under((rp_ai_order){.kind = RP_AI_ORDER_HOLD});
    int fox = field_put(f, "fox", 0, -3);
    field_run(f, 3);
    assert_int_equal(f->told[ME][RP_AI_ATTACKS], 0);
    f->at[fox].position.z = -1.5f;
    field_run(f, 2);
    assert_int_equal(f->told[ME][RP_AI_ATTACKS], 2);
    assert_near(rp_length(f->at[ME].position), 0, 0);
    field_close(f);
}

TEST(orders_to_interact_and_to_flee_end_by_themselves)
{
    static const struct {
        rp_ai_order_kind kind;
        float gap;
        rp_ai_event_kind event;
    } rows[] = {{RP_AI_ORDER_INTERACT, 1.2f, RP_AI_ARRIVED}, {RP_AI_ORDER_FLEE, 12, RP_AI_SCARED}};
    for (int i = 0; i < RP_COUNT(rows); i++) {
        field *f = dog_under((rp_ai_order){rows[i].kind, .target = OTHER});
        for (int tick = 0; tick < 600 && f->minds[ME].order.kind != RP_AI_ORDER_NONE; tick++)
            field_run(f, RP_TICK);
        assert_int_equal(f->minds[ME].order.kind, RP_AI_ORDER_NONE);
        assert_near(gap_between(f, ME, OTHER), rows[i].gap, 0.25);
        assert_int_equal(f->told[ME][rows[i].event], 1);
        field_close(f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheep_flees_a_dog_and_calms_down),
        cmocka_unit_test(teams_come_before_species_and_an_override_before_teams),
        cmocka_unit_test(a_fighter_stops_in_reach_and_attacks_once_a_cooldown),
        cmocka_unit_test(a_fight_has_a_leash_and_a_hunt_has_none),
        cmocka_unit_test(it_watches_a_stranger_and_not_a_friend),
        cmocka_unit_test(it_investigates_a_stranger_until_it_is_bored),
        cmocka_unit_test(needs_grow_and_each_behaviour_meets_its_own),
        cmocka_unit_test(it_wanders_within_its_home),
        cmocka_unit_test(a_stray_regroups),
        cmocka_unit_test(a_flock_keeps_together_without_touching),
        cmocka_unit_test(alignment_and_cohesion_each_bend_a_flockers_way),
        cmocka_unit_test(it_goes_round_what_is_in_its_way_arrives_and_holds),
        cmocka_unit_test(a_game_may_find_the_path),
        cmocka_unit_test(a_follower_keeps_its_side_and_stops_when_the_leader_is_gone),
        cmocka_unit_test(an_ordered_attack_goes_any_distance),
        cmocka_unit_test(one_that_holds_attacks_only_what_comes_in_reach),
        cmocka_unit_test(orders_to_interact_and_to_flee_end_by_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
