#include "secure/tap.h"

#include "base/clock.h"
#include "net/secure/guesses.h"
#include "net/secure/keys.h"
#include <stdio.h>

#define PASSWORD "correct horse"

static void assert_refused(const end *guest, rp_parting parting, const char *reason)
{
    assert_int_equal(guest->opened, 0);
    assert_int_equal(guest->closed, 1);
    assert_int_equal(guest->parting, parting);
    assert_contains(guest->reason.text, reason);
}

static void redial(bench *b, end *guest)
{
    guest->opened = guest->closed = 0;
    guest->secure->dial(guest->secure, b->now);
    bench_run(b, 0.1);
}

static bool holds_text(const rp_buffer *bytes, const char *text)
{
    int size = strlen(text);
    for (int at = 0; at + size <= bytes->size; at++)
        if (memcmp(bytes->bytes + at, text, size) == 0)
            return true;
    return false;
}

TEST(the_right_password_opens_a_link_and_nothing_on_the_line_can_be_read)
{
    bench b;
    bench_open(&b, PASSWORD);
    end *guest = bench_add_guest(&b, "10.0.0.1", PASSWORD);
    bench_run(&b, 0.1);
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        end_send(guest, channel, "meet at dawn");
        end_send(b.host, channel, "bring rope");
        bench_run(&b, 0.1);
        assert_true(end_last_heard(b.host, "meet at dawn") && end_last_heard(guest, "bring rope"));
        assert_true(b.host->channel == channel && guest->channel == channel);
    }
    assert_true(holds_text(&guest->all, "RUMPUS")); /* so the tap does see the line */
    assert_false(holds_text(&guest->all, "dawn") || holds_text(&b.host->all, "rope"));
    assert_false(holds_text(&guest->all, "horse") || holds_text(&b.host->all, "horse"));
    bench_close(&b);
}

TEST(a_wrong_or_missing_password_is_refused_and_the_host_hears_nothing)
{
    bench b;
    bench_open(&b, PASSWORD);
    end *wrong = bench_add_guest(&b, "10.0.0.1", "Correct horse");
    end *without = bench_add_guest(&b, "10.0.0.2", "");
    bench_run(&b, 0.1);
    assert_refused(wrong, RP_PARTING_PASSWORD, "The password is wrong");
    assert_refused(without, RP_PARTING_PASSWORD, "needs a password");
    assert_int_equal(b.host->opened + b.host->closed + b.host->heard, 0);
    bench_close(&b);
}

TEST(a_guest_with_a_password_does_not_settle_for_a_host_without_one)
{
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", PASSWORD);
    bench_run(&b, 0.1);
    assert_refused(guest, RP_PARTING_PASSWORD, "has no password");
    assert_int_equal(guest->sent, 1); /* its greeting, and no proof */
    bench_close(&b);
}

/* The bytes are spelt out, since every later version must send and understand just these. */
TEST(any_two_versions_can_tell_each_other_which_they_are)
{
    static const char from_the_future[] = "RUMPUS\x2c\x01 and whatever version 300 adds";
    const uint8_t preamble[] = {'R', 'U', 'M', 'P', 'U', 'S', RP_PROTOCOL_VERSION, 0};
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    guest->holds = b.host->holds = true;
    bench_run(&b, 0.1);
    assert_memory_equal(guest->last.bytes, preamble, sizeof preamble);

    end_inject(b.host, RP_RELIABLE, rp_bytes_of(from_the_future, sizeof from_the_future));
    end_inject(guest, RP_RELIABLE, rp_bytes_of(from_the_future, sizeof from_the_future));
    bench_run(&b, 0.1);
    assert_int_equal(b.host->last.size, sizeof preamble);
    assert_memory_equal(b.host->last.bytes, preamble, sizeof preamble);
    rp_phrase both;
    snprintf(both.text, sizeof both.text,
             "version 300 of the protocol, and this program version %d. Update this program",
             RP_PROTOCOL_VERSION);
    assert_refused(guest, RP_PARTING_REFUSED, both.text);
    bench_close(&b);
}

