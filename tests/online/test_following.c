/* Guests go where the host goes, and nobody's menu stops a match. */
#include "machines.h"

#define PAUSE_AND_AGAIN "pad1 tap start; pad1 tap dpdown; pad1 tap a;"

SCRATCH_TEST(a_late_joiner_watches_any_seat_and_plays_the_next_round)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(
        host,
        SIT_DOWN "wait match.ticks >10; dump racing; wait file "
                 "../guest/other.json;" PAUSE_AND_AGAIN
                 "wait file ../guest/next.json; pad1 tap start; pad1 tap dpup; pad1 tap dpup;"
                 "pad1 tap a; wait file ../guest/lobby.json",
        "rumpus", "play", "climb");
    machine_await(host, "racing");
    start(guest,
          SIT_DOWN "wait online.round.phase playing; dump watching.json; pad1 tap dpright;"
                   "pad1 tap start; dump other.json; wait online.round.number 2; dump next.json;"
                   "pad1 tap start; wait screen lobby; dump lobby.json",
          "rumpus", "join", address);
    finish(guest);
    finish(host);
    assert_json(host, "listening", "screen", "match");
    assert_json(guest, "watching.json", "online.round.players", "0");
    assert_json(guest, "watching.json", "online.round.panes.0", "1");
    assert_json(guest, "other.json", "online.round.panes.0", "2");
    assert_json(guest, "other.json", "screen", "pause");
    assert_json(guest, "next.json", "screen", "match");
    assert_json(guest, "next.json", "online.round.players", "1");
    assert_json(guest, "lobby.json", "online.phase", "open");
}

SCRATCH_TEST(a_match_goes_on_under_menus_and_ends_for_a_guest_when_the_host_leaves)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address =
        host_on(host,
                SIT_DOWN "wait screen match; key tap R; key tap N; key tap M; dump menu.json;"
                         "wait file ../guest/later.json",
                "rumpus", "play", "climb", "--wait", "1");
    start(guest,
          SIT_DOWN "wait screen match; window blur; pad1 unplug; dump unplugged.json; pad1 plug;"
                   "pad1 tap x; wait match.ticks >60; wait file ../host/menu.json; dump later.json;"
                   "wait screen lobby; dump alone.json",
          "rumpus", "join", address);
    finish(guest);
    finish(host);
    assert_json(host, "menu.json", "screen", "pause");
    assert_json(guest, "unplugged.json", "screen", "match");
    assert_json(guest, "later.json", "screen", "how_to_play");
    assert_json(guest, "later.json", "online.round.number", "1");
    assert_json(guest, "alone.json", "online.role", "off");
    assert_contains(json_at(guest, "alone.json", "toast"), "host");
}

SCRATCH_TEST(a_guest_that_leaves_is_out_and_the_host_plays_on)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(host, "wait online.round.attendance.1 gone; dump gone.json",
                                  "rumpus", "play", "climb", "--wait", "1");
    start(guest,
          SIT_DOWN
          "wait match.ticks >5; pad1 tap start; pad1 tap dpup; pad1 tap dpup; dump menu.json;"
          "pad1 tap a; dump left.json; wait file ../host/gone.json",
          "rumpus", "join", address);
    finish(guest);
    finish(host);
    assert_json(guest, "menu.json", "row", "Leave");
    assert_json(guest, "left.json", "screen", "lobby");
    assert_json(guest, "left.json", "online.role", "off");
    assert_json(host, "gone.json", "screen", "match");
}

SCRATCH_TEST(a_watcher_has_no_card_hears_a_servers_own_words_and_passes_over_a_leaver)
{
    scratch *watcher = machine_named(home, "watcher"), *leaver = machine_named(home, "leaver"),
            *stayer = machine_named(home, "stayer");
    const char *address = serve_on(machine_named(home, "server"), "climb", "--name", "Friday",
                                   "--wait", "2", "--cpus", "1");
    start(watcher,
          SIT_DOWN "pad2 plug; pad2 tap a; dump sat.json; wait online.remark Waiting for 2 more "
                   "players; dump empty.json;"
                   "wait online.remark Waiting for 1 more player; dump waiting.json;"
                   "wait online.round.attendance.0 gone; +0.1; dump passed.json; pad1 tap dpleft; "
                   "dump left.json",
          "rumpus", "join", address, "--spectate");
    machine_await(watcher, "empty.json");
    start(leaver, "wait match.ticks >5", "rumpus", "join", address);
    machine_await(watcher, "waiting.json");
    start(stayer, "wait file ../watcher/left.json", "rumpus", "join", address);
    finish(leaver);
    finish(watcher);
    finish(stayer);
    assert_json(watcher, "sat.json", "seats", "1");
    assert_string_not_equal(json_at(watcher, "sat.json", "row"), "Name");
    assert_json(watcher, "waiting.json", "online.status", "Online, watching on Friday");
    assert_json(watcher, "waiting.json", "row", "Waiting for 1 more player");
    assert_json(watcher, "passed.json", "online.round.panes.0", "2");
    assert_json(watcher, "left.json", "online.round.panes.0", "3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(a_late_joiner_watches_any_seat_and_plays_the_next_round),
        online_test(a_match_goes_on_under_menus_and_ends_for_a_guest_when_the_host_leaves),
        online_test(a_guest_that_leaves_is_out_and_the_host_plays_on),
        online_test(a_watcher_has_no_card_hears_a_servers_own_words_and_passes_over_a_leaver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
