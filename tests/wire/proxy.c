#include "wire/proxy.h"

#include <enet/enet.h>
#include <stdlib.h>

void proxy_open(proxy *line, int delay, float loss)
{
    *line = (proxy){.host = start_host(NULL),
                    .delay = delay,
                    .loss = loss,
                    .udp = open_plain_socket(),
                    .random = rp_random_seeded(1, 0)};
    line->guest = start_guest(local_target(line->udp.port).text, NULL);
    UNTIL(line->host.opened && line->guest.opened, proxy_run(line, STEP_MS));
}

void proxy_close(proxy *line)
{
    stop(&line->guest);
    stop(&line->host);
    rp_udp_close(&line->udp);
    free(line->held);
}

void proxy_carry(proxy *line)
{
    rp_endpoint host = local_port(port_of(&line->host));
    held_datagram next = {.due = enet_time_get() + line->delay};
    while (rp_udp_receive(&line->udp, &next.datagram)) {
        bool is_down = rp_same_endpoint(next.datagram.from, host);
        line->guest_at = is_down ? line->guest_at : next.datagram.from;
        *(is_down ? &line->bytes_down : &line->bytes_up) += line->last_size = next.datagram.size;
        line->datagrams++;
        if (rp_random_chance(&line->random, line->loss))
            continue;
        line->held = rp_grow(line->held, &line->held_capacity, line->held_count + 1, sizeof next);
        line->held[line->held_count++] = next;
    }
    int done = 0;
    for (; done < line->held_count && line->held[done].due <= enet_time_get(); done++) {
        const rp_datagram *due = &line->held[done].datagram;
        rp_udp_send(&line->udp, rp_same_endpoint(due->from, host) ? line->guest_at : host,
                    rp_bytes_of(due->bytes, due->size));
    }
    line->held_count -= done;
    if (done)
        memmove(line->held, line->held + done, line->held_count * sizeof next);
}

void proxy_run(proxy *line, int ms)
{
    for (; ms > 0; ms -= STEP_MS) {
        enet_time_set(enet_time_get() + STEP_MS);
        line->host.skipped = line->guest.skipped += STEP_MS / 1000.0;
        pump(&line->host);
        proxy_carry(line);
        pump(&line->guest);
        proxy_carry(line);
    }
}
