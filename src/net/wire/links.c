#include "net/wire/links.h"

#include "base/clock.h"
#include "net/secure.h"
#include "net/wire/allowance.h"
#include "net/wire/outline.h"
#include <enet/enet.h>
#include <enet/utility.h>
#include <sodium.h>

enum {
    HOST_PEERS = 2 * RP_MAX_LINKS, /* the rest are opening or closing */
    GUEST_PEERS = 4,
    PEERS_PER_ADDRESS = RP_MAX_GUESTS + 8, /* a whole room may be behind one NAT or relay */
    HALF_OPEN_MS = 4000,
    RESEND_SLACK_MS = 100,
    EXCHANGE_BUDGET = 4096, /* datagrams */
    SERVICE_COST = 8,       /* a call of ENet, in datagrams */
    COMMAND_COST = 64,      /* bytes that a message counts for, besides its own */
    MOST_OUT_OF_ORDER = 8192,
    NO_ROOM = 1, /* said with a disconnection */
};

static const double farewell_seconds = 0.5;
static const rp_rate guest_byte_rate = {.per_second = 256 << 10, .burst = 512 << 10};

/* In bytes, of what one end sends: a message, and all that are not yet acknowledged. */
typedef struct sender_limits {
    size_t message, backlog;
} sender_limits;

static const sender_limits host_limits = {RP_MAX_HOST_MESSAGE + RP_SEAL_OVERHEAD, 4 << 20};
static const sender_limits guest_limits = {RP_MAX_GUEST_MESSAGE + RP_SEAL_OVERHEAD, 256 << 10};

/* What we keep beside each of ENet's peers. */
typedef struct line {
    ENetPeer *peer;
    int link; /* 0 while it is not open */
    double heard_at;
    size_t backlog;
    rp_allowance allowance;
    rp_link_traffic traffic;
} line;

typedef struct news {
    rp_arrival arrival;
    ENetPacket *packet;
} news;

struct rp_links {
    rp_links_desc desc;
    ENetHost *enet;
    sender_limits own, theirs;
    line lines[HOST_PEERS];
    int line_count, last_link;
    uint64_t bytes_up, bytes_down;
    double now;
    news *news;
    int news_count, news_capacity, news_read;
    ENetPacket *lent; /* the last arrival points into it */
};

static int index_of(const rp_links *links, int link)
{
    for (int i = 0; link > 0 && i < links->line_count; i++)
        if (links->lines[i].link == link)
            return i;
    return -1;
}

static rp_endpoint endpoint_of(ENetAddress address)
{
    return (rp_endpoint){ntohl(address.host), address.port};
}

static void report(rp_links *links, rp_arrival arrival, ENetPacket *packet)
{
    links->news =
        rp_grow(links->news, &links->news_capacity, links->news_count + 1, sizeof *links->news);
    links->news[links->news_count++] = (news){arrival, packet};
}

static void report_closed(rp_links *links, line *at, rp_parting parting, const char *reason)
{
    if (at->link)
        report(links,
               (rp_arrival){
                   .kind = RP_LINK_CLOSED, .link = at->link, .parting = parting, .reason = reason},
               NULL);
    at->link = 0;
}

static void cut_off(rp_links *links, line *at, const char *reason)
{
    report_closed(links, at, RP_PARTING_LOST, reason);
    enet_peer_disconnect_now(at->peer, 0);
}

/* Hooks */

/* ENet counts only the sum of what it sends, but it stamps the peer that it has just sent to, and
 * never reads that stamp. Called between any two datagrams, this tells whose each one was. */
static void count_sent(rp_links *links)
{
    uint32_t size = links->enet->totalSentData;
    links->enet->totalSentData = 0;
    links->bytes_up += size;
    for (line *at = links->lines; at < links->lines + links->line_count; at++)
        if (at->peer->lastSendTime) {
            at->peer->lastSendTime = 0;
            at->traffic.bytes_up += size;
        }
}

/* The compressor is ENet's only hook on the way out. This one declines every datagram. */
// NOLINTBEGIN(readability-non-const-parameter): the signature is ENet's
static size_t before_sending(void *links, const ENetBuffer *in, size_t count, size_t size,
                             uint8_t *out, size_t capacity)
{
    (void)in, (void)count, (void)size, (void)out, (void)capacity;
    count_sent(links);
    return 0;
}
// NOLINTEND(readability-non-const-parameter)

static bool is_half_open(const ENetPeer *peer)
{
    return peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
}

static bool is_from(const ENetPeer *peer, uint32_t address)
{
    return peer->state != ENET_PEER_STATE_DISCONNECTED &&
           endpoint_of(peer->address).address == address;
}

