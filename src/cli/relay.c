/* `relay`: join codes, and forwarding for those who cannot reach each other. */
#include "cli/commands.h"

#include "base/clock.h"
#include "net/wire/relay_sockets.h"
#include "net/wire/socket.h"

static const double census_interval = 1; /* seconds, at least, between lines */

static void announce(const rp_relay_status *status, const rp_options *options)
{
    rp_phrase address = rp_address_text(status->address);
    rp_log("Relay listening on %s:%d (UDP).", address.text, status->port);
    if (status->slot_count)
        rp_log("Forwarding on ports %d to %d, at up to %d kB/s each way for each player.",
               status->first_slot_port, status->last_slot_port, options->bandwidth);
    else
        rp_log("Forwarding is off.");
    if (options->json)
        printf("{\"event\": \"listening\", \"address\": \"%s\", \"port\": %d, \"slots\": %d, "
               "\"first_slot_port\": %d, \"last_slot_port\": %d}\n",
               address.text, status->port, status->slot_count, status->first_slot_port,
               status->last_slot_port);
    fflush(stdout);
}

static void report(const rp_relay_status *status, const rp_options *options)
{
    if (options->json)
        printf("{\"event\": \"census\", \"games\": %d, \"slots_in_use\": %d}\n",
               status->census.games, status->census.slots);
    else
        rp_log("Games listed: %d. Slots in use: %d of %d.", status->census.games,
               status->census.slots, status->slot_count);
    fflush(stdout);
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    rp_error error;
    rp_relay_sockets *relay =
        rp_relay_sockets_open(options->port ? options->port : RP_RELAY_PORT, options->slots,
                              options->bandwidth * 1000.0, &error);
    if (!relay) {
        rp_log("%s: %s", invocation->program_name, error.message);
        return RP_EXIT_FAILED;
    }
    rp_relay_status told = rp_relay_status_of(relay);
    announce(&told, options);
    for (double count_at = 0; !rp_cli_interrupted();) {
        rp_relay_sockets_wait(relay, census_interval / 2);
        double now = rp_real_seconds();
        rp_relay_sockets_serve(relay, now);
        if (now < count_at)
            continue;
        count_at = now + census_interval;
        rp_relay_status status = rp_relay_status_of(relay);
        if (status.census.games != told.census.games || status.census.slots != told.census.slots)
            report(&status, options);
        told = status;
    }
    rp_relay_sockets_close(relay);
    rp_log("Relay stopped.");
    return RP_EXIT_DONE;
}

const rp_command rp_relay_command = {
    .name = "relay",
    .summary = "Give hosts join codes, and forward for players who cannot reach them",
    .option_groups = RP_OPTIONS_PORT | RP_OPTIONS_RELAY | RP_OPTIONS_JSON,
    .run = run,
};
