/* A guest's room: getting in, staying in, and what it hears from the host. */
#include "match/groundwork.h"
#include "net/room/core.h"
#include "net/room/fetch.h"
#include "net/room/follower.h"
#include "net/room/pulse.h"
#include <string.h>

/* In seconds. */
static const double SEEMS_DOWN = 3;      /* of silence, after which the player is told */
static const double REDIAL_EVERY = 1;    /* at most */
static const double SEATLESS_LIMIT = 15; /* to get back in, with no seat to come back to */
static const double PIECE_LIMIT = 60;    /* with none of an attachment that a round needs */

static const double BUDGET = 2800; /* bytes a second, for its beats */

/* The host's round, until this machine has built it. */
typedef struct coming_round {
    int number; /* 0: there is none */
    rp_lineup lineup;
    rp_arena arena;
    double heard_at;
    bool has_said_building;
} coming_round;

typedef struct guest {
    rp_room room;
    int link; /* 0: none */
    bool is_dialling, is_welcomed;
    double dialled_at, heard_at; /* the second, from a host that had let it in */
    double link_heard_at;
    uint8_t token[RP_TOKEN_SIZE];
    rp_pulse pulse;
    double round_trip; /* at its best; it outlasts a link */

    rp_fetch fetch;
    coming_round coming;

    rp_follower follower; /* of the room's timeline, if it has one */
    bool has_said_ready;
    rp_link_facts at_round_start;
} guest;

static void send(guest *self, rp_message message)
{
    if (self->link)
        rp_room_send(&self->room, self->link, &message);
}

static void hang_up(guest *self)
{
    if (self->link)
        self->room.transport->hang_up(self->room.transport, self->link);
    self->link = 0;
    self->is_dialling = self->is_welcomed = false;
}

static void close_room(guest *self, rp_parting parting, const char *reason)
{
    rp_room_view *view = &self->room.view;
    rp_text_copy(view->reason, sizeof view->reason, reason);
    rp_text_scrub(view->reason);
    view->parting = parting;
    view->phase = RP_ROOM_CLOSED;
    hang_up(self);
}

static void give_up(guest *self, const char *reason)
{
    send(self, (rp_message){.kind = RP_MESSAGE_LEAVE});
    close_room(self, RP_PARTING_REFUSED, reason);
}

static void lose_link(guest *self, rp_parting parting, const char *reason)
{
    if (parting != RP_PARTING_LOST || self->room.view.phase == RP_ROOM_JOINING)
        close_room(self, parting, reason);
    else
        self->room.view.phase = RP_ROOM_REJOINING;
    hang_up(self);
}

static void say_hello(guest *self, int link)
{
    const rp_room *room = &self->room;
    rp_message message = {RP_MESSAGE_HELLO, .hello = {.program = RUMPUS_VERSION,
                                                      .players = rp_room_players_as_entered(room)}};
    rp_hello *hello = &message.hello;
    memcpy(hello->name, room->name, sizeof hello->name);
    memcpy(hello->token, self->token, sizeof hello->token);
    for (int i = 0; room->desc.games[i] && i < RP_MAX_EDITIONS; i++)
        hello->editions[hello->edition_count++] = rp_edition_of(room->desc.games[i]);
    self->link = link;
    self->is_dialling = false;
    self->link_heard_at = room->now;
    self->pulse = (rp_pulse){0};
    send(self, message);
}

static bool has_round_in(const guest *self, rp_round_phase phase)
{
    return self->room.timeline && self->room.timeline->round.phase == phase;
}

static void forget_coming(guest *self)
{
    rp_arena_free(&self->coming.arena);
    self->coming = (coming_round){0};
}

static void set_round(guest *self, rp_timeline *timeline)
{
    rp_transport *transport = self->room.transport;
    rp_room_set_timeline(&self->room, timeline);
    self->follower = (rp_follower){.timeline = timeline};
    self->at_round_start = transport->facts(transport, self->link);
}

static void leave_round(guest *self)
{
    forget_coming(self);
    set_round(self, NULL);
}

