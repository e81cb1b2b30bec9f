/* Joining by code, between real sockets on this machine. */
#include "net/wire/dialler.h"
#include "net/wire/relay_sockets.h"
#include "net/wire/target.h"
#include "support/run.h"
#include "wire/ends.h"
#include <signal.h>

typedef struct meeting {
    rp_relay_sockets *relay;
    rp_phrase relay_address, code;
    end host, guest;
} meeting;

static rp_socket_status status_of(const end *at)
{
    return rp_socket_status_of(at->socket);
}

static rp_relay_sockets *open_relay(int port, int slots)
{
    rp_error error;
    rp_relay_sockets *relay = rp_relay_sockets_open(port, slots, 64000, &error);
    if (!relay)
        fail_msg("%s", error.message);
    return relay;
}

static void serve(meeting *at)
{
    rp_relay_sockets_serve(at->relay, rp_real_seconds());
}

static void pump_all(meeting *at)
{
    serve(at);
    pump(&at->host);
    pump(&at->guest);
}

static meeting host_with_code(int slots)
{
    meeting at = {.relay = open_relay(0, slots)};
    at.relay_address = local_target(rp_relay_status_of(at.relay).port);
    at.host = start_host(at.relay_address.text);
    UNTIL(status_of(&at.host).code[0], pump(&at.host), serve(&at));
    rp_text_copy(at.code.text, sizeof at.code.text, status_of(&at.host).code);
    return at;
}

static void break_up(meeting *at)
{
    stop(&at->guest);
    stop(&at->host);
    rp_relay_sockets_close(at->relay);
}

/* The host is not pumped, so it answers no punch. */
static void hurry_guest(meeting *at)
{
    serve(at);
    pump(&at->guest);
    at->guest.skipped += 0.05;
}

static void assert_both_can_talk(meeting *at)
{
    say(&at->guest, RP_RELIABLE, "up");
    at->host.socket->send(at->host.socket, at->host.link, RP_RELIABLE,
                          pattern(RP_MAX_HOST_MESSAGE));
    UNTIL(at->host.messages[RP_RELIABLE] && at->guest.messages[RP_RELIABLE], pump_all(at));
    assert_received(&at->host, RP_RELIABLE, rp_bytes_of("up", 2));
    assert_received(&at->guest, RP_RELIABLE, pattern(RP_MAX_HOST_MESSAGE));
}

SCRATCH_TEST(a_guest_joins_by_code_and_can_come_back)
{
    meeting at = host_with_code(1);
    at.guest =
        start_guest(rp_format(&home->arena, "%s@%s", at.code.text, at.relay_address.text), NULL);
    for (int visit = 1; visit <= 2; visit++) {
        UNTIL(at.host.opened == visit && at.guest.opened == visit, pump_all(&at));
        assert_string_equal(status_of(&at.guest).route, "punched");
        assert_both_can_talk(&at);
        at.host.socket->hang_up(at.host.socket, at.host.link);
        UNTIL(at.guest.closed == visit, pump_all(&at));
        dial_again(&at.guest);
    }
    break_up(&at);
}

SCRATCH_TEST(the_relay_forwards_when_punching_fails)
{
    meeting at = host_with_code(1);
    at.guest = start_guest(at.code.text, at.relay_address.text);
    UNTIL(rp_relay_status_of(at.relay).census.slots == 1, hurry_guest(&at));
    UNTIL(at.host.opened && at.guest.opened, pump_all(&at));
    assert_string_equal(status_of(&at.guest).route, "forwarded");
    assert_both_can_talk(&at);

    /* The only slot is its own, and serves it again. */
    at.guest.socket->hang_up(at.guest.socket, at.guest.link);
    UNTIL(at.host.closed, pump_all(&at));
    dial_again(&at.guest);
    for (int i = 0; i < 50; i++)
        hurry_guest(&at);
    UNTIL(at.host.opened == 2 && at.guest.opened == 2, pump_all(&at));
    assert_string_equal(status_of(&at.guest).route, "forwarded");
    break_up(&at);
}

SCRATCH_TEST(a_relay_without_a_free_slot_says_so)
{
    meeting at = host_with_code(0);
    at.guest = start_guest(at.code.text, at.relay_address.text);
    UNTIL(at.guest.closed, hurry_guest(&at));
    assert_int_equal(at.guest.parting, RP_PARTING_REFUSED);
    assert_contains(at.guest.reason.message, "is full");
    break_up(&at);
}

