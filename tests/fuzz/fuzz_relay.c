/* A relay, and four machines that send it anything. Each datagram follows a byte of the bits below
 * and a byte for its size. */
#include "fuzz/fuzz.h"

#include "net/wire/relay.h"
#include "wire/samples.h"
#include <stdlib.h>

const int fuzz_quick_runs = 10000;

enum {
    MACHINE = 3,      /* which one sends it */
    TO_SLOT = 1 << 2, /* rather than to the main port */
    SECOND_SLOT = 1 << 3,
    OBEDIENT = 1 << 4, /* it puts in the cookie, code and ticket that it was given */
    LATE = 1 << 5,     /* some seconds after the last */
};

typedef struct world {
    uint64_t cookies[MACHINE + 1], tickets[MACHINE + 1];
    uint32_t code;
    size_t bytes_sent;
    int forwarded;
} world;

static void hear(void *listener, int slot, rp_endpoint to, rp_bytes datagram)
{
    world *known = listener;
    rp_note note;
    int machine = to.port - 1;
    fuzz_require(to.address == RP_LOOPBACK && machine >= 0 && machine <= MACHINE);
    known->bytes_sent += rp_bytes_size(datagram);
    if (!rp_note_unpack(datagram, &note)) {
        fuzz_require(slot != RP_RELAY_MAIN && known->tickets[machine]);
        known->forwarded++;
    } else if (note.kind == RP_NOTE_COOKIE) {
        known->cookies[machine] = note.cookie;
    } else if (note.kind == RP_NOTE_REGISTERED) {
        known->code = note.code;
    } else if (note.kind == RP_NOTE_SLOT) {
        known->tickets[machine] = note.ticket;
    }
}

static void post(rp_relay *relay, world *known, int bits, rp_bytes datagram, double now)
{
    int machine = bits & MACHINE;
    rp_packed_note packed;
    rp_note note;
    if (bits & OBEDIENT && rp_note_unpack(datagram, &note)) {
        note.cookie = known->cookies[machine];
        note.ticket = known->tickets[machine];
        note.code = known->code;
        packed = rp_note_pack(&note);
        datagram = rp_bytes_of(packed.bytes, packed.size);
    }
    known->bytes_sent = 0;
    rp_relay_hear(relay, bits & TO_SLOT ? (bits & SECOND_SLOT) != 0 : RP_RELAY_MAIN,
                  (rp_endpoint){RP_LOOPBACK, machine + 1}, datagram, now);
    fuzz_require(known->bytes_sent <= rp_bytes_size(datagram));
}

/* Returns how many datagrams were forwarded. */
static int play(rp_bytes input)
{
    world known = {0};
    rp_scope scope;
    fuzz_require(rp_network_start(&scope, NULL));
    rp_relay *relay = rp_relay_create(&(rp_relay_desc){(uint16_t[]){10, 11}, 2, 20, hear, &known});
    double now = 0;
    uint8_t head[2];
    while (rp_bytes_take(&input, head, sizeof head) && head[1] <= rp_bytes_size(input)) {
        now += head[0] & LATE ? 8 : 0;
        rp_relay_expire(relay, now);
        post(relay, &known, head[0], rp_bytes_of(input.at, head[1]), now);
        input.at += head[1];
    }
    rp_relay_destroy(relay);
    return known.forwarded;
}

void fuzz_try(rp_bytes input)
{
    play(input);
}

static void add(rp_buffer *seed, int bits, rp_bytes datagram)
{
    rp_buffer_append(seed, (uint8_t[]){OBEDIENT | bits, rp_bytes_size(datagram)}, 2);
    rp_buffer_append(seed, datagram.at, rp_bytes_size(datagram));
}

void fuzz_make_seeds(void)
{
    enum { HOST, GUEST };
    static const int steps[][2] = {
        {HOST, RP_NOTE_REGISTER},         {HOST, RP_NOTE_REGISTER},
        {GUEST, RP_NOTE_LOOK_UP},         {GUEST, RP_NOTE_LOOK_UP},
        {GUEST, RP_NOTE_FORWARD},         {GUEST | TO_SLOT, RP_NOTE_ATTACH},
        {HOST | TO_SLOT, RP_NOTE_ATTACH}, {HOST, RP_NOTE_UNREGISTER},
    };
    rp_buffer seed = {0};
    uint8_t traffic[40];
    for (int i = 0; i < RP_COUNT(steps); i++) {
        rp_note note = sample_note(steps[i][1]);
        rp_packed_note packed = rp_note_pack(&note);
        add(&seed, steps[i][0], rp_bytes_of(packed.bytes, packed.size));
    }
    add(&seed, GUEST | TO_SLOT, sample_enet_datagram(traffic, sizeof traffic));
    fuzz_require(play(rp_buffer_bytes(&seed)) == 1);
    fuzz_add_seed(rp_buffer_bytes(&seed));
    free(seed.bytes);
}
