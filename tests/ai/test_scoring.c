/* Curves, scores, inputs, and the choice between actions. */
#include "field.h"

#include "kits/ai/thinker.h"
#include <stdio.h>

TEST(each_curve_gives_its_formula)
{
    static const struct {
        const char *keys;
        float x, y;
    } rows[] = {
        {"curve: linear", 0.3f, 0.3f},
        {"curve: linear, m: 0.5", 7, 0.5f},
        {"slope: 2, mid: 0.25, value: 0.1", 0.5f, 0.6f},
        {"slope: 5", 0.5f, 1},
        {"invert: true", 0.3f, 0.7f},
        {"curve: Inverse", 0.3f, 0.7f},
        {"curve: inverse, invert: true", 0.3f, 0.7f},
        {"curve: quadratic", 0.5f, 0.25f},
        {"curve: quadratic, exponent: 3, c: 0.5, m: 4", 1, 0.5f},
        {"curve: quadratic, c: 0.5, b: 0.1", 0.2f, 0.1f},
        {"curve: quadratic, k: -1, invert: true", 0, 1},
        {"curve: LOGISTIC", 0.5f, 0.5f},
        {"curve: logistic", 0.6f, 0.731059f},
        {"curve: logistic, mid: 0.25, steepness: -14", 0.35f, 0.197816f},
        {"curve: logit, m: 10, c: 0.5", 0.75f, 0.609861f},
        {"curve: logit, m: 10", 1, 0.690677f},
        {"curve: step", 0.5f, 1},
        {"curve: step, threshold: 0.12", 0.11f, 0},
        {"curve: constant, value: 0.4", 0.9f, 0.4f},
    };
    for (int i = 0; i < RP_COUNT(rows); i++) {
        rp_arena arena = {0};
        const char *text =
            rp_format(&arena, "{id: x, actions: [{name: idle, considerations: [{input: a, %s}]}]}",
                      rows[i].keys);
        const rp_ai_action *action = bestiary_of(text, &arena, NULL)->species[0].actions;
        assert_near(rp_curve_apply(action->considerations, rows[i].x), rows[i].y, 1e-5);
        rp_arena_free(&arena);
    }
}

TEST(a_score_makes_amends_for_its_number_of_considerations)
{
    rp_consideration linear = rp_consideration_make("a", RP_CURVE_LINEAR);
    rp_ai_action action = {.weight = 2,
                           .momentum = 0.15f,
                           .consideration_count = 2,
                           .considerations = {linear, linear}};
    const float halves[] = {0.5f, 0.5f};
    assert_near(rp_action_score(&action, halves, false), 0.6875, 1e-6);
    assert_near(rp_action_score(&action, halves, true), 0.790625, 1e-6);
    action.consideration_count = 0;
    assert_near(rp_action_score(&action, halves, false), 2, 0);
}

static const char TWO_ACTIONS[] =
    "{id: x, actions: [{name: first, behavior: idle, cooldown: 2, considerations: [{input: a}]},"
    " {name: second, behavior: idle, considerations: [{input: b}]}]}";

TEST(ties_momentum_and_cooldowns_settle_the_choice)
{
    static const struct {
        float a, b, seconds;
        const char *chosen;
    } steps[] = {
        {0, 0, 1, "nothing"},           {0.5f, 0.5f, 0.25f, "first"}, {0.5f, 0.57f, 1, "first"},
        {0.5f, 0.58f, 0.25f, "second"}, {1, 0.1f, 1.75f, "second"},   {1, 0.1f, 0.25f, "first"},
    };
    field *f = field_open(TWO_ACTIONS, 1);
    field_spawn(f, "x", 0, 0);
    for (int i = 0; i < RP_COUNT(steps); i++) {
        f->inputs[0] = steps[i].a;
        f->inputs[1] = steps[i].b;
        field_run(f, steps[i].seconds);
        assert_string_equal(doing(f, 0), steps[i].chosen);
    }
    assert_int_equal(f->told[0][RP_AI_STARTS_DOING], 3);
    field_close(f);
}

