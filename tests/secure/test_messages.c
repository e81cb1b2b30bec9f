#include "secure/tap.h"

#include <stdlib.h>

#define TEXT "left hand to the crimp"

/* Leaves it sealed in from->last, and not yet on the line. */
static rp_bytes seal_only(end *from, rp_channel channel, const char *text)
{
    from->holds = true;
    end_send(from, channel, text);
    from->holds = false;
    return rp_buffer_bytes(&from->last);
}

static void assert_still_linked(bench *b, end *guest)
{
    end_send(guest, RP_RELIABLE, "up");
    end_send(b->host, RP_RELIABLE, "down");
    bench_run(b, 0.1);
    assert_true(end_last_heard(b->host, "up") && end_last_heard(guest, "down"));
    assert_int_equal(guest->closed + b->host->closed, 0);
}

/* It meddles with from->last. */
typedef void attack(end *from, end *to, rp_channel channel);

/* On each channel and in each direction: nothing comes of it, and the true message still passes. */
static void assert_harmless(attack *meddle)
{
    for (int i = 0; i < 2 * RP_CHANNEL_COUNT; i++) {
        bench b;
        end *guest = bench_open_linked(&b);
        end *from = i % 2 ? guest : b.host, *to = i % 2 ? b.host : guest;
        rp_channel channel = i / 2;
        rp_bytes sealed = seal_only(from, channel, TEXT);
        meddle(from, to, channel);
        bench_run(&b, 0.1);
        assert_int_equal(from->heard + to->heard, 0);

        end_inject(from, channel, sealed);
        end_inject(from, channel, sealed); /* a replay */
        bench_run(&b, 0.1);
        assert_int_equal(to->heard, 1);
        assert_true(end_last_heard(to, TEXT));
        assert_still_linked(&b, guest);
        bench_close(&b);
    }
}

static void flip_bits(end *from, end *to, rp_channel channel)
{
    (void)to;
    for (int bit = 0; bit < 8 * from->last.size; bit++) {
        from->last.bytes[bit / 8] ^= 1 << bit % 8;
        end_inject(from, channel, rp_buffer_bytes(&from->last));
        from->last.bytes[bit / 8] ^= 1 << bit % 8;
    }
}

static void resize(end *from, end *to, rp_channel channel)
{
    (void)to;
    uint8_t longer[sizeof TEXT + 2 * RP_SEAL_OVERHEAD] = {0};
    memcpy(longer, from->last.bytes, from->last.size);
    for (int size = 0; size < RP_COUNT(longer); size++)
        if (size != from->last.size)
            end_inject(from, channel, rp_bytes_of(longer, size));
}

static void misdirect(end *from, end *to, rp_channel channel)
{
    rp_bytes sealed = rp_buffer_bytes(&from->last);
    end_inject(from, !channel, sealed);
    end_inject(to, channel, sealed);
    end_inject(to, !channel, sealed);
}

TEST(every_flipped_bit_is_dropped)
{
    assert_harmless(flip_bits);
}

TEST(every_truncation_and_extension_is_dropped)
{
    assert_harmless(resize);
}

TEST(reflections_and_moves_between_channels_are_dropped)
{
    assert_harmless(misdirect);
}

TEST(one_guests_message_is_nothing_on_anothers_link)
{
    bench b;
    end *first = bench_open_linked(&b), *second = bench_add_guest(&b, "10.0.0.2", NULL);
    bench_run(&b, 0.1);
    end_inject(second, RP_UNRELIABLE, seal_only(first, RP_UNRELIABLE, TEXT));
    bench_run(&b, 0.1);
    assert_int_equal(b.host->heard, 0);
    assert_still_linked(&b, second);
    bench_close(&b);
}

