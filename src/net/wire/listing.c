#include "net/wire/listing.h"

#include "net/wire/asking.h"
#include "net/wire/resolver.h"
#include <sodium.h>
#include <stdlib.h>

/* Seconds. Renewals also keep the host's NAT open to the relay. */
static const double renew_interval = 10, retry_interval = 0.5, answer_limit = 5;
static const double visit_length = 3, visit_interval = 0.15;

/* Punching towards a guest who is coming, or attaching to their slot. */
typedef struct visit {
    rp_asking errand;
    uint64_t ticket;
    double until;
} visit;

struct rp_listing {
    const rp_udp *udp;
    rp_resolver resolver;
    double resolve_at;
    rp_asking renewal;
    bool is_waiting;
    double waiting_since;
    rp_phrase code;
    rp_error fault;
    visit visits[RP_MAX_LINKS];
    int next_visit;
    uint32_t forwarded[UINT16_MAX + 1]; /* the guest's address, by the slot's port */
};

rp_listing *rp_listing_create(const rp_net_place *relay, const rp_udp *udp)
{
    rp_listing *listing = rp_alloc(1, sizeof *listing);
    listing->udp = udp;
    listing->resolver.place = *relay;
    listing->renewal.note = (rp_note){.kind = RP_NOTE_REGISTER, .token = rp_random_token()};
    randombytes_buf(listing->renewal.note.secret, RP_SECRET_SIZE);
    return listing;
}

void rp_listing_destroy(rp_listing *listing)
{
    if (!listing)
        return;
    listing->renewal.note.kind = RP_NOTE_UNREGISTER;
    if (listing->renewal.to.port)
        rp_note_send(listing->udp, listing->renewal.to, &listing->renewal.note);
    rp_resolver_abandon(&listing->resolver);
    free(listing);
}

static void hear_verdict(rp_listing *listing, const rp_note *note, double now)
{
    listing->is_waiting = false;
    listing->renewal.due = now + renew_interval;
    listing->code = (rp_phrase){""};
    listing->fault = (rp_error){0};
    if (note->kind == RP_NOTE_REGISTERED) {
        listing->code = rp_code_text(note->code);
    } else if (note->refusal == RP_REFUSAL_CODE_TAKEN) {
        randombytes_buf(listing->renewal.note.secret, RP_SECRET_SIZE);
        listing->renewal.due = now + retry_interval;
    } else {
        rp_fail(&listing->fault, "The relay at %s has no room for another game.",
                rp_endpoint_text(listing->renewal.to).text);
    }
}

static visit *find_visit(rp_listing *listing, uint64_t ticket, double now)
{
    for (visit *at = listing->visits; at < listing->visits + RP_COUNT(listing->visits); at++)
        if (at->ticket == ticket && now < at->until)
            return at;
    return NULL;
}

static void expect_guest(rp_listing *listing, const rp_note *note, double now)
{
    rp_asking errand = {note->other, {.kind = RP_NOTE_PUNCH, .token = note->ticket}, now};
    if (!rp_scope_allows(listing->udp->scope, note->other.address, &listing->fault))
        return;
    if (note->kind == RP_NOTE_SLOT) {
        listing->forwarded[note->slot_port] = note->other.address;
        errand.to = (rp_endpoint){listing->renewal.to.address, note->slot_port};
        errand.note =
            (rp_note){.kind = RP_NOTE_ATTACH, .token = note->token, .ticket = note->ticket};
    }
    if (find_visit(listing, note->ticket, now))
        return;
    listing->visits[listing->next_visit] = (visit){errand, note->ticket, now + visit_length};
    listing->next_visit = (listing->next_visit + 1) % RP_COUNT(listing->visits);
}

void rp_listing_hear(rp_listing *listing, rp_endpoint from, const rp_note *note, double now)
{
    if (note->kind == RP_NOTE_PUNCH) {
        if (find_visit(listing, note->token, now))
            rp_note_send(listing->udp, from,
                         &(rp_note){.kind = RP_NOTE_PUNCHED, .token = note->token});
    } else if (rp_asking_hear(&listing->renewal, from, note, now)) {
        if (note->kind == RP_NOTE_REGISTERED || note->kind == RP_NOTE_REFUSED)
            hear_verdict(listing, note, now);
        else if (note->kind == RP_NOTE_MEET || note->kind == RP_NOTE_SLOT)
            expect_guest(listing, note, now);
    } else {
        for (visit *at = listing->visits; at < listing->visits + RP_COUNT(listing->visits); at++)
            if (rp_asking_hear(&at->errand, from, note, now) && note->kind == RP_NOTE_ATTACHED)
                at->until = now;
    }
}

static bool find_relay(rp_listing *listing, double now)
{
    if (now < listing->resolve_at)
        return false;
    rp_resolving progress = rp_resolve(&listing->resolver, &listing->fault);
    if (progress == RP_FAILED)
        listing->resolve_at = now + renew_interval;
    if (progress == RP_SUCCEEDED)
        listing->renewal.to = listing->resolver.place.endpoint;
    return progress == RP_SUCCEEDED;
}

void rp_listing_update(rp_listing *listing, double now)
{
    if (!find_relay(listing, now))
        return;
    if (!listing->is_waiting && now >= listing->renewal.due) {
        listing->is_waiting = true;
        listing->waiting_since = now;
    }
    bool is_overdue = listing->is_waiting && now - listing->waiting_since > answer_limit;
    if (is_overdue)
        rp_fail(&listing->fault, "No answer from the relay at %s:%d.", listing->resolver.place.name,
                listing->renewal.to.port);
    rp_asking_run(&listing->renewal, listing->udp, is_overdue ? answer_limit : retry_interval, now);
    for (visit *at = listing->visits; at < listing->visits + RP_COUNT(listing->visits); at++)
        if (now < at->until)
            rp_asking_run(&at->errand, listing->udp, visit_interval, now);
}

void rp_listing_report(const rp_listing *listing, rp_socket_status *status)
{
    rp_text_copy(status->code, sizeof status->code, listing->code.text);
    rp_text_copy(status->relay_fault, sizeof status->relay_fault, listing->fault.message);
}

uint32_t rp_listing_true_address(const rp_listing *listing, rp_endpoint peer)
{
    uint32_t guest = listing->forwarded[peer.port];
    return guest && peer.address == listing->renewal.to.address ? guest : peer.address;
}
