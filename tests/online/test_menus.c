/* Hosting and joining from the title and the start menu. */
#include "machines.h"
#include <unistd.h>

#define UNTIL_GUEST_HAS_GONE "wait online.lineup.seats.1.kind player; wait file ../guest/done"

/* Other games may be on this machine too, so this one has a name of its own. */
static const char *host_from_the_menu(scratch *host)
{
    const char *name = rp_format(&host->arena, "Host %d", getpid());
    start(host,
          SIT_DOWN TO_ONLINE_ROW
          "pad1 tap dpright; dump join.json; pad1 tap dpright; dump alone.json; dump ready;"
          "wait online.lineup.seats.1.kind player; dump joined.json; wait file ../guest/done",
          "rumpus", "--name", name);
    machine_await(host, "ready");
    return name;
}

SCRATCH_TEST(a_pad_hosts_and_another_joins_from_the_list)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *name = host_from_the_menu(host), *port = json_at(host, "alone.json", "online.port");
    start(guest,
          rp_format(&home->arena,
                    SIT_DOWN TO_ONLINE_ROW "pad1 tap dpright; pad1 tap dpdown;" HOLD_UNTIL(
                        "dpright", "online.chosen %s") "pad1 tap dpdown; pad1 tap dpdown;"
                                                       "pad1 tap dpdown; dump before.json; pad1 "
                                                       "tap a; wait online.phase open;"
                                                       "pad1 tap start; dump in.json; wait file "
                                                       "../host/joined.json; dump done",
                    name),
          "rumpus", "--name", "Rook");
    finish(guest);
    finish(host);
    assert_json(host, "join.json", "online.role", "join");
    assert_json(host, "alone.json", "online.status",
                rp_format(&home->arena, "Hosting on port %s: 0 players online", port));
    assert_json(host, "joined.json", "online.status",
                rp_format(&home->arena, "Hosting on port %s: 1 player online", port));
    assert_contains(json_at(host, "joined.json", "toast"), "Rook");
    assert_json(guest, "before.json", "row", rp_format(&home->arena, "Join %s (1/16)", name));
    assert_json(guest, "in.json", "online.status",
                "Online, connected as player 2: the host starts the race");
    assert_json(guest, "in.json", "screen", "lobby");
    assert_json(guest, "in.json", "toast", "The host starts the race");
    assert_null(scratch_read(guest, "players.json")); /* --name is for one run */
}

SCRATCH_TEST(a_typed_address_is_joined_and_remembered_and_a_password_is_asked_for_but_not_kept)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(host, UNTIL_GUEST_HAS_GONE, "rumpus", "play", "climb",
                                  "--password", "open sesame", "--lobby");
    start(guest,
          rp_format(&home->arena,
                    SIT_DOWN TO_ONLINE_ROW
                    "pad1 tap dpright; pad1 tap dpdown; pad1 tap dpdown; pad1 tap a;"
                    "key type K7M-2QX; key tap Return; pad1 tap a; dump no_relay.json;"
                    "pad1 tap dpup; pad1 tap dpup; pad1 tap a; key type %s;"
                    "pad1 tap a; pad1 tap b; pad1 tap start; dump typed.json; pad1 tap a;"
                    "wait screen typing; key type guess; key tap Return; wait screen typing;"
                    "dump wrong.json; key type open sesame; key tap Return; wait online.phase open;"
                    "dump done",
                    address),
          "rumpus");
    finish(guest);
    assert_json(guest, "typed.json", "row", rp_format(&home->arena, "Join %s", address));
    assert_contains(json_at(guest, "no_relay.json", "online.remark"), "Relay row");
    assert_contains(json_at(guest, "wrong.json", "online.remark"), "password");
    assert_json(guest, "online.json", "address", address);
    assert_status(run(home, "grep", "-r", "sesame", "--exclude=script.txt", "host", "guest"), 1);
    finish(host);
}

SCRATCH_TEST(the_title_lists_a_game_and_joins_it)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *name = host_from_the_menu(host);
    play(home, "0.1 key tap Down\n0.5 dump title.json\n", "rumpus");
    assert_json(home, "title.json", "online.found", "0"); /* a script has to ask */
    start(guest,
          rp_format(&home->arena,
                    "pad1 plug; wait online.found >0;" HOLD_UNTIL(
                        "dpdown", "row Join %s (1/16)") "pad1 tap a; wait online.phase open; wait "
                                                        "file ../host/joined.json; dump done",
                    name),
          "rumpus");
    finish(guest);
    finish(host);
    assert_json(guest, "done", "screen", "lobby");
    assert_json(guest, "done", "seats.0.device", "pad1");
    assert_json(guest, "done", "online.lineup.seats.0.name", name);
}

SCRATCH_TEST(the_join_command_fails_with_the_reason_for_a_refusal)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(host, "wait file done", "rumpus", "play", "climb", "--password",
                                  "right", "--lobby");
    start(guest, "wait online.phase open", "rumpus", "join", address, "--password", "wrong");
    run_result refused = machine_finish(guest);
    assert_status(refused, 1);
    assert_contains(refused.err, "password");
    scratch_write(host, "done", "");
    finish(host);
    assert_status(run(home, "rumpus", "join"), 2);
    assert_status(run(home, "rumpus", "play", "climb", "--wait", "1"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(a_pad_hosts_and_another_joins_from_the_list),
        online_test(
            a_typed_address_is_joined_and_remembered_and_a_password_is_asked_for_but_not_kept),
        online_test(the_title_lists_a_game_and_joins_it),
        online_test(the_join_command_fails_with_the_reason_for_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
