/* Each attack against each defence, to the tick. The figures are written out here, so that a change
 * to the moves' file or to the kit shows. */
#include "ring.h"

enum { PARRY_WINDOW = 9, PARRY_STUN = 48, GUARD_BREAK_STUN = 66, DODGE = 18, KNOCKDOWN = 132 };
static const float NEAR = 1, EXACT = 1e-4f;

static const struct move {
    int windup, active, recovery, hit_stun, block_stun; /* ticks */
    float damage, chip, cost, poise, guard_cost, knockback, range;
} MOVES[ATTACKS] = {
    [JAB] = {17, 7, 19, 21, 11, 10, 1.5f, 12, 18, 16, 1.5f, 1.75f},
    [CROSS] = {18, 7, 19, 21, 11, 12, 1.8f, 13, 21, 16, 1.5f, 1.8f},
    [HOOK] = {20, 7, 23, 21, 11, 15, 2.25f, 15, 26, 24, 2, 1.65f},
    [UPPERCUT] = {33, 10, 30, 36, 21, 24, 3.6f, 26, 40, 30, 4, 2},
    [KNEE] = {19, 7, 24, 27, 24, 6, 0, 14, 26, 45, 3, 1.8f},
    [FRONT_KICK] = {24, 7, 27, 27, 24, 9, 0, 16, 26, 45, 3.5f, 2.2f},
};

/* Blue's press is in the first tick. */
static ring swing(const struct move *move, float gap)
{
    ring r = ring_of_two(gap);
    ring_attack(&r, BLUE, move - MOVES);
    return r;
}

/* Red has been blocking for a second. */
static ring swing_at_guard(const struct move *move)
{
    ring r = ring_of_two(NEAR);
    r.intents[RED].blocks = true;
    ring_run(&r, RP_TICK_RATE);
    ring_attack(&r, BLUE, move - MOVES);
    r.tick = 0;
    return r;
}

static void assert_lands(ring *r, int tick, rp_blow_outcome outcome)
{
    ring_run(r, tick - r->tick);
    assert_int_equal(r->blow_count, 1);
    assert_int_equal(r->blow_tick, tick);
    assert_int_equal(r->blows[0].outcome, outcome);
}

/* Works on a copy. A fighter that presses on every tick starts its dodge on the one after. */
static void assert_busy_for(ring r, int fighter, int ticks)
{
    assert_int_equal(rp_combatant_busy_ticks(&r.at[fighter], &r.rules), ticks);
    r.at[fighter].stamina = r.rules.stamina;
    for (int tick = 0; tick <= ticks; tick++) {
        assert_int_not_equal(r.at[fighter].phase, RP_COMBAT_DODGING);
        r.intents[fighter].dodges = true;
        ring_run(&r, 1);
    }
    assert_int_equal(r.at[fighter].phase, RP_COMBAT_DODGING);
}

TEST(against_nobody)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        ring r = swing(move, move->range + 0.01f);
        ring_run(&r, 1);
        assert_near(r.at[BLUE].stamina, 100 - move->cost, EXACT);
        assert_busy_for(r, BLUE, move->windup + move->active + move->recovery - 1);
        for (; r.at[BLUE].phase != RP_COMBAT_IDLE; ring_run(&r, 1)) {
            rp_combat_phase phase = r.tick < move->windup                  ? RP_COMBAT_WINDUP
                                    : r.tick < move->windup + move->active ? RP_COMBAT_ACTIVE
                                                                           : RP_COMBAT_RECOVERY;
            assert_int_equal(r.at[BLUE].phase, phase);
            assert_int_equal(rp_combatant_is_committed(&r.at[BLUE]), r.tick >= move->windup);
        }
        assert_int_equal(r.tick, move->windup + move->active + move->recovery);
        assert_int_equal(r.blow_count, 0);
    }
}

