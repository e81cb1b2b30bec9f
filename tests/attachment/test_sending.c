/* A host's attachment on its way to guests, in virtual time. */
#include "parcels.h"

#include "base/clock.h"
#include "net/party.h"
#include "net/room/core.h"
#include <stdatomic.h>

enum { MEGABYTE = 1000000 };
static const double READY_WAIT = 8; /* seconds */
static const rp_line_faults POOR = {.lag = 0.15f, .jitter = 0.02f, .loss = 0.05f};
static const rp_line_faults AWFUL = {.lag = 0.6f, .jitter = 0.05f, .loss = 0.2f};

/* Only the host holds the parcel afterwards. */
static depot propose(party *all, rp_attachment *parcel, float seconds)
{
    depot level = depot_of(parcel);
    party_propose(all, (rp_setup){.level = &level}, 0, (rp_terms){2, seconds});
    rp_attachment_release(parcel);
    return level;
}

static party *open_party(void)
{
    return party_open(&parcel_game, 1, (machine_plan){"Hal", .players = 1}, NULL);
}

static machine *join(party *all, scratch *home, const char *name, int players, rp_line_faults line)
{
    return party_join(all, (machine_plan){name, .players = players, .faults = line,
                                          .home = scratch_path(home, name)});
}

static rp_round_phase hosts_phase(const party *all)
{
    return all->machines[0].view->round->phase;
}

SCRATCH_TEST(the_countdown_waits_for_a_parcel_that_takes_longer_than_the_ready_wait)
{
    party *all = open_party();
    machine *host = &all->machines[0], *ann = join(all, home, "Ann", 1, AWFUL);
    machine *watcher = join(all, home, "Bea", 0, POOR);
    depot level = propose(all, parcel_of(3 * MEGABYTE, 1), 2);
    party_start(all);
    party_run(all, READY_WAIT + 1);
    assert_int_equal(hosts_phase(all), RP_ROUND_WAITING);
    rp_room_errand getting = rp_room_errand_of(ann->view), sending = rp_room_errand_of(host->view);
    assert_string_equal(getting.words.text, "Getting the parcel from the host (3.1 MB)");
    assert_contains(sending.words.text, "Sending the parcel to Ann");
    assert_between(getting.share, 0.01, 0.99);
    assert_between(sending.share, getting.share / 2, getting.share);

    party_run_until(all, 170, hosts_phase(all) == RP_ROUND_PLAYING);
    assert_non_null(ann->view->round);
    party_finish(all, 5);
    assert_string_equal(ann->view->reason, "");
    assert_int_equal(ann->view->round->figures.resyncs + watcher->view->round->figures.resyncs, 0);
    assert_true(is_stored(ann->plan.home, level.parcel, RP_FOR_NOW));
    assert_string_equal(rp_room_errand_of(host->view).words.text, "");

    machine_quit(ann);
    ann = join(all, home, "Ann", 1, POOR);
    party_start(all);
    party_finish(all, 5);
    assert_between(rp_room_facts(host->room, ann->view->machine).bytes_up, 1, MEGABYTE / 20.0);
    party_close(all);
}

SCRATCH_TEST(ten_megabytes_cross_a_clear_line_in_seconds_and_are_no_flood)
{
    party *all = open_party();
    machine *ann =
        party_join(all, (machine_plan){"Ann", .players = 1, .frame = 1e-3, .home = home->path});
    depot level = propose(all, parcel_of(10 * MEGABYTE, 2), 1);
    party_run_until(all, 1, ann->view->is_fetching);
    party_run_until(all, 8, !ann->view->is_fetching);
    assert_int_equal(ann->view->phase, RP_ROOM_OPEN);
    assert_true(is_stored(home->path, level.parcel, RP_FOR_NOW));
    assert_int_equal(all->machines[0].room->malformed_count + ann->room->malformed_count, 0);
    party_close(all);
}

SCRATCH_TEST(a_late_joiner_gets_it_slowly_while_the_round_goes_on)
{
    party *all = open_party();
    propose(all, parcel_of(MEGABYTE, 3), 30);
    machine *ann = join(all, home, "Ann", 1, POOR);
    party_start(all);
    party_run_until(all, 30, party_is(all, RP_ROUND_PLAYING));
    machine *late = join(all, home, "Bea", 1, (rp_line_faults){0});
    party_run(all, 1);
    assert_between(late->view->fetched, MEGABYTE / 50.0, MEGABYTE / 8.0);
    party_finish(all, 35);
    assert_int_equal(late->view->round->player_count, 0);
    assert_int_equal(ann->view->round->figures.stalled_ticks + ann->view->round->figures.resyncs,
                     0);
    party_close(all);
}

SCRATCH_TEST(it_follows_a_host_who_changes_level_and_resumes_after_a_cut)
{
    party *all = open_party();
    machine *ann = join(all, home, "Ann", 1, POOR);
    depot first = propose(all, parcel_of(2 * MEGABYTE, 4), 1);
    party_run_until(all, 5, ann->view->fetched > 0);
    depot second = propose(all, parcel_of(MEGABYTE, 5), 1);
    party_run_until(all, 30,
                    ann->view->fetch_size < 2 * MEGABYTE && ann->view->fetched > MEGABYTE / 2);
    rp_virtual_unplug(ann->cable, true);
    party_run(all, RP_SILENCE_LIMIT + 1);
    rp_virtual_unplug(ann->cable, false);
    party_run_until(all, 30, !ann->view->is_fetching);
    assert_between(rp_room_facts(all->machines[0].room, ann->view->machine).bytes_up, MEGABYTE,
                   1.25 * MEGABYTE);
    assert_false(is_stored(ann->plan.home, first.parcel, RP_FOR_NOW));
    assert_true(is_stored(ann->plan.home, second.parcel, RP_FOR_NOW));
    party_close(all);
}

