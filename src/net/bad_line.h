/* A simulated bad line, as a transport over another. It spoils both directions. A reliable message
 * that it loses comes a round trip late, as one that is sent again would. */
#ifndef RP_NET_BAD_LINE_H
#define RP_NET_BAD_LINE_H

#include "net/transport.h"

typedef struct rp_line_faults {
    float lag;              /* seconds added to the round trip */
    float jitter;           /* up to this many seconds more, each way, which also reorders */
    float loss, duplicates; /* shares of the messages, each way */
} rp_line_faults;

/* Takes the good transport over. With no faults, it returns that one. */
rp_transport *rp_bad_line_create(rp_transport *good, rp_line_faults faults, uint32_t seed);

#endif
