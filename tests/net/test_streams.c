/* Inputs as bits, and the simulated line that they cross. */
#include "base/fields.h"
#include "games/climb/sim/climb.h"
#include "net/bad_line.h"
#include "net/round/stream.h"
#include "net/virtual.h"
#include "support/test.h"

TEST(numbers_come_back_as_they_were_put)
{
    const int numbers[] = {0, 1, 2, 3, 7, 8, 255, 65536, (1 << 28) - 1};
    uint8_t bytes[256];
    rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
    for (int i = 0; i < RP_COUNT(numbers); i++) {
        rp_put_count(&out, numbers[i]);
        rp_put_offset(&out, numbers[i]);
        rp_put_offset(&out, -numbers[i]);
        rp_put_bits(&out, ~0u - numbers[i], 32);
    }
    rp_bit_reader in = {.bytes = rp_bits_written(&out)};
    for (int i = 0; i < RP_COUNT(numbers); i++) {
        assert_int_equal(rp_take_count(&in, numbers[i]), numbers[i]);
        assert_int_equal(rp_take_offset(&in, numbers[i]), numbers[i]);
        assert_int_equal(rp_take_offset(&in, numbers[i]), -numbers[i]);
        assert_int_equal(rp_take_bits(&in, 32), ~0u - numbers[i]);
    }
    assert_true(rp_bits_are_all_taken(&in));
}

TEST(bits_that_run_out_or_say_too_much_fail)
{
    uint8_t bytes[16] = {0};
    rp_bit_reader endless = {.bytes = rp_bytes_of(bytes, sizeof bytes)};
    assert_int_equal(rp_take_count(&endless, INT32_MAX), 0);
    assert_true(endless.failed);

    rp_bit_writer out = {bytes, 1, .count = 0};
    rp_put_count(&out, 9);
    rp_bit_reader in = {.bytes = rp_bits_written(&out)};
    assert_int_equal(rp_take_count(&in, 8), 0);
    assert_true(in.failed && !out.failed);
    rp_put_bits(&out, 3, 2);
    assert_true(out.failed);
}

TEST(a_stream_arrives_whole_through_overlapping_runs)
{
    rp_arena arena = {0};
    rp_random random = rp_random_seeded(1, 0);
    rp_stream sent = rp_stream_make(climb_game.input, &arena);
    rp_stream heard = rp_stream_make(climb_game.input, &arena);
    climb_input input = {0};
    for (int tick = 1; tick < 4 * RP_STREAM_TICKS; tick++) {
        if (rp_random_chance(&random, 0.1f))
            rp_schema_scramble(climb_game.input, &input, &random);
        else if (rp_random_chance(&random, 0.5f))
            input.rock.aim.x =
                rp_clamp_int(input.rock.aim.x + rp_random_below(&random, 13) - 6, -127, 127);
        rp_stream_add_value(&sent, &input);
        if (rp_random_chance(&random, 0.7f))
            continue;

        uint8_t bytes[4096];
        rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
        int from = rp_max_int(heard.head - rp_random_below(&random, 20), 0);
        rp_stream_write(&sent, from, tick - from, rp_stream_row(&sent, from), &out);
        rp_bit_reader in = {.bytes = rp_bits_written(&out)};
        assert_non_null(rp_stream_read(&heard, from, tick - from, &in));
        assert_true(rp_bits_are_all_taken(&in));
        assert_int_equal(heard.head, tick);
        assert_memory_equal(rp_stream_value(&heard, tick), &input, sizeof input);
        for (int each = from; each < tick; each++)
            assert_memory_equal(rp_stream_row(&heard, each), rp_stream_row(&sent, each),
                                sent.row_size);
    }
    rp_arena_free(&arena);
}

TEST(an_input_that_is_out_of_range_is_neither_sent_nor_taken)
{
    rp_arena arena = {0};
    rp_stream sent = rp_stream_make(climb_game.input, &arena);
    rp_stream heard = rp_stream_make(climb_game.input, &arena);
    climb_input wild = {.rock.picked = -5};
    rp_stream_add_value(&sent, &wild);
    assert_memory_equal(rp_stream_value(&sent, 1), &(climb_input){0}, sizeof wild);

    uint8_t row[sizeof wild] = {0}, bytes[64];
    rp_pack(climb_game.input, &wild, row);
    rp_stream_add_row(&sent, row);
    rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
    rp_stream_write(&sent, 0, 2, rp_stream_row(&sent, 0), &out);
    assert_null(rp_stream_read(&heard, 0, 2, &(rp_bit_reader){.bytes = rp_bits_written(&out)}));
    assert_int_equal(heard.head, 1);
    rp_arena_free(&arena);
}

enum { LETTERS = 4000 };

typedef struct tally {
    int count, overtaken;
    int32_t last;
    double quickest, slowest;
} tally;

static void collect(rp_transport *end, double now, tally tallies[RP_CHANNEL_COUNT])
{
    for (rp_arrival arrival; end->receive(end, now, &arrival);) {
        int32_t sent_ms;
        if (arrival.kind != RP_LINK_MESSAGE)
            continue;
        assert_true(rp_bytes_take(&arrival.message, &sent_ms, sizeof sent_ms));
        tally *sum = &tallies[arrival.channel];
        double took = now - sent_ms / 1000.0;
        sum->quickest = sum->count++ ? fmin(sum->quickest, took) : took;
        sum->slowest = fmax(sum->slowest, took);
        sum->overtaken += sent_ms < sum->last;
        sum->last = sent_ms;
    }
}

TEST(a_bad_line_does_what_it_is_asked_to_in_both_directions)
{
    rp_virtual_network *network = rp_virtual_network_create();
    rp_transport *ends[] = {rp_virtual_host(network),
                            rp_bad_line_create(rp_virtual_guest(network, "guest"),
                                               (rp_line_faults){0.2f, 0.05f, 0.2f, 0.1f}, 1)};
    tally tallies[2][RP_CHANNEL_COUNT] = {0};
    ends[1]->dial(ends[1], 0);
    for (int32_t ms = 0; ms < 2 * LETTERS; ms++) {
        for (int i = 0; i < 2; i++) {
            collect(ends[i], ms / 1000.0, tallies[i]);
            for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT && ms < LETTERS; channel++)
                ends[i]->send(ends[i], 1, channel, rp_bytes_of(&ms, sizeof ms));
            ends[i]->flush(ends[i], ms / 1000.0);
        }
    }
    for (int i = 0; i < 2; i++) {
        const tally *reliable = &tallies[i][RP_RELIABLE], *unreliable = &tallies[i][RP_UNRELIABLE];
        assert_int_equal(reliable->count, LETTERS);
        assert_int_equal(reliable->overtaken, 0);
        assert_true(reliable->slowest > 0.4);
        assert_near(unreliable->count, LETTERS * 0.8 * 1.1, LETTERS * 0.03);
        assert_true(unreliable->overtaken > LETTERS / 4);
        assert_near(unreliable->quickest, 0.1, 0.003);
        assert_near(unreliable->slowest, 0.15, 0.003);
        ends[i]->destroy(ends[i]);
    }
    rp_virtual_network_destroy(network);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_come_back_as_they_were_put),
        cmocka_unit_test(bits_that_run_out_or_say_too_much_fail),
        cmocka_unit_test(a_stream_arrives_whole_through_overlapping_runs),
        cmocka_unit_test(an_input_that_is_out_of_range_is_neither_sent_nor_taken),
        cmocka_unit_test(a_bad_line_does_what_it_is_asked_to_in_both_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
