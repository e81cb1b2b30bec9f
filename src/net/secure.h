/* Encryption, as a transport over another. A link opens only once both ends have shown that they
 * speak the same protocol and hold the same keys. Forged and replayed messages never come out. */
#ifndef RP_NET_SECURE_H
#define RP_NET_SECURE_H

#include "net/transport.h"

/* Bytes that a message grows by. One that is over the limits of transport.h is not sent. */
enum { RP_SEAL_OVERHEAD = 18 };

typedef struct rp_secure_desc {
    bool is_host;
    const char *password; /* NULL or empty: none */
} rp_secure_desc;

/* Takes the plain transport over. */
rp_transport *rp_secure_create(rp_transport *plain, const rp_secure_desc *desc);

#endif
