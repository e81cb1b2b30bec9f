/* `bench online`: the bytes that a match costs each guest and the time that it costs the server,
 * over real sockets on this machine. */
#include "cli/commands.h"

#include "base/clock.h"
#include "base/fields.h"
#include "base/terminal.h"
#include "cli/online.h"
#include <string.h>

enum {
    MACHINES = 8,
    STICK_CHANGES = 20,
    BUTTON_CHANGES = 4,
    COMMANDS = 2
}; /* the last three, a second */

static const rp_line_faults LINE = {.lag = 0.15f, .loss = 0.05f};
static const float USUAL_SECONDS = 15;
static const double PATIENCE = 30, NAP = 0.001; /* seconds */
static const double KILO = 1e3, PERCENT = 1e-2;

typedef struct restless_guest {
    rp_online online;
    const rp_room_view *view;
    rp_random random;
    int tick;
    void *input, *command; /* the second is NULL if the game has none */
} restless_guest;

typedef struct bench {
    const rp_game *games[2];
    rp_arena arena;
    rp_online server;
    double serving; /* seconds of processor time, while the match was played */
    int guest_count;
    restless_guest guests[MACHINES];
} bench;

/* Throws every stick to a new place of its own, which is the worst for coding them as changes. */
static void fidget(const rp_schema *schema, void *value, bool presses, rp_random *random)
{
    if (schema == &rp_stick_schema) {
        rp_schema_scramble(schema, value, random);
        return;
    }
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        for (int index = 0; index < rp_field_count(field, value); index++) {
            void *element = rp_field_write(field, value, index);
            if (field->schema)
                fidget(field->schema, element, presses, random);
            else if (field->type == RP_TYPE_BOOL && presses)
                rp_field_set_number(field, element, rp_random_below(random, 2));
        }
    }
}

static void control(void *context, int player, void *input)
{
    restless_guest *guest = context;
    const rp_schema *schema = guest->view->round->lineup.game->input;
    if (guest->tick % (RP_TICK_RATE / STICK_CHANGES) == 0)
        fidget(schema, guest->input, guest->tick % (RP_TICK_RATE / BUTTON_CHANGES) == 0,
               &guest->random);
    if (guest->command && guest->tick % (RP_TICK_RATE / COMMANDS) == 0) {
        rp_round *round = guest->view->round;
        rp_schema_scramble(round->lineup.game->command, guest->command, &guest->random);
        rp_round_command(round, round->players[player], guest->command);
    }
    guest->tick++;
    memcpy(input, guest->input, schema->size);
}

static bool open_rooms(bench *all, const rp_setup *setup, rp_terms terms, rp_error *error)
{
    const rp_game *game = all->games[0];
    rp_online_desc desc = {.room = {all->games, .shows_nothing = true}, .is_private = true};
    if (!rp_online_open(&all->server, &desc, error))
        return false;
    rp_room_propose(all->server.room, game, setup, terms);

    desc.target =
        rp_format(&all->arena, "127.0.0.1:%d", rp_socket_status_of(all->server.socket).port);
    desc.faults = LINE;
    while (all->guest_count < rp_min_int(MACHINES, rp_game_max_seats(game))) {
        restless_guest *guest = &all->guests[all->guest_count];
        if (!rp_online_open(&guest->online, &desc, error))
            return false;
        rp_room_set_players(guest->online.room, &(rp_seat){0}, 1);
        guest->view = rp_room_view_of(guest->online.room);
        guest->random = rp_random_seeded(setup->seed, all->guest_count);
        guest->tick = all->guest_count++; /* so that they do not all change in one tick */
        guest->input = rp_arena_alloc(&all->arena, 1, game->input->size);
        guest->command = rp_schema_copy(game->command, NULL, &all->arena);
    }
    return true;
}

/* One turn of `serve`'s own loop, so that its waking up is counted too. */
static void serve(bench *all)
{
    const rp_round *round = rp_room_view_of(all->server.room)->round;
    bool is_playing = round && round->phase == RP_ROUND_PLAYING;
    double before = rp_cpu_seconds();
    rp_online_wait(&all->server);
    all->serving += is_playing ? rp_cpu_seconds() - before : 0;
}

