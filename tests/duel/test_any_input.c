/* Whatever is pressed and whatever the moves file says, every state is one that a peer accepts. */
#include "bout.h"

#include "support/stretch.h"
#include <stdlib.h>

static void mash(duel_input *input, rp_random *random)
{
    if (!rp_random_chance(random, 0.15f))
        return;
    input->move = rp_stick_from_ground(rp_heading(rp_random_range(random, -RP_PI, RP_PI)));
    bool *buttons[] = {&input->punch, &input->heavy, &input->kick,
                       &input->block, &input->dodge, &input->skip};
    for (int i = 0; i < RP_COUNT(buttons); i++)
        *buttons[i] = rp_random_chance(random, 0.25f);
    input->next_dummy = rp_random_chance(random, 0.02f);
    input->record = rp_random_chance(random, 0.02f);
    input->reset = rp_random_chance(random, 0.005f);
}

static void play(bout_plan plan, int ticks)
{
    rp_random random = rp_random_seeded(plan.seed, 2);
    bout b = bout_open(plan);
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(b.match), 1);
    for (int tick = 0; tick < ticks; tick++) {
        mash(&b.inputs[DUEL_BLUE], &random);
        mash(&b.inputs[DUEL_RED], &random);
        bout_run(&b, 1);
        rp_error error;
        if (tick % 5 == 0 &&
            !rp_match_load(b.match, snapshot, rp_match_save(b.match, snapshot), &error))
            fail_msg("seed %u, tick %d: %s", plan.seed, tick, error.message);
    }
    free(snapshot);
    bout_close(&b);
}

static bout_plan plan_of(int seed)
{
    return (bout_plan){seed, PERSON, seed % 5 - 1, seed % 2, .blue_has_assist = seed % 3 == 0};
}

TEST(with_the_shipped_moves)
{
    for (int seed = 0; seed < 10; seed++)
        play(plan_of(seed), 3000);
}

TEST(with_extreme_rule_files)
{
    static duel_rules rules;
    for (int seed = 0; seed < 60; seed++) {
        rp_random random = rp_random_seeded(seed, 3);
        rules = *shipped_rules();
        stretch(&duel_rules_schema, &rules, &random);
        bout_plan plan = plan_of(seed);
        plan.rules = &rules;
        play(plan, 700);
    }
}

TEST(with_no_rule_files_at_all)
{
    static duel_rules rules;
    rp_schema_reset(&duel_rules_schema, &rules);
    play((bout_plan){1, PERSON, RP_HARD, .rules = &rules}, 600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_the_shipped_moves),
        cmocka_unit_test(with_extreme_rule_files),
        cmocka_unit_test(with_no_rule_files_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
