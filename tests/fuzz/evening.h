/* Rooms of Climb Race that behave the same whether they are recorded or are fed a tape. */
#ifndef TEST_FUZZ_EVENING_H
#define TEST_FUZZ_EVENING_H

#include "fuzz/tape.h"
#include "net/room.h"

/* The bits of an input's first byte. */
enum {
    EVENING_DEDICATED = 1,
    EVENING_LONG = 2,
    EVENING_ROCKFALL = 4,
    EVENING_WATCHER = 8,
    EVENING_ATTACHED = 16
};

rp_room *evening_host(rp_transport *transport, uint8_t style);
rp_room *evening_guest(rp_transport *transport, uint8_t style);
/* Updates either kind as a program would, and checks what it shows. */
void evening_update(rp_room *room, double now);

/* Tries an input on a room of one kind. Returns whether a round was played to its end. */
bool evening_play(rp_bytes input, bool is_host);
/* Records some evenings, and adds what came to the host, or to each guest, as seeds. */
void evening_add_seeds(bool for_host);

#endif
