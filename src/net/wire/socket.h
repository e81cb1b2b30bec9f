/* The real network: ENet over UDP, as a transport. With RUMPUS_NET_SCOPE=loopback, all of wire/
 * binds, searches and connects on 127.0.0.1 only. */
#ifndef RP_NET_WIRE_SOCKET_H
#define RP_NET_WIRE_SOCKET_H

#include "net/transport.h"
#include "net/wire/advert.h"

enum { RP_FIRST_PORT = 27960, RP_LAST_PORT = 27975, RP_RELAY_PORT = 27970 };

typedef struct rp_listen_desc {
    int port;          /* 0: the first that is free, of RP_FIRST_PORT to RP_LAST_PORT */
    const char *relay; /* ADDRESS[:PORT] to get a join code from; NULL or empty: none */
    bool is_private;   /* only for this machine, and on any port that the system has free */
} rp_listen_desc;

/* A host's transport. NULL and an error if it cannot be had. */
rp_transport *rp_socket_listen(const rp_listen_desc *desc, rp_error *error);

/* A guest's, which has yet to dial. The target is ADDRESS[:PORT] or CODE[@RELAY]; relay, which may
 * be NULL or empty, serves a code that names none. NULL and an error if the target makes no sense.
 */
rp_transport *rp_socket_to(const char *target, const char *relay, rp_error *error);

typedef struct rp_socket_status {
    int port;
    char code[8];          /* a host's, as XXX-XXX; empty until its relay has given one */
    char relay_fault[192]; /* a sentence, while a host's relay does not serve it */
    const char *route;     /* a guest's, once linked: "direct", "punched" or "forwarded" */
} rp_socket_status;

/* These take the transport that one of the above returned, and not one that is stacked on it. */
rp_socket_status rp_socket_status_of(const rp_transport *socket);
void rp_socket_advertise(rp_transport *socket, const rp_advert *advert);
/* Sleeps until a datagram comes, or for that long. */
void rp_socket_wait(rp_transport *socket, double seconds);

#endif