static void (*true_send)(rp_transport *transport, int link, rp_channel channel, rp_bytes message);

static void send_all_but_progress(rp_transport *transport, int link, rp_channel channel,
                                  rp_bytes message)
{
    if (channel != RP_RELIABLE || message.at[0] != RP_MESSAGE_FETCH)
        true_send(transport, link, channel, message);
}

SCRATCH_TEST(a_guest_that_stalls_is_dropped_and_the_rest_play)
{
    party *all = open_party();
    machine *ann = join(all, home, "Ann", 1, POOR);
    propose(all, parcel_of(MEGABYTE, 6), 1);
    party_start(all);
    party_run_until(all, 5, ann->view->fetched > 0);
    true_send = ann->top->send;
    ann->top->send = send_all_but_progress;
    party_run_until(all, 22, ann->view->phase == RP_ROOM_CLOSED);
    assert_contains(ann->view->reason, "The parcel stopped reaching you");
    assert_contains(all->machines[0].news, "Ann was dropped, as the parcel stopped reaching them");
    party_finish(all, 2);
    party_close(all);
}

SCRATCH_TEST(a_guest_that_trickles_holds_the_others_for_three_minutes_at_most)
{
    party *all = open_party();
    machine *ann = join(all, home, "Ann", 1, (rp_line_faults){0});
    ann->plan.frame = 2;
    propose(all, parcel_of(6 * MEGABYTE, 7), 1);
    party_start(all);
    party_run(all, 180);
    assert_int_equal(hosts_phase(all), RP_ROUND_WAITING);
    party_run(all, READY_WAIT + 0.5);
    assert_int_equal(hosts_phase(all), RP_ROUND_PLAYING);
    assert_true(ann->view->is_fetching);
    party_close(all);
}

SCRATCH_TEST(a_guest_stores_nothing_that_fails_its_checks)
{
    party *all = open_party();
    machine *ann = join(all, home, "Ann", 1, POOR);
    depot level = propose(all, rp_attachment_create("junk", 4), 1);
    party_run_until(all, 3, ann->view->phase == RP_ROOM_CLOSED);
    assert_string_equal(ann->view->reason,
                        "The parcel that the host sent cannot be used: it is no parcel.");
    assert_false(is_stored(ann->plan.home, level.parcel, RP_FOR_NOW));
    party_close(all);
}

SCRATCH_TEST(a_host_gives_out_only_what_is_being_played)
{
    party *all = open_party();
    machine *ann = join(all, home, "Ann", 1, (rp_line_faults){0});
    rp_attachment *secret = parcel_of(MEGABYTE, 8);
    assert_true(rp_store_put(&parcel_game, NULL, secret, RP_FOR_GOOD, NULL));
    rp_message wish = {.kind = RP_MESSAGE_FETCH};
    memcpy(wish.portion.hash, secret->hash, sizeof secret->hash);
    rp_room_send(ann->room, 1, &wish);
    party_run(all, 2);
    assert_between(rp_room_facts(all->machines[0].room, ann->view->machine).bytes_up, 1,
                   MEGABYTE / 100.0);
    rp_attachment_release(secret);
    party_close(all);
}

static atomic_bool may_finish;

static const void *make_slowly(const rp_setup *setup, rp_arena *arena, rp_error *error)
{
    (void)setup, (void)error;
    while (!may_finish)
        rp_sleep(1e-3);
    return rp_arena_alloc(arena, 1, 1);
}

TEST(a_guest_whose_world_takes_long_stays_in_and_is_waited_for)
{
    rp_game slow = parcel_game;
    slow.groundwork.of_level = make_slowly;
    party *all = open_party();
    machine *ann = party_join(all, (machine_plan){"Ann", .players = 1, .faults = POOR,
                                                  .games = (const rp_game *const[]){&slow, NULL}});
    party_propose(all, (rp_setup){0}, 0, (rp_terms){2, 1});
    party_start(all);
    party_run(all, 2 * RP_SILENCE_LIMIT);
    assert_int_equal(hosts_phase(all), RP_ROUND_WAITING);
    assert_string_equal(rp_room_errand_of(ann->view).words.text, "Building the depot");
    may_finish = true;
    while (!ann->view->round) {
        rp_sleep(1e-3);
        party_step(all);
    }
    party_finish(all, 3);
    assert_null(strstr(all->machines[0].news, "cut off"));
    party_close(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_countdown_waits_for_a_parcel_that_takes_longer_than_the_ready_wait),
        scratch_test(ten_megabytes_cross_a_clear_line_in_seconds_and_are_no_flood),
        scratch_test(a_late_joiner_gets_it_slowly_while_the_round_goes_on),
        scratch_test(it_follows_a_host_who_changes_level_and_resumes_after_a_cut),
        scratch_test(a_guest_that_stalls_is_dropped_and_the_rest_play),
        scratch_test(a_guest_that_trickles_holds_the_others_for_three_minutes_at_most),
        scratch_test(a_guest_stores_nothing_that_fails_its_checks),
        scratch_test(a_host_gives_out_only_what_is_being_played),
        cmocka_unit_test(a_guest_whose_world_takes_long_stays_in_and_is_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
