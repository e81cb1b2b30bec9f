#include "net/virtual.h"

#include "base/text.h"
#include "net/mailbox.h"
#include <stdlib.h>

typedef struct endpoint {
    rp_transport transport;
    rp_virtual_network *network;
    rp_mailbox inbox;

    /* A guest's. */
    struct endpoint *next_guest;
    int link; /* 0: none */
    bool unplugged;
    rp_mailbox held_up, held_down; /* reliable messages that wait for its cable */
    rp_link_facts facts;           /* as the guest sees them, but with its own address */
} endpoint;

struct rp_virtual_network {
    endpoint *host, *guests;
    int last_link;
};

static bool is_host(const endpoint *end)
{
    return end == end->network->host;
}

/* The guest that has the link, if `end` is one of its two ends. */
static endpoint *guest_on(const endpoint *end, int link)
{
    endpoint *guest = end->network->guests;
    while (guest && !(link > 0 && guest->link == link && (guest == end || is_host(end))))
        guest = guest->next_guest;
    return guest;
}

static void deliver(const endpoint *from, endpoint *guest, const rp_arrival *arrival)
{
    if (!guest->unplugged)
        rp_mailbox_put(from == guest ? &from->network->host->inbox : &guest->inbox, arrival,
                       -INFINITY);
    else if (arrival->kind == RP_LINK_MESSAGE && arrival->channel == RP_RELIABLE)
        rp_mailbox_put(from == guest ? &guest->held_up : &guest->held_down, arrival, -INFINITY);
}

static void resend(rp_mailbox *held, const endpoint *from, endpoint *guest)
{
    for (rp_arrival arrival; rp_mailbox_take(held, INFINITY, &arrival);)
        if (arrival.link == guest->link)
            deliver(from, guest, &arrival);
}

static void dial(rp_transport *transport, double now)
{
    (void)now;
    endpoint *guest = (endpoint *)transport;
    rp_arrival answer = {RP_LINK_CLOSED, .reason = "Nobody answers."};
    if (guest->network->host && !guest->unplugged) {
        guest->link = ++guest->network->last_link;
        answer = (rp_arrival){RP_LINK_OPENED, .link = guest->link};
        deliver(guest, guest, &answer);
    }
    rp_mailbox_put(&guest->inbox, &answer, -INFINITY);
}

static bool receive(rp_transport *transport, double now, rp_arrival *arrival)
{
    return rp_mailbox_take(&((endpoint *)transport)->inbox, now, arrival);
}

static void send(rp_transport *transport, int link, rp_channel channel, rp_bytes message)
{
    endpoint *end = (endpoint *)transport, *guest = guest_on(end, link);
    if (!guest)
        return;
    *(end == guest ? &guest->facts.bytes_up : &guest->facts.bytes_down) +=
        rp_bytes_size(message) + RP_DATAGRAM_OVERHEAD;
    deliver(end, guest, &(rp_arrival){RP_LINK_MESSAGE, link, channel, .message = message});
}

static void flush(rp_transport *transport, double now)
{
    (void)transport, (void)now; /* nothing is ever held back */
}

static void hang_up(rp_transport *transport, int link)
{
    endpoint *end = (endpoint *)transport, *guest = guest_on(end, link);
    rp_mailbox_drop_link(&end->inbox, link);
    if (!guest)
        return;
    deliver(end, guest, &(rp_arrival){RP_LINK_CLOSED, link, .reason = "The link has closed."});
    guest->link = 0;
}

static rp_link_facts facts(const rp_transport *transport, int link)
{
    const endpoint *end = (const endpoint *)transport, *guest = guest_on(end, link);
    if (!is_host(end))
        return (rp_link_facts){"host", end->facts.bytes_up, end->facts.bytes_down};
    if (!guest)
        return (rp_link_facts){0};
    rp_link_facts mirrored = guest->facts;
    mirrored.bytes_up = guest->facts.bytes_down;
    mirrored.bytes_down = guest->facts.bytes_up;
    return mirrored;
}

static void destroy(rp_transport *transport)
{
    endpoint *end = (endpoint *)transport, **place = &end->network->guests;
    for (const endpoint *guest = end->network->guests; guest; guest = guest->next_guest)
        hang_up(transport, guest->link);
    while (*place && *place != end)
        place = &(*place)->next_guest;
    *(*place ? place : &end->network->host) = end->next_guest;
    rp_mailbox_free(&end->inbox);
    rp_mailbox_free(&end->held_up);
    rp_mailbox_free(&end->held_down);
    free(end);
}

static endpoint *make_endpoint(rp_virtual_network *network)
{
    endpoint *end = rp_alloc(1, sizeof *end);
    end->transport = (rp_transport){dial, receive, send, flush, hang_up, facts, destroy};
    end->network = network;
    return end;
}

rp_virtual_network *rp_virtual_network_create(void)
{
    return rp_alloc(1, sizeof(rp_virtual_network));
}

void rp_virtual_network_destroy(rp_virtual_network *network)
{
    free(network);
}

rp_transport *rp_virtual_host(rp_virtual_network *network)
{
    network->host = make_endpoint(network);
    return &network->host->transport;
}

rp_transport *rp_virtual_guest(rp_virtual_network *network, const char *address)
{
    endpoint *guest = make_endpoint(network);
    rp_text_copy(guest->facts.address, sizeof guest->facts.address, address);
    guest->next_guest = network->guests;
    network->guests = guest;
    return &guest->transport;
}

void rp_virtual_unplug(rp_transport *guest, bool unplugged)
{
    endpoint *end = (endpoint *)guest;
    end->unplugged = unplugged;
    if (unplugged)
        return;
    resend(&end->held_up, end, end);
    resend(&end->held_down, end->network->host, end);
}