/* Calls from forged addresses are never completed, and must not keep a true one out. */
static void make_room_for_call(ENetHost *enet, uint32_t address)
{
    ENetPeer *end = enet->peers + enet->peerCount, *rivals[HOST_PEERS];
    int vacancies = 0, from_address = 0, rival_count = 0;
    for (const ENetPeer *peer = enet->peers; peer < end; peer++) {
        vacancies += peer->state == ENET_PEER_STATE_DISCONNECTED;
        from_address += is_from(peer, address);
    }
    bool is_address_full = from_address >= PEERS_PER_ADDRESS;
    if (vacancies && !is_address_full)
        return;
    for (ENetPeer *peer = enet->peers; peer < end; peer++)
        if (is_half_open(peer) && (!is_address_full || is_from(peer, address)))
            rivals[rival_count++] = peer;
    if (rival_count)
        enet_peer_reset(rivals[randombytes_uniform(rival_count)]);
}

static bool admit(rp_links *links, rp_endpoint from, rp_bytes datagram)
{
    rp_datagram_outline outline;
    if (!rp_outline_of(datagram, &outline))
        return false;
    if (outline.is_call) {
        if (links->desc.is_host)
            make_room_for_call(links->enet, from.address);
        return links->desc.is_host;
    }
    if (outline.peer >= links->line_count)
        return false;
    line *at = &links->lines[outline.peer];
    if (!rp_same_endpoint(from, endpoint_of(at->peer->address)))
        return false;
    size_t size = rp_bytes_size(datagram);
    at->heard_at = links->now;
    at->traffic.bytes_down += size;
    links->bytes_down += size;
    return !links->desc.is_host ||
           rp_spend(&at->allowance, guest_byte_rate, size + COMMAND_COST * outline.command_count,
                    links->now);
}

/* Returns 1 to keep the datagram from ENet. */
static int intercept(ENetHost *enet, ENetEvent *event)
{
    (void)event;
    rp_links *links = enet->compressor.context;
    rp_endpoint from = endpoint_of(enet->receivedAddress);
    rp_bytes datagram = rp_bytes_of(enet->receivedData, enet->receivedDataLength);
    rp_note note;
    if (!from.port || !rp_is_one_machine(from.address) ||
        !rp_scope_allows(links->desc.udp.scope, from.address, NULL))
        return 1;
    if (!rp_note_unpack(datagram, &note))
        return !admit(links, from, datagram);
    links->desc.hear_note(links->desc.listener, from, &note, links->now);
    return 1;
}

/* Receiving */

static void open_line(rp_links *links, line *at)
{
    int open_count = 0;
    for (int i = 0; i < links->line_count; i++)
        open_count += links->lines[i].link != 0;
    if (open_count == RP_MAX_LINKS) {
        enet_peer_disconnect_now(at->peer, NO_ROOM);
        return;
    }
    at->link = ++links->last_link;
    at->allowance = (rp_allowance){0};
    at->traffic = (rp_link_traffic){.other = endpoint_of(at->peer->address)};
    at->peer->packetThrottleDeceleration = 0; /* or ENet drops unreliable messages on a bad line */
    enet_peer_timeout(at->peer, 0, RP_PATIENCE * 1000, RP_PATIENCE * 1000);
    report(links, (rp_arrival){.kind = RP_LINK_OPENED, .link = at->link}, NULL);
}

static void take_message(rp_links *links, const line *at, rp_channel channel, ENetPacket *packet)
{
    bool is_reliable = packet->flags & ENET_PACKET_FLAG_RELIABLE;
    if (!at->link || is_reliable != (channel == RP_RELIABLE) ||
        packet->dataLength > links->theirs.message) {
        enet_packet_destroy(packet);
        return;
    }
    rp_bytes message =
        rp_bytes_of(packet->data ? (const void *)packet->data : "", packet->dataLength);
    report(links,
           (rp_arrival){
               .kind = RP_LINK_MESSAGE, .link = at->link, .channel = channel, .message = message},
           packet);
}

static void take_event(rp_links *links, const ENetEvent *event)
{
    line *at = &links->lines[event->peer->incomingPeerID];
    if (event->type == ENET_EVENT_TYPE_CONNECT)
        open_line(links, at);
    else if (event->type == ENET_EVENT_TYPE_RECEIVE)
        take_message(links, at, event->channelID, event->packet);
    else if (event->data == NO_ROOM)
        report_closed(links, at, RP_PARTING_REFUSED, "The host has no room for another machine.");
    else
        report_closed(links, at, RP_PARTING_LOST, "The connection was closed.");
}

/* ENet doubles a message's wait at each loss, which soon makes seconds of it. That suits only a
 * peer that has fallen silent. */
