/* The encryption, fed by whoever is at the other end or on the way. An input's first byte picks the
 * role, and the rest is a tape. Keys are made the same each time, so that a recorded handshake
 * succeeds and what follows it is reached. */
#include "fuzz/tape.h"

#include "base/text.h"
#include "fuzz/rig.h"
#include "net/secure.h"
#include "net/virtual.h"
#include "rumpus/game.h"
#include <stdlib.h>
#include <string.h>

const int fuzz_quick_runs = 20000;

static const char SAID[] = "all that the other end ever says";

static rp_transport *encrypt(rp_transport *plain, bool is_host)
{
    rig_chance(false);
    return rp_secure_create(plain, &(rp_secure_desc){.is_host = is_host});
}

static void say_on_both_channels(rp_transport *end, int link)
{
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++)
        end->send(end, link, channel, rp_bytes_of(SAID, sizeof SAID));
}

/* Answers each reliable message, and returns the count of messages. Nothing but what was really
 * said may come out. */
static int converse(rp_transport *end, bool is_host, double now)
{
    int heard = 0;
    for (rp_arrival arrival; end->receive(end, now, &arrival);) {
        if (arrival.kind == RP_LINK_OPENED) {
            say_on_both_channels(end, arrival.link);
        } else if (arrival.kind == RP_LINK_MESSAGE) {
            fuzz_require(rp_bytes_size(arrival.message) == sizeof SAID &&
                         memcmp(arrival.message.at, SAID, sizeof SAID) == 0);
            if (arrival.channel == RP_RELIABLE)
                say_on_both_channels(end, arrival.link);
            heard++;
        } else {
            fuzz_require(arrival.reason[0] && rp_utf8_valid(arrival.reason));
            if (!is_host)
                end->dial(end, now);
        }
    }
    end->flush(end, now);
    return heard;
}

static int play(rp_bytes input)
{
    uint8_t role = 0;
    rp_bytes_take(&input, &role, 1);
    bool is_host = role & 1;
    rp_transport *tape = tape_play(input, is_host, 2 * RP_SEAL_OVERHEAD);
    rp_transport *end = encrypt(tape, is_host);
    double now = 0;
    int heard = 0;
    if (!is_host)
        end->dial(end, now);
    do
        heard += converse(end, is_host, now);
    while (tape_advance(tape, &now));
    end->destroy(end);
    return heard;
}

void fuzz_try(rp_bytes input)
{
    play(input);
}

void fuzz_make_seeds(void)
{
    rp_virtual_network *network = rp_virtual_network_create();
    rp_buffer tapes[2] = {0};
    rp_transport *ends[2] = {rp_virtual_guest(network, "10.0.0.1"), rp_virtual_host(network)};
    for (uint8_t role = 0; role < 2; role++) {
        rp_buffer_append(&tapes[role], &role, 1);
        ends[role] = encrypt(tape_record(ends[role], &tapes[role]), role);
    }
    ends[0]->dial(ends[0], 0);
    for (int turn = 0; turn < 10; turn++)
        converse(ends[turn % 2], turn % 2, turn / (double)RP_TICK_RATE);
    for (int role = 0; role < 2; role++) {
        ends[role]->destroy(ends[role]);
        fuzz_require(play(rp_buffer_bytes(&tapes[role])) > 0);
        fuzz_add_seed(rp_buffer_bytes(&tapes[role]));
        free(tapes[role].bytes);
    }
    rp_virtual_network_destroy(network);
}
