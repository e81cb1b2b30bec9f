#include "net/wire/relay.h"

#include "net/wire/allowance.h"
#include "net/wire/note.h"
#include "net/wire/outline.h"
#include "net/wire/target.h"
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    ADDRESS_BUCKETS = 1 << 14, /* addresses that hash alike share an allowance */
    COOKIE_SECONDS = 60,       /* one is good for between one and two of these */
    ATTACH_SECONDS = 10,       /* for both sides of a new slot to turn up */
    WRONG_GUESS_COST = 20,     /* in requests */
    IP_AND_UDP_HEADERS = 28,   /* bytes */
};

/* Requests from an address. Anyone can forge those that bear no cookie, so they are counted apart
 * and cannot use up the allowance of the address's owner. */
static const rp_rate unproven_rate = {.per_second = 20, .burst = 100};
static const rp_rate proven_rate = {.per_second = 100, .burst = 400};

typedef struct listed_game {
    uint32_t code;
    uint8_t secret[RP_SECRET_SIZE];
    rp_endpoint host;
    uint64_t token;
    double heard_at;
} listed_game;

typedef struct slot_side {
    rp_endpoint asked_from;    /* as the main port sees it */
    rp_endpoint attached_from; /* as the slot's port does; zeroed until it has attached */
    uint64_t ticket, token;
    double heard_at;
    rp_allowance bytes;
} slot_side;

typedef struct forwarding_slot {
    uint16_t port;
    bool is_taken;
    uint32_t code;
    slot_side host, guest;
} forwarding_slot;

struct rp_relay {
    rp_relay_desc desc;
    uint8_t key[crypto_shorthash_KEYBYTES];
    rp_allowance unproven[ADDRESS_BUCKETS], proven[ADDRESS_BUCKETS];
    listed_game games[RP_RELAY_MAX_GAMES];
    int game_count;
    forwarding_slot slots[];
};

typedef struct request {
    int slot;
    rp_endpoint from;
    rp_note note;
    double now;
} request;

rp_relay *rp_relay_create(const rp_relay_desc *desc)
{
    rp_relay *relay = rp_alloc(1, sizeof *relay + desc->slot_count * sizeof(forwarding_slot));
    relay->desc = *desc;
    crypto_shorthash_keygen(relay->key);
    for (int i = 0; i < desc->slot_count; i++)
        relay->slots[i].port = desc->slot_ports[i];
    return relay;
}

void rp_relay_destroy(rp_relay *relay)
{
    free(relay);
}

typedef enum purpose { FOR_BUCKET, FOR_COOKIE, FOR_MEETING } purpose;

/* A number that only this relay can work out: SipHash, under its key. */
static uint64_t sign(const rp_relay *relay, purpose use, rp_endpoint who, uint64_t what)
{
    uint64_t words[] = {use, who.address, who.port, what}, signature;
    _Static_assert(sizeof signature == crypto_shorthash_BYTES, "a signature is one number");
    crypto_shorthash((uint8_t *)&signature, (const uint8_t *)words, sizeof words, relay->key);
    return signature;
}

static int bucket_of(const rp_relay *relay, uint32_t address)
{
    return sign(relay, FOR_BUCKET, (rp_endpoint){address, 0}, 0) % ADDRESS_BUCKETS;
}

static void tell(const rp_relay *relay, int slot, rp_endpoint to, rp_note note)
{
    rp_packed_note packed = rp_note_pack(&note);
    relay->desc.send(relay->desc.sender, slot, to, rp_bytes_of(packed.bytes, packed.size));
}

static void answer(const rp_relay *relay, const request *asked, rp_note note)
{
    note.token = asked->note.token;
    tell(relay, asked->slot, asked->from, note);
}

static void refuse(const rp_relay *relay, const request *asked, rp_refusal refusal)
{
    answer(relay, asked, (rp_note){.kind = RP_NOTE_REFUSED, .refusal = refusal});
}

/* Whether to act on a request. One without a good cookie gets only a cookie, which costs the relay
 * no memory and reaches only the true owner of the address. */
static bool admit(rp_relay *relay, const request *asked)
{
    int bucket = bucket_of(relay, asked->from.address);
    int64_t period = (int64_t)floor(asked->now / COOKIE_SECONDS);
    uint64_t cookie = sign(relay, FOR_COOKIE, asked->from, period);
    if (asked->note.cookie == cookie ||
        asked->note.cookie == sign(relay, FOR_COOKIE, asked->from, period - 1))
        return rp_spend(&relay->proven[bucket], proven_rate, 1, asked->now);
    if (rp_spend(&relay->unproven[bucket], unproven_rate, 1, asked->now))
        answer(relay, asked, (rp_note){.kind = RP_NOTE_COOKIE, .cookie = cookie});
    return false;
}

