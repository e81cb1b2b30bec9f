/* Duel between real programs. */
#include "online/machines.h"

SCRATCH_TEST(a_guest_who_was_at_another_game_boxes_in_the_red_corner)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address =
        host_on(host, "wait screen match; key tap F2; dump match.json;" STAY, "rumpus", "play",
                "duel", "--wait", "1", "--seconds", "7", "--json");
    start(guest,
          SIT_DOWN "wait online.round.phase playing; pad1 axis leftx -1; wait match.ticks >220;"
                   "pad1 tap x; +0.5; pad1 tap x; +0.5; pad1 tap x; dump match.json;"
                   "wait online.phase closed",
          "rumpus", "join", address, "--name", "Bob", "--json", "--record", "own.replay");
    finish(guest);
    finish(host);
    assert_same_result(host, guest);
    assert_json(guest, "match.json", "game", "duel");
    assert_json(guest, "match.json", "online.round.panes", "1");
    assert_json(guest, "match.json", "online.round.panes.0", "2");
    assert_json(host, "match.json", "seats", "1");
    /* The round began as he came in, and yet he is not in the host's Sky. */
    assert_json(guest, "match.json", "drivers.1.top", "Ember");
    assert_json(guest, "match.json", "online.lineup.seats.1.top", "Ember");
    assert_json(host, ".stdout", "seats.0.stats.landed", "0");
    assert_string_not_equal(json_at(host, ".stdout", "seats.1.stats.landed"), "0");
    assert_status(run(guest, "rumpus-server", "replay", "own.replay", "--verify"), 0);
}

SCRATCH_TEST(a_server_plays_the_game_that_its_file_names_and_a_cpu_has_the_other_corner)
{
    scratch *server = machine_named(home, "server"), *guest = machine_named(home, "guest");
    const char *file =
        scratch_write(home, "duel.yaml", "game: duel\nmode: training\nduel: {dummy: block}\n");
    const char *address = serve_on(server, "--config", file, "--rounds", "1", "--seconds", "1");
    start(guest,
          SIT_DOWN
          "wait online.round.phase playing; dump match.json; wait online.round.phase ended",
          "rumpus", "join", address);
    finish(guest);
    finish(server);
    assert_json(guest, "match.json", "match.game", "duel");
    assert_json(guest, "match.json", "match.mode", "training");
    assert_json(guest, "match.json", "drivers.1.kind", "cpu");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(a_guest_who_was_at_another_game_boxes_in_the_red_corner),
        online_test(a_server_plays_the_game_that_its_file_names_and_a_cpu_has_the_other_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
