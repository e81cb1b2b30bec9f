#include "server/trials.h"

#include "base/clock.h"
#include "base/text.h"
#include "net/secure.h"
#include "net/wire/socket.h"
#include "rumpus/game.h"
#include <signal.h>

static trial_figures judge(scratch *home, machine *server, machine **guests, int count)
{
    const char *result = await_output(server, "\n");
    trial_figures figures = {.ticks = (int)number_at(home, result, 0, "ticks")};
    for (int i = 0; i < count; i++) {
        run_result guest = machine_end(guests[i], 0);
        assert_status(guest, 0);
        assert_same_result(guest.out, 0, result, 0);
        int stalled = (int)number_at(home, guest.out, 0, "net.stalled_ticks");
        figures.most_stalled_ticks = rp_max_int(figures.most_stalled_ticks, stalled);
        figures.resyncs += (int)number_at(home, guest.out, 0, "net.resyncs");
    }
    assert_status(machine_end(server, 0), 0);
    return figures;
}

static machine *start_race(scratch *home, const char *seconds)
{
    return serve(home, "--wait", "4", "--rounds", "1", "--seconds", seconds, "--json");
}

trial_figures race_on_bad_lines(scratch *home, const char *seconds)
{
    machine *server = start_race(home, seconds), *guests[4];
    for (int i = 0; i < RP_COUNT(guests); i++)
        guests[i] = join(home, server, "--lag", "150", "--loss", "5", "--rounds", "1", "--json");
    await_log(server, "Round 1 begins");
    double began = rp_real_seconds();
    await_output(server, "\n");
    double took = rp_real_seconds() - began;

    trial_figures figures = judge(home, server, guests, RP_COUNT(guests));
    figures.overrun = took - figures.ticks / (double)RP_TICK_RATE;
    return figures;
}

/* A link of the test's own that sends noise, and dials again whenever it is hung up. */
typedef struct flooder {
    rp_transport *transport;
    int link;
    rp_random random;
    long sent;
} flooder;

static flooder start_flooder(const machine *server, bool has_keys)
{
    rp_transport *transport = rp_socket_to(server->target, NULL, NULL);
    assert_non_null(transport);
    if (has_keys)
        transport = rp_secure_create(transport, &(rp_secure_desc){0});
    transport->dial(transport, rp_real_seconds());
    return (flooder){transport, .random = rp_random_seeded(1, has_keys)};
}

static void flood(flooder *f)
{
    enum { BURST = 100 };
    rp_transport *transport = f->transport;
    double now = rp_real_seconds();
    for (rp_arrival arrival; transport->receive(transport, now, &arrival);) {
        f->link = arrival.kind == RP_LINK_CLOSED ? 0 : arrival.link;
        if (!f->link)
            transport->dial(transport, now);
    }
    for (int i = 0; f->link && i < BURST; i++, f->sent++) {
        uint32_t noise[32];
        for (int word = 0; word < RP_COUNT(noise); word++)
            noise[word] = rp_random_bits(&f->random);
        transport->send(transport, f->link, RP_UNRELIABLE,
                        rp_bytes_of(noise, noise[1] % sizeof noise));
        transport->flush(transport, now);
    }
    transport->flush(transport, now);
}

static bool has_result(const machine *server)
{
    scratch glance = {.path = server->home.path};
    bool has_one = strchr(scratch_read(&glance, RUN_OUTPUT), '\n');
    rp_arena_free(&glance.arena);
    return has_one;
}

trial_figures race_beside_bad_guests(scratch *home, const char *seconds)
{
    enum { TROUBLE_STARTS = 4, LONGEST_RACE = 280 }; /* seconds */
    machine *server = start_race(home, seconds), *guests[4];
    for (int i = 0; i < RP_COUNT(guests); i++)
        guests[i] = join(home, server, "--rounds", "1", "--json");
    await_log(server, "Round 1 begins");
    double began = rp_real_seconds();
    for (int i = 0; i < RP_COUNT(guests); i++)
        await_log(guests[i], "Playing round 1");

    rp_sleep(TROUBLE_STARTS);
    kill(guests[2]->process, SIGSTOP);
    machine_end(guests[3], SIGKILL);
    flooder flooders[] = {start_flooder(server, false), start_flooder(server, true)};
    for (; !has_result(server) && rp_real_seconds() < began + LONGEST_RACE; rp_sleep(0.002))
        for (int i = 0; i < RP_COUNT(flooders); i++)
            flood(&flooders[i]);
    double took = rp_real_seconds() - began;
    for (int i = 0; i < RP_COUNT(flooders); i++)
        flooders[i].transport->destroy(flooders[i].transport);
    assert_true(flooders[0].sent > 0 && flooders[1].sent > 0);

    trial_figures figures = judge(home, server, guests, 2);
    figures.overrun = took - figures.ticks / (double)RP_TICK_RATE;
    figures.flooded = flooders[0].sent + flooders[1].sent;
    return figures;
}
