/* Chains, the buffer, getting one's breath back, and fights of more than two. */
#include "ring.h"

#include "base/pack.h"
#include "data/load.h"

static const float FAR = 5, NEAR = 1;
enum { JAB_TICKS = 43, BUFFER = 21, CHAIN_WINDOW = 69 };

/* What blue throws if it asks for an attack that many ticks after its last began. */
static int thrown_after(ring *r, int ticks, int asked)
{
    ring_run(r, ticks - 1);
    r->at[BLUE].stamina = r->rules.stamina;
    ring_attack(r, BLUE, asked);
    ring_run(r, 1);
    return r->at[BLUE].attack;
}

TEST(punches_chain_and_wrap_until_a_pause_or_another_move)
{
    ring r = ring_of_two(FAR);
    const int chain[] = {JAB, CROSS, HOOK, JAB};
    for (int i = 0; i < RP_COUNT(chain); i++)
        assert_int_equal(thrown_after(&r, CHAIN_WINDOW - 1, JAB), chain[i]);
    assert_int_equal(thrown_after(&r, CHAIN_WINDOW, JAB), JAB);
    assert_int_equal(thrown_after(&r, JAB_TICKS, KNEE), KNEE);
    assert_int_equal(thrown_after(&r, 50, JAB), JAB);
}

TEST(a_press_is_kept_for_the_buffer_and_no_longer)
{
    for (int early = 0; early < BUFFER + 5; early++) {
        ring r = ring_of_two(FAR);
        thrown_after(&r, 1, JAB);
        thrown_after(&r, JAB_TICKS - early, UPPERCUT);
        ring_run(&r, early);
        assert_int_equal(r.at[BLUE].attack, early <= BUFFER ? UPPERCUT : RP_NO_ATTACK);
        ring_run(&r, 80); /* and is thrown once */
        assert_int_equal(r.at[BLUE].phase, RP_COMBAT_IDLE);
    }
}

TEST(half_the_cost_is_enough_to_start)
{
    for (int stamina = 12; stamina <= 13; stamina++) {
        ring r = ring_of_two(FAR);
        r.rules.stamina_regain = 0;
        r.at[BLUE].stamina = stamina;
        r.at[RED].stamina = stamina - 4;
        ring_attack(&r, BLUE, UPPERCUT);
        r.intents[RED].dodges = true;
        ring_run(&r, 1);
        assert_int_equal(r.at[BLUE].phase, stamina == 13 ? RP_COMBAT_WINDUP : RP_COMBAT_IDLE);
        assert_int_equal(r.at[RED].phase, stamina == 13 ? RP_COMBAT_DODGING : RP_COMBAT_IDLE);
        assert_near(r.at[BLUE].stamina, stamina == 13 ? 0 : 12, 0);
    }
}

TEST(stamina_and_poise_come_back_after_their_waits)
{
    ring r = ring_of_two(NEAR);
    r.at[BLUE].stamina = 50;
    ring_attack(&r, BLUE, JAB);
    ring_run(&r, 36);
    assert_near(r.at[BLUE].stamina, 38, 0);
    ring_run(&r, 30);
    assert_near(r.at[BLUE].stamina, 38 + 14, 0.01);
    r.intents[BLUE].blocks = true;
    ring_run(&r, 17 + 90 - r.tick);
    assert_near(r.at[BLUE].stamina, 52 + 28 * 0.35 * 41 / 60, 0.01);
    assert_near(r.at[RED].poise, 27, 0);
    ring_run(&r, 60);
    assert_near(r.at[RED].poise, 42, 0.01);
}

TEST(only_a_sweep_hits_more_than_the_nearest_and_mates_are_safe)
{
    const struct {
        int attack, team;
        bool friendly_fire, hits_far, hits_near;
    } cases[] = {{JAB, 2, false, false, true},
                 {UPPERCUT, 2, false, true, true},
                 {JAB, 1, false, true, false},
                 {UPPERCUT, 1, true, true, true}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        ring r = ring_of_two(1.4f);
        int near = ring_add(&r, rp_v3(0.9f, 0, 0.3f), 0);
        r.at[BLUE].team = 1;
        r.at[near].team = cases[i].team;
        r.friendly_fire = cases[i].friendly_fire;
        ring_attack(&r, BLUE, cases[i].attack);
        ring_run(&r, 80);
        assert_int_equal(r.at[RED].health < 100, cases[i].hits_far);
        assert_int_equal(r.at[near].health < 100, cases[i].hits_near);
        assert_int_equal(r.blow_count, cases[i].hits_far + cases[i].hits_near);
    }
}

TEST(a_punch_passes_over_someone_short_whom_a_knee_finds)
{
    for (int attack = JAB; attack <= KNEE; attack += KNEE - JAB) {
        ring r = ring_of_two(NEAR);
        r.rules.height = 0.7f;
        ring_attack(&r, BLUE, attack);
        ring_run(&r, 40);
        assert_int_equal(r.blow_count, attack == KNEE);
    }
}

