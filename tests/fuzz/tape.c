#include "fuzz/tape.h"

#include "rumpus/game.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RELIABLE = RP_RELIABLE, UNRELIABLE = RP_UNRELIABLE, OPENED, CLOSED, WAIT, KIND_COUNT };
enum { SLOTS = 4 }; /* links at a time */

typedef struct entry {
    uint8_t kind, slot;
    uint16_t size; /* of the message that follows; of a wait, in ticks */
} entry;

typedef struct recorder {
    rp_transport transport, *real;
    rp_buffer *tape;
    long tick;
} recorder;

static rp_transport *real_of(const rp_transport *transport)
{
    return ((const recorder *)transport)->real;
}

static bool record_receive(rp_transport *transport, double now, rp_arrival *arrival)
{
    recorder *self = (recorder *)transport;
    long tick = lround(now * RP_TICK_RATE);
    if (tick > self->tick)
        rp_buffer_append(self->tape, &(entry){WAIT, 0, tick - self->tick}, sizeof(entry));
    self->tick = tick;
    if (!self->real->receive(self->real, now, arrival))
        return false;

    entry head = {arrival->kind == RP_LINK_OPENED ? OPENED : CLOSED, arrival->link % SLOTS, 0};
    if (arrival->kind == RP_LINK_MESSAGE) {
        fuzz_require(rp_bytes_size(arrival->message) <= UINT16_MAX);
        head.kind = arrival->channel;
        head.size = rp_bytes_size(arrival->message);
    }
    rp_buffer_append(self->tape, &head, sizeof head);
    rp_buffer_append(self->tape, arrival->message.at, head.size);
    return true;
}

static void record_dial(rp_transport *transport, double now)
{
    real_of(transport)->dial(real_of(transport), now);
}

static void record_send(rp_transport *transport, int link, rp_channel channel, rp_bytes message)
{
    real_of(transport)->send(real_of(transport), link, channel, message);
}

static void record_flush(rp_transport *transport, double now)
{
    real_of(transport)->flush(real_of(transport), now);
}

static void record_hang_up(rp_transport *transport, int link)
{
    real_of(transport)->hang_up(real_of(transport), link);
}

static rp_link_facts record_facts(const rp_transport *transport, int link)
{
    return real_of(transport)->facts(real_of(transport), link);
}

static void record_destroy(rp_transport *transport)
{
    real_of(transport)->destroy(real_of(transport));
    free(transport);
}

rp_transport *tape_record(rp_transport *real, rp_buffer *tape)
{
    recorder *self = rp_alloc(1, sizeof *self);
    *self = (recorder){{record_dial, record_receive, record_send, record_flush, record_hang_up,
                        record_facts, record_destroy},
                       real,
                       .tape = tape};
    return &self->transport;
}

typedef struct player {
    rp_transport transport;
    rp_bytes tape;
    bool is_host, has_dialled;
    int overhead;
    int links[SLOTS], last_link;
    int wait;         /* ticks until the next arrivals */
    uint8_t *message; /* a block of just its size, so that ASan sees a read past its end */
} player;

static size_t size_limit(const player *self, bool from_host, rp_channel channel)
{
    int limit = from_host ? RP_MAX_HOST_MESSAGE : RP_MAX_GUEST_MESSAGE;
    if (channel == RP_UNRELIABLE)
        limit = rp_min_int(limit, RP_MAX_UNRELIABLE_MESSAGE);
    return limit + self->overhead;
}

static bool play_message(player *self, entry head, rp_arrival *arrival)
{
    size_t size = rp_min_int(head.size, rp_bytes_size(self->tape));
    free(self->message);
    self->message = rp_alloc(size, 1);
    rp_bytes_take(&self->tape, self->message, size);
    arrival->kind = RP_LINK_MESSAGE;
    arrival->channel = head.kind;
    arrival->message = rp_bytes_of(self->message, size);
    return arrival->link && size <= size_limit(self, !self->is_host, arrival->channel);
}