static void build_round(guest *self)
{
    rp_room *room = &self->room;
    rp_error error;
    rp_timeline_desc desc = {self->coming.number, &self->coming.lineup, room->view.machine,
                             .records = room->desc.records};
    set_round(self, rp_timeline_create(&desc, &error));
    forget_coming(self);
    self->has_said_ready = false;
    if (!room->timeline) {
        rp_fail(&error, "The host's match cannot be built here: %s.", error.message);
        give_up(self, error.message);
    }
}

/* The line stays up while the attachment comes, and while another thread does the groundwork. */
static void prepare_round(guest *self)
{
    coming_round *coming = &self->coming;
    rp_fetch_want(&self->fetch, &self->room, &coming->lineup);
    if (rp_fetch_is_under_way(&self->fetch)) {
        if (self->room.now - fmax(self->fetch.grew_at, coming->heard_at) > PIECE_LIMIT)
            give_up(self, "The host stopped sending its level.");
    } else if (rp_groundwork_is_ready(coming->lineup.game, &coming->lineup.setup)) {
        build_round(self);
    } else if (!coming->has_said_building && self->is_welcomed) {
        send(self, rp_message_of_round(RP_MESSAGE_BUILDING, coming->number, 0, 0));
        coming->has_said_building = true;
    }
}

/* Between rounds it gets ready for the next, as that now stands. */
static void prepare(guest *self)
{
    rp_room *room = &self->room;
    rp_room_view *view = &room->view;
    if (self->coming.number) {
        prepare_round(self);
    } else if (view->lineup.game && (!room->timeline || has_round_in(self, RP_ROUND_ENDED))) {
        rp_fetch_want(&self->fetch, room, &view->lineup);
        if (!rp_fetch_is_under_way(&self->fetch))
            rp_groundwork_is_ready(view->lineup.game, &view->lineup.setup);
    }
    if (self->is_welcomed)
        rp_fetch_tell(&self->fetch, room, self->link);
    view->is_fetching = rp_fetch_is_under_way(&self->fetch);
    view->fetched = self->fetch.portion.offset;
    view->fetch_size = self->fetch.portion.total;
    view->is_building = self->coming.number && !view->is_fetching;
}

/* Hearing. Each is false for a message that no honest host sends. */

static bool hear_welcome(guest *self, const rp_welcome *welcome)
{
    if (memcmp(self->token, welcome->token, sizeof self->token) != 0) /* it is new there */
        leave_round(self);
    memcpy(self->token, welcome->token, sizeof self->token);
    self->room.view.machine = welcome->machine;
    self->is_welcomed = true;
    self->room.readiness = (rp_cup_readiness){0};
    self->has_said_ready = self->follower.has_serial = false;
    return true;
}

static bool hear_lineup(guest *self, rp_bytes packed)
{
    rp_room *room = &self->room;
    rp_arena arena = {0};
    rp_lineup lineup;
    bool is_sound = rp_lineup_read(packed, room->desc.games, &lineup, &arena, NULL);
    rp_arena_free(is_sound ? &room->lineup_arena : &arena);
    if (is_sound) {
        room->lineup_arena = arena;
        rp_room_set_lineup(room, &lineup);
    }
    return is_sound;
}

static bool hear_round(guest *self, const rp_message *message)
{
    rp_room *room = &self->room;
    if (room->timeline && room->timeline->round.number == message->note.round)
        return true; /* the one that it has come back to */
    coming_round coming = {message->note.round, .heard_at = room->now};
    if (!rp_lineup_read(message->tail, room->desc.games, &coming.lineup, &coming.arena, NULL)) {
        rp_arena_free(&coming.arena);
        return false;
    }
    forget_coming(self);
    self->coming = coming;
    if (!has_round_in(self, RP_ROUND_ENDED)) /* results may stay meanwhile */
        set_round(self, NULL);
    prepare_round(self);
    return true;
}

static bool hear_piece(guest *self, const rp_message *piece)
{
    rp_error error;
    if (!rp_fetch_hear(&self->fetch, &self->room, piece, &error))
        give_up(self, error.message);
    return true;
}

