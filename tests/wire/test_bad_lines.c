/* Real ends, with a proxy between them that delays, loses and counts their datagrams. */
#include "wire/proxy.h"

#include <stdlib.h>

static void send_down(proxy *line, rp_channel channel, size_t size)
{
    line->host.socket->send(line->host.socket, line->host.link, channel, pattern(size));
}

SCRATCH_TEST(an_unreliable_message_costs_what_the_constant_says)
{
    proxy line;
    int exact = 0;
    proxy_open(&line, 0, 0);
    for (int i = 0; i < 100; i++) {
        proxy_run(&line, STEP_MS);
        int before = line.datagrams;
        send_down(&line, RP_UNRELIABLE, 40);
        line.host.socket->flush(line.host.socket, 0);
        proxy_carry(&line);
        exact += line.datagrams == before + 1 && line.last_size == 40 + RP_DATAGRAM_OVERHEAD;
    }
    assert_between(exact, 90, 100); /* now and then a ping goes with one */
    proxy_close(&line);
}

SCRATCH_TEST(what_is_sent_between_flushes_leaves_together)
{
    proxy line;
    proxy_open(&line, 0, 0);
    proxy_run(&line, 100);
    int before = line.datagrams;
    say(&line.guest, RP_RELIABLE, "one");
    say(&line.guest, RP_UNRELIABLE, "two");
    line.guest.socket->flush(line.guest.socket, 0);
    proxy_carry(&line);
    assert_int_equal(line.datagrams, before + 1);
    proxy_run(&line, 100);
    proxy_close(&line);
}

SCRATCH_TEST(bytes_are_counted_as_the_line_sees_them)
{
    proxy line;
    proxy_open(&line, 0, 0);
    end other = start_guest(local_target(port_of(&line.host)).text, NULL);
    int link = line.host.link;
    UNTIL(line.host.opened == 2, pump(&other), proxy_run(&line, STEP_MS));
    rp_transport *host = line.host.socket, *guest = line.guest.socket;
    uint64_t down = line.bytes_down - host->facts(host, link).bytes_up;
    uint64_t up = line.bytes_up - guest->facts(guest, line.guest.link).bytes_up;
    for (int i = 0; i < 200; i++) {
        host->send(host, link, i % 2, pattern(i * 20));
        send_down(&line, RP_UNRELIABLE, 500); /* to the other guest */
        pump(&other);
        proxy_run(&line, STEP_MS);
    }
    assert_int_equal(line.bytes_down - host->facts(host, link).bytes_up, down);
    assert_int_equal(line.bytes_up - guest->facts(guest, line.guest.link).bytes_up, up);
    assert_between(down + up, 0, 100); /* the handshake */
    assert_near(guest->facts(guest, line.guest.link).bytes_down, line.bytes_down, 100);
    stop(&other);
    proxy_close(&line);
}

SCRATCH_TEST(a_line_that_turns_slow_loses_no_unreliable_message)
{
    proxy line;
    proxy_open(&line, 10, 0);
    proxy_run(&line, 12000);
    for (int i = 0; i < 1000; i++) {
        line.delay = 10 + i / 3;
        send_down(&line, RP_UNRELIABLE, 40);
        proxy_run(&line, STEP_MS);
    }
    proxy_run(&line, 1000);
    assert_int_equal(line.guest.messages[RP_UNRELIABLE], 1000);
    proxy_close(&line);
}

SCRATCH_TEST(a_large_unreliable_message_is_never_sent_again)
{
    proxy line;
    proxy_open(&line, 0, 0);
    /* Past the point at which ENet runs out of numbers for fragments. */
    for (int i = 0; i < UINT16_MAX + 10; i++) {
        line.loss = i > UINT16_MAX - 10;
        line.guest.received[RP_UNRELIABLE].size = 0;
        send_down(&line, RP_UNRELIABLE, RP_MAX_DATAGRAM);
        if (i % 50 == 49)
            proxy_run(&line, STEP_MS);
    }
    proxy_run(&line, STEP_MS);
    line.loss = 0;
    uint64_t before = line.bytes_down;
    proxy_run(&line, 3000);
    assert_between(line.bytes_down - before, 0, RP_MAX_DATAGRAM / 2.0);

    line.guest.received[RP_UNRELIABLE].size = 0;
    send_down(&line, RP_UNRELIABLE, 5000);
    proxy_run(&line, 100);
    assert_received(&line.guest, RP_UNRELIABLE, pattern(5000));
    proxy_close(&line);
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

SCRATCH_TEST(reliable_messages_are_brisk_on_a_bad_line)
{
    enum { COUNT = 500 };
    int waits[COUNT] = {0}; /* ms */
    proxy line;
    proxy_open(&line, 125, 0.1f);
    for (int i = 0; i < COUNT; i++) {
        send_down(&line, RP_RELIABLE, 100 + i);
        for (; !line.guest.messages[RP_RELIABLE] && waits[i] < 10000; waits[i] += STEP_MS)
            proxy_run(&line, STEP_MS);
        assert_received(&line.guest, RP_RELIABLE, pattern(100 + i));
    }
    qsort(waits, COUNT, sizeof *waits, by_size);
    int nearly_longest = waits[COUNT * 95 / 100];
    print_message("ms: median %d, 95%% %d, longest %d\n", waits[COUNT / 2], nearly_longest,
                  waits[COUNT - 1]);
    assert_between(nearly_longest, 125, 700);

    send_down(&line, RP_RELIABLE, RP_MAX_HOST_MESSAGE);
    int spent = 0;
    for (; !line.guest.messages[RP_RELIABLE] && spent < 30000; spent += STEP_MS)
        proxy_run(&line, STEP_MS);
    print_message("ms: the largest message %d\n", spent);
    assert_received(&line.guest, RP_RELIABLE, pattern(RP_MAX_HOST_MESSAGE));
    line.loss = 0;
    proxy_run(&line, 2000);
    assert_int_equal(line.host.closed + line.guest.closed, 0);
    proxy_close(&line);
}

SCRATCH_TEST(a_link_outlasts_a_short_silence_but_not_a_long_one)
{
    proxy line;
    proxy_open(&line, 10, 0);
    line.loss = 1;
    say(&line.guest, RP_RELIABLE, "still here");
    proxy_run(&line, 5000);
    line.loss = 0;
    say(&line.host, RP_UNRELIABLE, "a sign of life");
    proxy_run(&line, 150);
    assert_int_equal(line.host.messages[RP_RELIABLE], 1); /* without waiting out a long back-off */
    proxy_run(&line, 2000);

    line.loss = 1;
    proxy_run(&line, 7000);
    assert_int_equal(line.host.closed + line.guest.closed, 0);
    proxy_run(&line, 3100);
    assert_true(line.host.closed == 1 && line.guest.closed == 1);
    assert_int_equal(line.guest.parting, RP_PARTING_LOST);

    line.loss = 0;
    dial_again(&line.guest);
    proxy_run(&line, 200);
    assert_true(line.host.opened == 2 && line.guest.opened == 2);
    proxy_close(&line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_unreliable_message_costs_what_the_constant_says),
        scratch_test(what_is_sent_between_flushes_leaves_together),
        scratch_test(bytes_are_counted_as_the_line_sees_them),
        scratch_test(a_line_that_turns_slow_loses_no_unreliable_message),
        scratch_test(a_large_unreliable_message_is_never_sent_again),
        scratch_test(reliable_messages_are_brisk_on_a_bad_line),
        scratch_test(a_link_outlasts_a_short_silence_but_not_a_long_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
