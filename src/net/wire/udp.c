#include "net/wire/udp.h"

#include <errno.h>
#include <math.h>
#include <netinet/in.h>
#include <poll.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Bytes. Room for a burst to wait in without crowding others out; the system may grant less. */
enum { SOCKET_BUFFER = 4 << 20 };

bool rp_same_endpoint(rp_endpoint a, rp_endpoint b)
{
    return a.address == b.address && a.port == b.port;
}

bool rp_is_one_machine(uint32_t address)
{
    return address >> 24 != 0 && address >> 24 < 224;
}

rp_phrase rp_address_text(uint32_t address)
{
    rp_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%u.%u.%u.%u", address >> 24, address >> 16 & 255,
             address >> 8 & 255, address & 255);
    return phrase;
}

rp_phrase rp_endpoint_text(rp_endpoint endpoint)
{
    rp_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s:%d", rp_address_text(endpoint.address).text,
             endpoint.port);
    return phrase;
}

bool rp_network_start(rp_scope *scope, rp_error *error)
{
    const char *value = getenv("RUMPUS_NET_SCOPE");
    bool is_set = value && value[0];
    *scope = is_set ? RP_SCOPE_LOOPBACK : RP_SCOPE_ANY;
    if (is_set && strcmp(value, "loopback") != 0)
        return rp_fail(error, "RUMPUS_NET_SCOPE is %s: it must be \"loopback\", or not be set",
                       rp_quoted(value).text);
    return sodium_init() >= 0 || rp_fail(error, "libsodium could not be started");
}

bool rp_scope_allows(rp_scope scope, uint32_t address, rp_error *error)
{
    return scope == RP_SCOPE_ANY || address == RP_LOOPBACK ||
           rp_fail(error, "%s is out of reach: RUMPUS_NET_SCOPE=loopback allows only 127.0.0.1",
                   rp_address_text(address).text);
}

static struct sockaddr_in system_address(rp_endpoint endpoint)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons(endpoint.port),
                                .sin_addr.s_addr = htonl(endpoint.address)};
}

bool rp_udp_open(rp_udp *udp, rp_scope scope, int port, rp_error *error)
{
    struct sockaddr_in address =
        system_address((rp_endpoint){scope == RP_SCOPE_ANY ? INADDR_ANY : RP_LOOPBACK, port});
    socklen_t size = sizeof address;
    int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0 || bind(descriptor, (struct sockaddr *)&address, size) != 0 ||
        getsockname(descriptor, (struct sockaddr *)&address, &size) != 0) {
        int cause = errno;
        if (descriptor >= 0)
            close(descriptor);
        rp_fail(error, "cannot open UDP port %d: %s", port,
                cause == EADDRINUSE ? "another program is using it" : strerror(cause));
        errno = cause;
        return false;
    }
    setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &(int){SOCKET_BUFFER}, sizeof(int));
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BUFFER}, sizeof(int));
    *udp = (rp_udp){descriptor, ntohs(address.sin_port), scope};
    return true;
}

void rp_udp_close(rp_udp *udp)
{
    close(udp->descriptor);
    udp->descriptor = -1;
}

void rp_udp_send(const rp_udp *udp, rp_endpoint to, rp_bytes datagram)
{
    struct sockaddr_in address = system_address(to);
    if (rp_scope_allows(udp->scope, to.address, NULL))
        sendto(udp->descriptor, datagram.at, rp_bytes_size(datagram), 0,
               (struct sockaddr *)&address, sizeof address);
}

bool rp_udp_receive(const rp_udp *udp, rp_datagram *datagram)
{
    struct sockaddr_in address = {0};
    ssize_t size = recvfrom(udp->descriptor, datagram->bytes, sizeof datagram->bytes, 0,
                            (struct sockaddr *)&address, &(socklen_t){sizeof address});
    if (size < 0)
        return false;
    datagram->from = (rp_endpoint){ntohl(address.sin_addr.s_addr), ntohs(address.sin_port)};
    datagram->size = size > RP_MAX_DATAGRAM ? 0 : size;
    return true;
}

void rp_udp_wait(const rp_udp *udp, double seconds)
{
    int milliseconds = (int)ceil(fmin(fmax(seconds, 0), 3600) * 1000);
    poll(&(struct pollfd){.fd = udp->descriptor, .events = POLLIN}, 1, milliseconds);
}