/* Codes */

/* A code follows from its secret, so a relay that has restarted gives a host the same one. */
static uint32_t code_of(const uint8_t secret[RP_SECRET_SIZE])
{
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, secret, RP_SECRET_SIZE, NULL, 0);
    return (hash[0] | hash[1] << 8 | hash[2] << 16 | (uint32_t)hash[3] << 24) % RP_CODE_COUNT;
}

static listed_game *find_game(rp_relay *relay, uint32_t code)
{
    for (int i = 0; i < relay->game_count; i++)
        if (relay->games[i].code == code)
            return &relay->games[i];
    return NULL;
}

static void drop_game(rp_relay *relay, listed_game *game)
{
    *game = relay->games[--relay->game_count];
}

static bool holds_secret(const listed_game *game, const rp_note *note)
{
    return sodium_memcmp(game->secret, note->secret, RP_SECRET_SIZE) == 0;
}

/* game is NULL for a new one. */
static bool has_room_for(const rp_relay *relay, const listed_game *game, uint32_t address)
{
    int others = 0;
    for (int i = 0; i < relay->game_count; i++)
        others += &relay->games[i] != game && relay->games[i].host.address == address;
    return others < RP_RELAY_GAMES_PER_ADDRESS && (game || relay->game_count < RP_RELAY_MAX_GAMES);
}

static void register_game(rp_relay *relay, const request *asked)
{
    uint32_t code = code_of(asked->note.secret);
    listed_game *game = find_game(relay, code);
    if (game && !holds_secret(game, &asked->note)) {
        refuse(relay, asked, RP_REFUSAL_CODE_TAKEN);
    } else if (!has_room_for(relay, game, asked->from.address)) {
        refuse(relay, asked, RP_REFUSAL_FULL);
    } else {
        game = game ? game : &relay->games[relay->game_count++];
        *game = (listed_game){code, {0}, asked->from, asked->note.token, asked->now};
        memcpy(game->secret, asked->note.secret, RP_SECRET_SIZE);
        answer(relay, asked, (rp_note){.kind = RP_NOTE_REGISTERED, .code = code});
    }
}

/* The secret is proof enough, and a host that is leaving cannot wait for a cookie. */
static void unregister_game(rp_relay *relay, const request *asked)
{
    if (!rp_spend(&relay->unproven[bucket_of(relay, asked->from.address)], unproven_rate, 1,
                  asked->now))
        return;
    listed_game *game = find_game(relay, code_of(asked->note.secret));
    if (game && holds_secret(game, &asked->note))
        drop_game(relay, game);
}

static const listed_game *find_game_or_refuse(rp_relay *relay, const request *asked)
{
    const listed_game *game = find_game(relay, asked->note.code);
    if (!game) {
        relay->proven[bucket_of(relay, asked->from.address)].spent += WRONG_GUESS_COST;
        refuse(relay, asked, RP_REFUSAL_NO_SUCH_CODE);
    }
    return game;
}

static void introduce(rp_relay *relay, const request *asked)
{
    const listed_game *game = find_game_or_refuse(relay, asked);
    if (!game)
        return;
    uint64_t ticket = sign(relay, FOR_MEETING, asked->from, asked->note.token);
    tell(relay, RP_RELAY_MAIN, game->host,
         (rp_note){RP_NOTE_MEET, game->token, .ticket = ticket, .other = asked->from});
    answer(relay, asked, (rp_note){RP_NOTE_MEET, .ticket = ticket, .other = game->host});
}

/* Slots */

static slot_side new_side(rp_endpoint asked_from, double now)
{
    return (slot_side){.asked_from = asked_from, .ticket = rp_random_token(), .heard_at = now};
}

/* The one that this guest has to this game already, or a new one, or NULL. */
static forwarding_slot *slot_for(rp_relay *relay, const listed_game *game, const request *asked)
{
    forwarding_slot *vacant = NULL;
    int of_guest = 0, of_host = 0;
    for (forwarding_slot *at = relay->slots; at < relay->slots + relay->desc.slot_count; at++) {
        if (!at->is_taken) {
            vacant = vacant ? vacant : at;
            continue;
        }
        if (at->code == game->code && rp_same_endpoint(at->guest.asked_from, asked->from))
            return at;
        of_guest += at->guest.asked_from.address == asked->from.address;
        of_host += at->host.asked_from.address == game->host.address;
    }
    if (!vacant || of_guest >= RP_RELAY_SLOTS_PER_GUEST_ADDRESS ||
        of_host >= RP_RELAY_SLOTS_PER_HOST_ADDRESS)
        return NULL;
    *vacant = (forwarding_slot){vacant->port, true, game->code, new_side(game->host, asked->now),
                                new_side(asked->from, asked->now)};
    return vacant;
}