static void hasten_resends(ENetPeer *peer)
{
    uint32_t longest = peer->roundTripTime * 5 / 4 + RESEND_SLACK_MS;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator i = enet_list_begin(sent); i != enet_list_end(sent); i = i->next) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)i;
        command->roundTripTimeout = ENET_MIN(command->roundTripTimeout, longest);
    }
    peer->nextTimeout = enet_time_get();
}

/* ENet bounds the bytes that wait for an earlier message, but not how many messages they are. */
static size_t count_out_of_order(ENetPeer *peer)
{
    size_t count = 0;
    for (size_t i = 0; i < peer->channelCount; i++)
        count += enet_list_size(&peer->channels[i].incomingReliableCommands) +
                 enet_list_size(&peer->channels[i].incomingUnreliableCommands);
    return count;
}

static void look_after(rp_links *links, line *at)
{
    ENetPeer *peer = at->peer;
    double silence = links->now - at->heard_at;
    if (is_half_open(peer))
        enet_peer_timeout(peer, 0, HALF_OPEN_MS, HALF_OPEN_MS);
    else if (at->link && silence > RP_PATIENCE)
        cut_off(links, at,
                links->desc.is_host ? "The guest stopped answering."
                                    : "The host stopped answering.");
    else if (at->link && links->desc.is_host && count_out_of_order(peer) > MOST_OUT_OF_ORDER)
        cut_off(links, at, "The other end sent too much out of order.");
    else if (silence < 1 || peer->state == ENET_PEER_STATE_CONNECTING)
        hasten_resends(peer);
}

void rp_links_exchange(rp_links *links, double now)
{
    ENetHost *enet = links->enet;
    links->now = now;
    for (int budget = EXCHANGE_BUDGET; budget > 0;) {
        ENetEvent event;
        enet->totalReceivedPackets = 0;
        /* Its failures are of one datagram: one that is too long, or has no route. */
        int result = enet_host_service(enet, &event, 0);
        count_sent(links);
        if (result > 0)
            take_event(links, &event);
        /* All are taken at once, since a disconnection would make ENet discard them. */
        while (enet_host_check_events(enet, &event) > 0)
            take_event(links, &event);
        if (result == 0 && enet->totalReceivedPackets == 0)
            break;
        budget -= SERVICE_COST + enet->totalReceivedPackets;
    }
    for (int i = 0; i < links->line_count; i++)
        look_after(links, &links->lines[i]);
}

bool rp_links_have_news(const rp_links *links)
{
    return links->news_read < links->news_count;
}

bool rp_links_next(rp_links *links, rp_arrival *arrival)
{
    enet_packet_destroy(links->lent);
    links->lent = NULL;
    if (!rp_links_have_news(links)) {
        links->news_read = links->news_count = 0;
        return false;
    }
    news next = links->news[links->news_read++];
    *arrival = next.arrival;
    links->lent = next.packet;
    return true;
}

/* Sending */

static void acknowledged(ENetPacket *packet)
{
    line *at = packet->userData;
    at->backlog -= packet->dataLength + COMMAND_COST;
}

static void enqueue(line *at, rp_channel channel, rp_bytes message, uint32_t flags)
{
    ENetPacket *packet = enet_packet_create(message.at, rp_bytes_size(message), flags);
    if (!packet)
        return;
    if (channel == RP_RELIABLE) {
        at->backlog += packet->dataLength + COMMAND_COST;
        packet->userData = at;
        packet->freeCallback = acknowledged;
    }
    /* ENet has one limit for both directions, and ours is meant for what comes in. */
    ENetHost *enet = at->peer->host;
    size_t incoming_limit = enet->maximumPacketSize;
    enet->maximumPacketSize = packet->dataLength;
    if (enet_peer_send(at->peer, channel, packet) < 0)
        enet_packet_destroy(packet);
    enet->maximumPacketSize = incoming_limit;
}