static void assert_survives_a_snapshot(const rp_combatant *combatant, const rp_combat_rules *rules)
{
    uint8_t bytes[sizeof *combatant];
    rp_bytes packed = {bytes, rp_pack(&rp_combatant_schema, combatant, bytes)};
    rp_combatant loaded;
    rp_error error;
    if (!rp_unpack(&rp_combatant_schema, &packed, &loaded, &error))
        fail_msg("%s", error.message);
    assert_true(rp_combatant_valid(&loaded, rules));
}

TEST(in_a_brawl_no_place_in_the_order_has_an_edge)
{
    int outcomes[RP_BLOW_KILLED + 1] = {0};
    for (uint32_t seed = 0; seed < 60; seed++) {
        rp_random random = rp_random_seeded(seed, 0);
        ring r = ring_of_two(NEAR);
        ring_add(&r, rp_v3(0.5f, 0, 0.6f), rp_yaw_of(rp_v3(0, 0, -1)));
        ring_add(&r, rp_v3(0.5f, 0, -0.6f), rp_yaw_of(rp_v3(0, 0, 1)));
        ring reversed = r;
        for (int i = 0; i < RING_SEATS; i++)
            reversed.at[RING_SEATS - 1 - i] = r.at[i];
        while (r.tick < 20 * RP_TICK_RATE) {
            for (int i = 0; i < RING_SEATS; i++) {
                r.intents[i].attacks = rp_random_chance(&random, 0.03f);
                r.intents[i].attack = rp_random_below(&random, ATTACKS + 2) - 1;
                r.intents[i].dodges = rp_random_chance(&random, 0.005f);
                r.intents[i].blocks ^= rp_random_chance(&random, 0.04f);
                reversed.intents[RING_SEATS - 1 - i] = r.intents[i];
            }
            ring_run(&r, 1);
            ring_run(&reversed, 1);
            for (int i = 0; i < RING_SEATS; i++) {
                rp_combatant twin = reversed.at[RING_SEATS - 1 - i];
                twin.memory.struck = r.at[i].memory.struck; /* its bits go by the order */
                assert_int_equal(rp_schema_hash(&rp_combatant_schema, &twin, 0),
                                 rp_schema_hash(&rp_combatant_schema, &r.at[i], 0));
                assert_survives_a_snapshot(&r.at[i], &r.rules);
            }
        }
        for (int i = 0; i < rp_min_int(r.blow_count, RP_COUNT(r.blows)); i++)
            outcomes[r.blows[i].outcome]++;
    }
    for (int i = 0; i < RP_COUNT(outcomes); i++)
        assert_true(outcomes[i] > 0);
}

TEST(the_schemas_cover_their_structs_and_an_impossible_state_is_known)
{
    rp_error error;
    if (!rp_schema_verify(&rp_combat_rules_schema, &error) ||
        !rp_schema_verify(&rp_combatant_schema, &error))
        fail_msg("%s", error.message);
    ring r = ring_of_two(NEAR);
    r.at[BLUE].phase = RP_COMBAT_ACTIVE;
    assert_false(rp_combatant_valid(&r.at[BLUE], &r.rules));
    r.at[BLUE].attack = ATTACKS;
    assert_false(rp_combatant_valid(&r.at[BLUE], &r.rules));
    r.at[RED].memory.wish = ATTACKS;
    assert_false(rp_combatant_valid(&r.at[RED], &r.rules));
}

TEST(a_chain_to_nowhere_and_a_second_use_of_an_id_are_named)
{
    const char *const cases[][2] = {
        {"attacks: [{id: a, next: hoook}]", "\"a\" is followed by \"hoook\""},
        {"attacks: [{id: a}, {id: a}]", "attacks[1] needs an id"},
        {"attacks: [{damage: 3}]", "attacks[0] needs an id"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        static rp_combat_rules rules;
        rp_report report = {0};
        rp_load_text("moves.yaml", cases[i][0], strlen(cases[i][0]), &rp_combat_rules_schema,
                     &rules, &report);
        assert_int_equal(report.count, 1);
        assert_contains(report.problems[0].message, cases[i][1]);
        rp_report_free(&report);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(punches_chain_and_wrap_until_a_pause_or_another_move),
        cmocka_unit_test(a_press_is_kept_for_the_buffer_and_no_longer),
        cmocka_unit_test(half_the_cost_is_enough_to_start),
        cmocka_unit_test(stamina_and_poise_come_back_after_their_waits),
        cmocka_unit_test(only_a_sweep_hits_more_than_the_nearest_and_mates_are_safe),
        cmocka_unit_test(a_punch_passes_over_someone_short_whom_a_knee_finds),
        cmocka_unit_test(in_a_brawl_no_place_in_the_order_has_an_edge),
        cmocka_unit_test(the_schemas_cover_their_structs_and_an_impossible_state_is_known),
        cmocka_unit_test(a_chain_to_nowhere_and_a_second_use_of_an_id_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
