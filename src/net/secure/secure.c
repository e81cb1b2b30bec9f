#include "net/secure.h"

#include "net/secure/handshake.h"
#include <math.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    NEWCOMER_PATIENCE = 5, /* seconds that a host gives a handshake */
    HOST_PATIENCE = 10,    /* and a guest */
    /* Messages that a link may have dropped before it is hung up. Honest lines repeat some, and
     * deliver some before the handshake's end, but far fewer. */
    RUBBISH_AT_ONCE = 1000,
    RUBBISH_PER_SECOND = 250,
    ARRIVALS_PER_RECEIVE = 4096, /* that one call looks at */
};

typedef struct secure_link {
    rp_handshake handshake; /* its link is 0 in a free slot */
    double deadline;        /* for the handshake */
    double clean_at;        /* when the last of its rubbish stops counting */
} secure_link;

typedef struct secure {
    rp_transport transport;
    rp_transport *plain;
    rp_greeter greeter;
    secure_link links[RP_MAX_LINKS];
    rp_buffer sealed, opened; /* the last message out, and in */
    rp_phrase reason;         /* of the last link that was closed here */
} secure;

static secure *secure_of(rp_transport *transport)
{
    return (secure *)transport;
}

static secure_link *find_slot(secure *self, int number)
{
    for (int i = 0; i < RP_MAX_LINKS; i++)
        if (self->links[i].handshake.link == number)
            return &self->links[i];
    return NULL;
}

static secure_link *find_link(secure *self, int number)
{
    return number > 0 ? find_slot(self, number) : NULL;
}

static bool is_open(const secure_link *link)
{
    return link->handshake.stage == RP_HANDSHAKE_DONE;
}

static size_t size_limit(bool from_host, rp_channel channel)
{
    int limit = from_host ? RP_MAX_HOST_MESSAGE : RP_MAX_GUEST_MESSAGE;
    return channel == RP_UNRELIABLE ? rp_min_int(limit, RP_MAX_UNRELIABLE_MESSAGE) : limit;
}

/* Each function from here to receive returns whether it has left an arrival to be passed up. */

/* A host is not told of the end of a link that it was never told of. */
static bool forget(const secure *self, secure_link *link)
{
    bool is_news = is_open(link) || !self->greeter.is_host;
    sodium_memzero(link, sizeof *link);
    return is_news;
}

static bool close_link(secure *self, secure_link *link, rp_parting parting, const char *reason,
                       rp_arrival *arrival)
{
    rp_text_copy(self->reason.text, sizeof self->reason.text, reason);
    *arrival = (rp_arrival){.kind = RP_LINK_CLOSED,
                            .link = link->handshake.link,
                            .parting = parting,
                            .reason = self->reason.text};
    self->plain->hang_up(self->plain, arrival->link);
    return forget(self, link);
}

static bool drop(secure *self, secure_link *link, double now, rp_arrival *arrival)
{
    link->clean_at = fmax(link->clean_at, now) + 1.0 / RUBBISH_PER_SECOND;
    return (link->clean_at - now) * RUBBISH_PER_SECOND > RUBBISH_AT_ONCE &&
           close_link(self, link, RP_PARTING_LOST, "The line is flooded with rubbish.", arrival);
}

static bool hear_handshake(secure *self, secure_link *link, double now, rp_arrival *arrival)
{
    rp_handshake *handshake = &link->handshake;
    if (arrival->channel != RP_RELIABLE)
        return drop(self, link, now, arrival);
    rp_handshake_hear(handshake, &self->greeter, arrival->message, now);
    if (handshake->stage == RP_HANDSHAKE_FAILED)
        return close_link(self, link, handshake->parting, handshake->reason.text, arrival);
    *arrival = (rp_arrival){.kind = RP_LINK_OPENED, .link = handshake->link};
    return is_open(link);
}

