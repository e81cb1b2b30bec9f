/* Whatever is pressed, ordered or in the files, every state is one that a peer accepts. */
#include "pet/visit.h"

#include "games/pet/sim/owners.h"
#include "net/party.h"
#include "support/stretch.h"
#include <stdlib.h>

static void mash(visit *v, int seat, rp_random *random)
{
    pet_input *input = &v->inputs[seat];
    if (rp_random_chance(random, 0.03f)) {
        input->walk.move = rp_stick_from_ground(rp_heading(rp_random_range(random, -RP_PI, RP_PI)));
        input->look = pet_look_of(rp_random_range(random, -RP_PI, RP_PI), PET_CAMERA_PITCH);
        bool *buttons[] = {&input->walk.jump, &input->walk.sprint, &input->tend, &input->toy};
        for (int i = 0; i < RP_COUNT(buttons); i++)
            *buttons[i] = rp_random_chance(random, 0.3f);
    }
    if (!rp_random_chance(random, 0.008f))
        return;
    pet_command command = order_of(rp_random_below(random, RP_ORDER_KIND_COUNT));
    command.kind =
        rp_random_chance(random, 0.5f) ? PET_GIVE_ORDER : rp_random_below(random, PET_ADOPT + 1);
    command.number = rp_random_below(random, 10) - 1;
    command.order.target = rp_random_below(random, PET_THING_COUNT + 2) - 1;
    command.order.has_point = rp_random_chance(random, 0.7f);
    command.order.point.x = rp_random_range(random, -60, 60);
    assert_true(rp_match_command(v->match, seat, &command));
}

static void play(visit_plan plan, int ticks)
{
    rp_random random = rp_random_seeded(plan.seed, 2);
    visit v = visit_open(plan);
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(v.match), 1);
    for (int tick = 0; tick < ticks; tick++) {
        for (int seat = 0; seat < plan.players; seat++)
            mash(&v, seat, &random);
        visit_tick(&v);
        rp_error error;
        if (tick % 7 == 0 &&
            !rp_match_load(v.match, snapshot, rp_match_save(v.match, snapshot), &error))
            fail_msg("seed %u, tick %d: %s", plan.seed, tick, error.message);
    }
    free(snapshot);
    visit_close(&v);
}

TEST(in_the_shipped_garden)
{
    for (int seed = 0; seed < 6; seed++)
        play((visit_plan){seed, seed % 2, .players = 1 + seed % 3, .cpus = seed % 2}, 3000);
}

TEST(with_extreme_files_and_saves)
{
    static pet_garden garden;
    static pet_rules rules;
    for (int seed = 0; seed < 12; seed++) {
        rp_random random = rp_random_seeded(seed, 3);
        pet_save save = new_dog();
        garden = *shipped_garden();
        rules = *shipped_animals();
        stretch(pet_game.save.schema, &save, &random);
        stretch(pet_game.rules, &rules, &random);
        if (seed % 2)
            stretch(pet_game.level.schema, &garden, &random);
        play((visit_plan){seed, .players = 1, .cpus = 1, .is_mortal = true, .save = &save,
                          .garden = &garden, .rules = &rules},
             600);
    }
}

TEST(with_no_files_at_all)
{
    static pet_garden garden;
    static pet_rules rules;
    rp_schema_reset(pet_game.level.schema, &garden);
    play((visit_plan){.players = 1, .cpus = 1, .garden = &garden, .rules = &rules}, 1200);
}

TEST(two_players_on_a_poor_line_share_the_hosts_dog)
{
    pet_save save = new_dog();
    strcpy(save.breed, "pug");
    party *all = party_open(&pet_game, 1, (machine_plan){.players = 1}, NULL);
    party_add(all, (machine_plan){.players = 1, .faults = {.lag = 0.1f, .loss = 0.05f}});
    party_propose(
        all, (rp_setup){1, .level = shipped_garden(), .rules = shipped_animals(), .save = &save}, 0,
        (rp_terms){2, 45});
    party_run_until(all, 12, all->machines[0].view->player_count == 2);
    party_start(all);
    party_finish(all, 60);
    const rp_round *guests = all->machines[1].view->round;
    const pet_state *state = rp_match_state(guests->settled);
    assert_int_equal(guests->figures.resyncs, 0);
    assert_int_equal(state->dog.breed, PET_PUG);
    for (int seat = 0; seat < 2; seat++) {
        assert_true(state->owners[seat].stats[PET_STAT_FETCHES] > 0);
        assert_true(state->owners[seat].stats[PET_STAT_ORDERS_DONE] > 0);
    }
    party_close(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_shipped_garden),
        cmocka_unit_test(with_extreme_files_and_saves),
        cmocka_unit_test(with_no_files_at_all),
        cmocka_unit_test(two_players_on_a_poor_line_share_the_hosts_dog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