/* Returns how many guests have the result. */
static int update_guests(bench *all)
{
    int ended = 0;
    for (restless_guest *guest = all->guests; guest < all->guests + all->guest_count; guest++) {
        rp_online_update(&guest->online);
        if (guest->view->round)
            rp_round_drive(guest->view->round, (rp_round_driver){control, .context = guest});
        ended += guest->view->round && guest->view->round->phase == RP_ROUND_ENDED;
    }
    return ended;
}

static bool play(bench *all, float seconds, rp_error *error)
{
    const rp_room_view *server = rp_room_view_of(all->server.room);
    double deadline = rp_real_seconds() + seconds + PATIENCE;
    while (update_guests(all) < all->guest_count) {
        if (rp_interrupted() || rp_real_seconds() > deadline)
            return rp_fail(error, "the online match did not end");
        if (!server->round && server->player_count == all->guest_count &&
            !rp_room_start(all->server.room, error))
            return false;
        serve(all);
    }
    return true;
}

/* The guests hear the server go, or each would wait for an answer to its own goodbye. */
static void close_rooms(bench *all)
{
    rp_online_close(&all->server);
    for (restless_guest *guest = all->guests; guest < all->guests + all->guest_count; guest++)
        for (double until = rp_real_seconds() + LINE.lag;
             guest->view->phase != RP_ROOM_CLOSED && rp_real_seconds() < until; rp_sleep(NAP))
            rp_online_update(&guest->online);
    for (int i = 0; i < all->guest_count; i++)
        rp_online_close(&all->guests[i].online);
}

/* Each figure of the network is the worst guest's. */
static void report(const bench *all, bool as_json)
{
    const rp_result *truth = &rp_room_view_of(all->server.room)->round->result;
    double seconds = truth->ticks / (double)RP_TICK_RATE, down = 0, up = 0, stalled = 0;
    double matches = seconds / all->serving; /* that would keep a core busy */
    int agreeing = 0, resyncs = 0;
    for (int i = 0; i < all->guest_count; i++) {
        const rp_round *round = all->guests[i].view->round;
        down = fmax(down, round->figures.bytes_down / seconds / KILO);
        up = fmax(up, round->figures.bytes_up / seconds / KILO);
        stalled = fmax(stalled, round->figures.stalled_ticks / (double)truth->ticks / PERCENT);
        resyncs = rp_max_int(resyncs, round->figures.resyncs);
        agreeing += round->result.hash == truth->hash;
    }
    if (as_json) {
        rp_json_write_member("{", "game", truth->game->id, stdout);
        printf(", \"bench\": \"online\", \"machines\": %d, \"ticks\": %d, \"down_kb_per_s\": %s"
               ", \"up_kb_per_s\": %s, \"stalled_percent\": %s, \"resyncs\": %d, \"agreeing\": %d"
               ", \"matches_per_core\": %s}\n",
               all->guest_count, truth->ticks, rp_json_number(down, 2).text,
               rp_json_number(up, 2).text, rp_json_number(stalled, 2).text, resyncs, agreeing,
               rp_json_number(matches, 0).text);
        return;
    }
    printf("%s online: %d machines with a seat each, sticks changing %d times a second, %.0f ms, "
           "%.0f%% loss\nThe worst guest: %.2f kB/s down, %.2f kB/s up, %.2f%% of ticks stalled, "
           "%d resyncs. %d have the server's result.\nThe server: %.2f%% of a core, which could "
           "serve %.0f such matches.\n",
           truth->game->title, all->guest_count, STICK_CHANGES, LINE.lag * KILO,
           LINE.loss / PERCENT, down, up, stalled, resyncs, agreeing, 1 / matches / PERCENT,
           matches);
}

rp_exit rp_bench_online(const rp_invocation *invocation)
{
    rp_match_plan plan;
    rp_exit status = rp_match_plan_for_cpus(&plan, invocation);
    if (status != RP_EXIT_DONE)
        return status;
    plan.setup.seat_count = 0;
    rp_terms terms = rp_terms_of(&invocation->options);
    terms.time_limit = terms.time_limit > 0 ? terms.time_limit : USUAL_SECONDS;

    bench all = {.games = {invocation->game}};
    rp_error error;
    if (open_rooms(&all, &plan.setup, terms, &error) && play(&all, terms.time_limit, &error)) {
        report(&all, invocation->options.json);
    } else if (!rp_interrupted()) {
        rp_log("%s: %s", invocation->program_name, error.message);
        status = RP_EXIT_FAILED;
    }
    close_rooms(&all);
    rp_arena_free(&all.arena);
    rp_match_plan_free(&plan);
    return status;
}
