/* Whole rounds, between real programs. */
#include "machines.h"

SCRATCH_TEST(two_guests_on_a_couch_play_a_level_that_only_the_host_has)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *mood = scratch_write(home, "secret.yaml", "title: Secret\n");
    scratch_write(host, "climb/mountains/hosts_own.yaml",
                  rp_format(&home->arena, "name: '../{jump} 100%%s'\nmood: \"%s\"\n", mood));
    const char *address =
        host_on(host, "wait screen match; dump match.json;" STAY, "rumpus", "play", "climb",
                "--level", "hosts_own", "--wait", "2", "--seconds", "2", "--json");
    start(guest,
          SIT_DOWN "pad2 plug; pad2 tap a; wait online.round.phase playing;"
                   "dump match.json; wait online.phase closed; +1.5; dump last.json; pad1 tap a; "
                   "dump dismissed.json",
          "rumpus", "join", address, "--players", "2", "--json", "--record", "own.replay");
    finish(guest);
    finish(host);
    assert_same_result(host, guest);
    assert_json(guest, "last.json", "screen", "results");
    assert_contains(json_at(guest, "last.json", "online.round.notice"), "host");
    assert_json(guest, "dismissed.json", "screen", "lobby");
    assert_json(guest, "dismissed.json", "online.role", "off");
    assert_json(guest, "match.json", "online.lineup.level", "../{jump} 100%s");
    assert_json(guest, "match.json", "online.round.panes.0", "2");
    assert_json(guest, "match.json", "online.round.panes.1", "3");
    assert_json(host, "match.json", "online.lineup.mood", "Secret");
    assert_string_not_equal(json_at(guest, "match.json", "online.lineup.mood"), "Secret");
    assert_contains(json_at(guest, "recent_replays.json", "files.0"), "_climb_online.replay");
    assert_contains(json_at(host, "recent_replays.json", "files.0"), "_climb_hosts_own.replay");
    assert_status(run(guest, "rumpus-server", "replay", "own.replay", "--verify"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(two_guests_on_a_couch_play_a_level_that_only_the_host_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
