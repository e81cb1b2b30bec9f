/* `join --headless`: a guest on autopilot, with no display. */
#include "cli/commands.h"

#include "base/terminal.h"
#include "cli/online.h"
#include "net/wire/target.h"
#include "party/roster.h"
#include "script/scripts.h"

typedef struct guest {
    const rp_options *options;
    int player_count;
    rp_online online;
    const rp_room_view *view;
    rp_room_phase phase; /* as it was last logged */
    rp_round *round;     /* shared, since its result and the next round may come together */
    bool has_seen_end;   /* of that round */
    rp_scripts *scripts; /* likewise */
    rp_round_log log;
    int rounds_played;
    bool has_seen_podium;
} guest;

static void take_seats(const guest *self, const rp_invocation *invocation)
{
    rp_setup asked = {.seat_count = self->player_count};
    rp_seat *players = asked.seats;
    for (int i = 0; i < RP_MAX_LOCAL_SEATS; i++)
        players[i] = (rp_seat){.kind = RP_SEAT_PLAYER,
                               .difficulty = RP_DEFAULT_DIFFICULTY,
                               .assist = self->options->assist};
    rp_text_copy(players[0].name, sizeof players[0].name, self->options->name);
    /* Clothes that go with the name, so that several such guests can be told apart. */
    uint64_t outfit = rp_schema_hash(&rp_seat_schema, &players[0], 0);
    players[0].look = rp_stock_look(outfit % RP_STOCK_NAME_COUNT);
    rp_apply_pick_flags(&asked, rp_game_of_pick_flags(invocation), invocation);
    rp_room_set_players(self->online.room, players, self->player_count);
}

static void log_phase(guest *self)
{
    const rp_room_view *view = self->view;
    const char *route = rp_socket_status_of(self->online.socket).route;
    if (view->phase != self->phase && view->phase == RP_ROOM_OPEN)
        rp_log("Joined %s, by a %s route", rp_quoted(view->machines[0].name).text,
               route ? route : "direct");
    if (view->phase != self->phase && view->phase == RP_ROOM_REJOINING)
        rp_log("The line is down; dialling again");
    self->phase = view->phase;
}

static bool is_in_cup(const guest *self)
{
    const rp_cup *cup = &self->view->cup;
    for (int i = 0; cup->phase != RP_CUP_NONE && i < cup->entrant_count; i++)
        if (self->player_count == 0 || cup->seats[i].machine == self->view->machine)
            return true;
    return false;
}

/* A late joiner's first round is not one that it came for. */
static bool counts(const guest *self)
{
    return self->round->player_count > 0 || self->player_count == 0 || is_in_cup(self);
}

/* It stays for all of a cup. */
static bool has_played_enough(const guest *self)
{
    return self->options->rounds && self->rounds_played >= self->options->rounds;
}

static void follow_cup(guest *self)
{
    const rp_cup *cup = &self->view->cup;
    rp_room_say_ready(self->online.room, (1u << self->player_count) - 1);
    if (cup->phase == RP_CUP_PODIUM && !self->has_seen_podium && is_in_cup(self)) {
        rp_result result;
        rp_cup_result(cup, 0, &result);
        rp_round_log_other(&self->log, &result);
        self->rounds_played += cup->round_count;
    }
    self->has_seen_podium = cup->phase == RP_CUP_PODIUM;
}

static void look_for_end(guest *self)
{
    if (!self->round || self->round->phase != RP_ROUND_ENDED || self->has_seen_end)
        return;
    self->has_seen_end = true;
    if (counts(self) && !has_played_enough(self)) {
        rp_round_log_replay(&self->log, self->round);
        rp_round_log_result(&self->log, self->round);
        self->rounds_played += self->view->cup.phase == RP_CUP_NONE;
    }
}

static void run_scripts(void *any_guest, const rp_match *settled)
{
    guest *self = any_guest;
    rp_round *round = self->round;
    int seat = round->player_count > 0 ? round->players[0] : RP_NO_SEAT;
    rp_scripts_hear(self->scripts, settled);
    rp_scripts_run(self->scripts, settled, seat, NULL);
    const void *command;
    while ((command = rp_scripts_command(self->scripts)) && !rp_round_is_busy(round) &&
           rp_round_command(round, seat, command))
        rp_scripts_take_command(self->scripts);
}