SCRATCH_TEST(a_code_outlives_its_relay_but_not_its_host)
{
    meeting at = host_with_code(0);
    int port = rp_relay_status_of(at.relay).port;
    rp_relay_sockets_close(at.relay);
    UNTIL(status_of(&at.host).relay_fault[0], pump(&at.host), at.host.skipped += 1);
    assert_contains(status_of(&at.host).relay_fault, "No answer from the relay");

    at.relay = open_relay(port, 0);
    UNTIL(!status_of(&at.host).relay_fault[0], pump(&at.host), serve(&at), at.host.skipped += 1);
    assert_string_equal(status_of(&at.host).code, at.code.text);
    assert_int_equal(rp_relay_status_of(at.relay).census.games, 1);

    stop(&at.host);
    at.guest = start_guest(at.code.text, at.relay_address.text);
    UNTIL(at.guest.closed, serve(&at), pump(&at.guest));
    assert_int_equal(at.guest.parting, RP_PARTING_REFUSED);
    assert_contains(at.guest.reason.message, "has no game with the code");
    stop(&at.guest);
    rp_relay_sockets_close(at.relay);
}

SCRATCH_TEST(a_silent_relay_is_given_five_seconds)
{
    rp_udp silent = open_plain_socket();
    rp_transport *guest = rp_socket_to("K7M-2QX", local_target(silent.port).text, NULL);
    rp_arrival arrival;
    guest->dial(guest, 100);
    assert_false(guest->receive(guest, 104.9, &arrival));
    assert_true(guest->receive(guest, 105.1, &arrival));
    assert_int_equal(arrival.kind, RP_LINK_CLOSED);
    assert_contains(arrival.reason, "No answer from the relay");
    guest->destroy(guest);
    rp_udp_close(&silent);
}

SCRATCH_TEST(a_relay_cannot_send_a_guest_out_of_scope)
{
    rp_udp nowhere = {.descriptor = -1, .scope = RP_SCOPE_LOOPBACK}; /* nothing can be sent */
    rp_join_target target;
    assert_true(rp_parse_target("K7M-2QX", "127.0.0.1", nowhere.scope, &target, NULL));
    rp_dialler dialler = rp_dialler_to(&target, &nowhere);
    rp_dialler_begin(&dialler, 0);
    rp_dialler_update(&dialler, 0);

    rp_note meet = {RP_NOTE_MEET, dialler.to_relay.note.token, .other = {0xc0000207, 27960}};
    rp_dialler_hear(&dialler, local_port(1), &meet, 0);
    assert_int_equal(dialler.stage, RP_DIALLER_LOOKING_UP); /* that was not the relay */
    rp_dialler_hear(&dialler, target.place.endpoint, &meet, 0);
    assert_int_equal(dialler.stage, RP_DIALLER_FAILED);
    assert_contains(dialler.failure.message, "192.0.2.7 is out of reach: RUMPUS_NET_SCOPE");
}

SCRATCH_TEST(the_command_serves_until_it_is_told_to_end)
{
    const char *port = rp_format(&home->arena, "%d", free_port());
    pid_t relay = run_start(home, (const char *[]){"rumpus-server", "relay", "--port", port,
                                                   "--slots", "2", "--json", NULL});
    end host = start_host(rp_format(&home->arena, "localhost:%s", port));
    UNTIL(status_of(&host).code[0], pump(&host));
    UNTIL(strstr(scratch_read(home, ".stdout"), "\"games\": 1"), rp_sleep(0.05));
    kill(relay, SIGTERM);
    run_result result = run_wait(home, relay);
    assert_status(result, 0);
    assert_contains(result.err, rp_format(&home->arena, "listening on 127.0.0.1:%s", port));
    assert_contains(result.out, "\"slots\": 2");

    result = run(home, "rumpus-server", "relay", "--port",
                 rp_format(&home->arena, "%d", port_of(&host)));
    assert_status(result, 1);
    assert_contains(result.err, "another program is using it");
    stop(&host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_guest_joins_by_code_and_can_come_back),
        scratch_test(the_relay_forwards_when_punching_fails),
        scratch_test(a_relay_without_a_free_slot_says_so),
        scratch_test(a_code_outlives_its_relay_but_not_its_host),
        scratch_test(a_silent_relay_is_given_five_seconds),
        scratch_test(a_relay_cannot_send_a_guest_out_of_scope),
        scratch_test(the_command_serves_until_it_is_told_to_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
