#include "secure/tap.h"

#include <stdlib.h>

static rp_transport *line_of(rp_transport *tap)
{
    return ((end *)tap)->line;
}

static void tap_dial(rp_transport *tap, double now)
{
    line_of(tap)->dial(line_of(tap), now);
}

static bool tap_receive(rp_transport *tap, double now, rp_arrival *arrival)
{
    if (!line_of(tap)->receive(line_of(tap), now, arrival))
        return false;
    if (arrival->kind == RP_LINK_OPENED)
        ((end *)tap)->link = arrival->link;
    return true;
}

static void tap_send(rp_transport *tap, int link, rp_channel channel, rp_bytes message)
{
    end *e = (end *)tap;
    e->last.size = 0;
    rp_buffer_append(&e->last, message.at, rp_bytes_size(message));
    rp_buffer_append(&e->all, message.at, rp_bytes_size(message));
    if (++e->sent == e->spoilt && e->spoilt_bit / 8 < e->last.size)
        e->last.bytes[e->spoilt_bit / 8] ^= 1 << e->spoilt_bit % 8;
    if (!e->holds)
        e->line->send(e->line, link, channel, rp_buffer_bytes(&e->last));
}

static void tap_flush(rp_transport *tap, double now)
{
    line_of(tap)->flush(line_of(tap), now);
}

static void tap_hang_up(rp_transport *tap, int link)
{
    line_of(tap)->hang_up(line_of(tap), link);
}

static rp_link_facts tap_facts(const rp_transport *tap, int link)
{
    const rp_transport *line = ((const end *)tap)->line;
    return line->facts(line, link);
}

static void tap_destroy(rp_transport *tap)
{
    line_of(tap)->destroy(line_of(tap));
}

static end *make_end(rp_transport *line, rp_secure_desc desc)
{
    end *e = rp_alloc(1, sizeof *e);
    e->tap = (rp_transport){tap_dial,    tap_receive, tap_send,   tap_flush,
                            tap_hang_up, tap_facts,   tap_destroy};
    e->line = line;
    e->secure = rp_secure_create(&e->tap, &desc);
    return e;
}

static void destroy_end(end *e)
{
    e->secure->destroy(e->secure);
    free(e->all.bytes);
    free(e->last.bytes);
    free(e->message.bytes);
    free(e);
}

void bench_open(bench *b, const char *password)
{
    *b = (bench){.network = rp_virtual_network_create()};
    b->host = make_end(rp_virtual_host(b->network), (rp_secure_desc){true, password});
}

void bench_close(bench *b)
{
    for (int i = 0; i < b->guest_count; i++)
        destroy_end(b->guests[i]);
    destroy_end(b->host);
    rp_virtual_network_destroy(b->network);
}

end *bench_add_guest(bench *b, const char *address, const char *password)
{
    assert_true(b->guest_count < RP_COUNT(b->guests));
    rp_transport *line =
        rp_bad_line_create(rp_virtual_guest(b->network, address), b->faults, b->guest_count);
    end *guest = b->guests[b->guest_count++] = make_end(line, (rp_secure_desc){false, password});
    guest->secure->dial(guest->secure, b->now);
    return guest;
}

void end_update(end *e, double now)
{
    for (rp_arrival arrival; e->secure->receive(e->secure, now, &arrival);) {
        if (arrival.kind == RP_LINK_OPENED) {
            e->opened++;
        } else if (arrival.kind == RP_LINK_CLOSED) {
            e->closed++;
            e->parting = arrival.parting;
            rp_text_copy(e->reason.text, sizeof e->reason.text, arrival.reason);
        } else {
            e->heard++;
            e->channel = arrival.channel;
            e->message.size = 0;
            rp_buffer_append(&e->message, arrival.message.at, rp_bytes_size(arrival.message));
        }
    }
    e->secure->flush(e->secure, now);
}

void bench_run(bench *b, double seconds)
{
    for (long ticks = lround(seconds * 60); ticks > 0; ticks--) {
        b->now += 1 / 60.0;
        for (int i = 0; i < b->guest_count; i++)
            end_update(b->guests[i], b->now);
        end_update(b->host, b->now);
    }
}

end *bench_open_linked(bench *b)
{
    bench_open(b, NULL);
    end *guest = bench_add_guest(b, "10.0.0.1", NULL);
    bench_run(b, 0.1);
    assert_true(guest->opened == 1 && b->host->opened == 1);
    return guest;
}

void end_send(end *e, rp_channel channel, const char *text)
{
    e->secure->send(e->secure, e->link, channel, rp_bytes_of(text, strlen(text)));
}

void end_inject(end *e, rp_channel channel, rp_bytes bytes)
{
    e->line->send(e->line, e->link, channel, bytes);
}

bool end_last_heard(const end *e, const char *text)
{
    return e->heard && e->message.size == (int)strlen(text) &&
           memcmp(rp_buffer_bytes(&e->message).at, text, e->message.size) == 0;
}