TEST(a_message_grows_by_eighteen_bytes_and_never_looks_the_same_twice)
{
    bench b;
    end *guest = bench_open_linked(&b);
    int start = guest->all.size, size = strlen(TEXT) + 18;
    end_send(guest, RP_UNRELIABLE, TEXT);
    end_send(guest, RP_UNRELIABLE, TEXT);
    assert_int_equal(guest->all.size - start, 2 * size);
    assert_memory_not_equal(guest->all.bytes + start + 2, guest->last.bytes + 2, strlen(TEXT));
    end_send(guest, RP_UNRELIABLE, "");
    bench_run(&b, 0.1);
    assert_true(end_last_heard(b.host, ""));
    bench_close(&b);
}

TEST(late_messages_pass_once_until_they_are_too_old)
{
    enum { COUNT = 100, WINDOW = 64, SIZE = 1 + RP_SEAL_OVERHEAD };
    bench b;
    end *guest = bench_open_linked(&b);
    int start = guest->all.size;
    for (int i = 0; i < COUNT; i++)
        seal_only(guest, RP_UNRELIABLE, "x");
    for (int i = 2 * COUNT - 1; i >= 0; i--) /* backwards, twice */
        end_inject(guest, RP_UNRELIABLE,
                   rp_bytes_of(guest->all.bytes + start + i % COUNT * SIZE, SIZE));
    bench_run(&b, 0.1);
    assert_int_equal(b.host->heard, WINDOW);
    bench_close(&b);
}

TEST(the_counter_outlasts_long_outages_and_its_own_wrapping)
{
    enum { OUTAGE = 10 * 60 * 60, SIZE = sizeof TEXT - 1 + RP_SEAL_OVERHEAD };
    bench b;
    end *guest = bench_open_linked(&b);
    int start = guest->all.size;
    end_send(guest, RP_UNRELIABLE, TEXT);
    for (int outages = 1; outages <= 4; outages++) {
        for (int i = 0; i < OUTAGE; i++)
            seal_only(guest, RP_UNRELIABLE, "");
        end_send(guest, RP_UNRELIABLE, "back");
        end_inject(guest, RP_UNRELIABLE, rp_bytes_of(guest->all.bytes + start, SIZE));
        bench_run(&b, 0.1);
        assert_int_equal(b.host->heard, 1 + outages);
        assert_true(end_last_heard(b.host, "back"));
    }
    bench_close(&b);
}

TEST(a_gap_among_the_reliable_messages_ends_the_link)
{
    bench b;
    end *guest = bench_open_linked(&b);
    seal_only(b.host, RP_RELIABLE, "taken off the line");
    end_send(b.host, RP_RELIABLE, "the one after");
    bench_run(&b, 0.1);
    assert_int_equal(guest->heard, 0);
    assert_true(guest->closed == 1 && b.host->closed == 1);
    assert_int_equal(guest->parting, RP_PARTING_LOST);
    bench_close(&b);
}

static void assert_limit(bench *b, end *from, end *to, rp_channel channel, int limit)
{
    uint8_t *zeros = rp_alloc(limit + 1 + RP_SEAL_OVERHEAD, 1);
    int heard = to->heard;
    from->secure->send(from->secure, from->link, channel, rp_bytes_of(zeros, limit + 1));
    end_inject(from, channel, rp_bytes_of(zeros, limit + 1 + RP_SEAL_OVERHEAD));
    from->secure->send(from->secure, from->link, channel, rp_bytes_of(zeros, limit));
    bench_run(b, 0.1);
    assert_int_equal(to->heard, heard + 1);
    assert_int_equal(to->message.size, limit);
    free(zeros);
}

TEST(the_largest_messages_pass_and_larger_ones_are_dropped)
{
    bench b;
    end *guest = bench_open_linked(&b);
    assert_limit(&b, guest, b.host, RP_RELIABLE, RP_MAX_GUEST_MESSAGE);
    assert_limit(&b, guest, b.host, RP_UNRELIABLE, RP_MAX_GUEST_MESSAGE);
    assert_limit(&b, b.host, guest, RP_RELIABLE, RP_MAX_HOST_MESSAGE);
    assert_limit(&b, b.host, guest, RP_UNRELIABLE, RP_MAX_UNRELIABLE_MESSAGE);
    assert_still_linked(&b, guest);
    bench_close(&b);
}

