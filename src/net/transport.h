/* Links between a host and its guests. Transports stack: sockets or the virtual network at the
 * bottom, then perhaps a bad line, then encryption. None reads a clock but the one it is given,
 * except for what ENet does by itself. */
#ifndef RP_NET_TRANSPORT_H
#define RP_NET_TRANSPORT_H

#include "base/pack.h"

enum {
    RP_PROTOCOL_VERSION = 4,
    RP_MAX_GUESTS = 32,               /* machines, watchers included */
    RP_MAX_LINKS = 2 * RP_MAX_GUESTS, /* leaves room for those who are still being greeted */
    RP_MAX_HOST_MESSAGE = 1 << 20,    /* bytes, before encryption */
    RP_MAX_GUEST_MESSAGE = 4 << 10,   /* likewise */
    RP_MAX_UNRELIABLE_MESSAGE = 8 << 10,
    RP_DATAGRAM_OVERHEAD = 10, /* bytes that ENet puts round one unreliable message */
};

typedef enum rp_channel {
    RP_RELIABLE,   /* once, and in order */
    RP_UNRELIABLE, /* perhaps never, perhaps twice, and in any order */
    RP_CHANNEL_COUNT
} rp_channel;

/* Why a guest's link, or its stay in a room, has ended. */
typedef enum rp_parting {
    RP_PARTING_LOST, /* no answer, or no more answers: worth trying again */
    RP_PARTING_PASSWORD,
    RP_PARTING_REFUSED,
    RP_PARTING_KICKED,
    RP_PARTING_HOST_LEFT,
} rp_parting;

typedef enum rp_arrival_kind { RP_LINK_OPENED, RP_LINK_MESSAGE, RP_LINK_CLOSED } rp_arrival_kind;

/* What it points at lasts until the next call of receive. */
typedef struct rp_arrival {
    rp_arrival_kind kind;
    int link; /* above 0, and never used again once it has closed */
    rp_channel channel;
    rp_bytes message;
    rp_parting parting; /* of a closed link */
    const char *reason; /* likewise: a sentence for the user */
} rp_arrival;

typedef struct rp_link_facts {
    char address[48]; /* the other end's own, without a port */
    uint64_t bytes_up,
        bytes_down; /* UDP payload sent and received; a guest's are of all its links */
} rp_link_facts;

/* Each kind of transport begins with this. Calls that name a closed link do nothing. */
typedef struct rp_transport rp_transport;
struct rp_transport {
    /* A guest's only, while it has no link. One RP_LINK_OPENED or RP_LINK_CLOSED follows; a link
     * that never opened may close under the number 0. */
    void (*dial)(rp_transport *transport, double now);
    /* Never waits. False when nothing more has come. */
    bool (*receive)(rp_transport *transport, double now, rp_arrival *arrival);
    void (*send)(rp_transport *transport, int link, rp_channel channel, rp_bytes message);
    /* What was sent since the last flush leaves together. */
    void (*flush)(rp_transport *transport, double now);
    /* Reliable messages that were sent before are still delivered. No more arrives of the link. */
    void (*hang_up)(rp_transport *transport, int link);
    rp_link_facts (*facts)(const rp_transport *transport, int link);
    /* Hangs up every link, gives last messages a moment to leave, and destroys what is under it. */
    void (*destroy)(rp_transport *transport);
};

#endif
