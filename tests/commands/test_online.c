/* Commands between machines: each is obeyed once, in order, and at the same tick everywhere. */
#include "tally.h"

#include "base/fields.h"
#include "match/core.h"
#include "net/party.h"
#include "net/room/core.h"
#include "replay/verify.h"
#include "support/scratch.h"

static const rp_line_faults BAD_LINE = {0.15f, 0.05f, 0.2f, 0.05f};

static struct {
    int every, until; /* ticks */
    int sent[RP_MAX_SEATS];
} hands_at;

static void send_count(machine *one, int player, void *input)
{
    (void)input;
    rp_round *round = one->view->round;
    int seat = round->players[player], tick = round->shown->tick;
    tally_command command = tally_count(hands_at.sent[seat], tick % 3 ? 6 : RP_MAX_THINGS);
    if (tick % hands_at.every == 0 && tick < hands_at.until)
        hands_at.sent[seat] += rp_round_command(round, seat, &command);
}

/* No CPU decides, so a seat that is away adds nothing to its count. */
static const rp_game *quiet_game(void)
{
    static rp_game game;
    game = tally_game;
    game.decide = NULL;
    return &game;
}

static void begin(party *all, rp_setup setup, float seconds, int every)
{
    memset(&hands_at, 0, sizeof hands_at);
    hands_at.every = every;
    hands_at.until = (int)(seconds - 2) * RP_TICK_RATE;
    for (int i = 0; i < all->count; i++)
        all->machines[i].control = send_count;
    party_propose(all, setup, 1, (rp_terms){RP_DEFAULT_INPUT_DELAY, seconds});
    party_start(all);
}

static const rp_round *round_of(const party *all, int index)
{
    return all->machines[index].view->round;
}

static void assert_all_obeyed(const party *all, int people, int least)
{
    const tally_state *state = tally_of(round_of(all, 0)->settled);
    for (int seat = 0; seat < people; seat++) {
        assert_in_range(hands_at.sent[seat], least, INT32_MAX);
        assert_int_equal(state->seats[seat].count, hands_at.sent[seat]);
        assert_int_equal(state->seats[seat].misplaced, 0);
    }
    for (int i = 0; i < all->count; i++)
        assert_int_equal(all->machines[i].room->malformed_count, 0);
}

SCRATCH_TEST(on_a_bad_line_each_is_obeyed_once_and_recorded)
{
    party *all = party_open(&tally_game, 1, (machine_plan){.players = 1, HANDS_IDLE}, NULL);
    party_join(all, (machine_plan){.players = 2, HANDS_IDLE, BAD_LINE, .records = true});
    party_join(all, (machine_plan){.players = 1, HANDS_IDLE, BAD_LINE});
    begin(all, (rp_setup){.save = &(tally_save){.colour = 4}}, 6, 10);
    party_finish(all, 15);
    assert_all_obeyed(all, 4, 24);
    const rp_round *round = round_of(all, 1);
    assert_int_equal(round->figures.resyncs + round_of(all, 2)->figures.resyncs, 0);
    assert_int_equal(tally_of(round->settled)->seats[0].first_tick, RP_TICK_RATE + 1);
    assert_int_equal(tally_of(round->settled)->colour, 4);

    const char *path = scratch_path(home, "guest.replay");
    rp_error error;
    rp_result result;
    assert_true(rp_recorder_export(round->recorder, &round->result, path, &error));
    rp_replay *replay = rp_replay_open(path, all->games, &error);
    if (!replay || !rp_replay_verify(replay, NULL, &result, &error))
        fail_msg("%s", error.message);
    rp_replay_close(replay);
    party_close(all);
}

TEST(a_command_shows_on_every_screen_without_any_input_changing)
{
    party *all = party_open(quiet_game(), 2, (machine_plan){.players = 1, HANDS_IDLE}, NULL);
    party_join(all, (machine_plan){.players = 1, HANDS_IDLE, .faults.lag = 0.1f});
    begin(all, (rp_setup){.mode = TALLY_ENDLESS}, 0, 1);
    party_run(all, 2);
    tally_command command = tally_count(0, 1);
    assert_false(rp_round_command(all->machines[1].view->round, 0, &command));
    assert_true(rp_round_command(all->machines[1].view->round, 1, &command));
    party_run(all, RP_TICK);
    assert_int_equal(tally_of(round_of(all, 1)->shown)->seats[1].count,
                     0); /* it is never guessed */
    party_run_until(all, 0.25, tally_of(round_of(all, 1)->shown)->seats[1].count == 1);
    assert_int_equal(tally_of(round_of(all, 0)->shown)->seats[1].count, 1);

    assert_false(rp_room_has_newcomers(all->machines[0].view));
    party_join(all, (machine_plan){.players = 0});
    assert_false(rp_room_has_newcomers(all->machines[0].view));
    party_join(all, (machine_plan){.players = 1});
    assert_true(rp_room_has_newcomers(all->machines[0].view));
    party_close(all);
}

