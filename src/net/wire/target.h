/* What a user types to name a game or a relay. Nothing here touches the network. */
#ifndef RP_NET_WIRE_TARGET_H
#define RP_NET_WIRE_TARGET_H

#include "net/wire/udp.h"

/* A join code is six characters of Crockford's base 32. */
enum { RP_CODE_COUNT = 1 << 30 };

/* Ignores case, dashes and spaces, and reads O as 0, and I and L as 1. */
bool rp_parse_code(const char *text, uint32_t *code);
rp_phrase rp_code_text(uint32_t code); /* XXX-XXX */

typedef struct rp_net_place {
    char name[254];       /* an address or a host name, as it was typed */
    rp_endpoint endpoint; /* its address is 0 if the name has to be looked up */
} rp_net_place;

/* ADDRESS[:PORT]. Fails too on a place that is out of scope. */
bool rp_parse_net_place(const char *text, int usual_port, rp_scope scope, rp_net_place *place,
                        rp_error *error);

typedef struct rp_join_target {
    bool is_code;
    uint32_t code;
    rp_net_place place; /* the host's, or for a code the relay's */
} rp_join_target;

/* ADDRESS[:PORT] or CODE[@RELAY]. relay, which may be NULL or empty, serves a code that names none.
 * A word such as "laptop" could be either: it is a code if there is a relay. */
bool rp_parse_target(const char *text, const char *relay, rp_scope scope, rp_join_target *target,
                     rp_error *error);

#endif
