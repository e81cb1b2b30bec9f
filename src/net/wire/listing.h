/* A host's side of a relay: it keeps a code there, and opens the way for those who ask for it. */
#ifndef RP_NET_WIRE_LISTING_H
#define RP_NET_WIRE_LISTING_H

#include "net/wire/note.h"
#include "net/wire/socket.h"
#include "net/wire/target.h"

typedef struct rp_listing rp_listing;

rp_listing *rp_listing_create(const rp_net_place *relay, const rp_udp *udp);
void rp_listing_destroy(rp_listing *listing); /* frees the code; accepts NULL */

void rp_listing_hear(rp_listing *listing, rp_endpoint from, const rp_note *note, double now);
void rp_listing_update(rp_listing *listing, double now);

/* Fills the code and the relay's fault. */
void rp_listing_report(const rp_listing *listing, rp_socket_status *status);
/* The guest's own address, if this is one of the relay's slots. */
uint32_t rp_listing_true_address(const rp_listing *listing, rp_endpoint peer);

#endif
