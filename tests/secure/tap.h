/* Two or more ends of an encrypted line in virtual time, each with a tap between its encryption and
 * the network. */
#ifndef TEST_SECURE_TAP_H
#define TEST_SECURE_TAP_H

#include "base/buffer.h"
#include "base/text.h"
#include "net/bad_line.h"
#include "net/secure.h"
#include "net/virtual.h"
#include "support/test.h"

typedef struct end {
    rp_transport tap;
    rp_transport *secure; /* over the tap */
    rp_transport *line;   /* under it: what is sent here is not encrypted */

    /* What the tap has seen leave. */
    rp_buffer all, last;
    int sent;
    bool holds;             /* it passes nothing on */
    int spoilt, spoilt_bit; /* it flips that bit of the message with that number, from 1 */

    /* What has come out of the encryption. */
    int link, opened, closed, heard;
    rp_parting parting;
    rp_phrase reason;
    rp_channel channel;
    rp_buffer message; /* the last */
} end;

typedef struct bench {
    rp_virtual_network *network;
    rp_line_faults faults; /* of the guests that are added from now on */
    double now;
    end *host, *guests[80];
    int guest_count;
} bench;

void bench_open(bench *b, const char *password);
void bench_close(bench *b);
/* It has dialled, and nothing has been heard yet. */
end *bench_add_guest(bench *b, const char *address, const char *password);
/* Updates every end, once a tick, for that long. */
void bench_run(bench *b, double seconds);
/* Lets one end hear all that has come, with no time passing. */
void end_update(end *e, double now);

/* A host and one guest whose link has opened. */
end *bench_open_linked(bench *b);

void end_send(end *e, rp_channel channel, const char *text);
/* Sends bytes down an end's link, past its encryption. */
void end_inject(end *e, rp_channel channel, rp_bytes bytes);
bool end_last_heard(const end *e, const char *text);

#endif
