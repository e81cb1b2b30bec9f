/* Whatever is pressed, in whatever car, every machine gets the same race. */
#include "series.h"

#include "rumpus/match.h"
#include "support/stretch.h"
#include <stdlib.h>

static const char *const TRACKS[] = {"speedway", "harbour_drift", "quarter_mile", "scrapyard_bowl",
                                     "forest_stage"};

static void mash(racing_input *input, rp_random *random)
{
    if (!rp_random_chance(random, 0.04f))
        return;
    float steer = rp_random_range(random, -1, 1);
    bool accelerates = rp_random_chance(random, 0.8f), brakes = rp_random_chance(random, 0.15f);
    *input = racing_input_of(steer, accelerates, brakes);
    bool *buttons[] = {&input->is_direct, &input->handbrake, &input->shift_up, &input->shift_down,
                       &input->reset};
    for (int i = 0; i < RP_COUNT(buttons); i++)
        *buttons[i] = rp_random_chance(random, 0.1f);
}

TEST(every_state_is_one_that_a_peer_accepts_even_in_absurd_cars)
{
    static racing_rules rules;
    for (int seed = 0; seed < 20; seed++) {
        rp_random random = rp_random_seeded(seed, 0);
        rules = *shipped_cars();
        if (seed >= 5)
            stretch(racing_game.rules, &rules, &random);
        race *r = race_open((race_plan){TRACKS[seed % 5], .players = 1, .cpus = 2,
                                        .level = seed % 4, .seed = seed, .damage = seed % 3,
                                        .mode = seed / 5, .assist = seed % 2, .rules = &rules});
        uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(r->match), 1);
        for (int tick = 0; tick < 800; tick++) {
            mash(&r->inputs[0], &random);
            race_tick(r);
            rp_error error;
            if (tick % 20 == 0 &&
                !rp_match_load(r->match, snapshot, rp_match_save(r->match, snapshot), &error))
                fail_msg("seed %d, tick %d: %s", seed, tick, error.message);
        }
        free(snapshot);
        race_close(r);
    }
}

TEST(every_event_can_be_rolled_back)
{
    for (int i = 0; i < RP_COUNT(TRACKS); i++) {
        race *r = race_started((race_plan){TRACKS[i], .players = 1, .cpus = 3, .level = RP_HARD,
                                           .damage = RACING_DAMAGE_BRUTAL});
        r->inputs[0] = racing_input_of(0.2f, 1, 0);
        race_run(r, 2);
        rp_sync_test *test = rp_sync_test_create(r->match);
        rp_error error;
        for (int tick = 0; tick < 2 * RP_TICK_RATE; tick++)
            if (!rp_sync_test_step(test, r->inputs, &error))
                fail_msg("%s: %s", TRACKS[i], error.message);
        rp_sync_test_destroy(test);
        race_close(r);
    }
}

TEST(a_derby_on_a_bad_line_has_contact_and_ends_the_same_everywhere)
{
    race_plan plan = {"scrapyard_bowl", .players = 2, .cpus = 3, .level = RP_HARD, .seed = 1};
    assert_between(play_online(plan, 2, 7), 2, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_is_one_that_a_peer_accepts_even_in_absurd_cars),
        cmocka_unit_test(every_event_can_be_rolled_back),
        cmocka_unit_test(a_derby_on_a_bad_line_has_contact_and_ends_the_same_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
