/* A relay on the real network. */
#ifndef RP_NET_WIRE_RELAY_SOCKETS_H
#define RP_NET_WIRE_RELAY_SOCKETS_H

#include "net/wire/relay.h"

enum {
    RP_RELAY_USUAL_SLOTS = 64,
    RP_RELAY_MAX_SLOTS = 1000,     /* each is an open file, and the usual limit is 1024 */
    RP_RELAY_USUAL_BANDWIDTH = 64, /* kB a second: its burst holds the largest message */
    RP_RELAY_SLOT_OFFSET = 10,     /* from the main port to the slots', past the games' ports */
};

typedef struct rp_relay_sockets rp_relay_sockets;

/* Slots take the first ports that are free, from port + RP_RELAY_SLOT_OFFSET on. bandwidth is as
 * for rp_relay_desc. NULL if it fails. */
rp_relay_sockets *rp_relay_sockets_open(int port, int slot_count, double bandwidth,
                                        rp_error *error);
void rp_relay_sockets_close(rp_relay_sockets *sockets); /* accepts NULL */

/* Sleeps until a datagram comes, or for that long. */
void rp_relay_sockets_wait(rp_relay_sockets *sockets, double seconds);
/* Deals with what has come, for a bounded time. */
void rp_relay_sockets_serve(rp_relay_sockets *sockets, double now);

typedef struct rp_relay_status {
    uint32_t address; /* 0: all of this machine's */
    int port, slot_count, first_slot_port, last_slot_port;
    rp_relay_census census;
} rp_relay_status;

rp_relay_status rp_relay_status_of(const rp_relay_sockets *sockets);

#endif
