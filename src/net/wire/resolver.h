/* Looking a host name up on another thread, since that can take many seconds. */
#ifndef RP_NET_WIRE_RESOLVER_H
#define RP_NET_WIRE_RESOLVER_H

#include "net/wire/target.h"

/* Start from {.place = place}. */
typedef struct rp_resolver {
    rp_net_place place;
    struct rp_name_query *query; /* while one is under way */
} rp_resolver;

typedef enum rp_resolving { RP_UNDER_WAY, RP_SUCCEEDED, RP_FAILED } rp_resolving;

/* Never waits. Success fills place.endpoint; the call after a failure asks again. */
rp_resolving rp_resolve(rp_resolver *resolver, rp_error *error);
void rp_resolver_abandon(rp_resolver *resolver);

#endif