/* False if no transport could give that entry now. */
static bool play_entry(player *self, entry head, rp_arrival *arrival)
{
    int *link = &self->links[self->is_host ? head.slot % SLOTS : 0];
    bool may_open = !*link && (self->is_host || self->has_dialled);
    *arrival = (rp_arrival){.link = *link};
    switch (head.kind %= KIND_COUNT) {
    case WAIT: self->wait = rp_max_int(head.size, 1); return false;
    case OPENED:
        if (!may_open)
            return false;
        self->has_dialled = false;
        *link = ++self->last_link;
        *arrival = (rp_arrival){RP_LINK_OPENED, .link = *link};
        return true;
    case CLOSED:
        if (!*link && !self->has_dialled)
            return false;
        *arrival = (rp_arrival){RP_LINK_CLOSED, *link, .reason = "The tape has closed it."};
        self->has_dialled = false;
        *link = 0;
        return true;
    default: return play_message(self, head, arrival);
    }
}

static bool play_receive(rp_transport *transport, double now, rp_arrival *arrival)
{
    (void)now;
    player *self = (player *)transport;
    for (entry head; !self->wait && rp_bytes_take(&self->tape, &head, sizeof head);)
        if (play_entry(self, head, arrival))
            return true;
    return false;
}

static void play_dial(rp_transport *transport, double now)
{
    (void)now;
    player *self = (player *)transport;
    fuzz_require(!self->is_host && !self->links[0]);
    self->has_dialled = true;
}

static void play_send(rp_transport *transport, int link, rp_channel channel, rp_bytes message)
{
    (void)link;
    const player *self = (const player *)transport;
    fuzz_require(rp_bytes_size(message) <= size_limit(self, self->is_host, channel));
}

static void play_flush(rp_transport *transport, double now)
{
    (void)transport, (void)now;
}

static void play_hang_up(rp_transport *transport, int link)
{
    player *self = (player *)transport;
    for (int slot = 0; slot < SLOTS; slot++)
        if (self->links[slot] == link)
            self->links[slot] = 0;
}

static rp_link_facts play_facts(const rp_transport *transport, int link)
{
    (void)transport;
    rp_link_facts facts = {0};
    snprintf(facts.address, sizeof facts.address, "10.0.0.%d", link % 2);
    return facts;
}

static void play_destroy(rp_transport *transport)
{
    free(((player *)transport)->message);
    free(transport);
}

rp_transport *tape_play(rp_bytes tape, bool is_host, int overhead)
{
    player *self = rp_alloc(1, sizeof *self);
    *self = (player){
        {play_dial, play_receive, play_send, play_flush, play_hang_up, play_facts, play_destroy},
        tape,
        is_host,
        .overhead = overhead};
    return &self->transport;
}

bool tape_advance(rp_transport *transport, double *now)
{
    player *self = (player *)transport;
    bool has_more = self->wait || rp_bytes_size(self->tape) >= sizeof(entry);
    *now += self->wait / (double)RP_TICK_RATE;
    self->wait = 0;
    return has_more;
}

/* Where a message on that channel starts, any as likely as another. 0 if there is none. */
static size_t pick_message(const uint8_t *bytes, size_t size, rp_channel channel, rp_random *random)
{
    size_t picked = 0;
    int count = 0;
    entry head;
    for (size_t at = 1; at + sizeof head <= size; at += sizeof head) {
        memcpy(&head, bytes + at, sizeof head);
        if (head.kind % KIND_COUNT >= RP_CHANNEL_COUNT)
            continue;
        if (head.kind % KIND_COUNT == channel && at + sizeof head + head.size <= size &&
            rp_random_below(random, ++count) == 0)
            picked = at + sizeof head;
        at += head.size;
    }
    return picked;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    enum { MOST_GROWTH = 64 };
    rp_random random = rp_random_seeded(seed, 0);
    size_t start = pick_message(bytes, size, rp_random_below(&random, RP_CHANNEL_COUNT), &random);
    if (!start || size + MOST_GROWTH > capacity || rp_random_chance(&random, 0.2f))
        return LLVMFuzzerMutate(bytes, size, capacity);

    entry head;
    memcpy(&head, bytes + start - sizeof head, sizeof head);
    size_t rest = size - start - head.size, room = head.size + MOST_GROWTH;
    memmove(bytes + start + room, bytes + start + head.size, rest);
    head.size = LLVMFuzzerMutate(bytes + start, head.size, room);
    memmove(bytes + start + head.size, bytes + start + room, rest);
    memcpy(bytes + start - sizeof head, &head, sizeof head);
    return start + head.size + rest;
}
