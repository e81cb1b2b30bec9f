#include "net/wire/relay_sockets.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>

enum { DATAGRAMS_PER_TURN = 64 }; /* of each port, so that a flood at one starves no other */

/* The main port is the first of each list. */
struct rp_relay_sockets {
    rp_relay *relay;
    double expire_at;
    int count;
    rp_udp ports[1 + RP_RELAY_MAX_SLOTS];
    struct pollfd polls[1 + RP_RELAY_MAX_SLOTS];
};

static void send_from(void *sender, int slot, rp_endpoint to, rp_bytes datagram)
{
    const rp_relay_sockets *sockets = sender;
    rp_udp_send(&sockets->ports[slot - RP_RELAY_MAIN], to, datagram);
}

static bool add_port(rp_relay_sockets *sockets, rp_scope scope, int port, rp_error *error)
{
    rp_udp *udp = &sockets->ports[sockets->count];
    if (!rp_udp_open(udp, scope, port, error))
        return false;
    sockets->polls[sockets->count++] = (struct pollfd){.fd = udp->descriptor, .events = POLLIN};
    return true;
}

static bool open_ports(rp_relay_sockets *sockets, int port, int slot_count, rp_error *error)
{
    rp_scope scope;
    if (!rp_network_start(&scope, error) || !add_port(sockets, scope, port, error))
        return false;
    int first = sockets->ports[0].port + RP_RELAY_SLOT_OFFSET;
    for (int next = first; sockets->count <= slot_count; next++) {
        if (next > UINT16_MAX)
            return rp_fail(error,
                           "%d slots need as many free ports from %d on: choose a lower port",
                           slot_count, first);
        if (!add_port(sockets, scope, next, error) && errno != EADDRINUSE)
            return false;
    }
    return true;
}

rp_relay_sockets *rp_relay_sockets_open(int port, int slot_count, double bandwidth, rp_error *error)
{
    assert(slot_count >= 0 && slot_count <= RP_RELAY_MAX_SLOTS);
    rp_relay_sockets *sockets = rp_alloc(1, sizeof *sockets);
    if (!open_ports(sockets, port, slot_count, error)) {
        rp_relay_sockets_close(sockets);
        return NULL;
    }
    uint16_t slot_ports[RP_RELAY_MAX_SLOTS] = {0};
    for (int i = 0; i < slot_count; i++)
        slot_ports[i] = sockets->ports[1 + i].port;
    sockets->relay =
        rp_relay_create(&(rp_relay_desc){slot_ports, slot_count, bandwidth, send_from, sockets});
    return sockets;
}

void rp_relay_sockets_close(rp_relay_sockets *sockets)
{
    if (!sockets)
        return;
    for (int i = 0; i < sockets->count; i++)
        rp_udp_close(&sockets->ports[i]);
    rp_relay_destroy(sockets->relay);
    free(sockets);
}

void rp_relay_sockets_wait(rp_relay_sockets *sockets, double seconds)
{
    poll(sockets->polls, sockets->count, (int)ceil(seconds * 1000));
}

void rp_relay_sockets_serve(rp_relay_sockets *sockets, double now)
{
    rp_datagram datagram;
    if (now >= sockets->expire_at) {
        sockets->expire_at = now + 1;
        rp_relay_expire(sockets->relay, now);
    }
    if (poll(sockets->polls, sockets->count, 0) <= 0)
        return;
    for (int i = 0; i < sockets->count; i++) {
        int left = sockets->polls[i].revents ? DATAGRAMS_PER_TURN : 0;
        for (; left > 0 && rp_udp_receive(&sockets->ports[i], &datagram); left--)
            rp_relay_hear(sockets->relay, RP_RELAY_MAIN + i, datagram.from,
                          rp_bytes_of(datagram.bytes, datagram.size), now);
    }
}

rp_relay_status rp_relay_status_of(const rp_relay_sockets *sockets)
{
    bool has_slots = sockets->count > 1;
    return (rp_relay_status){
        .address = sockets->ports[0].scope == RP_SCOPE_ANY ? 0 : RP_LOOPBACK,
        .port = sockets->ports[0].port,
        .slot_count = sockets->count - 1,
        .first_slot_port = has_slots ? sockets->ports[1].port : 0,
        .last_slot_port = has_slots ? sockets->ports[sockets->count - 1].port : 0,
        .census = rp_relay_census_of(sockets->relay),
    };
}
