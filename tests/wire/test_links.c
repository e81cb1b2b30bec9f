/* Links between real sockets on this machine. */
#include "net/secure.h"
#include "rumpus/random.h"
#include "wire/ends.h"
#include "wire/samples.h"
#include <stdlib.h>

static void carry(end *from, end *to, rp_channel channel, size_t size)
{
    from->socket->send(from->socket, from->link, channel, pattern(size));
    UNTIL(to->messages[channel] == 1, pump(from), pump(to));
    assert_received(to, channel, pattern(size));
}

static rp_link_facts facts_of(const end *at)
{
    return at->socket->facts(at->socket, at->link);
}

SCRATCH_TEST(messages_of_every_size_arrive_whole)
{
    end host, guest;
    link_pair(&host, &guest);
    assert_string_equal(rp_socket_status_of(guest.socket).route, "direct");
    assert_string_equal(facts_of(&host).address, "127.0.0.1");
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        /* Every size round the first split into fragments, and a spread of the others. */
        for (size_t size = 0; size < 4000; size += (size > 1150 && size < 1210) ? 1 : 97) {
            carry(&host, &guest, channel, size);
            carry(&guest, &host, channel, size);
        }
        carry(&guest, &host, channel, RP_MAX_GUEST_MESSAGE + RP_SEAL_OVERHEAD);
    }
    carry(&host, &guest, RP_UNRELIABLE, RP_MAX_UNRELIABLE_MESSAGE + RP_SEAL_OVERHEAD);
    carry(&host, &guest, RP_RELIABLE, RP_MAX_HOST_MESSAGE + RP_SEAL_OVERHEAD);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(what_was_sent_before_hanging_up_is_delivered)
{
    end host, guest;
    link_pair(&host, &guest);
    say(&guest, RP_RELIABLE, "unwanted");
    pump(&guest);
    host.socket->send(host.socket, host.link, RP_RELIABLE, pattern(200000));
    host.socket->hang_up(host.socket, host.link);
    say(&host, RP_RELIABLE, "too late");
    UNTIL(guest.closed, pump(&host), pump(&guest));
    assert_received(&guest, RP_RELIABLE, pattern(200000));
    assert_int_equal(host.closed + host.messages[RP_RELIABLE], 0);

    dial_again(&guest);
    UNTIL(host.opened == 2 && guest.opened == 2, pump(&host), pump(&guest));
    carry(&guest, &host, RP_RELIABLE, 10);
    assert_true(facts_of(&guest).bytes_down > 200000);
    assert_true(facts_of(&host).bytes_up < 1000);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(a_message_over_the_limit_is_not_sent)
{
    end host, guest;
    link_pair(&host, &guest);
    rp_bytes too_large = pattern(RP_MAX_GUEST_MESSAGE + RP_SEAL_OVERHEAD + 1);
    guest.socket->send(guest.socket, guest.link, RP_UNRELIABLE, too_large);
    carry(&guest, &host, RP_UNRELIABLE, 10);
    guest.socket->send(guest.socket, guest.link, RP_RELIABLE, too_large);
    UNTIL(host.closed && guest.closed, pump(&host), pump(&guest));
    assert_contains(guest.reason.message, "too large");
    assert_int_equal(host.messages[RP_RELIABLE], 0);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(little_is_kept_for_a_guest_who_has_frozen)
{
    end host, guest;
    link_pair(&host, &guest);
    int sent = 0;
    for (; !host.closed && sent < 100; sent++) {
        host.socket->send(host.socket, host.link, RP_RELIABLE, pattern(RP_MAX_HOST_MESSAGE));
        pump(&host);
    }
    assert_int_equal(sent, 4);
    assert_contains(host.reason.message, "behind");
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(a_joiner_gives_up_after_ten_seconds)
{
    int port = free_port(); /* the system refuses what is sent there */
    rp_transport *guest = rp_socket_to(local_target(port).text, NULL, NULL);
    rp_arrival arrival;
    for (int start = 100; start <= 200; start += 100) {
        guest->dial(guest, start);
        assert_false(guest->receive(guest, start + 9.9, &arrival));
        assert_true(guest->receive(guest, start + 10.1, &arrival));
        assert_int_equal(arrival.kind, RP_LINK_CLOSED);
        assert_int_equal(arrival.parting, RP_PARTING_LOST);
        assert_contains(arrival.reason, local_target(port).text);
        assert_false(guest->receive(guest, start + 20, &arrival));
    }
    guest->destroy(guest);
}

SCRATCH_TEST(a_host_that_leaves_is_heard_first)
{
    end host, guest;
    link_pair(&host, &guest);
    say(&host, RP_RELIABLE, "goodbye");
    stop(&host); /* it waits in vain for the guest to acknowledge */
    UNTIL(guest.messages[RP_RELIABLE], pump(&guest));
    assert_received(&guest, RP_RELIABLE, rp_bytes_of("goodbye", 7));
    stop(&guest);

    link_pair(&host, &guest);
    stop(&host);
    UNTIL(guest.closed, pump(&guest));
    assert_contains(guest.reason.message, "was closed");
    stop(&guest);
}

SCRATCH_TEST(a_whole_room_can_share_an_address_but_not_take_every_link)
{
    end host = start_host(NULL), guests[RP_MAX_LINKS];
    for (int i = 0; i < RP_COUNT(guests); i++)
        guests[i] = start_guest(local_target(port_of(&host)).text, NULL);
    for (int round = 0; round < 20; round++) {
        pump(&host);
        for (int i = 0; i < RP_COUNT(guests); i++)
            pump(&guests[i]);
        rp_sleep(0.005);
    }
    assert_between(host.opened, RP_MAX_GUESTS, RP_MAX_LINKS - 16);
    for (int i = 0; i < RP_COUNT(guests); i++)
        stop(&guests[i]);
    stop(&host);
}

SCRATCH_TEST(calls_that_are_never_completed_keep_nobody_out)
{
    end host = start_host(NULL);
    for (int i = 0; i < 3 * RP_MAX_LINKS; i++) {
        end caller = start_guest(local_target(port_of(&host)).text, NULL);
        pump(&host);
        stop(&caller);
    }
    end guest = start_guest(local_target(port_of(&host)).text, NULL);
    rp_socket_wait(host.socket, 10);
    pump(&host);
    rp_socket_wait(guest.socket, 0.4); /* less than ENet waits to call again */
    pump(&guest);
    assert_int_equal(guest.opened, 1);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(junk_at_the_port_harms_no_link)
{
    end host, guest;
    link_pair(&host, &guest);
    rp_udp junk = open_plain_socket();
    rp_random random = rp_random_seeded(1, 0);
    uint8_t bytes[9000];
    for (int i = 1; i <= 4000; i++) {
        int size = i % 100 ? 10 + rp_random_below(&random, 200) : RP_COUNT(bytes);
        sample_enet_datagram(bytes, size); /* for the guest's link, but from another port */
        if (i % 3)
            bytes[rp_random_below(&random, 10)] = rp_random_below(&random, 256);
        rp_udp_send(&junk, local_port(port_of(&host)), rp_bytes_of(bytes, i % 7 ? size : i % 12));
        if (i % 50 == 0)
            carry(&guest, &host, RP_RELIABLE, 100);
    }
    assert_true(host.opened == 1 && !host.closed && !host.messages[RP_UNRELIABLE]);
    rp_udp_close(&junk);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(a_guest_who_floods_is_held_to_a_rate)
{
    end host, flooder;
    link_pair(&host, &flooder);
    int flooders_link = host.link;
    end guest = start_guest(local_target(port_of(&host)).text, NULL);
    UNTIL(host.opened == 2 && guest.opened, pump(&host), pump(&guest));
    double start = rp_real_seconds();
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < 50; i++)
            flooder.socket->send(flooder.socket, flooder.link, RP_UNRELIABLE, pattern(1000));
        pump(&flooder);
        carry(&guest, &host, RP_RELIABLE, 100);
    }
    assert_true(host.socket->facts(host.socket, flooders_link).bytes_down > 4000000);
    assert_between(host.received[RP_UNRELIABLE].size, 1,
                   (512 << 10) + (256 << 10) * (rp_real_seconds() - start));
    stop(&flooder);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(a_run_of_receiving_ends_however_fast_messages_come)
{
    end host, guest;
    link_pair(&host, &guest);
    rp_arrival arrival;
    int count = 0;
    say(&guest, RP_UNRELIABLE, "more");
    pump(&guest);
    rp_socket_wait(host.socket, 10);
    for (; count < 1000 && host.socket->receive(host.socket, rp_real_seconds(), &arrival);
         count++) {
        say(&guest, RP_UNRELIABLE, "more");
        pump(&guest);
    }
    assert_int_equal(count, 1);
    stop(&guest);
    stop(&host);
}

SCRATCH_TEST(a_port_that_cannot_be_had_is_an_error)
{
    end host = start_host(NULL);
    rp_error error;
    assert_null(rp_socket_listen(&(rp_listen_desc){.port = port_of(&host)}, &error));
    assert_contains(error.message, "another program is using it");
    assert_null(rp_socket_listen(&(rp_listen_desc){.port = 70000}, &error));
    assert_contains(error.message, "not a port");
    stop(&host);
}

SCRATCH_TEST(an_unknown_scope_opens_nothing)
{
    rp_error error;
    rp_scope scope;
    setenv("RUMPUS_NET_SCOPE", "lopback", 1);
    assert_false(rp_network_start(&scope, &error));
    assert_contains(error.message, "RUMPUS_NET_SCOPE is \"lopback\"");
    assert_int_equal(scope, RP_SCOPE_LOOPBACK);
    assert_null(rp_socket_listen(&(rp_listen_desc){0}, NULL));
    assert_null(rp_socket_to("127.0.0.1", NULL, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(messages_of_every_size_arrive_whole),
        scratch_test(what_was_sent_before_hanging_up_is_delivered),
        scratch_test(a_message_over_the_limit_is_not_sent),
        scratch_test(little_is_kept_for_a_guest_who_has_frozen),
        scratch_test(a_joiner_gives_up_after_ten_seconds),
        scratch_test(a_host_that_leaves_is_heard_first),
        scratch_test(a_whole_room_can_share_an_address_but_not_take_every_link),
        scratch_test(calls_that_are_never_completed_keep_nobody_out),
        scratch_test(junk_at_the_port_harms_no_link),
        scratch_test(a_guest_who_floods_is_held_to_a_rate),
        scratch_test(a_run_of_receiving_ends_however_fast_messages_come),
        scratch_test(a_port_that_cannot_be_had_is_an_error),
        scratch_test(an_unknown_scope_opens_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
