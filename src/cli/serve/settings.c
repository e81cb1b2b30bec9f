/* From a server's options to its plan. */
#include "cli/serve/server.h"

#include "base/fields.h"
#include "cli/commands.h"
#include "cli/serve/config.h"
#include "data/scalar.h"
#include "match/palettes.h"
#include "rumpus/match.h"

static int player_limit(const rp_server *server)
{
    int limit = server->options->max_players;
    return limit ? limit : rp_game_max_seats(server->game);
}

static rp_exit check_seats(const rp_server *server, const rp_invocation *invocation)
{
    int seats = rp_game_max_seats(server->game), limit = player_limit(server);
    if (limit > seats)
        return rp_usage_error(invocation, "%s has %d seats, so it cannot let in %d players",
                              server->game->title, seats, limit);
    if (server->options->wait > limit)
        return rp_usage_error(invocation, "it would wait for %d players, but let in only %d",
                              server->options->wait, limit);
    return RP_EXIT_DONE;
}

/* Builds it once, so that a level that cannot be played is refused now and not in the night. */
static rp_exit add_level(rp_server *server, const rp_invocation *invocation, const char *word)
{
    rp_exit status = rp_match_plan_choose(&server->plan, invocation, word);
    if (status != RP_EXIT_DONE)
        return status;
    rp_error error;
    rp_setup setup = server->plan.setup; /* the room leaves out CPUs that do not fit */
    setup.seat_count = rp_min_int(setup.seat_count, rp_contest_of(server->game, &setup).max_seats);
    rp_match *trial = rp_match_create(server->game, &setup, &error);
    if (!trial) {
        rp_log("%s: %s", invocation->program_name, error.message);
        return RP_EXIT_FAILED;
    }
    rp_match_destroy(trial);
    server->rotation[server->rotation_count++] = server->plan.level;
    return RP_EXIT_DONE;
}

static rp_exit make_rotation(rp_server *server, const rp_invocation *invocation)
{
    int count = server->options->level[0] ? 0 : invocation->rotation_count;
    server->rotation = rp_arena_alloc(&server->plan.arena, rp_max_int(count, 1), sizeof(rp_level));
    if (count == 0) {
        server->rotation[server->rotation_count++] = server->plan.level;
        return RP_EXIT_DONE;
    }
    for (int i = 0; i < count; i++) {
        if (add_level(server, invocation, invocation->rotation[i]) != RP_EXIT_DONE) {
            rp_log("%s: it will not start until levels[%d] of %s is mended",
                   invocation->program_name, i, server->options->config);
            return RP_EXIT_FAILED;
        }
    }
    return RP_EXIT_DONE;
}

static void log_text(const char *key, const char *text)
{
    rp_write_row(key, text[0] ? text : "none", stderr);
}

static void log_number(const char *key, double number, const char *word_for_zero)
{
    log_text(key, number == 0 && word_for_zero ? word_for_zero : rp_number_text(number).text);
}

static const char *joined(const char *list, const char *item, rp_arena *arena)
{
    return rp_format(arena, "%s%s%s", list, list[0] ? ", " : "", item);
}

static void log_match_settings(const rp_server *server)
{
    const rp_setup *setup = &server->plan.setup;
    const rp_schema *own = server->game->options;
    rp_arena arena = {0};
    const char *levels = "", *difficulties = "";
    for (int i = 0; i < server->rotation_count && server->rotation[i].id; i++)
        levels = joined(levels, server->rotation[i].id, &arena);
    for (int i = 0; i < setup->seat_count; i++)
        difficulties = joined(difficulties, rp_difficulty_ids[setup->seats[i].difficulty], &arena);
    rp_mode mode = rp_game_mode(server->game, setup->mode);

    log_text("levels", levels);
    log_text("mode", mode.has_ghost ? rp_game_mode(server->game, 0).id : mode.id);
    log_number("seed", setup->seed, NULL);
    log_text("seconds", server->options->seconds > 0 ? rp_float_text(server->options->seconds).text
                                                     : "no limit");
    if (rp_server_fills_field(server))
        log_text("cpus", rp_format(&arena, "to fill a field of %d", setup->seat_count));
    else
        log_number("cpus", rp_max_int(server->options->cpus, 0), NULL);
    log_text("difficulty", difficulties);
    log_number("inputDelay", server->options->input_delay, NULL);
    rp_flags flags = rp_flags_of(RP_OPTIONS_MATCH, server->game, &arena);
    for (int i = 0; own && i < flags.count; i++) {
        const rp_field *field = &flags.items[i].field;
        if (!flags.items[i].group)
            log_text(rp_field_key(field).text,
                     rp_scalar_text(field, rp_field_read(field, setup->options, 0)).text);
    }
    rp_arena_free(&arena);
}

static void log_settings(const rp_server *server)
{
    const rp_options *options = server->options;
    rp_log("Settings:");
    log_text("game", server->game->id);
    log_text("name", options->name);
    log_text("motd", options->motd);
    log_number("port", options->port, "the first that is free");
    log_text("password", options->password[0] ? "********" : "");
    log_text("relay", options->relay);
    log_number("maxPlayers", player_limit(server), NULL);
    log_number("wait", options->wait, NULL);
    log_number(server->game == &rp_cup_game ? "cups" : "rounds", server->round_limit, "no limit");
    log_text("pause", rp_float_text(options->pause).text);
    log_match_settings(server);
}

bool rp_server_fills_field(const rp_server *server)
{
    return server->options->cpus < 0 && rp_game_has_field(server->game);
}

rp_exit rp_server_plan(rp_server *server, const rp_invocation *invocation)
{
    /* By itself, --seconds ends the program with the match, as it does for every command. */
    const rp_options *options = server->options;
    server->round_limit =
        options->rounds == RP_ROUNDS_NOT_GIVEN ? options->seconds > 0 : options->rounds;
    if (server->game == &rp_cup_game) /* they are the rounds of one cup */
        server->round_limit = server->round_limit > 0;

    rp_invocation all_cpus = *invocation;
    all_cpus.awaits_guests = true;
    if (!rp_server_fills_field(server))
        all_cpus.options.cpus = rp_max_int(all_cpus.options.cpus, 0);
    rp_exit status = check_seats(server, invocation);
    if (status == RP_EXIT_DONE)
        status = rp_match_plan_for_cpus(&server->plan, &all_cpus);
    if (status == RP_EXIT_DONE)
        status = make_rotation(server, invocation);
    if (status == RP_EXIT_DONE)
        log_settings(server);
    else
        rp_match_plan_free(&server->plan);
    return status;
}
