/* Links between real sockets on this machine. */
#include "net/secure.h"
#include "wire/ends.h"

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
        for (size_t size = 0; size<4000; size += size> 1150 && size < 1210 ? 1 : 97) {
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(messages_of_every_size_arrive_whole),
        scratch_test(what_was_sent_before_hanging_up_is_delivered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
