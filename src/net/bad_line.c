#include "net/bad_line.h"

#include "net/mailbox.h"
#include "rumpus/memory.h"
#include "rumpus/random.h"
#include <stdlib.h>

enum {
    MOST_HELD = 4096, /* arrivals; the rest wait in the transport below */
    MOST_RESENDS = 8,
};
static const double RESEND_MARGIN = 0.05; /* seconds, on top of the round trip */

typedef struct bad_line {
    rp_transport transport;
    rp_transport *good;
    rp_line_faults faults;
    rp_random random;
    double now;
    rp_mailbox incoming, outgoing; /* a closing among the outgoing is a hang-up */
    uint64_t lost_bytes_up;        /* that a real line would have carried before losing them */
} bad_line;

static double one_way(bad_line *line)
{
    return line->faults.lag / 2 + rp_random_range(&line->random, 0, line->faults.jitter);
}

/* Returns how many times the line lost it. */
static int carry(bad_line *line, rp_mailbox *box, const rp_arrival *arrival)
{
    const rp_line_faults *faults = &line->faults;
    int losses = 0;
    if (arrival->kind != RP_LINK_MESSAGE || arrival->channel == RP_RELIABLE) {
        while (losses < MOST_RESENDS && rp_random_chance(&line->random, faults->loss))
            losses++;
        double resend = faults->lag + faults->jitter + RESEND_MARGIN;
        rp_mailbox_put(box, arrival, line->now + losses * resend + one_way(line));
    } else if (rp_random_chance(&line->random, faults->loss)) {
        losses++;
    } else {
        rp_mailbox_put(box, arrival, line->now + one_way(line));
        if (rp_random_chance(&line->random, faults->duplicates))
            rp_mailbox_put(box, arrival, line->now + one_way(line));
    }
    return losses;
}

static void pass_on(bad_line *line, double until)
{
    rp_transport *good = line->good;
    for (rp_arrival letter; rp_mailbox_take(&line->outgoing, until, &letter);) {
        if (letter.kind == RP_LINK_CLOSED)
            good->hang_up(good, letter.link);
        else
            good->send(good, letter.link, letter.channel, letter.message);
    }
}

static void dial(rp_transport *transport, double now)
{
    bad_line *line = (bad_line *)transport;
    line->now = now;
    pass_on(line, INFINITY); /* the last link must have been hung up */
    line->good->dial(line->good, now);
}

static bool receive(rp_transport *transport, double now, rp_arrival *arrival)
{
    bad_line *line = (bad_line *)transport;
    line->now = now;
    if (rp_mailbox_take(&line->incoming, now, arrival))
        return true;
    rp_arrival fresh;
    for (int count = line->incoming.count;
         count < MOST_HELD && line->good->receive(line->good, now, &fresh); count++)
        if (!rp_mailbox_holds_closing(&line->outgoing, fresh.link))
            carry(line, &line->incoming, &fresh);
    return rp_mailbox_take(&line->incoming, now, arrival);
}

static void send(rp_transport *transport, int link, rp_channel channel, rp_bytes message)
{
    bad_line *line = (bad_line *)transport;
    rp_arrival letter = {RP_LINK_MESSAGE, link, channel, .message = message};
    int losses = carry(line, &line->outgoing, &letter);
    line->lost_bytes_up += losses * (rp_bytes_size(message) + RP_DATAGRAM_OVERHEAD);
}

static void flush(rp_transport *transport, double now)
{
    bad_line *line = (bad_line *)transport;
    line->now = now;
    pass_on(line, now);
    line->good->flush(line->good, now);
}

static void hang_up(rp_transport *transport, int link)
{
    bad_line *line = (bad_line *)transport;
    rp_mailbox_drop_link(&line->incoming, link);
    carry(line, &line->outgoing, &(rp_arrival){RP_LINK_CLOSED, .link = link});
}

static rp_link_facts facts(const rp_transport *transport, int link)
{
    const bad_line *line = (const bad_line *)transport;
    rp_link_facts known = line->good->facts(line->good, link);
    known.bytes_up += line->lost_bytes_up;
    return known;
}

static void destroy(rp_transport *transport)
{
    bad_line *line = (bad_line *)transport;
    pass_on(line, INFINITY);
    line->good->destroy(line->good);
    rp_mailbox_free(&line->incoming);
    rp_mailbox_free(&line->outgoing);
    free(line);
}

rp_transport *rp_bad_line_create(rp_transport *good, rp_line_faults faults, uint32_t seed)
{
    if (faults.lag == 0 && faults.jitter == 0 && faults.loss == 0 && faults.duplicates == 0)
        return good;
    bad_line *line = rp_alloc(1, sizeof *line);
    *line = (bad_line){{dial, receive, send, flush, hang_up, facts, destroy},
                       good,
                       faults,
                       .random = rp_random_seeded(seed, 0)};
    return &line->transport;
}