static void send_unreliably(line *at, rp_bytes message)
{
    /* Out of numbers for fragments, ENet would send this reliably. An empty message that the other
     * end discards starts the numbers again. */
    if (at->peer->channelCount > RP_UNRELIABLE &&
        at->peer->channels[RP_UNRELIABLE].outgoingUnreliableSequenceNumber == UINT16_MAX)
        enqueue(at, RP_UNRELIABLE, rp_bytes_of("", 0), ENET_PACKET_FLAG_RELIABLE);
    enqueue(at, RP_UNRELIABLE, message,
            ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
}

void rp_links_send(rp_links *links, int link, rp_channel channel, rp_bytes message)
{
    int index = index_of(links, link);
    if (index < 0)
        return;
    line *at = &links->lines[index];
    size_t size = rp_bytes_size(message);
    if (channel == RP_UNRELIABLE) {
        if (size <= ENET_MIN(links->own.message, RP_MAX_UNRELIABLE_MESSAGE + RP_SEAL_OVERHEAD))
            send_unreliably(at, message);
    } else if (size > links->own.message) {
        cut_off(links, at, "A message was too large to send.");
    } else if (at->backlog + size > links->own.backlog) {
        cut_off(links, at, "The other end fell too far behind.");
    } else {
        enqueue(at, channel, message, ENET_PACKET_FLAG_RELIABLE);
    }
}

void rp_links_flush(rp_links *links)
{
    enet_host_flush(links->enet);
    count_sent(links);
}

void rp_links_hang_up(rp_links *links, int link)
{
    int index = index_of(links, link), kept = links->news_read;
    if (index >= 0) {
        links->lines[index].link = 0;
        enet_peer_disconnect_later(links->lines[index].peer, 0);
    }
    for (int i = links->news_read; i < links->news_count; i++)
        if (links->news[i].arrival.link == link)
            enet_packet_destroy(links->news[i].packet);
        else
            links->news[kept++] = links->news[i];
    links->news_count = kept;
}

void rp_links_call(rp_links *links, rp_endpoint host)
{
    ENetAddress address = {htonl(host.address), host.port};
    if (!rp_scope_allows(links->desc.udp.scope, host.address, NULL))
        return;
    if (!enet_host_connect(links->enet, &address, RP_CHANNEL_COUNT, 0)) {
        enet_peer_reset(links->lines[0].peer); /* all of them were still closing */
        enet_host_connect(links->enet, &address, RP_CHANNEL_COUNT, 0);
    }
    rp_links_flush(links);
}

void rp_links_stop_calling(rp_links *links)
{
    for (line *at = links->lines; at < links->lines + links->line_count; at++)
        if (at->peer->state == ENET_PEER_STATE_CONNECTING)
            enet_peer_reset(at->peer);
}

rp_link_traffic rp_links_traffic(const rp_links *links, int link)
{
    int index = index_of(links, link);
    rp_link_traffic traffic = index < 0 ? (rp_link_traffic){0} : links->lines[index].traffic;
    if (!links->desc.is_host) {
        traffic.bytes_up = links->bytes_up;
        traffic.bytes_down = links->bytes_down;
    }
    return traffic;
}

/* Beginning and end */

rp_links *rp_links_create(const rp_links_desc *desc, rp_error *error)
{
    int line_count = desc->is_host ? HOST_PEERS : GUEST_PEERS;
    ENetHost *enet =
        enet_initialize() == 0 ? enet_host_create(NULL, line_count, RP_CHANNEL_COUNT, 0, 0) : NULL;
    if (!enet) {
        enet_socket_destroy(desc->udp.descriptor);
        rp_fail(error, "ENet could not be started");
        return NULL;
    }
    rp_links *links = rp_alloc(1, sizeof *links);
    links->desc = *desc;
    links->enet = enet;
    links->own = desc->is_host ? host_limits : guest_limits;
    links->theirs = desc->is_host ? guest_limits : host_limits;
    links->line_count = line_count;

    enet_socket_destroy(enet->socket);
    enet->socket = desc->udp.descriptor;
    enet->mtu = RP_MAX_DATAGRAM;
    enet->randomSeed = randombytes_random();
    enet->duplicatePeers = PEERS_PER_ADDRESS;
    enet->maximumPacketSize = links->theirs.message;
    /* With less than the sender's backlog, the message that the rest wait for could be refused. */
    enet->maximumWaitingData = 2 * links->theirs.backlog;
    enet->intercept = intercept;
    enet_host_compress(enet, &(ENetCompressor){.context = links, .compress = before_sending});
    for (int i = 0; i < line_count; i++) {
        links->lines[i].peer = &enet->peers[i];
        enet->peers[i].mtu = RP_MAX_DATAGRAM;
    }
    return links;
}

static bool has_backlog(const rp_links *links)
{
    for (int i = 0; i < links->line_count; i++)
        if (links->lines[i].backlog)
            return true;
    return false;
}

void rp_links_destroy(rp_links *links)
{
    double start = rp_real_seconds(), now = links->now;
    rp_arrival unwanted;
    rp_links_flush(links);
    while (has_backlog(links) && rp_real_seconds() - start < farewell_seconds) {
        rp_udp_wait(&links->desc.udp, 0.01);
        rp_links_exchange(links, now);
    }
    /* A peer that is slow to read would lose its last messages to a disconnection behind them. */
    for (line *at = links->lines; at < links->lines + links->line_count; at++)
        if (!at->backlog)
            enet_peer_disconnect_now(at->peer, 0);
    while (rp_links_next(links, &unwanted))
        continue;
    enet_host_destroy(links->enet);
    free(links->news);
    free(links);
}
