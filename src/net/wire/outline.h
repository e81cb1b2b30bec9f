/* A look at one of ENet's datagrams, before ENet or a relay spends anything on it. */
#ifndef RP_NET_WIRE_OUTLINE_H
#define RP_NET_WIRE_OUTLINE_H

#include "base/pack.h"

typedef struct rp_datagram_outline {
    bool is_call; /* it asks for a new link */
    int peer;     /* otherwise, ENet's number for its link at the receiving end */
    int command_count;
} rp_datagram_outline;

/* False for whatever a Rumpus would not have sent. */
bool rp_outline_of(rp_bytes datagram, rp_datagram_outline *outline);

#endif
