/* How a guest finds where to call: by looking a name up, or by asking a relay for a code's host,
 * punching a hole to it, and failing that getting a slot that forwards. */
#ifndef RP_NET_WIRE_DIALLER_H
#define RP_NET_WIRE_DIALLER_H

#include "net/transport.h"
#include "net/wire/asking.h"
#include "net/wire/resolver.h"

typedef enum rp_dialler_stage {
    RP_DIALLER_RESOLVING,
    RP_DIALLER_LOOKING_UP,
    RP_DIALLER_PUNCHING,
    RP_DIALLER_FORWARDING,
    RP_DIALLER_ARRIVED,
    RP_DIALLER_FAILED,
} rp_dialler_stage;

typedef struct rp_dialler {
    const rp_udp *udp;
    rp_join_target target;
    rp_resolver resolver;
    rp_dialler_stage stage;
    double stage_began;
    rp_asking to_relay, to_host; /* the second punches, or attaches to the slot */

    rp_endpoint call; /* once it has arrived */
    const char *route;
    uint32_t host_address;
    rp_error failure; /* once it has failed */
    bool was_refused; /* rather than not answered */
} rp_dialler;

/* Release it with rp_resolver_abandon. */
rp_dialler rp_dialler_to(const rp_join_target *target, const rp_udp *udp);
void rp_dialler_begin(rp_dialler *dialler, double now); /* afresh, each time */
void rp_dialler_hear(rp_dialler *dialler, rp_endpoint from, const rp_note *note, double now);
void rp_dialler_update(rp_dialler *dialler, double now);
void rp_dialler_time_out(rp_dialler *dialler); /* fails, saying who has not answered */

#endif
