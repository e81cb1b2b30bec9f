#include "net/wire/asking.h"

void rp_asking_run(rp_asking *asking, const rp_udp *udp, double interval, double now)
{
    if (!asking->to.port || now < asking->due)
        return;
    asking->due = now + interval;
    rp_note_send(udp, asking->to, &asking->note);
}

bool rp_asking_hear(rp_asking *asking, rp_endpoint from, const rp_note *note, double now)
{
    if (!rp_same_endpoint(from, asking->to) || note->token != asking->note.token)
        return false;
    if (note->kind == RP_NOTE_COOKIE && note->cookie != asking->note.cookie) {
        asking->note.cookie = note->cookie;
        asking->due = now;
    }
    return note->kind != RP_NOTE_COOKIE;
}
