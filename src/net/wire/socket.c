#include "net/wire/socket.h"

#include "net/wire/allowance.h"
#include "net/wire/dialler.h"
#include "net/wire/links.h"
#include "net/wire/listing.h"
#include <errno.h>
#include <stdlib.h>

static const rp_rate advert_rate = {.per_second = 100, .burst = 200};

typedef enum dial_stage { NOT_DIALLING, SEEKING, CALLING } dial_stage;

typedef struct udp_transport {
    rp_transport calls;
    rp_udp udp;
    rp_links *links;
    bool is_host;
    bool has_exchanged; /* since receive last said that nothing more had come */

    /* A host's */
    rp_listing *listing; /* NULL without a relay */
    rp_note advert;      /* its kind is set once there is one */
    rp_allowance adverts;

    /* A guest's */
    rp_dialler dialler;
    dial_stage dial;
    double dialled_at;
    const char *route; /* of its latest link */
} udp_transport;

static void hear_note(void *listener, rp_endpoint from, const rp_note *note, double now)
{
    udp_transport *self = listener;
    if (note->kind == RP_NOTE_QUERY) {
        self->advert.token = note->token;
        if (self->advert.kind == RP_NOTE_ADVERT && rp_spend(&self->adverts, advert_rate, 1, now))
            rp_note_send(&self->udp, from, &self->advert);
    } else if (self->listing) {
        rp_listing_hear(self->listing, from, note, now);
    } else if (self->dial == SEEKING) {
        rp_dialler_hear(&self->dialler, from, note, now);
    }
}

static void go_on_dialling(udp_transport *self, double now)
{
    rp_dialler *dialler = &self->dialler;
    rp_dialler_update(dialler, now);
    if (dialler->stage != RP_DIALLER_FAILED && now - self->dialled_at > RP_PATIENCE)
        rp_dialler_time_out(dialler);
    if (self->dial == SEEKING && dialler->stage == RP_DIALLER_ARRIVED) {
        self->dial = CALLING;
        rp_links_call(self->links, dialler->call);
    }
}

static void dial(rp_transport *transport, double now)
{
    udp_transport *self = (udp_transport *)transport;
    if (self->is_host || self->dial != NOT_DIALLING)
        return;
    self->dial = SEEKING;
    self->dialled_at = now;
    rp_dialler_begin(&self->dialler, now);
    go_on_dialling(self, now);
}

static rp_arrival give_up_dialling(udp_transport *self)
{
    /* A code that has worked may only be waiting for its relay to restart. */
    bool is_final = self->dialler.was_refused && !self->route;
    self->dial = NOT_DIALLING;
    rp_links_stop_calling(self->links);
    return (rp_arrival){.kind = RP_LINK_CLOSED,
                        .parting = is_final ? RP_PARTING_REFUSED : RP_PARTING_LOST,
                        .reason = self->dialler.failure.message};
}

/* The socket is read once for each run of calls, so that no flood can keep a caller in its loop. */
static bool receive(rp_transport *transport, double now, rp_arrival *arrival)
{
    udp_transport *self = (udp_transport *)transport;
    if (!self->has_exchanged) {
        self->has_exchanged = true;
        rp_links_exchange(self->links, now);
        if (self->listing)
            rp_listing_update(self->listing, now);
        if (self->dial != NOT_DIALLING)
            go_on_dialling(self, now);
    }
    if (rp_links_next(self->links, arrival)) {
        if (arrival->kind == RP_LINK_OPENED) {
            self->dial = NOT_DIALLING;
            self->route = self->dialler.route;
        }
        return true;
    }
    if (self->dial != NOT_DIALLING && self->dialler.stage == RP_DIALLER_FAILED) {
        *arrival = give_up_dialling(self);
        return true;
    }
    self->has_exchanged = false;
    return false;
}

static void send_message(rp_transport *transport, int link, rp_channel channel, rp_bytes message)
{
    rp_links_send(((udp_transport *)transport)->links, link, channel, message);
}

static void flush(rp_transport *transport, double now)
{
    (void)now;
    rp_links_flush(((udp_transport *)transport)->links);
}

static void hang_up(rp_transport *transport, int link)
{
    rp_links_hang_up(((udp_transport *)transport)->links, link);
}

static rp_link_facts facts(const rp_transport *transport, int link)
{
    const udp_transport *self = (const udp_transport *)transport;
    rp_link_traffic traffic = rp_links_traffic(self->links, link);
    rp_link_facts result = {.bytes_up = traffic.bytes_up, .bytes_down = traffic.bytes_down};
    uint32_t address = self->listing   ? rp_listing_true_address(self->listing, traffic.other)
                       : self->is_host ? traffic.other.address
                                       : self->dialler.host_address;
    if (traffic.other.port)
        rp_text_copy(result.address, sizeof result.address, rp_address_text(address).text);
    return result;
}

