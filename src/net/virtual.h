/* A perfect network in memory, so that one process can run a host and its guests in virtual time.
 */
#ifndef RP_NET_VIRTUAL_H
#define RP_NET_VIRTUAL_H

#include "net/transport.h"

typedef struct rp_virtual_network rp_virtual_network;

rp_virtual_network *rp_virtual_network_create(void);
/* After all its transports. */
void rp_virtual_network_destroy(rp_virtual_network *network);

/* One host at a time, and any number of guests, each with an address of its own making. */
rp_transport *rp_virtual_host(rp_virtual_network *network);
rp_transport *rp_virtual_guest(rp_virtual_network *network, const char *address);

/* Pulls a guest's cable, or puts it back. While it is out, nothing passes and nobody is told.
 * As on a real line, reliable messages then arrive late, if their link is still open. */
void rp_virtual_unplug(rp_transport *guest, bool unplugged);

#endif
