/* Peers that hold the keys, and send what they should not. */
#include "climbing.h"

#include "match/core.h"
#include "net/room/core.h"
#include "net/round/beats.h"
#include <stdlib.h>

static const rp_terms USUAL = {.input_delay = RP_DEFAULT_INPUT_DELAY};

/* In a party that is let in one by one, the guest at an index has the link of that number. */
static void send_bytes(party *all, int from, int link, rp_channel channel, rp_bytes bytes)
{
    rp_transport *transport = all->machines[from].top;
    transport->send(transport, link, channel, bytes);
}

static void send_message(party *all, int from, int link, rp_message message)
{
    rp_buffer bytes = {0};
    rp_message_write(&message, &bytes);
    send_bytes(all, from, link, RP_RELIABLE, rp_buffer_bytes(&bytes));
    free(bytes.bytes);
}

static void assert_finishes_untroubled(party *all, int index)
{
    party_finish(all, 60);
    const rp_round *round = all->machines[index].view->round;
    assert_int_equal(all->machines[index].view->phase, RP_ROOM_OPEN);
    assert_true(round->result.standings.seats[index].finished);
    assert_int_equal(round->figures.stalled_ticks, 0);
    assert_int_equal(round->figures.resyncs, 0);
}

TEST(a_guests_bad_messages_are_dropped_and_twenty_get_it_kicked)
{
    party *all = party_of(2);
    race_up(all, 10, USUAL);
    const rp_message bad[] = {
        {.kind = RP_MESSAGE_HELLO},
        {.kind = RP_MESSAGE_STOP},
        rp_message_of_words(RP_MESSAGE_NEWS, 0, "I am the host"),
        rp_message_of_round(RP_MESSAGE_READY, 7, 0, 0),
        rp_message_of_round(RP_MESSAGE_LOADED, -1, 0, 0),
        {RP_MESSAGE_PLAYERS, .players = {1, {{"Ann", .look.skin = 200}}}},
    };
    static const uint8_t HUGE[RP_MAX_GUEST_MESSAGE] = {RP_MESSAGE_LEAVE};
    for (int i = 0; i < RP_COUNT(bad); i++)
        send_message(all, 1, 1, bad[i]);
    send_bytes(all, 1, 1, RP_RELIABLE, rp_bytes_of(HUGE, sizeof HUGE));
    send_bytes(all, 1, 1, RP_RELIABLE, rp_bytes_of("\xff", 1));
    send_bytes(all, 1, 1, RP_RELIABLE, rp_bytes_of("\x01\x05\0\0\0", 5)); /* five players */
    party_run(all, 2);
    assert_int_equal(all->machines[0].room->malformed_count, RP_COUNT(bad) + 3);
    assert_int_equal(all->machines[1].view->phase, RP_ROOM_OPEN);
    assert_null(strstr(all->machines[2].news, "I am the host"));

    for (int i = 0; i < RP_MOST_STRIKES; i++)
        send_message(all, 1, 1, bad[0]);
    party_run(all, 2);
    assert_int_equal(all->machines[1].view->parting, RP_PARTING_KICKED);
    assert_finishes_untroubled(all, 2);
    party_close(all);
}

TEST(a_guest_that_floods_is_dropped_and_does_not_slow_the_others)
{
    party *all = party_of(0);
    party_join(all, (machine_plan){"Ann", .players = 1});
    party_join(all, (machine_plan){"Bea", .players = 1, .faults = POOR_LINE});
    race_up(all, 10, USUAL);
    for (int frame = 0; frame < RP_TICK_RATE; frame++) {
        for (int i = 0; i < 200; i++) /* a beat that says nothing, and is sound */
            send_bytes(all, 1, 1, RP_UNRELIABLE, rp_bytes_of("", 1));
        party_run(all, RP_TICK);
    }
    assert_contains(all->machines[2].news, "Ann was dropped for flooding");
    assert_finishes_untroubled(all, 2);
    party_close(all);
}

TEST(a_guest_cannot_change_the_past_or_play_another_seat)
{
    party *all = party_open(&climb_game, 1, (machine_plan){.players = 1, HANDS_IDLE}, NULL);
    machine *guest = party_join(all, (machine_plan){.players = 1, HANDS_IDLE});
    race_up(all, 10, (rp_terms){2, .time_limit = 3});
    party_run(all, 1);

    /* It says that it has been running since half a second ago, in the host's seat too. */
    rp_arena arena = {0};
    rp_timeline forged = *(const rp_timeline *)guest->view->round;
    rp_stream running = rp_stream_make(climb_game.input, &arena);
    forged.streams[2].head -= 30;
    while (running.head < forged.streams[2].head + 25)
        rp_stream_add_value(&running, &(climb_input){.walk.move.x = INT8_MAX});
    forged.pressed[0] = forged.pressed[1] = running;
    forged.player_streams[1] = 2;
    for (forged.round.player_count = 1; forged.round.player_count <= 2;
         forged.round.player_count++) {
        uint8_t bytes[256];
        rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
        rp_put_bits(&out, 2, 2); /* no stamp, and in a round */
        rp_guest_beat_write(&forged, &(rp_guest_beat){0}, &out);
        send_bytes(all, 1, 1, RP_UNRELIABLE, rp_bits_written(&out));
    }
    party_finish(all, 5);
    const rp_match *match = all->machines[0].view->round->settled;
    const climb_world *world = match->world;
    assert_int_equal(all->machines[0].room->malformed_count, 1);
    assert_true(racer_in(match, 0)->walker.position.x == world->start.x);
    assert_true(racer_in(match, 1)->walker.position.x == world->start.x);
    party_close(all);
    rp_arena_free(&arena);
}

