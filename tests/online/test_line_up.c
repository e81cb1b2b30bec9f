/* The start menu, once machines have met. */
#include "machines.h"

#define HOSTILE "{accept}%n%s<b>../x"

SCRATCH_TEST(players_come_late_and_change_clothes_without_a_new_scene)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address =
        host_on(host,
                "wait online.lineup.seats.2.kind player; dump both.json;"
                "wait online.lineup.seats.2.top Sky; dump dressed.json;"
                "wait online.lineup.seats.2.kind cpu; dump left.json; shot lobby.png",
                "rumpus", "play", "climb", "--lobby");
    start(guest,
          SIT_DOWN
          "wait online.phase open; pad2 plug; pad2 tap a; wait file ../host/both.json;"
          "wait online.lineup.seats 4; pad2 tap dpdown; dump two.json; pad2 tap dpdown;"
          "pad2 tap dpleft; wait file ../host/dressed.json; wait online.lineup.seats.2.top Sky;"
          "pad2 tap dpup; dump dressed.json; pad2 tap b; wait file ../host/left.json",
          "rumpus", "join", address, "--name", HOSTILE);
    finish(guest);
    finish(host);
    assert_json(guest, "two.json", "online.status",
                "Online, connected as players 2 and 3: the host starts the race");
    assert_json(host, "both.json", "online.lineup.seats.1.name", HOSTILE);
    assert_json(guest, "dressed.json", "online.lineup.scenes",
                json_at(guest, "two.json", "online.lineup.scenes"));
    assert_json(host, "both.json", "online.lineup.seats.1.top", "Ember"); /* the host is in Sky */
    assert_json(host, "both.json", "online.lineup.seats.2.name", "Juno");
    assert_json(host, "left.json", "online.lineup.seats", "3");
}

SCRATCH_TEST(a_guest_sees_the_hosts_choices_cannot_change_them_and_saves_none)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *own = "{\"version\": 1, \"cpus\": 4, \"mode\": \"elimination\"}";
    scratch_write(guest, "climb_lobby.json", own);
    const char *address =
        host_on(host,
                SIT_DOWN "wait file ../guest/tried.json;" HOLD_UNTIL(
                    "dpup", "row Mode") "pad1 tap dpleft; pad1 tap dpleft; dump ghost.json; wait "
                                        "file ../guest/followed.json",
                "rumpus", "play", "climb", "--level", "meadow_crag", "--mode", "rockfall", "--cpus",
                "2", "--input-delay", "5", "--lobby");
    start(guest,
          SIT_DOWN "wait online.phase open;" HOLD_UNTIL(
              "dpup", "row Mode") "pad1 tap dpright; pad1 tap dpup; pad1 tap dpright; pad1 tap "
                                  "dpup; pad1 tap dpleft;"
                                  "dump tried.json; wait file ../host/ghost.json; wait "
                                  "online.lineup.mode race;"
                                  "dump followed.json; wait online.phase offline; dump alone.json; "
                                  "pad1 tap start;"
                                  "dump own.json",
          "rumpus", "join", address);
    finish(guest);
    finish(host);
    assert_json(guest, "tried.json", "online.lineup.seats.1.name", "Juno"); /* the host is Pip */
    assert_json(guest, "tried.json", "online.lineup.seats.1.top", "Ember");
    assert_json(guest, "tried.json", "seats.0.name", "Juno");
    assert_null(scratch_read(guest, "players.json"));
    assert_json(guest, "tried.json", "online.lineup.level", "Meadow Crag");
    assert_json(guest, "tried.json", "online.lineup.mode", "rockfall");
    assert_json(guest, "tried.json", "online.lineup.seats", "4");
    assert_json(guest, "tried.json", "online.lineup.input_delay", "5");
    assert_json(host, "ghost.json", "online.remark", "Time trial is played as Race online");
    assert_json(guest, "alone.json", "online.role", "off");
    assert_contains(json_at(guest, "alone.json", "toast"), "host");
    assert_json(guest, "own.json", "match.level", "pebble_hill");
    assert_json(guest, "own.json", "match.mode", "elimination");
    assert_json(guest, "own.json", "match.seats", "5");
    assert_string_equal(scratch_read(guest, "climb_lobby.json"), own);
    assert_null(scratch_read(guest, "online.json"));
    assert_null(scratch_read(host, "online.json")); /* flags are not saved */
}

SCRATCH_TEST(a_guest_arrives_with_their_models_and_is_announced_by_the_name_that_they_keep)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    scratch_write(guest, "knight.glb", "");
    scratch_write(guest, "van.glb", "");
    const char *address = host_on(
        host,
        "wait online.lineup.seats.1.kind player; dump met.json; wait screen match; dump race.json",
        "rumpus", "play", "racing", "--level", "quarter_mile", "--cpus", "0", "--wait", "1");
    start(guest, "wait file ../host/race.json", "rumpus", "join", address, "--body", "knight.glb",
          "--car-model", "van.glb");
    finish(guest);
    finish(host);
    assert_json(host, "met.json", "toast", "Juno joined");
    assert_json(host, "met.json", "online.lineup.seats.1.character", "knight");
    assert_json(host, "race.json", "drivers.1.model", "van");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(players_come_late_and_change_clothes_without_a_new_scene),
        online_test(a_guest_sees_the_hosts_choices_cannot_change_them_and_saves_none),
        online_test(a_guest_arrives_with_their_models_and_is_announced_by_the_name_that_they_keep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
