/* A note that is sent again and again until its sender has what it wants. */
#ifndef RP_NET_WIRE_ERRAND_H
#define RP_NET_WIRE_ERRAND_H

#include "net/wire/note.h"

typedef struct rp_errand {
    rp_endpoint to; /* zeroed: there is nothing to send */
    rp_note note;
    double due;
} rp_errand;

void rp_errand_run(rp_errand *errand, const rp_udp *udp, double interval, double now);

/* Whether a note answers it. A cookie is no answer: it is kept, and the errand is due at once. */
bool rp_errand_hear(rp_errand *errand, rp_endpoint from, const rp_note *note, double now);

#endif