static void offer_slot(rp_relay *relay, const request *asked)
{
    const listed_game *game = find_game_or_refuse(relay, asked);
    if (!game)
        return;
    const forwarding_slot *slot = slot_for(relay, game, asked);
    if (!slot) {
        refuse(relay, asked, RP_REFUSAL_FULL);
        return;
    }
    tell(relay, RP_RELAY_MAIN, game->host,
         (rp_note){RP_NOTE_SLOT, game->token, .ticket = slot->host.ticket, .other = asked->from,
                   .slot_port = slot->port});
    answer(relay, asked,
           (rp_note){RP_NOTE_SLOT, .ticket = slot->guest.ticket, .other = game->host,
                     .slot_port = slot->port});
}

static bool is_joined(const forwarding_slot *slot)
{
    return slot->host.attached_from.port && slot->guest.attached_from.port;
}

static void attach(rp_relay *relay, const request *asked)
{
    forwarding_slot *slot = &relay->slots[asked->slot];
    slot_side *sides[] = {&slot->host, &slot->guest};
    slot_side *side = sides[asked->note.ticket == slot->guest.ticket];
    if (asked->note.ticket != side->ticket || !admit(relay, asked))
        return;
    side->attached_from = asked->from;
    side->token = asked->note.token;
    side->heard_at = asked->now;
    for (int i = 0; is_joined(slot) && i < RP_COUNT(sides); i++)
        tell(relay, asked->slot, sides[i]->attached_from,
             (rp_note){.kind = RP_NOTE_ATTACHED, .token = sides[i]->token});
}

static void forward(rp_relay *relay, int index, rp_endpoint from, rp_bytes datagram, double now)
{
    forwarding_slot *slot = &relay->slots[index];
    bool is_from_host = rp_same_endpoint(from, slot->host.attached_from);
    slot_side *sender = is_from_host ? &slot->host : &slot->guest;
    const slot_side *receiver = is_from_host ? &slot->guest : &slot->host;
    rp_rate rate = {relay->desc.bandwidth, relay->desc.bandwidth * RP_RELAY_BURST_SECONDS};
    rp_datagram_outline outline;
    if (!is_joined(slot) || !rp_same_endpoint(from, sender->attached_from) ||
        !rp_outline_of(datagram, &outline))
        return;
    sender->heard_at = now;
    if (rp_spend(&sender->bytes, rate, rp_bytes_size(datagram) + IP_AND_UDP_HEADERS, now))
        relay->desc.send(relay->desc.sender, index, receiver->attached_from, datagram);
}

static void serve(rp_relay *relay, const request *asked)
{
    rp_note_kind kind = asked->note.kind;
    if (kind == RP_NOTE_UNREGISTER)
        unregister_game(relay, asked);
    else if (kind == RP_NOTE_REGISTER && admit(relay, asked))
        register_game(relay, asked);
    else if (kind == RP_NOTE_LOOK_UP && admit(relay, asked))
        introduce(relay, asked);
    else if (kind == RP_NOTE_FORWARD && admit(relay, asked))
        offer_slot(relay, asked);
}

void rp_relay_hear(rp_relay *relay, int slot, rp_endpoint from, rp_bytes datagram, double now)
{
    request asked = {.slot = slot, .from = from, .now = now};
    if (!from.port || !rp_is_one_machine(from.address) ||
        (slot != RP_RELAY_MAIN && !relay->slots[slot].is_taken))
        return;
    bool is_note = rp_note_unpack(datagram, &asked.note);
    if (slot == RP_RELAY_MAIN) {
        if (is_note)
            serve(relay, &asked);
    } else if (!is_note) {
        forward(relay, slot, from, datagram, now);
    } else if (asked.note.kind == RP_NOTE_ATTACH) {
        attach(relay, &asked);
    }
}

void rp_relay_expire(rp_relay *relay, double now)
{
    for (int i = relay->game_count - 1; i >= 0; i--)
        if (now - relay->games[i].heard_at > RP_RELAY_IDLE_SECONDS)
            drop_game(relay, &relay->games[i]);
    for (forwarding_slot *at = relay->slots; at < relay->slots + relay->desc.slot_count; at++) {
        double silence = now - fmin(at->host.heard_at, at->guest.heard_at);
        if (silence > (is_joined(at) ? RP_RELAY_IDLE_SECONDS : ATTACH_SECONDS))
            at->is_taken = false;
    }
}

rp_relay_census rp_relay_census_of(const rp_relay *relay)
{
    rp_relay_census census = {.games = relay->game_count};
    for (int i = 0; i < relay->desc.slot_count; i++)
        census.slots += relay->slots[i].is_taken;
    return census;
}
