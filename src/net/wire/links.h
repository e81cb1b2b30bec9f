/* ENet over one socket, with bounds on the time and memory that any peer can take. */
#ifndef RP_NET_WIRE_LINKS_H
#define RP_NET_WIRE_LINKS_H

#include "net/transport.h"
#include "net/wire/note.h"

/* Seconds that a joiner waits, and that a link may be silent. */
enum { RP_PATIENCE = 10 };

typedef struct rp_links rp_links;

typedef struct rp_links_desc {
    rp_udp udp; /* taken over, even by a failure */
    bool is_host;
    void (*hear_note)(void *listener, rp_endpoint from, const rp_note *note, double now);
    void *listener;
} rp_links_desc;

rp_links *rp_links_create(const rp_links_desc *desc, rp_error *error);
void rp_links_destroy(rp_links *links); /* waits a moment for messages to be acknowledged */

/* A guest's. A link opens, or nothing comes of it: the caller decides when to give up. */
void rp_links_call(rp_links *links, rp_endpoint host);
void rp_links_stop_calling(rp_links *links);

/* Reads the socket, for a bounded time, and resends what is overdue. */
void rp_links_exchange(rp_links *links, double now);
/* What the exchanges have brought, in order. */
bool rp_links_next(rp_links *links, rp_arrival *arrival);
bool rp_links_have_news(const rp_links *links);

/* As for a transport. */
void rp_links_send(rp_links *links, int link, rp_channel channel, rp_bytes message);
void rp_links_flush(rp_links *links);
void rp_links_hang_up(rp_links *links, int link);

typedef struct rp_link_traffic {
    rp_endpoint other; /* zeroed if the link is closed */
    uint64_t bytes_up, bytes_down;
} rp_link_traffic;

/* A guest's bytes are of all its links. */
rp_link_traffic rp_links_traffic(const rp_links *links, int link);

#endif
