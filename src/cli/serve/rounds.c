/* One round after another. */
#include "cli/serve/server.h"

#include "match/groundwork.h"

/* Seconds from the last arrival to the start, so that friends who join together play together. */
static const double GATHERING = 0.5;
static const double CEREMONY = 10; /* seconds that a podium adds to the pause */

static void prepare_next(rp_server *server)
{
    rp_level level = server->rotation[server->rounds_begun % server->rotation_count];
    rp_setup *next = &server->next;
    *next = server->plan.setup;
    next->seed += server->rounds_begun;
    rp_arena_free(&server->next_arena);
    if (level.id && !level.path)
        level = rp_level_random(server->game, next->seed, &server->next_arena);
    rp_text_copy(next->level_id, sizeof next->level_id, level.id ? level.id : "");
    next->level = level.data;
}

/* The room would fill short seats by itself, but not with CPUs of the difficulty asked for. */
static void propose(rp_server *server)
{
    int short_by =
        rp_contest_of(server->game, &server->next).min_seats - server->view->player_count;
    int wanted = rp_server_fills_field(server)
                     ? server->plan.setup.seat_count - server->view->player_count
                     : server->options->cpus;
    int cpus = rp_max_int(rp_max_int(wanted, short_by), 0);
    if (server->next.seat_count == cpus && server->view->lineup.setup.seed == server->next.seed &&
        server->view->lineup.game)
        return;
    server->next.seat_count = cpus;
    rp_room_propose(server->online.room, server->game, &server->next, rp_terms_of(server->options));
}

static bool begin_round(rp_server *server, rp_error *error)
{
    if (!rp_room_start(server->online.room, error))
        return false;
    const rp_round *round = server->view->round;
    const rp_setup *setup = &round->lineup.setup;
    int players = server->view->player_count;
    rp_log("Round %d begins: %s, seed %u, %d player%s", round->number,
           rp_quoted(setup->level_id[0] ? setup->level_id : server->game->id).text, setup->seed,
           players, players == 1 ? "" : "s");
    return true;
}

static void begin(rp_server *server, double now)
{
    rp_error error;
    if (server->game == &rp_cup_game ? !rp_server_begin_cup(server, now, &error)
                                     : !begin_round(server, &error)) {
        rp_log("The round cannot be started: %s", error.message);
        server->has_failed = true;
        server->stage = RP_SERVER_STOPPING;
        return;
    }
    server->stage = RP_SERVER_PLAYING;
    server->has_emptied = server->is_told_to_start = false;
    server->rounds_begun++;
    prepare_next(server);
}

static bool follow_round(rp_server *server)
{
    const rp_round *round = server->view->round;
    rp_round_log_standings(&server->log, round);
    if (round->phase != RP_ROUND_ENDED)
        return false;
    rp_round_log_replay(&server->log, round);
    rp_round_log_result(&server->log, round);
    return true;
}

static void follow(rp_server *server, double now)
{
    if (server->game == &rp_cup_game ? !rp_server_follow_cup(server, now) : !follow_round(server))
        return;
    bool was_last = server->rounds_begun == server->round_limit || server->has_failed;
    server->stage = was_last ? RP_SERVER_STOPPING : RP_SERVER_PAUSING;
    server->pause_ends =
        now + server->options->pause + (server->view->cup.phase == RP_CUP_PODIUM ? CEREMONY : 0);
}

static bool has_enough_players(const rp_server *server)
{
    return !server->has_emptied || server->view->player_count >= server->options->wait;
}

static void go_back_to_waiting(rp_server *server)
{
    int wanted = server->options->wait;
    rp_room_stop(server->online.room);
    rp_log("Waiting for %d player%s", wanted, wanted == 1 ? "" : "s");
    server->stage = RP_SERVER_WAITING;
}

static bool have_gathered(const rp_server *server, double now)
{
    return has_enough_players(server) && now - server->last_arrival >= GATHERING;
}

/* Nobody could wait for the end of an endless round. */
static bool must_begin_again(const rp_server *server, double now)
{
    const rp_round *round = server->view->round;
    return server->game != &rp_cup_game && round->settled->contest.is_endless &&
           round->phase == RP_ROUND_PLAYING && server->rounds_begun != server->round_limit &&
           rp_room_has_newcomers(server->view) && have_gathered(server, now) &&
           rp_groundwork_is_ready(server->game, &server->view->lineup.setup);
}

static void tell_status(const rp_server *server, double now)
{
    rp_phrase status = {""};
    int missing = server->options->wait - server->view->player_count;
    if (server->stage == RP_SERVER_WAITING && !has_enough_players(server))
        snprintf(status.text, sizeof status.text, "Waiting for %d more player%s", missing,
                 missing == 1 ? "" : "s");
    else if (server->stage == RP_SERVER_PAUSING)
        snprintf(status.text, sizeof status.text, "Next %s in %.0f s",
                 server->game == &rp_cup_game ? "cup" : "round",
                 fmax(ceil(server->pause_ends - now), 1));
    rp_room_set_status(server->online.room, status.text);
}

void rp_server_run_rounds(rp_server *server, double now)
{
    if (!server->view->lineup.game)
        prepare_next(server);
    propose(server);
    server->has_emptied |= server->view->player_count == 0;
    if (server->view->player_count > server->player_count)
        server->last_arrival = now;
    server->player_count = server->view->player_count;
    bool can_begin = server->stage != RP_SERVER_PLAYING &&
                     rp_groundwork_is_ready(server->game, &server->view->lineup.setup);
    switch (server->stage) {
    case RP_SERVER_WAITING:
        if (can_begin && (server->is_told_to_start || have_gathered(server, now)))
            begin(server, now);
        break;
    case RP_SERVER_PLAYING:
        if (must_begin_again(server, now))
            begin(server, now);
        else
            follow(server, now);
        break;
    case RP_SERVER_PAUSING:
        if (can_begin &&
            (server->is_told_to_start || (now >= server->pause_ends && has_enough_players(server))))
            begin(server, now);
        else if (now >= server->pause_ends && !has_enough_players(server) &&
                 !server->is_told_to_start)
            go_back_to_waiting(server);
        break;
    case RP_SERVER_STOPPING: break;
    }
    tell_status(server, now);
}
