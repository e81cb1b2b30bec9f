/* IPv4 addresses, the scope that limits them, and sockets that never block. */
#ifndef RP_NET_WIRE_UDP_H
#define RP_NET_WIRE_UDP_H

#include "base/pack.h"
#include "base/text.h"

#define RP_LOOPBACK 0x7f000001u

enum { RP_MAX_DATAGRAM = 1200 }; /* bytes of payload: fits through tunnels in one piece */

/* In this machine's byte order. */
typedef struct rp_endpoint {
    uint32_t address;
    uint16_t port;
} rp_endpoint;

bool rp_same_endpoint(rp_endpoint a, rp_endpoint b);
bool rp_is_one_machine(uint32_t address); /* not 0.x.x.x, multicast or broadcast */
rp_phrase rp_address_text(uint32_t address);
rp_phrase rp_endpoint_text(rp_endpoint endpoint);

/* Zeroed, it is the narrower. */
typedef enum rp_scope { RP_SCOPE_LOOPBACK, RP_SCOPE_ANY } rp_scope;

/* Readies libsodium and reads RUMPUS_NET_SCOPE. Whatever opens a socket calls this first. */
bool rp_network_start(rp_scope *scope, rp_error *error);
bool rp_scope_allows(rp_scope scope, uint32_t address, rp_error *error);

typedef struct rp_udp {
    int descriptor;
    int port;
    rp_scope scope;
} rp_udp;

/* Port 0 is any that the system has free. After a failure errno has the cause. */
bool rp_udp_open(rp_udp *udp, rp_scope scope, int port, rp_error *error);
void rp_udp_close(rp_udp *udp);

/* A datagram that is out of scope, or that the system will not take, is lost like any other. */
void rp_udp_send(const rp_udp *udp, rp_endpoint to, rp_bytes datagram);

typedef struct rp_datagram {
    rp_endpoint from;
    size_t size; /* 0 for one that was too long */
    uint8_t bytes[RP_MAX_DATAGRAM + 1];
} rp_datagram;

bool rp_udp_receive(const rp_udp *udp, rp_datagram *datagram); /* false if none is waiting */
void rp_udp_wait(const rp_udp *udp, double seconds);

#endif