static bool hear_sealed(secure *self, secure_link *link, double now, rp_arrival *arrival)
{
    rp_cipher *cipher = &link->handshake.keys.in[arrival->channel];
    uint64_t expected = cipher->next;
    size_t limit = size_limit(!self->greeter.is_host, arrival->channel) + RP_SEAL_OVERHEAD;
    if (rp_bytes_size(arrival->message) > limit ||
        !rp_unseal(cipher, arrival->message, &self->opened))
        return drop(self, link, now, arrival);
    /* The one before was taken off the line, and will never be sent again. */
    if (arrival->channel == RP_RELIABLE && cipher->next != expected + 1)
        return close_link(self, link, RP_PARTING_LOST, "A message was lost on the way.", arrival);
    arrival->message = rp_buffer_bytes(&self->opened);
    return true;
}

static void greet(secure *self, int number, double now)
{
    secure_link *link = find_slot(self, 0);
    if (!link) {
        self->plain->hang_up(self->plain, number);
        return;
    }
    link->deadline = now + (self->greeter.is_host ? NEWCOMER_PATIENCE : HOST_PATIENCE);
    rp_handshake_begin(&link->handshake, &self->greeter, number);
}

static bool hear(secure *self, double now, rp_arrival *arrival)
{
    secure_link *link = find_link(self, arrival->link);
    switch (arrival->kind) {
    case RP_LINK_OPENED: greet(self, arrival->link, now); return false;
    case RP_LINK_MESSAGE:
        return link && (is_open(link) ? hear_sealed : hear_handshake)(self, link, now, arrival);
    case RP_LINK_CLOSED: return link ? forget(self, link) : !self->greeter.is_host;
    }
    return false;
}

static bool close_overdue(secure *self, double now, rp_arrival *arrival)
{
    for (int i = 0; i < RP_MAX_LINKS; i++) {
        secure_link *link = &self->links[i];
        if (link->handshake.link && !is_open(link) && now >= link->deadline &&
            close_link(self, link, RP_PARTING_LOST, "The host does not answer.", arrival))
            return true;
    }
    return false;
}

static bool secure_receive(rp_transport *transport, double now, rp_arrival *arrival)
{
    secure *self = secure_of(transport);
    for (int i = 0; i < ARRIVALS_PER_RECEIVE && self->plain->receive(self->plain, now, arrival);
         i++)
        if (hear(self, now, arrival))
            return true;
    return close_overdue(self, now, arrival);
}

static void secure_dial(rp_transport *transport, double now)
{
    rp_transport *plain = secure_of(transport)->plain;
    plain->dial(plain, now);
}

static void secure_send(rp_transport *transport, int number, rp_channel channel, rp_bytes message)
{
    secure *self = secure_of(transport);
    secure_link *link = find_link(self, number);
    if (!link || !is_open(link) ||
        rp_bytes_size(message) > size_limit(self->greeter.is_host, channel))
        return;
    rp_seal(&link->handshake.keys.out[channel], message, &self->sealed);
    self->plain->send(self->plain, number, channel, rp_buffer_bytes(&self->sealed));
}

static void secure_flush(rp_transport *transport, double now)
{
    rp_transport *plain = secure_of(transport)->plain;
    plain->flush(plain, now);
}

static void secure_hang_up(rp_transport *transport, int number)
{
    secure *self = secure_of(transport);
    secure_link *link = find_link(self, number);
    if (link) {
        self->plain->hang_up(self->plain, number);
        forget(self, link);
    }
}

static rp_link_facts secure_facts(const rp_transport *transport, int number)
{
    const rp_transport *plain = ((const secure *)transport)->plain;
    return plain->facts(plain, number);
}

static void secure_destroy(rp_transport *transport)
{
    secure *self = secure_of(transport);
    self->plain->destroy(self->plain);
    rp_greeter_close(&self->greeter);
    sodium_memzero(self->links, sizeof self->links);
    free(self->sealed.bytes);
    free(self->opened.bytes);
    free(self);
}

rp_transport *rp_secure_create(rp_transport *plain, const rp_secure_desc *desc)
{
    secure *self = rp_alloc(1, sizeof *self);
    self->transport = (rp_transport){.dial = secure_dial,
                                     .receive = secure_receive,
                                     .send = secure_send,
                                     .flush = secure_flush,
                                     .hang_up = secure_hang_up,
                                     .facts = secure_facts,
                                     .destroy = secure_destroy};
    self->plain = plain;
    rp_greeter_open(&self->greeter, plain, desc->is_host, desc->password);
    return &self->transport;
}
