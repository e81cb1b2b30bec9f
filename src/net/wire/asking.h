/* A note that is sent again and again until its sender has what it wants. */
#ifndef RP_NET_WIRE_ASKING_H
#define RP_NET_WIRE_ASKING_H

#include "net/wire/note.h"

typedef struct rp_asking {
    rp_endpoint to; /* zeroed: there is nothing to send */
    rp_note note;
    double due;
} rp_asking;

void rp_asking_run(rp_asking *asking, const rp_udp *udp, double interval, double now);

/* Whether a note answers it. A cookie is no answer: it is kept, and the asking is due at once. */
bool rp_asking_hear(rp_asking *asking, rp_endpoint from, const rp_note *note, double now);

#endif
