/* A bad line between two real ends, in a time that the test moves on: ENet's clock can be set. */
#ifndef TEST_WIRE_PROXY_H
#define TEST_WIRE_PROXY_H

#include "rumpus/random.h"
#include "wire/ends.h"

typedef struct held_datagram {
    uint32_t due; /* ms, on ENet's clock */
    rp_datagram datagram;
} held_datagram;

typedef struct proxy {
    end host, guest;
    int delay;  /* ms, each way */
    float loss; /* from 0 to 1, each way */
    rp_udp udp;
    rp_endpoint guest_at;
    rp_random random;
    held_datagram *held;
    int held_count, held_capacity;
    uint64_t bytes_up, bytes_down; /* that the guest and the host have sent, lost or not */
    size_t last_size;              /* of the latest datagram */
    int datagrams;
} proxy;

enum { STEP_MS = 10 };

void proxy_open(proxy *line, int delay, float loss); /* returns once both ends are linked */
void proxy_close(proxy *line);
void proxy_carry(proxy *line);       /* takes what has been sent, and delivers what is due */
void proxy_run(proxy *line, int ms); /* in steps, pumping both ends */

#endif
