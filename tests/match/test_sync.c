/* The sync test must pass sound rules, and catch each way of breaking them. */
#include "support/test.h"
#include "toy.h"

static int outside_the_state;

static bool passes(void (*step)(rp_match *, void *, const void *), rp_error *error, uint64_t *hash)
{
    rp_game game = toy_game;
    game.step = step;
    rp_match *match = toy_match(&game, 1);
    rp_sync_test *test = rp_sync_test_create(match);
    bool passed = true;
    while (passed && match->tick < 200)
        passed = rp_sync_test_step(test, NULL, error);
    *hash = rp_match_hash(match);
    rp_sync_test_destroy(test);
    rp_match_destroy(match);
    return passed;
}

/* The player never pushes, so only straying can set this off. */
static void step_with_a_global(rp_match *match, void *any_state, const void *any_inputs)
{
    toy_state *state = any_state;
    const toy_input *inputs = any_inputs;
    toy_game.step(match, state, inputs);
    outside_the_state |= inputs[0].push;
    state->runners[1].pushes += outside_the_state;
}

static void step_with_an_undescribed_field(rp_match *match, void *any_state, const void *inputs)
{
    toy_state *state = any_state;
    toy_game.step(match, state, inputs);
    state->runners[2].pushes = ++state->runners[2].forgotten;
}

TEST(sound_rules_pass_and_end_as_they_would_have)
{
    rp_error error;
    uint64_t hash;
    assert_true(passes(toy_game.step, &error, &hash));
    rp_match *plain = toy_match(&toy_game, 1);
    while (plain->tick < 200)
        rp_match_step(plain, NULL);
    assert_int_equal(rp_match_hash(plain), hash);
    rp_match_destroy(plain);
}

TEST(a_global_is_caught_with_its_tick_and_field)
{
    rp_error error;
    uint64_t hash;
    assert_false(passes(step_with_a_global, &error, &hash));
    assert_contains(error.message, "tick 5");
    assert_contains(error.message, "toy_state.runners[1].pushes: 0 and 1");
}

TEST(a_field_that_the_schema_lacks_is_caught)
{
    rp_error error;
    uint64_t hash;
    assert_false(passes(step_with_an_undescribed_field, &error, &hash));
    assert_contains(error.message, "toy_state.runners[2].pushes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_rules_pass_and_end_as_they_would_have),
        cmocka_unit_test(a_global_is_caught_with_its_tick_and_field),
        cmocka_unit_test(a_field_that_the_schema_lacks_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
