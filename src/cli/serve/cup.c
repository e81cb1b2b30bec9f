/* A server's cup, from its first round to its podium. */
#include "cli/serve/server.h"

static const double DESERTED_LIMIT = 60; /* seconds that a cup waits for any of its people */

static void report(void *any_server, const rp_result *result)
{
    rp_server *server = any_server;
    rp_round_log_other(&server->log, result);
}

bool rp_server_begin_cup(rp_server *server, double now, rp_error *error)
{
    rp_steward_desc desc = {server->games, .all_open = true, .report = report, .context = server};
    if (!rp_cup_host_open(&server->cup, server->online.room, &desc, error))
        return false;
    server->cup_updated_at = server->cup_attended_at = now;
    rp_log("Cup %d begins: seed %u, %d rounds", server->rounds_begun + 1, server->view->cup.seed,
           server->view->cup.round_count);
    return true;
}

static void log_match(const rp_cup *cup)
{
    const rp_cup_leg *leg = &cup->legs[cup->round];
    rp_log("Round %d of %d: %s, %s", cup->round + 1, cup->round_count, leg->game,
           leg->is_bracket ? rp_cup_bout_title(cup, rp_cup_next_bout(cup))
                           : rp_quoted(leg->level).text);
}

static bool is_deserted(rp_server *server, double now)
{
    const rp_cup *cup = &server->view->cup;
    if (rp_cup_people(cup) > 0 || cup->seats[0].who.kind == RP_SEAT_CPU)
        server->cup_attended_at = now;
    return now - server->cup_attended_at > DESERTED_LIMIT;
}

bool rp_server_follow_cup(rp_server *server, double now)
{
    const rp_cup *cup = &server->view->cup;
    const rp_round *round = server->view->round;
    int match = cup->match;
    if (cup->phase == RP_CUP_PLAYING)
        rp_round_log_standings(&server->log, round);
    if (cup->phase == RP_CUP_PLAYING && round->phase == RP_ROUND_ENDED) {
        rp_round_log_replay(&server->log, round);
        rp_round_log_result(&server->log, round);
    }
    rp_error error;
    if (!rp_cup_host_update(&server->cup, now - server->cup_updated_at, &error)) {
        rp_log("The round cannot be started: %s", error.message);
        server->has_failed = true;
    }
    server->cup_updated_at = now;
    if (cup->match != match)
        log_match(cup);
    if (cup->phase != RP_CUP_PODIUM && !server->has_failed && !is_deserted(server, now))
        return false;
    rp_result result;
    rp_cup_result(cup, server->cup.steward->cpu_seconds, &result);
    rp_round_log_other(&server->log, &result);
    if (cup->phase != RP_CUP_PODIUM)
        rp_room_stop(server->online.room);
    return true;
}
