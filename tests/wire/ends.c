#include "wire/ends.h"

#include "net/secure.h"
#include <stdlib.h>

rp_udp open_plain_socket(void)
{
    rp_udp udp;
    rp_scope scope;
    assert_true(rp_network_start(&scope, NULL));
    assert_true(rp_udp_open(&udp, RP_SCOPE_LOOPBACK, 0, NULL));
    return udp;
}

int free_port(void)
{
    rp_udp udp = open_plain_socket();
    rp_udp_close(&udp);
    return udp.port;
}

rp_endpoint local_port(int port)
{
    return (rp_endpoint){RP_LOOPBACK, port};
}

rp_phrase local_target(int port)
{
    return rp_endpoint_text(local_port(port));
}

end start_host(const char *relay)
{
    rp_error error;
    end host = {.socket = rp_socket_listen(&(rp_listen_desc){free_port(), .relay = relay}, &error)};
    if (!host.socket)
        fail_msg("%s", error.message);
    return host;
}

end start_guest(const char *target, const char *relay)
{
    rp_error error;
    end guest = {.socket = rp_socket_to(target, relay, &error)};
    if (guest.socket)
        dial_again(&guest);
    else
        fail_msg("%s", error.message);
    return guest;
}

void link_pair(end *host, end *guest)
{
    *host = start_host(NULL);
    *guest = start_guest(local_target(port_of(host)).text, NULL);
    UNTIL(host->opened && guest->opened, pump(host), pump(guest));
}

int port_of(const end *at)
{
    return rp_socket_status_of(at->socket).port;
}

void stop(end *at)
{
    at->socket->destroy(at->socket);
    for (int i = 0; i < RP_CHANNEL_COUNT; i++)
        free(at->received[i].bytes);
    *at = (end){0};
}

static double clock_of(const end *at)
{
    return rp_real_seconds() + at->skipped;
}

void pump(end *at)
{
    rp_arrival arrival;
    while (at->socket->receive(at->socket, clock_of(at), &arrival)) {
        if (arrival.kind == RP_LINK_OPENED) {
            assert_true(arrival.link > at->link);
            at->link = arrival.link;
            at->opened++;
        } else if (arrival.kind == RP_LINK_CLOSED) {
            at->closed++;
            at->parting = arrival.parting;
            rp_fail(&at->reason, "%s", arrival.reason);
        } else {
            size_t size = rp_bytes_size(arrival.message);
            at->messages[arrival.channel]++;
            if (size)
                rp_buffer_append(&at->received[arrival.channel], arrival.message.at, size);
        }
    }
    at->socket->flush(at->socket, clock_of(at));
}

void dial_again(end *guest)
{
    guest->socket->dial(guest->socket, clock_of(guest));
}

void say(end *from, rp_channel channel, const char *text)
{
    from->socket->send(from->socket, from->link, channel, rp_bytes_of(text, strlen(text)));
}

rp_bytes pattern(size_t size)
{
    static uint8_t bytes[RP_MAX_HOST_MESSAGE + RP_SEAL_OVERHEAD + 1];
    for (size_t i = 0; i < size; i++)
        bytes[i] = i * 7 + i / 251 + size;
    return rp_bytes_of(bytes, size);
}

void assert_received(end *at, rp_channel channel, rp_bytes expected)
{
    assert_int_equal(at->received[channel].size, rp_bytes_size(expected));
    assert_memory_equal(at->received[channel].bytes, expected.at, rp_bytes_size(expected));
    at->received[channel].size = at->messages[channel] = 0;
}