static void destroy(rp_transport *transport)
{
    udp_transport *self = (udp_transport *)transport;
    rp_listing_destroy(self->listing);
    self->listing = NULL; /* notes are still heard while the links close */
    rp_links_destroy(self->links);
    rp_resolver_abandon(&self->dialler.resolver);
    free(self);
}

static udp_transport *create(rp_udp udp, bool is_host, rp_error *error)
{
    udp_transport *self = rp_alloc(1, sizeof *self);
    self->calls = (rp_transport){dial, receive, send_message, flush, hang_up, facts, destroy};
    self->udp = udp;
    self->is_host = is_host;
    self->links = rp_links_create(&(rp_links_desc){udp, is_host, hear_note, self}, error);
    if (!self->links) {
        free(self);
        return NULL;
    }
    return self;
}

/* The port that a relay on this machine would want is taken last. */
static bool open_first_free(rp_udp *udp, rp_scope scope, rp_error *error)
{
    for (int port = RP_FIRST_PORT; port <= RP_LAST_PORT; port++) {
        if (port == RP_RELAY_PORT)
            continue;
        if (rp_udp_open(udp, scope, port, error))
            return true;
        if (errno != EADDRINUSE)
            return false;
    }
    return rp_udp_open(udp, scope, RP_RELAY_PORT, NULL) ||
           rp_fail(error, "cannot host: UDP ports %d to %d are all in use", RP_FIRST_PORT,
                   RP_LAST_PORT);
}

static bool open_host_port(rp_udp *udp, rp_scope scope, const rp_listen_desc *desc, rp_error *error)
{
    int port = desc->port;
    if (desc->is_private)
        return rp_udp_open(udp, RP_SCOPE_LOOPBACK, 0, error);
    if (port < 0 || port > UINT16_MAX)
        return rp_fail(error, "%d is not a port: expected a number from 1 to 65535", port);
    return port ? rp_udp_open(udp, scope, port, error) : open_first_free(udp, scope, error);
}

static bool parse_relay(const char *text, rp_scope scope, rp_net_place *relay, rp_error *error)
{
    rp_error cause;
    return rp_parse_net_place(text, RP_RELAY_PORT, scope, relay, &cause) ||
           rp_fail(error, "cannot use the relay: %s", cause.message);
}

rp_transport *rp_socket_listen(const rp_listen_desc *desc, rp_error *error)
{
    bool has_relay = desc->relay && desc->relay[0];
    rp_scope scope;
    rp_net_place relay;
    rp_udp udp = {0};
    if (!rp_network_start(&scope, error) ||
        (has_relay && !parse_relay(desc->relay, scope, &relay, error)) ||
        !open_host_port(&udp, scope, desc, error))
        return NULL;
    udp_transport *self = create(udp, true, error);
    if (!self)
        return NULL;
    self->advert.host_id = rp_random_token();
    if (has_relay)
        self->listing = rp_listing_create(&relay, &self->udp);
    return &self->calls;
}

rp_transport *rp_socket_to(const char *target, const char *relay, rp_error *error)
{
    rp_scope scope;
    rp_join_target parsed;
    rp_udp udp;
    if (!rp_network_start(&scope, error) ||
        !rp_parse_target(target, relay, scope, &parsed, error) ||
        !rp_udp_open(&udp, scope, 0, error))
        return NULL;
    udp_transport *self = create(udp, false, error);
    if (!self)
        return NULL;
    self->dialler = rp_dialler_to(&parsed, &self->udp);
    return &self->calls;
}

rp_socket_status rp_socket_status_of(const rp_transport *socket)
{
    const udp_transport *self = (const udp_transport *)socket;
    rp_socket_status status = {.port = self->udp.port, .route = self->route};
    if (self->listing)
        rp_listing_report(self->listing, &status);
    return status;
}

void rp_socket_advertise(rp_transport *socket, const rp_advert *advert)
{
    udp_transport *self = (udp_transport *)socket;
    self->advert.kind = RP_NOTE_ADVERT;
    self->advert.advert = *advert;
}

void rp_socket_wait(rp_transport *socket, double seconds)
{
    udp_transport *self = (udp_transport *)socket;
    if (!rp_links_have_news(self->links))
        rp_udp_wait(&self->udp, seconds);
}
