/* `serve`: a dedicated server, from its start to its end. */
#include "cli/serve/server.h"

#include "base/clock.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "cli/serve/config.h"
#include <stdlib.h>
#include <string.h>

static bool is_banned(void *bans, const char *name, const char *address)
{
    return rp_bans_cover(bans, name, address);
}

static bool open_room(rp_server *server, const rp_program *program, rp_error *error)
{
    const rp_options *options = server->options;
    rp_phrase name;
    snprintf(name.text, sizeof name.text, "%s server", server->game->title);

    rp_online_desc desc = rp_online_desc_of(program, options);
    desc.room.records = options->record[0];
    desc.room.name = options->name[0] ? options->name : name.text;
    desc.room.welcome = options->motd[0] ? options->motd : NULL;
    desc.room.shows_nothing = true;
    desc.room.is_banned = is_banned;
    desc.room.context = &server->bans;
    if (!rp_online_open(&server->online, &desc, error))
        return false;
    server->view = rp_room_view_of(server->online.room);
    return true;
}

/* Logs whatever has changed of the ways to reach it. */
static void announce(rp_server *server)
{
    rp_socket_status status = rp_socket_status_of(server->online.socket);
    const rp_socket_status *before = &server->announced;
    if (status.port != before->port)
        rp_log("Listening on UDP port %d. Type `help` for the commands.", status.port);
    if (status.code[0] && strcmp(status.code, before->code) != 0)
        rp_log("Join code: %s@%s", status.code, server->options->relay);
    if (strcmp(status.relay_fault, before->relay_fault) != 0)
        rp_log("%s", status.relay_fault[0] ? status.relay_fault : "The relay answers again.");
    server->announced = status;
}

static void serve(rp_server *server)
{
    for (;; rp_online_wait(&server->online)) {
        rp_log_news(server->online.room);
        rp_round_log_errand(&server->log, server->view);
        rp_server_run_rounds(server, rp_real_seconds());
        announce(server);
        rp_server_run_console(server);
        if (server->stage == RP_SERVER_STOPPING || rp_interrupted())
            break;
    }
    const rp_round *round = server->view->round;
    if (round && round->phase == RP_ROUND_PLAYING)
        rp_round_log_replay(&server->log, round);
    rp_log_news(server->online.room);
    rp_online_close(&server->online);
    rp_log("The server has stopped.");
}

static rp_exit open_and_serve(rp_server *server, const rp_invocation *invocation)
{
    rp_error error;
    if (!rp_bans_load(&server->bans, &error))
        rp_log("%s", error.message);
    if (!open_room(server, invocation->program, &error)) {
        rp_log("%s: %s", invocation->program_name, error.message);
        return RP_EXIT_FAILED;
    }
    serve(server);
    return server->has_failed || server->log.has_failed ? RP_EXIT_FAILED : RP_EXIT_DONE;
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    rp_server *server = rp_alloc(1, sizeof *server);
    server->game = invocation->game;
    server->games = invocation->program->games;
    server->options = options;
    server->log = (rp_round_log){.options = options, .names.path = options->record};
    rp_typing_open(&server->typing);

    rp_exit status = rp_server_plan(server, invocation);
    if (status == RP_EXIT_DONE)
        status = open_and_serve(server, invocation);
    rp_cup_host_close(&server->cup);
    rp_arena_free(&server->next_arena);
    rp_match_plan_free(&server->plan);
    free(server);
    return status;
}

const rp_command rp_serve_command = {
    .name = "serve",
    .summary = "Run a dedicated server",
    .takes_game = true,
    .option_groups = RP_OPTIONS_MATCH | RP_OPTIONS_SERVE | RP_OPTIONS_PORT | RP_OPTIONS_HOST |
                     RP_OPTIONS_ROUNDS | RP_OPTIONS_ONLINE | RP_OPTIONS_RECORD | RP_OPTIONS_JSON,
    .preset = rp_config_preset,
    .run = run,
};
