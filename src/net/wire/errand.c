#include "net/wire/errand.h"

void rp_errand_run(rp_errand *errand, const rp_udp *udp, double interval, double now)
{
    if (!errand->to.port || now < errand->due)
        return;
    errand->due = now + interval;
    rp_note_send(udp, errand->to, &errand->note);
}

bool rp_errand_hear(rp_errand *errand, rp_endpoint from, const rp_note *note, double now)
{
    if (!rp_same_endpoint(from, errand->to) || note->token != errand->note.token)
        return false;
    if (note->kind == RP_NOTE_COOKIE && note->cookie != errand->note.cookie) {
        errand->note.cookie = note->cookie;
        errand->due = now;
    }
    return note->kind != RP_NOTE_COOKIE;
}
