/* A moment of what mash_sweep does for hours, and proof that it would see a fault. */
#include "games/duel/sim/duel.h"
#include "games/pet/sim/pet.h"
#include "mash/ordeal.h"
#include "support/scratch.h"

static const char *fault_of(scratch *home, const rp_game *game, ordeal_desc desc)
{
    rp_error error = {0};
    ordeal_ground ground = ordeal_ground_open(game);
    ordeal_play(&ground, desc, &(ordeal_tally){0}, &error);
    ordeal_ground_close(&ground);
    return rp_format(&home->arena, "%s", error.message);
}

SCRATCH_TEST(random_inputs_and_commands_do_no_harm)
{
    assert_string_equal(fault_of(home, &duel_game, (ordeal_desc){2, 600, false}), "");
    assert_string_equal(fault_of(home, &pet_game, (ordeal_desc){0, 600, true}), "");
}

static void step_into_nan(rp_match *match, void *state, const void *inputs)
{
    duel_game.step(match, state, inputs);
    ((duel_state *)state)->boxers[0].damage_dealt = NAN;
}

SCRATCH_TEST(a_nan_is_found)
{
    rp_game broken = duel_game;
    broken.step = step_into_nan;
    assert_contains(fault_of(home, &broken, (ordeal_desc){0, 60, true}), "damage_dealt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(random_inputs_and_commands_do_no_harm),
        scratch_test(a_nan_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
