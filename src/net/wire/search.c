#include "net/wire/search.h"

#include "net/wire/note.h"
#include "net/wire/socket.h"
#include <ifaddrs.h>
#include <linux/if.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>

enum { MOST_GAMES = 64, MOST_GAMES_PER_ADDRESS = 32, DATAGRAMS_PER_UPDATE = 1024 };

/* Seconds. */
static const double ask_interval = 3, silence_limit = 10;

typedef struct sighting {
    uint64_t host_id;
    rp_endpoint endpoint;
    double heard_at;
} sighting;

struct rp_search {
    rp_udp udp;
    uint64_t token;
    double ask_at;
    int count;
    rp_found_game games[MOST_GAMES];
    sighting sightings[MOST_GAMES];
};

rp_search *rp_search_open(rp_error *error)
{
    rp_scope scope;
    rp_udp udp;
    if (!rp_network_start(&scope, error) || !rp_udp_open(&udp, scope, 0, error))
        return NULL;
    setsockopt(udp.descriptor, SOL_SOCKET, SO_BROADCAST, &(int){1}, sizeof(int));
    rp_search *search = rp_alloc(1, sizeof *search);
    search->udp = udp;
    search->token = rp_random_token();
    return search;
}

void rp_search_close(rp_search *search)
{
    if (search)
        rp_udp_close(&search->udp);
    free(search);
}

static void ask(const rp_search *search, uint32_t address)
{
    for (int port = RP_FIRST_PORT; port <= RP_LAST_PORT; port++)
        rp_note_send(&search->udp, (rp_endpoint){address, port},
                     &(rp_note){.kind = RP_NOTE_QUERY, .token = search->token});
}

static uint32_t address_of(const struct sockaddr *address)
{
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

/* Each by its own broadcast address: 255.255.255.255 would leave by only one of them. */
static void ask_each_network(const rp_search *search)
{
    const unsigned wanted = IFF_UP | IFF_BROADCAST;
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return;
    for (const struct ifaddrs *at = interfaces; at; at = at->ifa_next)
        if (at->ifa_addr && at->ifa_netmask && at->ifa_addr->sa_family == AF_INET &&
            (at->ifa_flags & wanted) == wanted)
            ask(search, address_of(at->ifa_addr) | ~address_of(at->ifa_netmask));
    freeifaddrs(interfaces);
}

/* Where a host belongs in the list, or -1 if there is no room. */
static int place_for(rp_search *search, uint64_t host_id, rp_endpoint from)
{
    int neighbours = 0;
    for (int i = 0; i < search->count; i++) {
        const sighting *known = &search->sightings[i];
        if (known->host_id == host_id || rp_same_endpoint(known->endpoint, from))
            return i;
        neighbours += known->endpoint.address == from.address;
    }
    if (search->count == MOST_GAMES || neighbours == MOST_GAMES_PER_ADDRESS)
        return -1;
    search->sightings[search->count].endpoint = from;
    return search->count++;
}

static void hear(rp_search *search, const rp_datagram *datagram, double now)
{
    rp_note note;
    if (!rp_note_unpack(rp_bytes_of(datagram->bytes, datagram->size), &note) ||
        note.kind != RP_NOTE_ADVERT || note.token != search->token)
        return;
    int index = place_for(search, note.host_id, datagram->from);
    /* A host keeps the address that it first answered from, for as long as that one answers. */
    if (index < 0 || !rp_same_endpoint(search->sightings[index].endpoint, datagram->from))
        return;
    rp_found_game *game = &search->games[index];
    search->sightings[index] = (sighting){note.host_id, datagram->from, now};
    game->advert = note.advert;
    rp_text_copy(game->target, sizeof game->target, rp_endpoint_text(datagram->from).text);
}

static void forget_the_silent(rp_search *search, double now)
{
    int kept = 0;
    for (int i = 0; i < search->count; i++)
        if (now - search->sightings[i].heard_at <= silence_limit) {
            search->sightings[kept] = search->sightings[i];
            search->games[kept++] = search->games[i];
        }
    search->count = kept;
}

const rp_found_game *rp_search_update(rp_search *search, double now, int *count)
{
    rp_datagram datagram;
    if (now >= search->ask_at) {
        search->ask_at = now + ask_interval;
        ask(search, RP_LOOPBACK);
        if (search->udp.scope == RP_SCOPE_ANY)
            ask_each_network(search);
    }
    for (int i = 0; i < DATAGRAMS_PER_UPDATE && rp_udp_receive(&search->udp, &datagram); i++)
        hear(search, &datagram, now);
    forget_the_silent(search, now);
    *count = search->count;
    return search->games;
}
