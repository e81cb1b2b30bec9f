#include "cli/online.h"

#include <inttypes.h>

rp_online_desc rp_online_desc_of(const rp_program *program, const rp_options *options)
{
    const float millisecond = 1e-3f, percent = 1e-2f;
    return (rp_online_desc){
        .room = {.games = program->games, .max_players = options->max_players},
        .port = options->port,
        .password = options->password,
        .relay = options->relay,
        .faults = {.lag = options->lag * millisecond,
                   .jitter = options->jitter * millisecond,
                   .loss = options->loss * percent},
    };
}

rp_terms rp_terms_of(const rp_options *options)
{
    return (rp_terms){options->input_delay < 0 ? RP_DEFAULT_INPUT_DELAY : options->input_delay,
                      options->seconds};
}

void rp_round_write_json(const rp_round *round, bool is_guest, FILE *out)
{
    const rp_net_figures *net = &round->figures;
    rp_result_write_json_members(&round->result, out);
    if (is_guest)
        fprintf(out,
                ", \"net\": {\"bytes_up\": %" PRIu64 ", \"bytes_down\": %" PRIu64
                ", \"rollbacks\": %d, \"max_rollback_ticks\": %d, \"resyncs\": %d"
                ", \"stalled_ticks\": %d}",
                net->bytes_up, net->bytes_down, net->rollbacks, net->max_rollback_ticks,
                net->resyncs, net->stalled_ticks);
    fputc('}', out);
}