static void count_bytes(guest *self)
{
    rp_net_figures *figures = &self->room.timeline->round.figures;
    rp_link_facts facts = self->room.transport->facts(self->room.transport, self->link);
    figures->bytes_up = facts.bytes_up - self->at_round_start.bytes_up;
    figures->bytes_down = facts.bytes_down - self->at_round_start.bytes_down;
}

static bool hear_of_round(guest *self, const rp_message *message)
{
    rp_timeline *timeline = self->room.timeline;
    if (!timeline || timeline->round.number != message->note.round || !self->has_said_ready)
        return false;
    if (timeline->round.phase == RP_ROUND_ENDED)
        return true; /* told again, on coming back */
    count_bytes(self);
    if (message->kind == RP_MESSAGE_TICKS)
        return rp_follower_hear_ticks(&self->follower, message->tail);
    if (message->kind == RP_MESSAGE_END)
        return rp_follower_hear_end(&self->follower, message, self->room.now);
    send(self, rp_message_of_round(RP_MESSAGE_LOADED, message->note.round, 0, 0));
    return rp_timeline_load(timeline, message->tail, NULL);
}

static bool hear_message(guest *self, rp_bytes bytes)
{
    rp_room *room = &self->room;
    rp_message message;
    if (!rp_message_read(bytes, &message))
        return false;
    if (message.kind == RP_MESSAGE_GOODBYE) {
        close_room(self, message.words.parting, message.words.text);
        return true;
    }
    if (self->is_welcomed == (message.kind == RP_MESSAGE_WELCOME))
        return false;
    switch (message.kind) {
    case RP_MESSAGE_WELCOME: return hear_welcome(self, &message.welcome);
    case RP_MESSAGE_NEWS: rp_room_add_news(room, message.words.text); return true;
    case RP_MESSAGE_MACHINES: rp_room_set_machines(room, &message.machines); return true;
    case RP_MESSAGE_LINEUP: return hear_lineup(self, message.tail);
    case RP_MESSAGE_ROUND: return hear_round(self, &message);
    case RP_MESSAGE_CUP: rp_room_take_cup(room, &message.cup); return true;
    case RP_MESSAGE_STOP: leave_round(self); return true;
    case RP_MESSAGE_PIECE: return hear_piece(self, &message);
    case RP_MESSAGE_SNAPSHOT:
    case RP_MESSAGE_TICKS:
    case RP_MESSAGE_END: return hear_of_round(self, &message);
    default: return false;
    }
}

static bool hear_beat(guest *self, rp_bytes bytes)
{
    rp_bit_reader in = {.bytes = bytes};
    rp_pulse_read(&self->pulse, self->room.now, &in);
    if (!rp_take_flag(&in))
        return rp_bits_are_all_taken(&in);
    return !self->room.timeline || !self->is_welcomed || !self->has_said_ready ||
           rp_follower_hear_beat(&self->follower, &in, self->room.now);
}

static void hear(guest *self, const rp_arrival *arrival)
{
    bool is_sound =
        (arrival->channel == RP_RELIABLE ? hear_message : hear_beat)(self, arrival->message);
    self->link_heard_at = self->room.now;
    if (self->is_welcomed && self->room.view.lineup.game) {
        self->heard_at = self->room.now;
        self->room.view.phase = RP_ROOM_OPEN;
    }
    if (!is_sound && ++self->room.malformed_count == RP_MOST_STRIKES)
        give_up(self, "The host could not be understood.");
}

/* It stops at a round's end, so that the result is seen before whatever follows it. */
static void listen(guest *self)
{
    rp_room *room = &self->room;
    rp_arrival arrival;
    for (int count = 0; count < RP_MOST_ARRIVALS && room->view.phase != RP_ROOM_CLOSED &&
                        room->transport->receive(room->transport, room->now, &arrival);
         count++) {
        bool had_ended = has_round_in(self, RP_ROUND_ENDED);
        if (arrival.kind == RP_LINK_OPENED && self->is_dialling)
            say_hello(self, arrival.link);
        else if (arrival.kind == RP_LINK_CLOSED &&
                 (self->is_dialling || arrival.link == self->link))
            lose_link(self, arrival.parting, arrival.reason);
        else if (arrival.kind == RP_LINK_MESSAGE && arrival.link == self->link)
            hear(self, &arrival);
        if (!had_ended && has_round_in(self, RP_ROUND_ENDED))
            break;
    }
}