TEST(names_and_news_are_only_ever_text)
{
    party *all = party_of(1);
    send_message(all, 1, 1,
                 (rp_message){RP_MESSAGE_PLAYERS, .players = {1, {{.name = "%n\x1b[2J\xff"}}}});
    send_message(all, 0, 1, rp_message_of_words(RP_MESSAGE_NEWS, 0, "a\nb\x07"));
    party_run(all, 2);
    assert_string_equal(all->machines[1].view->lineup.setup.seats[1].name, "%n [2J?");
    assert_string_equal(all->machines[1].news, "a b \n");
    machine_quit(&all->machines[1]);
    party_run(all, 1);
    assert_contains(all->machines[0].news, "%n [2J? left");
    party_close(all);
}

static void send_lineup(party *all, rp_message message, rp_lineup lineup)
{
    rp_buffer packed = {0};
    rp_lineup_write(&lineup, &packed);
    message.tail = rp_buffer_bytes(&packed);
    send_message(all, 0, 1, message);
    free(packed.bytes);
}

TEST(a_hosts_impossible_line_ups_are_dropped)
{
    party *all = party_of(1);
    party_run(all, 1);
    const rp_room_view *guest = all->machines[1].view;
    const climb_mountain *usual = all->machines[0].view->lineup.setup.level;
    climb_mountain endless = *usual;
    endless.height = 1e9f;
    rp_lineup bad[5];
    for (int i = 0; i < RP_COUNT(bad); i++)
        bad[i] = all->machines[0].view->lineup;
    bad[0].setup.level = &endless;
    bad[1].setup.mode = 4;
    bad[2].setup.seat_count = CLIMB_MAX_RACERS + 1;
    bad[3].setup.seat_count = 0;
    bad[4].terms.input_delay = 1000;

    int version = guest->lineup_version;
    for (int i = 0; i < RP_COUNT(bad); i++) {
        send_lineup(all, (rp_message){.kind = RP_MESSAGE_LINEUP}, bad[i]);
        send_lineup(all, rp_message_of_round(RP_MESSAGE_ROUND, 1, 0, 0), bad[i]);
    }
    party_run(all, 2);
    assert_int_equal(guest->lineup_version, version);
    assert_null(guest->round);
    assert_int_equal(guest->phase, RP_ROOM_OPEN);

    for (int i = 0; i < RP_MOST_STRIKES; i++)
        send_lineup(all, (rp_message){.kind = RP_MESSAGE_LINEUP}, bad[0]);
    party_run(all, 2);
    assert_string_equal(guest->reason, "The host could not be understood.");
    party_close(all);
}

static void send_snapshot(party *all, rp_message_kind kind, int bytes_lost)
{
    const rp_timeline *timeline = (const rp_timeline *)all->machines[0].view->round;
    rp_buffer snapshot = {0};
    rp_timeline_save(timeline, &snapshot);
    rp_message message = rp_message_of_round(kind, 1, timeline->settled->tick, 0);
    message.tail = rp_bytes_of(snapshot.bytes, snapshot.size - bytes_lost);
    send_message(all, 0, 1, message);
    free(snapshot.bytes);
}

TEST(a_hosts_impossible_snapshots_are_dropped)
{
    party *all = party_of(1);
    race_up(all, 10, USUAL);
    climb_state *race = all->machines[0].view->round->settled->core->now.state, sound = *race;
    for (int i = 0; i < 2; i++) {
        rp_message_kind kind = i ? RP_MESSAGE_END : RP_MESSAGE_SNAPSHOT;
        send_snapshot(all, kind, 1);
        race->racers[1].climber.hands[0].hold = INT16_MAX;
        send_snapshot(all, kind, 0);
        *race = sound;
        race->racers[0].walker.position.y = NAN;
        send_snapshot(all, kind, 0);
        *race = sound;
        rp_ledger *ledger = &all->machines[0].view->round->settled->core->now.ledger;
        ledger->tick += RP_MAX_MATCH_TICKS;
        send_snapshot(all, kind, 0);
        ledger->tick -= RP_MAX_MATCH_TICKS;
    }
    assert_finishes_untroubled(all, 1);
    party_close(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guests_bad_messages_are_dropped_and_twenty_get_it_kicked),
        cmocka_unit_test(a_guest_that_floods_is_dropped_and_does_not_slow_the_others),
        cmocka_unit_test(a_guest_cannot_change_the_past_or_play_another_seat),
        cmocka_unit_test(names_and_news_are_only_ever_text),
        cmocka_unit_test(a_hosts_impossible_line_ups_are_dropped),
        cmocka_unit_test(a_hosts_impossible_snapshots_are_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
