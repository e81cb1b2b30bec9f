#include "net/wire/dialler.h"

/* Seconds. */
static const double look_up_limit = 5, punch_limit = 1.5;
static const double ask_interval = 0.25, punch_interval = 0.1;

static void enter(rp_dialler *dialler, rp_dialler_stage stage, double now)
{
    dialler->stage = stage;
    dialler->stage_began = now;
}

static void arrive(rp_dialler *dialler, rp_endpoint call, const char *route)
{
    dialler->stage = RP_DIALLER_ARRIVED;
    dialler->call = call;
    dialler->route = route;
}

/* The failure has been filled in. */
static void refuse(rp_dialler *dialler)
{
    dialler->stage = RP_DIALLER_FAILED;
    dialler->was_refused = true;
}

rp_dialler rp_dialler_to(const rp_join_target *target, const rp_udp *udp)
{
    return (rp_dialler){.udp = udp, .target = *target, .resolver.place = target->place};
}

void rp_dialler_begin(rp_dialler *dialler, double now)
{
    dialler->to_relay = dialler->to_host = (rp_asking){0};
    dialler->was_refused = false;
    enter(dialler, RP_DIALLER_RESOLVING, now);
}

static void resolve(rp_dialler *dialler, double now)
{
    rp_resolving progress = rp_resolve(&dialler->resolver, &dialler->failure);
    rp_endpoint place = dialler->resolver.place.endpoint;
    if (progress == RP_FAILED) {
        refuse(dialler);
    } else if (progress == RP_SUCCEEDED && dialler->target.is_code) {
        rp_note ask = {
            .kind = RP_NOTE_LOOK_UP, .token = rp_random_token(), .code = dialler->target.code};
        dialler->to_relay = (rp_asking){place, ask, now};
        enter(dialler, RP_DIALLER_LOOKING_UP, now);
    } else if (progress == RP_SUCCEEDED) {
        dialler->host_address = place.address;
        arrive(dialler, place, "direct");
    }
}

static void hear_refusal(rp_dialler *dialler, rp_refusal refusal)
{
    rp_phrase relay = rp_endpoint_text(dialler->to_relay.to);
    if (refusal == RP_REFUSAL_NO_SUCH_CODE)
        rp_fail(&dialler->failure, "The relay at %s has no game with the code %s.", relay.text,
                rp_code_text(dialler->target.code).text);
    else
        rp_fail(&dialler->failure,
                "The host cannot be reached directly, and the relay at %s is full.", relay.text);
    refuse(dialler);
}

static void hear_relay(rp_dialler *dialler, const rp_note *note, double now)
{
    if (note->kind == RP_NOTE_REFUSED) {
        hear_refusal(dialler, note->refusal);
    } else if (note->kind == RP_NOTE_MEET && dialler->stage == RP_DIALLER_LOOKING_UP) {
        if (!rp_scope_allows(dialler->udp->scope, note->other.address, &dialler->failure)) {
            refuse(dialler);
            return;
        }
        dialler->host_address = note->other.address;
        dialler->to_host =
            (rp_asking){note->other, {.kind = RP_NOTE_PUNCH, .token = note->ticket}, now};
        enter(dialler, RP_DIALLER_PUNCHING, now);
    } else if (note->kind == RP_NOTE_SLOT && dialler->stage == RP_DIALLER_FORWARDING &&
               note->ticket != dialler->to_host.note.ticket) {
        rp_endpoint slot = {dialler->to_relay.to.address, note->slot_port};
        rp_note attach = {.kind = RP_NOTE_ATTACH, .token = note->token, .ticket = note->ticket};
        dialler->to_host = (rp_asking){slot, attach, now};
    }
}

void rp_dialler_hear(rp_dialler *dialler, rp_endpoint from, const rp_note *note, double now)
{
    if (dialler->stage >= RP_DIALLER_ARRIVED)
        return;
    if (rp_asking_hear(&dialler->to_relay, from, note, now)) {
        hear_relay(dialler, note, now);
    } else if (dialler->stage == RP_DIALLER_PUNCHING &&
               note->token == dialler->to_host.note.token) {
        /* The host's NAT may show us another port than it showed the relay. */
        dialler->to_host.to = from;
        if (note->kind == RP_NOTE_PUNCHED)
            arrive(dialler, from, "punched");
    } else if (rp_asking_hear(&dialler->to_host, from, note, now) &&
               note->kind == RP_NOTE_ATTACHED) {
        arrive(dialler, from, "forwarded");
    }
}

void rp_dialler_update(rp_dialler *dialler, double now)
{
    if (dialler->stage == RP_DIALLER_RESOLVING)
        resolve(dialler, now);
    double spent = now - dialler->stage_began;
    if (dialler->stage == RP_DIALLER_LOOKING_UP && spent > look_up_limit)
        rp_dialler_time_out(dialler);
    if (dialler->stage == RP_DIALLER_PUNCHING && spent > punch_limit) {
        dialler->to_relay.note.kind = RP_NOTE_FORWARD;
        dialler->to_relay.due = now;
        dialler->to_host = (rp_asking){0};
        enter(dialler, RP_DIALLER_FORWARDING, now);
    }
    if (dialler->stage >= RP_DIALLER_ARRIVED)
        return;
    /* The relay is asked even after it has answered, since its word to the host may be lost. */
    rp_asking_run(&dialler->to_relay, dialler->udp, ask_interval, now);
    rp_asking_run(&dialler->to_host, dialler->udp,
                  dialler->stage == RP_DIALLER_PUNCHING ? punch_interval : ask_interval, now);
}

void rp_dialler_time_out(rp_dialler *dialler)
{
    const rp_net_place *place = &dialler->resolver.place;
    rp_error *failure = &dialler->failure;
    if (dialler->stage == RP_DIALLER_RESOLVING)
        rp_fail(failure, "No address was found for %s in time.", rp_quoted(place->name).text);
    else if (dialler->stage == RP_DIALLER_LOOKING_UP)
        rp_fail(failure, "No answer from the relay at %s:%d.", place->name, place->endpoint.port);
    else if (dialler->target.is_code)
        rp_fail(failure, "No answer from the host of %s, directly or through the relay.",
                rp_code_text(dialler->target.code).text);
    else
        rp_fail(failure, "No answer from %s:%d.", place->name, place->endpoint.port);
    dialler->stage = RP_DIALLER_FAILED;
}
