/* What a relay decides: datagrams and a clock go in, and datagrams come out. It has a main port,
 * and one more for each slot, which forwards between one host and one guest. */
#ifndef RP_NET_WIRE_RELAY_H
#define RP_NET_WIRE_RELAY_H

#include "net/wire/udp.h"

enum {
    RP_RELAY_MAIN = -1, /* in place of a slot's number */
    RP_RELAY_MAX_GAMES = 4096,
    RP_RELAY_GAMES_PER_ADDRESS = 32,
    RP_RELAY_SLOTS_PER_GUEST_ADDRESS = 16,
    RP_RELAY_SLOTS_PER_HOST_ADDRESS = 40,
    RP_RELAY_IDLE_SECONDS = 30,  /* after which a code or a slot is freed */
    RP_RELAY_BURST_SECONDS = 24, /* of a slot's bandwidth, that may pass at once */
};

typedef struct rp_relay_desc {
    const uint16_t *slot_ports; /* copied */
    int slot_count;
    double bandwidth; /* bytes a second, for each direction of each slot */
    void (*send)(void *sender, int slot, rp_endpoint to, rp_bytes datagram);
    void *sender;
} rp_relay_desc;

typedef struct rp_relay rp_relay;

rp_relay *rp_relay_create(const rp_relay_desc *desc); /* after rp_network_start */
void rp_relay_destroy(rp_relay *relay);               /* accepts NULL */

void rp_relay_hear(rp_relay *relay, int slot, rp_endpoint from, rp_bytes datagram, double now);
void rp_relay_expire(rp_relay *relay, double now); /* about once a second */

typedef struct rp_relay_census {
    int games, slots; /* in use */
} rp_relay_census;

rp_relay_census rp_relay_census_of(const rp_relay *relay);

#endif