TEST(against_an_open_target)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        ring r = swing(move, move->range - 0.01f);
        assert_lands(&r, move->windup, RP_BLOW_HIT);
        assert_near(r.at[RED].health, 100 - move->damage, EXACT);
        assert_near(r.at[RED].poise, 45 - move->poise, EXACT);
        assert_near(r.at[RED].stamina, 100, 0);
        assert_near(r.blows[0].push.x, move->knockback, EXACT);
        assert_near(r.blows[0].push.y, move->knockback / 4, EXACT);
        assert_near(r.blows[0].point.x, r.at[RED].position.x - 0.35, EXACT);
        assert_busy_for(r, RED, move->hit_stun);
        assert_busy_for(r, BLUE, move->active + move->recovery);
        ring_run(&r, move->active);
        assert_int_equal(r.blow_count, 1);
    }
}

TEST(against_a_block)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        ring r = swing_at_guard(move);
        assert_lands(&r, move->windup, RP_BLOW_BLOCKED);
        assert_near(r.at[RED].health, 100 - move->chip, EXACT);
        assert_near(r.at[RED].stamina, 100 - move->guard_cost, EXACT);
        assert_near(r.at[RED].poise, 45, 0);
        assert_near(r.blows[0].push.x, move->knockback / 2, EXACT);
        assert_near(r.blows[0].push.y, 0, 0);
        assert_busy_for(r, RED, move->block_stun);

        r.intents[RED].blocks = false; /* the guard stays up until the stun is over */
        ring_run(&r, move->block_stun);
        assert_true(r.at[RED].blocking);
        ring_run(&r, 1);
        assert_false(r.at[RED].blocking);
    }
}

TEST(against_a_block_raised_on_each_tick)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        for (int raised = 1; raised <= move->windup + 1; raised++) {
            ring r = swing(move, NEAR);
            ring_run(&r, raised - 1);
            r.intents[RED].blocks = true;
            bool parries = raised <= move->windup && move->windup - raised < PARRY_WINDOW;
            assert_lands(&r, move->windup,
                         raised > move->windup ? RP_BLOW_HIT
                         : parries             ? RP_BLOW_PARRIED
                                               : RP_BLOW_BLOCKED);
            if (!parries)
                continue;
            assert_true(r.at[RED].health == 100 && r.at[RED].stamina == 100);
            assert_near(rp_length(r.blows[0].push), 0, 0);
            assert_busy_for(r, BLUE, PARRY_STUN);
            assert_busy_for(r, RED, 0);
        }
    }
}

TEST(against_a_tired_block)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        for (int spare = 0; spare <= 1; spare++) {
            ring r = swing_at_guard(move);
            r.rules.stamina_regain = 0;
            r.at[RED].stamina = move->guard_cost + spare;
            assert_lands(&r, move->windup, spare ? RP_BLOW_BLOCKED : RP_BLOW_GUARD_BROKE);
            assert_int_equal(r.at[RED].blocking, spare);
            assert_busy_for(r, RED, spare ? move->block_stun : GUARD_BREAK_STUN);
        }
    }
}

TEST(against_a_block_that_faces_away_or_cannot_help)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        for (int degrees = -76; degrees <= 76; degrees += 2) {
            ring r = swing_at_guard(move);
            r.at[RED].yaw += degrees * RP_DEGREE;
            assert_lands(&r, move->windup,
                         degrees * degrees < 75 * 75 ? RP_BLOW_BLOCKED : RP_BLOW_HIT);
        }
        ring r = swing_at_guard(move);
        r.rules.attacks[move - MOVES].unblockable = true;
        assert_lands(&r, move->windup, RP_BLOW_HIT);
        assert_false(r.at[RED].blocking);
    }
}

TEST(against_a_dodge_begun_on_each_tick)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        int last_active = move->windup + move->active - 1;
        for (int begun = 1; begun <= move->windup; begun++) {
            ring r = swing(move, NEAR);
            ring_run(&r, begun - 1);
            r.intents[RED].dodges = true;
            ring_run(&r, 1);
            assert_near(r.at[RED].stamina, 100 - 18, EXACT);
            int exposed = rp_max_int(begun + DODGE - 1, move->windup);
            if (exposed <= last_active)
                assert_lands(&r, exposed, RP_BLOW_HIT);
            ring_run(&r, RP_TICK_RATE);
            assert_int_equal(r.blow_count, exposed <= last_active);
        }
    }
}