TEST(strangers_are_told_apart)
{
    static const char stranger[] = "SSH-2.0-OpenSSH_9.2";
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    guest->holds = true;
    bench_run(&b, 0.1);
    end_inject(b.host, RP_RELIABLE, rp_bytes_of(stranger, sizeof stranger));
    bench_run(&b, 0.1);
    assert_refused(guest, RP_PARTING_REFUSED, "not a Rumpus host");

    redial(&b, guest);
    end_inject(guest, RP_RELIABLE, rp_bytes_of(stranger, sizeof stranger));
    bench_run(&b, 0.1);
    assert_int_equal(guest->closed, 1);
    assert_int_equal(b.host->sent, 0);
    bench_close(&b);
}

TEST(a_public_key_that_gives_no_secret_is_refused)
{
    const rp_greeting zero_key = {{'R', 'U', 'M', 'P', 'U', 'S'}, .version = RP_PROTOCOL_VERSION};
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    guest->holds = true;
    bench_run(&b, 0.1);
    end_inject(b.host, RP_RELIABLE, rp_bytes_of(&zero_key, sizeof zero_key));
    end_inject(guest, RP_RELIABLE, rp_bytes_of(&zero_key, sizeof zero_key));
    bench_run(&b, 0.1);
    assert_refused(guest, RP_PARTING_REFUSED, "not a Rumpus host");
    assert_int_equal(b.host->sent, 0);
    bench_close(&b);
}

TEST(no_link_opens_to_a_guest_once_a_bit_of_the_handshake_is_flipped)
{
    const int sizes[] = {sizeof(rp_greeting), RP_PROOF_SIZE};
    for (int message = 0; message < 4; message++) {
        for (int bit = 0; bit < 8 * sizes[message / 2]; bit++) {
            bench b;
            bench_open(&b, NULL);
            end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
            end *spoiler = message % 2 ? b.host : guest;
            spoiler->spoilt = 1 + message / 2;
            spoiler->spoilt_bit = bit;
            bench_run(&b, 0.1);
            assert_int_equal(guest->opened, 0);
            assert_int_equal(guest->closed, 1);
            assert_int_equal(b.host->opened,
                             message == 3); /* by then the guest had proved itself */
            bench_close(&b);
        }
    }
}

TEST(a_recorded_handshake_opens_nothing)
{
    bench b;
    const end *honest = bench_open_linked(&b);
    end *parrot = bench_add_guest(&b, "10.0.0.2", NULL);
    parrot->holds = true;
    bench_run(&b, 0.1);
    const uint8_t *recorded = honest->all.bytes;
    end_inject(parrot, RP_RELIABLE, rp_bytes_of(recorded, sizeof(rp_greeting)));
    end_inject(parrot, RP_RELIABLE, rp_bytes_of(recorded + sizeof(rp_greeting), RP_PROOF_SIZE));
    bench_run(&b, 0.1);
    assert_int_equal(b.host->sent, 4);
    assert_int_equal(b.host->opened, 1);
    bench_close(&b);
}

TEST(a_silent_newcomer_has_five_seconds)
{
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    guest->holds = true;
    bench_run(&b, 4.9);
    assert_int_equal(guest->closed, 0);
    bench_run(&b, 0.2);
    assert_int_equal(guest->closed, 1);
    assert_int_equal(b.host->closed, 0);
    bench_close(&b);
}

TEST(a_silent_host_has_ten_seconds)
{
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    end_update(guest, 0);
    end_update(guest, 9.9);
    assert_int_equal(guest->closed, 0);
    end_update(guest, 10.1);
    assert_refused(guest, RP_PARTING_LOST, "does not answer");
    bench_close(&b);
}

TEST(newcomers_beyond_the_limit_are_hung_up_and_their_places_come_free)
{
    bench b;
    bench_open(&b, NULL);
    for (int i = 0; i < RP_MAX_LINKS; i++)
        bench_add_guest(&b, "10.0.0.1", NULL)->holds = true;
    end *late = bench_add_guest(&b, "10.0.0.2", NULL);
    bench_run(&b, 0.1);
    assert_int_equal(late->closed, 1);
    bench_run(&b, 5);
    redial(&b, late);
    assert_int_equal(late->opened, 1);
    bench_close(&b);
}