static void mind_link(guest *self)
{
    rp_room *room = &self->room;
    bool has_seat = has_round_in(self, RP_ROUND_PLAYING) && room->timeline->round.player_count > 0;
    double silence = room->now - self->heard_at;
    if (self->link && room->now - self->link_heard_at > RP_SILENCE_LIMIT)
        lose_link(self, RP_PARTING_LOST, "The host does not answer.");
    if (room->view.phase == RP_ROOM_OPEN && silence > SEEMS_DOWN)
        room->view.phase = RP_ROOM_REJOINING;
    if (room->view.phase == RP_ROOM_REJOINING &&
        silence > (has_seat ? RP_RETURN_LIMIT : SEATLESS_LIMIT))
        close_room(self, RP_PARTING_LOST, "The connection to the host was lost.");
    if (room->view.phase != RP_ROOM_CLOSED && !self->link && !self->is_dialling &&
        room->now - self->dialled_at >= REDIAL_EVERY) {
        self->is_dialling = true;
        self->dialled_at = room->now;
        room->transport->dial(room->transport, room->now);
    }
}

static void follow(guest *self)
{
    const rp_timeline *timeline = self->room.timeline;
    if (self->is_welcomed && !self->has_said_ready) {
        send(self, rp_message_of_round(RP_MESSAGE_READY, timeline->round.number, 0,
                                       timeline->world_hash));
        self->has_said_ready = true;
    }
    rp_follower_update(&self->follower, self->room.now, self->round_trip);
    if (timeline->round.phase != RP_ROUND_ENDED)
        count_bytes(self);
}

static void send_beat(guest *self)
{
    rp_room *room = &self->room;
    bool in_round = has_round_in(self, RP_ROUND_PLAYING) && self->has_said_ready;
    if (!rp_pulse_is_due(&self->pulse, room->now, in_round,
                         in_round && rp_follower_has_news(&self->follower)))
        return;
    uint8_t bytes[RP_MAX_GUEST_MESSAGE];
    rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
    rp_pulse_write(&self->pulse, room->now, &out);
    if (rp_put_flag(&out, in_round))
        rp_follower_write_beat(&self->follower, &out);
    rp_bytes beat = rp_bits_written(&out);
    rp_pulse_charge(&self->pulse, room->now, rp_bytes_size(beat), BUDGET);
    if (!out.failed)
        room->transport->send(room->transport, self->link, RP_UNRELIABLE, beat);
}

static void update(rp_room *room)
{
    guest *self = (guest *)room;
    listen(self);
    mind_link(self);
    if (room->view.phase != RP_ROOM_CLOSED)
        prepare(self);
    if (room->view.phase == RP_ROOM_CLOSED)
        return;
    if (self->pulse.sample_count > 0)
        self->round_trip = rp_pulse_best_round_trip(&self->pulse);
    if (room->timeline && room->timeline->is_driven)
        follow(self);
    if (self->is_welcomed)
        send_beat(self);
}

static void players_changed(rp_room *room)
{
    send((guest *)room, (rp_message){RP_MESSAGE_PLAYERS, .players = room->players});
}

static void readiness_changed(rp_room *room)
{
    guest *self = (guest *)room;
    if (self->is_welcomed)
        send(self, (rp_message){RP_MESSAGE_GO_ON, .readiness = room->readiness});
}

static void leave(rp_room *room)
{
    guest *self = (guest *)room;
    send(self, (rp_message){.kind = RP_MESSAGE_LEAVE});
    forget_coming(self);
    rp_fetch_free(&self->fetch);
}

rp_room *rp_room_join(rp_transport *transport, const rp_room_desc *desc)
{
    guest *self = rp_alloc(1, sizeof *self);
    rp_room_begin(&self->room, transport, desc);
    self->room.update = update;
    self->room.players_changed = players_changed;
    self->room.readiness_changed = readiness_changed;
    self->room.leave = leave;
    self->dialled_at = self->fetch.told_at = -INFINITY;
    return &self->room;
}