TEST(none_is_lost_or_repeated_by_a_player_who_dials_again)
{
    party *all = party_open(quiet_game(), 3, (machine_plan){.players = 0}, NULL);
    machine *guest = party_join(all, (machine_plan){.players = 1, HANDS_IDLE, BAD_LINE});
    begin(all, (rp_setup){0}, 20, 5);
    party_run(all, 3);
    rp_virtual_unplug(guest->cable, true);
    party_run(all, RP_SILENCE_LIMIT + 1);
    rp_virtual_unplug(guest->cable, false);
    party_finish(all, 15);
    assert_int_equal(round_of(all, 1)->figures.resyncs, 1);
    assert_all_obeyed(all, 1, 40);
    party_close(all);
}

TEST(the_largest_level_and_state_reach_a_late_watcher_and_a_stray)
{
    rp_arena arena = {0};
    rp_site *site = rp_schema_copy(&rp_site_schema, NULL, &arena);
    for (int i = 0; i < rp_site_schema.field_count; i++) {
        const rp_field *list = &rp_site_schema.fields[i];
        for (int index = 0; list->layout == RP_LAYOUT_LIST && index < list->capacity; index++) {
            rp_schema_reset(list->schema, rp_field_write(list, site, index));
            rp_field_set_count(list, site, index + 1);
        }
    }
    party *all = party_open(quiet_game(), 4, (machine_plan){.players = 0}, NULL);
    party_join(all, (machine_plan){.players = 1, HANDS_IDLE});
    begin(all, (rp_setup){.level = site}, 4, 20);
    party_run(all, 2);
    tally_state *stray = round_of(all, 1)->settled->core->now.state;
    stray->digest++;
    party_run(all, 1.5);
    party_join(all, (machine_plan){.players = 0});
    party_finish(all, 10);
    assert_int_equal(round_of(all, 1)->figures.resyncs, 1);
    assert_int_equal(tally_of(round_of(all, 2)->settled)->thing_count, RP_MAX_THINGS);
    assert_all_obeyed(all, 1, 6);
    party_close(all);
    rp_arena_free(&arena);
}

TEST(autopilots_send_theirs_and_cpus_need_not)
{
    party *all = party_open(&tally_game, 5, (machine_plan){.players = 1}, NULL);
    party_join(all, (machine_plan){.players = 1, .faults = BAD_LINE});
    begin(all, (rp_setup){0}, 4, 1);
    party_finish(all, 10);
    for (int seat = 0; seat < 3; seat++) {
        const tally_seat *own = &tally_of(round_of(all, 1)->settled)->seats[seat];
        assert_in_range(own->count, 8, 4 * RP_TICK_RATE / TALLY_CPU_EVERY + 1);
        assert_int_equal(own->misplaced, 0);
    }
    assert_int_equal(round_of(all, 1)->figures.resyncs, 0);
    party_close(all);
}

static void flood(machine *one, int player, void *input)
{
    (void)player, (void)input;
    tally_command command = tally_count(hands_at.sent[0], RP_MAX_THINGS);
    while (rp_round_command(one->view->round, 0, &command))
        command.number = ++hands_at.sent[0];
}

TEST(a_guest_that_floods_is_slowed_and_keeps_its_order)
{
    party *all = party_open(quiet_game(), 6, (machine_plan){.players = 0}, NULL);
    machine *guest = party_join(all, (machine_plan){.players = 1, HANDS_IDLE});
    begin(all, (rp_setup){.mode = TALLY_ENDLESS}, 4, 1);
    guest->control = flood;
    party_finish(all, 10);
    const tally_seat *own = &tally_of(round_of(all, 0)->settled)->seats[0];
    assert_in_range(own->count, 60, 75); /* 8 kB, and 4 kB a second, at 334 bytes each */
    assert_int_equal(own->misplaced, 0);
    party_close(all);
}

TEST(the_host_refuses_anothers_seat_and_a_value_out_of_range)
{
    for (int is_for_host = 0; is_for_host <= 1; is_for_host++) {
        party *all = party_open(quiet_game(), 7, (machine_plan){.players = 1, HANDS_IDLE}, NULL);
        machine *guest = party_join(all, (machine_plan){.players = 1, HANDS_IDLE});
        begin(all, (rp_setup){.mode = TALLY_ENDLESS}, 0, 1);
        party_run(all, 1);
        rp_command_queue *outbox = &guest->room->timeline->post.outbox;
        tally_command command = tally_count(0, 1);
        rp_commands_add(outbox, is_for_host ? 0 : 1, &command);
        command.number = is_for_host ? 0 : -2;
        memcpy(outbox->values, &command, sizeof command);
        party_run_until(all, 2, guest->view->phase == RP_ROOM_CLOSED);
        assert_int_equal(guest->view->parting, RP_PARTING_KICKED);
        assert_int_equal(tally_of(round_of(all, 0)->settled)->digest, 0);
        party_close(all);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(on_a_bad_line_each_is_obeyed_once_and_recorded),
        cmocka_unit_test(a_command_shows_on_every_screen_without_any_input_changing),
        cmocka_unit_test(none_is_lost_or_repeated_by_a_player_who_dials_again),
        cmocka_unit_test(the_largest_level_and_state_reach_a_late_watcher_and_a_stray),
        cmocka_unit_test(autopilots_send_theirs_and_cpus_need_not),
        cmocka_unit_test(a_guest_that_floods_is_slowed_and_keeps_its_order),
        cmocka_unit_test(the_host_refuses_anothers_seat_and_a_value_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