TEST(guesses_are_slowed_for_their_own_address_and_cost_no_stretching)
{
    bench b;
    double started = rp_cpu_seconds();
    bench_open(&b, PASSWORD);
    double one_stretch = rp_cpu_seconds() - started;
    end *guesser = bench_add_guest(&b, "10.0.0.1", "guess");
    bench_run(&b, 0.1);
    started = rp_cpu_seconds();
    for (int i = 1; i < RP_FREE_GUESSES; i++) {
        redial(&b, guesser);
        assert_refused(guesser, RP_PARTING_PASSWORD, "The password is wrong");
    }
    assert_true(rp_cpu_seconds() - started < one_stretch);

    end *beside = bench_add_guest(&b, "10.0.0.1", PASSWORD);
    end *elsewhere = bench_add_guest(&b, "10.0.0.2", PASSWORD);
    bench_run(&b, 0.1);
    assert_refused(beside, RP_PARTING_PASSWORD, "Too many wrong passwords");
    assert_int_equal(elsewhere->opened, 1);

    bench_run(&b, RP_SECONDS_PER_GUESS);
    redial(&b, guesser);
    assert_refused(guesser, RP_PARTING_PASSWORD, "The password is wrong");
    redial(&b, guesser);
    assert_refused(guesser, RP_PARTING_PASSWORD, "Too many wrong passwords");
    bench_run(&b, RP_SECONDS_PER_GUESS);
    redial(&b, beside);
    assert_int_equal(beside->opened, 1);
    bench_close(&b);
}

TEST(a_crowd_of_other_addresses_does_not_clear_a_guessers_record)
{
    static rp_guesses guesses;
    for (int i = 0; i < RP_FREE_GUESSES; i++)
        rp_note_wrong_guess(&guesses, "10.0.0.1", 0);
    for (int i = 0; i < 1000; i++)
        rp_note_wrong_guess(&guesses, rp_number_text(i).text, 1);
    assert_false(rp_may_guess(&guesses, "10.0.0.1", 2));
}

TEST(what_overtakes_the_handshake_is_dropped)
{
    bench b;
    bench_open(&b, NULL);
    end *guest = bench_add_guest(&b, "10.0.0.1", NULL);
    for (int tick = 0; tick < 2; tick++) {
        bench_run(&b, 1 / 60.0);
        end_inject(guest, RP_UNRELIABLE, rp_bytes_of("early", 5));
        end_inject(b.host, RP_UNRELIABLE, rp_bytes_of("early", 5));
        end_send(guest, RP_RELIABLE, "before its link has opened");
    }
    bench_run(&b, 0.1);
    assert_true(guest->opened == 1 && b.host->opened == 1);
    assert_int_equal(guest->heard + b.host->heard + guest->closed + b.host->closed, 0);
    bench_close(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_password_opens_a_link_and_nothing_on_the_line_can_be_read),
        cmocka_unit_test(a_wrong_or_missing_password_is_refused_and_the_host_hears_nothing),
        cmocka_unit_test(a_guest_with_a_password_does_not_settle_for_a_host_without_one),
        cmocka_unit_test(any_two_versions_can_tell_each_other_which_they_are),
        cmocka_unit_test(strangers_are_told_apart),
        cmocka_unit_test(a_public_key_that_gives_no_secret_is_refused),
        cmocka_unit_test(no_link_opens_to_a_guest_once_a_bit_of_the_handshake_is_flipped),
        cmocka_unit_test(a_recorded_handshake_opens_nothing),
        cmocka_unit_test(a_silent_newcomer_has_five_seconds),
        cmocka_unit_test(a_silent_host_has_ten_seconds),
        cmocka_unit_test(newcomers_beyond_the_limit_are_hung_up_and_their_places_come_free),
        cmocka_unit_test(guesses_are_slowed_for_their_own_address_and_cost_no_stretching),
        cmocka_unit_test(a_crowd_of_other_addresses_does_not_clear_a_guessers_record),
        cmocka_unit_test(what_overtakes_the_handshake_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