TEST(neither_of_two_agents_decides_first_more_often)
{
    int firsts[2] = {0};
    for (uint32_t seed = 0; seed < 400; seed++) {
        field *f = field_open(TWO_ACTIONS, seed);
        field_spawn(f, "x", 0, 0);
        field_spawn(f, "x", 5, 0);
        f->inputs[0] = 1;
        while (f->minds[0].action != 0 && f->minds[1].action != 0)
            field_run(f, RP_TICK);
        firsts[0] += f->minds[1].action != 0;
        firsts[1] += f->minds[0].action != 0;
        field_close(f);
    }
    assert_between(firsts[0], 155, 220);
    assert_between(firsts[1], 155, 220);
}

/* Whether an input reaches a value, for an agent with a `y` 6 m ahead and its own kind 6 m behind.
 */
static bool reaches(const char *keys, const char *input, float value)
{
    char text[400];
    snprintf(text, sizeof text,
             "[{id: y}, {id: x, %s, actions: [{name: idle, considerations: "
             "[{input: %s, curve: step, threshold: %f}]}]}]",
             keys, input, value);
    field *f = field_open(text, 1);
    field_spawn(f, "x", 0, 0);
    field_put(f, "y", 0, -6);
    field_put(f, "x", 0, 6);
    field_run(f, 1);
    bool is_chosen = f->minds[0].action == 0;
    field_close(f);
    return is_chosen;
}

TEST(each_input_has_its_value)
{
    const float danger = 1 - 6.0f / 18, interest = 1 - 6.0f / 20;
    const struct {
        const char *keys, *input;
        float value;
    } rows[] = {
        {"fears: [y]", "fear", 1.4f * danger * (1 - 0.8f * 0.3f)},
        {"fears: '*', fearDistance: 1", "threat", 1 - 6.0f / 14},
        {"fears: '*', friends: y", "threat", 0},
        {"fears: y, hunts: '*'", "prey", 0},
        {"fears: y, hunts: y", "prey", interest},
        {"hostileTo: y", "hostile", danger * 0.5f},
        {"fears: y, temperament: {aggression: 0.7}", "hostile", danger * 1.1f},
        {"label: x", "curious", 1.6f * 0.4f},
        {"temperament: {curiosity: 0.25}", "curious", 0},
        {"senses: {awarenessGain: 0.06, awarenessDecay: 0}", "alert", 0.45f},
        {"label: x", "alert", 0},
        {"label: x", "food", 1},
        {"eats: hay", "food", 0},
        {"label: x", "water", 0},
        {"flocks: true", "alone", 0.6f * 0.5f},
        {"label: x", "alone", 0},
        {"label: x", "sociability", 0.6f},
        {"needs: [{name: fear, start: 0.8, perSecond: 0}]", "fear", 0.8f},
        {"needs: [{name: a, start: 0.8}]", "a", 0},
    };
    for (int i = 0; i < RP_COUNT(rows); i++) {
        /* One that still grows depends on the tick in which the agent last decided. */
        bool grows = strcmp(rows[i].input, "alert") == 0 && rows[i].value > 0;
        float tolerance = grows ? 0.11f : 0.001f;
        if (!reaches(rows[i].keys, rows[i].input, rows[i].value - tolerance) ||
            reaches(rows[i].keys, rows[i].input, rows[i].value + tolerance))
            fail_msg("with %s, %s is not %g", rows[i].keys, rows[i].input, rows[i].value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_curve_gives_its_formula),
        cmocka_unit_test(a_score_makes_amends_for_its_number_of_considerations),
        cmocka_unit_test(ties_momentum_and_cooldowns_settle_the_choice),
        cmocka_unit_test(neither_of_two_agents_decides_first_more_often),
        cmocka_unit_test(each_input_has_its_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
