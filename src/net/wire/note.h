/* Notes: the datagrams of the search and the relay, which share a game's socket with ENet's.
 * docs/relay.md lays them out. */
#ifndef RP_NET_WIRE_NOTE_H
#define RP_NET_WIRE_NOTE_H

#include "net/wire/advert.h"
#include "net/wire/udp.h"

typedef enum rp_note_kind {
    RP_NOTE_QUERY,      /* searcher to hosts */
    RP_NOTE_ADVERT,     /* host to searcher */
    RP_NOTE_REGISTER,   /* host to relay */
    RP_NOTE_UNREGISTER, /* host to relay */
    RP_NOTE_LOOK_UP,    /* guest to relay */
    RP_NOTE_FORWARD,    /* guest to relay: asks for a slot */
    RP_NOTE_ATTACH,     /* either to the slot's port */
    RP_NOTE_COOKIE,     /* relay: ask again with this, to show that you are at that address */
    RP_NOTE_REFUSED,    /* relay */
    RP_NOTE_REGISTERED, /* relay to host */
    RP_NOTE_MEET,       /* relay to both: where the other is */
    RP_NOTE_SLOT,       /* relay to both: the port that will forward */
    RP_NOTE_ATTACHED,   /* the slot's port to either */
    RP_NOTE_PUNCH,      /* host and guest to each other */
    RP_NOTE_PUNCHED,    /* host to guest: a punch came through */
    RP_NOTE_KIND_COUNT
} rp_note_kind;

typedef enum rp_refusal {
    RP_REFUSAL_NO_SUCH_CODE,
    RP_REFUSAL_CODE_TAKEN,
    RP_REFUSAL_FULL,
    RP_REFUSAL_COUNT
} rp_refusal;

enum { RP_SECRET_SIZE = 16, RP_MAX_NOTE = 160 };

/* Each kind carries the token and a few of the other fields. */
typedef struct rp_note {
    rp_note_kind kind;
    uint64_t token; /* the asker's random number: an answer without it is forged */
    uint64_t cookie;
    uint64_t ticket;  /* the relay's pass to a meeting or a slot */
    uint64_t host_id; /* the same on each of a host's addresses */
    uint8_t secret[RP_SECRET_SIZE];
    uint32_t code;
    rp_endpoint other;
    uint16_t slot_port;
    rp_refusal refusal;
    rp_advert advert;
} rp_note;

typedef struct rp_packed_note {
    uint8_t bytes[RP_MAX_NOTE];
    size_t size;
} rp_packed_note;

rp_packed_note rp_note_pack(const rp_note *note);
/* False for anything but one whole note. An advert's texts come out fit to show. */
bool rp_note_unpack(rp_bytes datagram, rp_note *note);

void rp_note_send(const rp_udp *udp, rp_endpoint to, const rp_note *note);
uint64_t rp_random_token(void);

#endif
