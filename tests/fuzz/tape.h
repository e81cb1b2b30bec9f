/* What comes to a transport, as bytes: recorded from a real exchange, and played back however a
 * fuzzer has changed it. Each entry is a kind, a link, a size and a message.
 *
 * The input of a target that uses this is one byte of its own and then a tape, and most of the
 * changes that libFuzzer makes to it stay within one message. */
#ifndef TEST_FUZZ_TAPE_H
#define TEST_FUZZ_TAPE_H

#include "fuzz/fuzz.h"
#include "net/transport.h"

/* Takes a transport over, and adds all that arrives by it to the tape, with the ticks between. */
rp_transport *tape_record(rp_transport *real, rp_buffer *tape);

/* A transport whose arrivals are those on the tape. It keeps the promises of transport.h about
 * links and sizes, which may be `overhead` over the limits; what the messages say is up to the
 * tape. What is sent to it goes nowhere. */
rp_transport *tape_play(rp_bytes tape, bool is_host, int overhead);
/* Once receive has returned false: moves `now` on to the next arrivals. False at the tape's end. */
bool tape_advance(rp_transport *player, double *now);

#endif
