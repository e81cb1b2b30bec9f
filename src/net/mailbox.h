/* Copies of arrivals, kept in the order that they fall due. */
#ifndef RP_NET_MAILBOX_H
#define RP_NET_MAILBOX_H

#include "net/transport.h"

/* Zeroed, it is empty. */
typedef struct rp_mailbox {
    struct rp_held_arrival *first, *last;
    struct rp_held_arrival *taken; /* what the latest arrival points into */
    int count;
} rp_mailbox;

/* A reliable message, an opening or a closing never passes an earlier one of the same link. */
void rp_mailbox_put(rp_mailbox *box, const rp_arrival *arrival, double due);
/* What the arrival points at lasts until the next is taken. */
bool rp_mailbox_take(rp_mailbox *box, double now, rp_arrival *arrival);

bool rp_mailbox_holds_closing(const rp_mailbox *box, int link);
void rp_mailbox_drop_link(rp_mailbox *box, int link);
void rp_mailbox_free(rp_mailbox *box);

#endif
