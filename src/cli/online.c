#include "cli/online.h"

#include "base/clock.h"
#include <inttypes.h>
#include <string.h>

/* Seconds between two updates. */
static const double SHORTEST_WAIT = 0.001; /* so that a flood is read in batches */
static const double BUSY_WAIT = 0.25 / RP_TICK_RATE, IDLE_WAIT = 0.1;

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

void rp_round_log_standings(rp_round_log *log, const rp_round *round)
{
    const rp_match *match = round->settled;
    if (!log->options->verbose || round->phase != RP_ROUND_PLAYING)
        return;
    int since_go = match->tick - match->contest.countdown * RP_TICK_RATE;
    int due_tick = since_go - since_go % RP_VERBOSE_TICKS;
    if (due_tick > 0 && due_tick != log->logged_tick) {
        rp_result so_far;
        rp_result_take(&so_far, match, 0);
        rp_result_log(&so_far);
    }
    log->logged_tick = due_tick;
}

static void write_figures(const rp_round *round, FILE *out)
{
    const rp_net_figures *net = &round->figures;
    double kilobytes_per_second = 1e-3 * RP_TICK_RATE / rp_max_int(round->result.ticks, 1);
    fprintf(out,
            "Network: %.1f kB/s up, %.1f kB/s down; rollbacks %d, of at most %d ticks; "
            "resyncs %d; stalled ticks %d\n",
            net->bytes_up * kilobytes_per_second, net->bytes_down * kilobytes_per_second,
            net->rollbacks, net->max_rollback_ticks, net->resyncs, net->stalled_ticks);
}

void rp_round_log_result(rp_round_log *log, const rp_round *round)
{
    if (log->options->json) {
        rp_round_write_json(round, log->is_guest, stdout);
        fputc('\n', stdout);
    } else {
        fputs(log->results ? "\n" : "", stdout);
        rp_result_write_table(&round->result, stdout);
        if (log->is_guest)
            write_figures(round, stdout);
    }
    fflush(stdout);
    log->results++;
}

void rp_round_log_other(rp_round_log *log, const rp_result *result)
{
    if (log->options->json) {
        rp_result_write_json(result, stdout);
        fputc('\n', stdout);
    } else {
        fputs(log->results ? "\n" : "", stdout);
        rp_result_write_table(result, stdout);
    }
    fflush(stdout);
    log->results++;
}

void rp_round_log_replay(rp_round_log *log, const rp_round *round)
{
    if (!log->options->record[0] || round->phase == RP_ROUND_WAITING)
        return;
    if (!round->recorder) {
        rp_log("Round %d is not recorded: this machine did not see all of it.", round->number);
        return;
    }
    rp_arena arena = {0};
    rp_error error;
    rp_result result;
    rp_result_take(&result, round->settled, round->cpu_seconds);
    const char *path = rp_record_names_next(&log->names, &arena);
    if (rp_recorder_export(round->recorder, &result, path, &error)) {
        rp_log("Round %d is recorded in %s", round->number, path);
    } else {
        rp_log("%s", error.message);
        log->has_failed = true;
    }
    rp_arena_free(&arena);
}

void rp_round_log_errand(rp_round_log *log, const rp_room_view *view)
{
    rp_room_errand errand = rp_room_errand_of(view);
    bool is_same = strcmp(errand.words.text, log->errand.words.text) == 0;
    if (is_same && !(floorf(10 * errand.share) > floorf(10 * log->errand.share)))
        return;
    if (errand.words.text[0] && isnan(errand.share))
        rp_log("%s", errand.words.text);
    else if (errand.words.text[0] && errand.share > 0)
        rp_log("%s: %.0f%%", errand.words.text, floorf(100 * errand.share));
    log->errand = errand;
}

void rp_log_news(rp_room *room)
{
    for (rp_phrase news; rp_room_take_news(room, &news);)
        rp_log("%s", news.text);
}

void rp_online_wait(rp_online *online)
{
    const rp_room_view *view = rp_room_view_of(online->room);
    bool is_idle = view->is_host && view->machine_count <= 1 && !view->round;
    rp_sleep(SHORTEST_WAIT);
    rp_socket_wait(online->socket, (is_idle ? IDLE_WAIT : BUSY_WAIT) - SHORTEST_WAIT);
    rp_online_update(online);
}
