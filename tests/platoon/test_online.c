/* Both modes between machines, over bad lines. */
#include "net/party.h"
#include "skirmish.h"

static const rp_line_faults LINE = {.lag = 0.15f, .loss = 0.05f};

/* With no players at the host, it is a dedicated server. */
static void play_online(platoon_mode mode, int at_host)
{
    party *all = party_open(&platoon_game, 1, (machine_plan){.players = at_host}, NULL);
    for (int players = at_host; players < 2; players++)
        party_add(all, (machine_plan){.players = 1, .faults = LINE});
    rp_setup setup = setup_of((skirmish_plan){3, .mode = mode});
    setup.seat_count = 0;
    party_propose(all, setup, 0, (rp_terms){.input_delay = 2});
    party_run_until(all, 12, all->machines[0].view->player_count == 2);
    party_start(all);
    party_finish(all, 240);

    const platoon_state *state = rp_match_state(all->machines[0].view->round->settled);
    assert_in_range(state->ending, PLATOON_WIPED_OUT, PLATOON_FLAG_HELD);
    assert_true(state->kills[0] > 0 && state->kills[1] > 0);
    for (const machine *guest = all->machines + 1; guest < all->machines + all->count; guest++) {
        assert_int_equal(guest->view->round->figures.resyncs, 0);
        assert_true(guest->view->round->figures.rollbacks > 0);
        assert_true(guest->events[PLATOON_EVENT_SHOT] > 50);
    }
    party_close(all);
}

TEST(two_share_an_assault)
{
    play_online(PLATOON_ASSAULT, 1);
}

TEST(two_fight_each_other_on_a_server)
{
    play_online(PLATOON_VERSUS, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_share_an_assault),
        cmocka_unit_test(two_fight_each_other_on_a_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