TEST(a_trickle_of_rubbish_is_borne_and_a_flood_is_hung_up)
{
    bench b;
    end *flooder = bench_open_linked(&b), *honest = bench_add_guest(&b, "10.0.0.2", NULL);
    for (int tick = 0; tick < 60 * 60; tick++) {
        end_inject(flooder, RP_UNRELIABLE, rp_bytes_of(TEXT, sizeof TEXT));
        bench_run(&b, 1 / 60.0);
    }
    assert_int_equal(flooder->closed, 0);
    for (int i = 0; i < 2000; i++)
        end_inject(flooder, RP_UNRELIABLE, rp_bytes_of(TEXT, sizeof TEXT));
    bench_run(&b, 0.1);
    assert_true(flooder->closed == 1 && b.host->closed == 1);
    b.host->closed = 0;
    assert_still_linked(&b, honest);
    bench_close(&b);
}

static bool receive_endless_rubbish(rp_transport *tap, double now, rp_arrival *arrival)
{
    (void)now;
    assert_true(++((end *)tap)->sent < 100000);
    *arrival = (rp_arrival){RP_LINK_MESSAGE, .link = 99, .message = rp_bytes_of(TEXT, sizeof TEXT)};
    return true;
}

TEST(receive_returns_however_much_comes)
{
    bench b;
    bench_open(&b, NULL);
    b.host->tap.receive = receive_endless_rubbish;
    assert_false(b.host->secure->receive(b.host->secure, 0, &(rp_arrival){0}));
    assert_true(b.host->sent > 0);
    bench_close(&b);
}

TEST(a_bad_line_loses_no_link_and_repeats_nothing)
{
    enum { TICKS = 60 * 60 };
    bench b;
    bench_open(&b, NULL);
    b.faults = (rp_line_faults){.lag = 0.25f, .jitter = 0.05f, .loss = 0.1f, .duplicates = 0.5f};
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    bench_run(&b, 4);
    for (int tick = 0; tick < TICKS; tick++) {
        end_send(guest, RP_UNRELIABLE, TEXT);
        end_send(b.host, RP_RELIABLE, TEXT);
        bench_run(&b, 1 / 60.0);
    }
    bench_run(&b, 4);
    assert_int_equal(guest->heard, TICKS);
    assert_between(b.host->heard, 0.87 * TICKS, 0.93 * TICKS);
    assert_int_equal(guest->closed + b.host->closed, 0);
    bench_close(&b);
}

TEST(each_end_hears_of_the_others_hanging_up_and_not_of_its_own)
{
    bench b;
    end *guest = bench_open_linked(&b);
    end_send(b.host, RP_RELIABLE, "goodbye");
    b.host->secure->hang_up(b.host->secure, b.host->link);
    end_send(b.host, RP_RELIABLE, "too late");
    bench_run(&b, 0.1);
    assert_true(end_last_heard(guest, "goodbye"));
    assert_true(guest->closed == 1 && b.host->closed == 0);
    bench_close(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_flipped_bit_is_dropped),
        cmocka_unit_test(every_truncation_and_extension_is_dropped),
        cmocka_unit_test(reflections_and_moves_between_channels_are_dropped),
        cmocka_unit_test(one_guests_message_is_nothing_on_anothers_link),
        cmocka_unit_test(a_message_grows_by_eighteen_bytes_and_never_looks_the_same_twice),
        cmocka_unit_test(late_messages_pass_once_until_they_are_too_old),
        cmocka_unit_test(the_counter_outlasts_long_outages_and_its_own_wrapping),
        cmocka_unit_test(a_gap_among_the_reliable_messages_ends_the_link),
        cmocka_unit_test(the_largest_messages_pass_and_larger_ones_are_dropped),
        cmocka_unit_test(a_trickle_of_rubbish_is_borne_and_a_flood_is_hung_up),
        cmocka_unit_test(receive_returns_however_much_comes),
        cmocka_unit_test(a_bad_line_loses_no_link_and_repeats_nothing),
        cmocka_unit_test(each_end_hears_of_the_others_hanging_up_and_not_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