TEST(against_shaken_poise)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        ring r = swing(move, NEAR);
        r.rules.poise_regain = 0;
        r.at[RED].poise = move->poise;
        assert_lands(&r, move->windup, RP_BLOW_KNOCKDOWN);
        assert_busy_for(r, RED, KNOCKDOWN);

        r.at[RED].stamina = 1;
        ring_run(&r, move->active + move->recovery);
        ring_attack(&r, BLUE, move - MOVES); /* nobody is hit on the floor */
        ring_run(&r, KNOCKDOWN - move->active - move->recovery);
        assert_int_equal(r.blow_count, 1);
        assert_int_equal(r.at[RED].phase, RP_COMBAT_IDLE);
        assert_true(r.at[RED].poise == 45 && r.at[RED].stamina == 1);
    }
}

TEST(against_the_last_of_a_fighters_health)
{
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        ring open = swing(move, NEAR), guarded = swing_at_guard(move);
        open.at[RED].health = move->damage;
        guarded.at[RED].health = 1;
        assert_lands(&open, move->windup, RP_BLOW_KILLED);
        assert_lands(&guarded, move->windup, move->chip > 0 ? RP_BLOW_KILLED : RP_BLOW_BLOCKED);
        ring_attack(&open, RED, JAB);
        ring_run(&open, 10 * RP_TICK_RATE);
        assert_int_equal(open.at[RED].phase, RP_COMBAT_DEAD);
    }
}

TEST(against_each_other_attack)
{
    for (const struct move *blue = MOVES; blue < MOVES + ATTACKS; blue++) {
        for (const struct move *red = MOVES; red < MOVES + ATTACKS; red++) {
            for (int lead = -1; lead <= 1; lead++) { /* ticks by which blue's lands first */
                int blue_lands = 40, red_lands = blue_lands + lead;
                ring r = ring_of_two(NEAR);
                while (r.tick < 60) {
                    if (r.tick == blue_lands - blue->windup)
                        ring_attack(&r, BLUE, blue - MOVES);
                    if (r.tick == red_lands - red->windup)
                        ring_attack(&r, RED, red - MOVES);
                    ring_run(&r, 1);
                }
                assert_near(r.at[RED].health, lead >= 0 ? 100 - blue->damage : 100, EXACT);
                assert_near(r.at[BLUE].health, lead <= 0 ? 100 - red->damage : 100, EXACT);
            }
        }
    }
}

TEST(against_a_guard_that_comes_back_up)
{
    enum { PARRY_REST = 24 };
    for (const struct move *move = MOVES; move < MOVES + ATTACKS; move++) {
        for (int down = PARRY_REST - 1; down <= PARRY_REST; down++) {
            ring r = ring_of_two(NEAR);
            const int impact = RP_TICK_RATE, raised = impact - 2;
            for (int tick = 1; tick <= impact; tick++) {
                r.intents[RED].blocks = tick < raised - down || tick >= raised;
                if (tick == impact - move->windup + 1)
                    ring_attack(&r, BLUE, move - MOVES);
                ring_run(&r, 1);
            }
            assert_lands(&r, impact, down == PARRY_REST ? RP_BLOW_PARRIED : RP_BLOW_BLOCKED);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(against_nobody),
        cmocka_unit_test(against_an_open_target),
        cmocka_unit_test(against_a_block),
        cmocka_unit_test(against_a_block_raised_on_each_tick),
        cmocka_unit_test(against_a_tired_block),
        cmocka_unit_test(against_a_block_that_faces_away_or_cannot_help),
        cmocka_unit_test(against_a_dodge_begun_on_each_tick),
        cmocka_unit_test(against_shaken_poise),
        cmocka_unit_test(against_the_last_of_a_fighters_health),
        cmocka_unit_test(against_each_other_attack),
        cmocka_unit_test(against_a_guard_that_comes_back_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