static void follow_rounds(guest *self)
{
    rp_round *latest = self->view->round;
    look_for_end(self);
    if (!latest || latest == self->round || has_played_enough(self))
        return;
    rp_round_release(self->round);
    self->round = rp_round_share(latest);
    self->has_seen_end = false;
    rp_scripts_close(self->scripts);
    self->scripts = rp_scripts_open(
        &(rp_scripts_desc){.game = latest->settled->game, .named = self->options->lua});
    rp_round_drive(latest, (rp_round_driver){.context = self, .settle = run_scripts});
    rp_log("%s round %d", latest->player_count ? "Playing" : "Watching", latest->number);
    look_for_end(self);
}

static rp_exit stay(guest *self, const char *program_name)
{
    const rp_room_view *view = self->view;
    while (view->phase != RP_ROOM_CLOSED && !has_played_enough(self) && !rp_interrupted()) {
        rp_online_wait(&self->online);
        log_phase(self);
        rp_log_news(self->online.room);
        rp_round_log_errand(&self->log, view);
        follow_rounds(self);
        follow_cup(self);
    }
    if (self->round && !self->has_seen_end && counts(self))
        rp_round_log_replay(&self->log, self->round);

    bool is_sent_away = view->phase == RP_ROOM_CLOSED && !has_played_enough(self);
    if (is_sent_away)
        rp_log("%s: %s", program_name, view->reason);
    if (is_sent_away && self->round && self->log.results == 0 && !counts(self))
        rp_log("%s: it came too late for the last round, and has no result", program_name);
    bool is_well = !is_sent_away || view->parting == RP_PARTING_HOST_LEFT;
    return is_well && !self->log.has_failed ? RP_EXIT_DONE : RP_EXIT_FAILED;
}

rp_exit rp_join_check(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    if (!invocation->operand)
        return rp_usage_error(invocation, "name the host: ADDRESS[:PORT], or a join code");
    if (options->spectate && options->players > 0)
        return rp_usage_error(invocation, "--spectate takes no seat, so it cannot have --players");
    rp_error error;
    rp_join_target target;
    if (!rp_parse_target(invocation->operand, options->relay, RP_SCOPE_ANY, &target, &error) &&
        !rp_parse_code(invocation->operand, &target.code))
        return rp_usage_error(invocation, "%s", error.message);
    return RP_EXIT_DONE;
}

rp_exit rp_join_headless_run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    rp_exit status = rp_join_check(invocation);
    if (status != RP_EXIT_DONE)
        return status;

    guest self = {.options = options,
                  .player_count = options->players >= 0 ? options->players : !options->spectate,
                  .log = {.options = options, .is_guest = true, .names.path = options->record}};
    rp_online_desc desc = rp_online_desc_of(invocation->program, options);
    desc.target = invocation->operand;
    desc.room.records = options->record[0];
    rp_error error;
    if (!rp_online_open(&self.online, &desc, &error)) {
        rp_log("%s: %s", invocation->program_name, error.message);
        return RP_EXIT_FAILED;
    }
    self.view = rp_room_view_of(self.online.room);
    rp_log("Joining %s", rp_quoted(desc.target).text);
    take_seats(&self, invocation);
    status = stay(&self, invocation->program_name);
    rp_scripts_close(self.scripts);
    rp_round_release(self.round);
    rp_online_close(&self.online);
    return status;
}

static rp_exit run(const rp_invocation *invocation)
{
    if (!invocation->options.headless)
        return rp_usage_error(invocation, "this program has no window, so `join` needs --headless");
    return rp_join_headless_run(invocation);
}

const rp_command rp_join_command = {
    .name = "join",
    .summary = "Join a game online, on autopilot and with no display",
    .operand = "TARGET",
    .option_groups = RP_OPTIONS_JOIN | RP_OPTIONS_PLAYERS | RP_OPTIONS_ROUNDS | RP_OPTIONS_ONLINE |
                     RP_OPTIONS_RECORD | RP_OPTIONS_JSON | RP_OPTIONS_LUA,
    .run = run,
};
