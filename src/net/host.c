/* A host's room: what it hears, what it tells, and its rounds. */
#include "net/host.h"

#include "base/fields.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. */
static const double READY_LIMIT = 8, MACHINES_EVERY = 1;
static const double LINEUP_EVERY = 0.1, LINEUP_EVERY_IN_PLAY = 1;

static const double BUDGET = 6500; /* bytes a second, within which a guest has a beat every tick */
/* Twice what an honest guest sends, with room for all that piles up while the host stalls. */
static const double MESSAGE_RATE = 2 * RP_TICK_RATE, MESSAGE_BURST = 1000;

static bool is_linked(const rp_member *member)
{
    return rp_member_is_in(member) && member->link;
}

static bool is_in_play(const rp_host *host)
{
    return host->room.timeline && host->room.timeline->round.phase == RP_ROUND_PLAYING;
}

static void broadcast(rp_host *host, const rp_message *message)
{
    for (int i = 0; i < host->member_count; i++)
        if (is_linked(host->members[i]))
            rp_room_send(&host->room, host->members[i]->link, message);
}

void rp_room_say(rp_room *room, const char *text)
{
    rp_message news = rp_message_of_words(RP_MESSAGE_NEWS, 0, text);
    broadcast((rp_host *)room, &news);
    rp_room_add_news(room, text);
}

void rp_host_announce(rp_host *host, const char *format, ...)
{
    rp_phrase news;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news.text, sizeof news.text, format, arguments);
    va_end(arguments);
    rp_room_say(&host->room, news.text);
}

bool rp_host_has_seated(const rp_host *host, const rp_member *member)
{
    const rp_round *round = host->room.view.round;
    return round &&
           rp_lineup_seats_of(&round->lineup, member->machine, (int[RP_MAX_LOCAL_SEATS]){0}) > 0;
}

void rp_host_set_line(rp_host *host, const rp_member *member, rp_presence line)
{
    if (host->room.timeline)
        rp_judge_set_line(&host->judge, member->machine, line);
}

/* Telling */

/* To one guest, or with NULL to all. */
static void tell(rp_host *host, const rp_member *member, const rp_message *message)
{
    if (member)
        rp_room_send(&host->room, member->link, message);
    else
        broadcast(host, message);
}

static void tell_machines(rp_host *host, const rp_member *member)
{
    rp_message message = {RP_MESSAGE_MACHINES, .machines = rp_seats_machines(host)};
    rp_room_set_machines(&host->room, &message.machines);
    tell(host, member, &message);
}

static void tell_lineup(rp_host *host, const rp_member *member)
{
    rp_buffer packed = {0};
    rp_lineup_write(&host->room.view.lineup, &packed);
    tell_machines(host, member);
    tell(host, member, &(rp_message){RP_MESSAGE_LINEUP, .tail = rp_buffer_bytes(&packed)});
    free(packed.bytes);
}

static void tell_round(rp_host *host, rp_member *member)
{
    const rp_timeline *timeline = host->room.timeline;
    rp_message message = {.kind = RP_MESSAGE_STOP};
    member->is_in_round =
        timeline && (timeline->round.phase != RP_ROUND_ENDED || rp_host_has_seated(host, member));
    member->feed = (rp_feed){0};
    if (timeline && member->is_in_round) {
        message = rp_message_of_round(RP_MESSAGE_ROUND, timeline->round.number, 0, 0);
        message.tail = rp_buffer_bytes(&host->packed_round);
    }
    tell(host, member, &message);
}

void rp_host_catch_up(rp_host *host, rp_member *member)
{
    tell_lineup(host, member);
    tell_round(host, member);
}

static void tell_changes(rp_host *host)
{
    double now = host->room.now, pause = is_in_play(host) ? LINEUP_EVERY_IN_PLAY : LINEUP_EVERY;
    if (host->lineup_is_unsent && now - host->lineup_sent_at >= pause) {
        tell_lineup(host, NULL);
        host->lineup_is_unsent = false;
        host->lineup_sent_at = host->machines_sent_at = now;
    } else if (now - host->machines_sent_at >= MACHINES_EVERY) {
        tell_machines(host, NULL);
        host->machines_sent_at = now;
    }
}

static void send_beat(rp_host *host, rp_member *member)
{
    rp_room *room = &host->room;
    bool in_round = member->is_in_round && rp_feed_is_running(&member->feed, &host->judge);
    bool has_news = in_round && rp_feed_has_news(&member->feed, &host->judge);
    if (!rp_pulse_is_due(&member->pulse, room->now, in_round, has_news))
        return;
    uint8_t bytes[RP_MAX_UNRELIABLE_MESSAGE];
    rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
    rp_pulse_write(&member->pulse, room->now, &out);
    if (rp_put_flag(&out, in_round))
        rp_feed_write_beat(&member->feed, &host->judge, &out);
    rp_bytes beat = rp_bits_written(&out);
    rp_pulse_charge(&member->pulse, room->now, rp_bytes_size(beat), BUDGET);
    room->transport->send(room->transport, member->link, RP_UNRELIABLE, beat);
}

/* Hearing. Each is false for a message that no honest guest sends. */

static bool hear_beat(rp_host *host, rp_member *member, rp_bytes bytes)
{
    rp_bit_reader in = {.bytes = bytes};
    rp_pulse_read(&member->pulse, host->room.now, &in);
    if (!rp_take_flag(&in))
        return rp_bits_are_all_taken(&in);
    if (!is_in_play(host) || !member->feed.is_ready)
        return true;
    rp_guest_beat beat;
    if (rp_guest_beat_read(host->room.timeline, member->machine, &in, &beat,
                           host->judge.last_words) == RP_BEAT_MALFORMED)
        return false;
    rp_feed_hear(&member->feed, &host->judge, &beat);
    return true;
}

static bool hear_of_round(rp_host *host, rp_member *member, const rp_message *message)
{
    const rp_timeline *timeline = host->room.timeline;
    rp_feed *feed = &member->feed;
    if (!member->is_in_round || message->note.round != timeline->round.number)
        return rp_member_is_in(member) && message->note.round <= host->last_round;
    if (message->kind == RP_MESSAGE_LOADED) {
        feed->is_loading = false;
    } else if (!feed->is_ready) {
        feed->is_ready = true;
        feed->has_strayed = rp_note_hash(&message->note) != timeline->world_hash;
        if (feed->has_strayed)
            rp_host_announce(host,
                             "%s built the level otherwise than the host, whose result counts",
                             member->name);
    }
    return true;
}

static bool hear_message(rp_host *host, rp_member *member, rp_bytes bytes)
{
    rp_message message;
    if (!rp_message_read(bytes, &message) ||
        member->has_greeted == (message.kind == RP_MESSAGE_HELLO))
        return false;
    switch (message.kind) {
    case RP_MESSAGE_HELLO: rp_door_greet(host, member, &message.hello); return true;
    case RP_MESSAGE_PLAYERS: rp_door_change_players(host, member, &message.players); return true;
    case RP_MESSAGE_READY:
    case RP_MESSAGE_LOADED: return hear_of_round(host, member, &message);
    case RP_MESSAGE_LEAVE: rp_door_show_out(host, member, 0, NULL, "left"); return true;
    default: return false;
    }
}

static void hear(rp_host *host, rp_member *member, const rp_arrival *arrival)
{
    if (++member->recent_messages > MESSAGE_BURST) {
        rp_door_show_out(host, member, RP_PARTING_KICKED, "This program sent the host too much.",
                         "was dropped for flooding");
        return;
    }
    if (rp_member_is_in(member))
        member->heard_at = host->room.now;
    bool is_sound = rp_bytes_size(arrival->message) <= RP_MAX_GUEST_MESSAGE &&
                    (arrival->channel == RP_RELIABLE ? hear_message : hear_beat)(host, member,
                                                                                 arrival->message);
    host->room.malformed_count += !is_sound;
    if (!is_sound && ++member->strikes == RP_MOST_STRIKES)
        rp_door_show_out(host, member, RP_PARTING_KICKED,
                         "The host could not understand this program.",
                         "was dropped for sending nonsense");
}

static rp_member *member_on(const rp_host *host, int link)
{
    for (int i = 0; link > 0 && i < host->member_count; i++)
        if (host->members[i]->link == link)
            return host->members[i];
    return NULL;
}

static void listen(rp_host *host)
{
    rp_room *room = &host->room;
    double forgiven = (room->now - host->updated_at) * MESSAGE_RATE;
    host->updated_at = room->now;
    for (int i = 0; i < host->member_count; i++)
        host->members[i]->recent_messages = fmax(host->members[i]->recent_messages - forgiven, 0);

    rp_arrival arrival;
    for (int count = 0;
         count < RP_MOST_ARRIVALS && room->transport->receive(room->transport, room->now, &arrival);
         count++) {
        rp_member *member = member_on(host, arrival.link);
        if (arrival.kind == RP_LINK_OPENED)
            rp_door_open(host, arrival.link);
        else if (member && arrival.kind == RP_LINK_CLOSED)
            rp_door_cut_off(host, member);
        else if (member)
            hear(host, member, &arrival);
    }
}

/* Rounds */

static bool is_time_to_go(const rp_host *host)
{
    bool all_are_ready = true;
    for (int i = 0; i < host->member_count; i++)
        all_are_ready &= !is_linked(host->members[i]) || host->members[i]->feed.is_ready;
    return host->room.timeline->is_driven &&
           (all_are_ready || host->room.now - host->started_at >= READY_LIMIT);
}

static void announce_absence(rp_host *host, rp_member *member)
{
    const rp_round *round = host->room.view.round;
    int seats[RP_MAX_LOCAL_SEATS];
    bool is_away = is_in_play(host) && rp_lineup_seats_of(&round->lineup, member->machine, seats) &&
                   round->attendance.seats[seats[0]] == RP_AWAY;
    if (is_in_play(host) && is_away != member->is_away)
        rp_host_announce(host, is_away ? "%s is cut off: a CPU takes over" : "%s is back",
                         member->name);
    member->is_away = is_away;
}

static void update(rp_room *room)
{
    rp_host *host = (rp_host *)room;
    if (host->started_at == INFINITY)
        host->started_at = room->now;
    listen(host);
    rp_door_update(host);
    if (!host->proposal.game)
        return;
    if (room->timeline && room->timeline->round.phase == RP_ROUND_WAITING && is_time_to_go(host))
        rp_judge_go(&host->judge, room->now);
    if (room->timeline && room->timeline->round.phase != RP_ROUND_WAITING)
        rp_judge_update(&host->judge, room->now);

    tell_changes(host);
    for (int i = 0; i < host->member_count; i++) {
        rp_member *member = host->members[i];
        if (rp_member_is_in(member))
            announce_absence(host, member);
        if (is_linked(member) && member->is_in_round)
            rp_feed_update(&member->feed, &host->judge, room, member->link);
        if (is_linked(member))
            send_beat(host, member);
    }
}

static void set_round(rp_host *host, rp_timeline *timeline)
{
    rp_room *room = &host->room;
    rp_room_set_timeline(room, timeline);
    host->judge = timeline ? rp_judge_make(timeline) : (rp_judge){0};
    host->started_at = INFINITY; /* until the next update reads the clock */
    for (int i = 0; i < host->member_count; i++)
        if (is_linked(host->members[i]))
            tell_round(host, host->members[i]);
        else
            host->members[i]->is_in_round = false;
    room->transport->flush(room->transport, room->now); /* guests build while the host does */
}

bool rp_room_start(rp_room *room, rp_error *error)
{
    rp_host *host = (rp_host *)room;
    if (!host->proposal.game)
        return rp_fail(error, "no match has been proposed");
    /* The host plays what its guests will read, and so finds what they would refuse. */
    rp_buffer packed = {0};
    rp_arena arena = {0};
    rp_lineup lineup;
    rp_lineup_write(&room->view.lineup, &packed);
    rp_timeline_desc desc = {host->last_round + 1, &lineup, RP_HOST_MACHINE, room->desc.records,
                             room->desc.shows_nothing};
    const rp_game *const games[] = {host->proposal.game, NULL};
    rp_timeline *timeline = rp_lineup_read(rp_buffer_bytes(&packed), games, &lineup, &arena, error)
                                ? rp_timeline_create(&desc, error)
                                : NULL;
    rp_arena_free(&arena);
    free(timeline ? host->packed_round.bytes : packed.bytes);
    if (!timeline)
        return false;
    host->packed_round = packed;
    host->last_round++;
    set_round(host, timeline);
    return true;
}

void rp_room_stop(rp_room *room)
{
    if (room->timeline)
        set_round((rp_host *)room, NULL);
}

void rp_room_propose(rp_room *room, const rp_game *game, const rp_setup *setup, rp_terms terms)
{
    rp_host *host = (rp_host *)room;
    rp_arena arena = {0};
    rp_buffer packed = {0};
    rp_lineup proposal = {game, *setup, .terms = terms};
    proposal.setup.level = rp_schema_copy(game->level.schema, setup->level, &arena);
    proposal.setup.options = rp_schema_copy(game->options, setup->options, &arena);
    proposal.setup.mode = rp_game_mode(game, setup->mode).has_ghost ? 0 : setup->mode;
    rp_lineup_write(&proposal, &packed);
    if (packed.size == host->packed_proposal.size &&
        memcmp(packed.bytes, host->packed_proposal.bytes, packed.size) == 0) {
        rp_arena_free(&arena);
        free(packed.bytes);
        return;
    }
    free(host->packed_proposal.bytes);
    rp_arena_free(&room->lineup_arena);
    host->packed_proposal = packed;
    room->lineup_arena = arena;
    host->proposal = proposal;
    rp_door_check_editions(host);
    rp_seats_arrange(host);
}

static rp_member *member_numbered(const rp_host *host, uint32_t machine)
{
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_in(host->members[i]) && host->members[i]->machine == machine)
            return host->members[i];
    return NULL;
}

bool rp_room_kick(rp_room *room, uint32_t machine, const char *reason)
{
    rp_host *host = (rp_host *)room;
    rp_member *member = member_numbered(host, machine);
    if (member)
        rp_door_show_out(host, member, RP_PARTING_KICKED,
                         reason && reason[0] ? reason : "The host removed you from the game.",
                         "was removed from the game");
    return member != NULL;
}

rp_link_facts rp_room_facts(const rp_room *room, uint32_t machine)
{
    const rp_member *member = member_numbered((const rp_host *)room, machine);
    if (!member)
        return (rp_link_facts){0};
    return member->link ? room->transport->facts(room->transport, member->link) : member->facts;
}

static void players_changed(rp_room *room)
{
    rp_host *host = (rp_host *)room;
    if (host->proposal.game)
        rp_seats_arrange(host);
}

static void leave(rp_room *room)
{
    rp_host *host = (rp_host *)room;
    rp_message goodbye =
        rp_message_of_words(RP_MESSAGE_GOODBYE, RP_PARTING_HOST_LEFT, "The host ended the game.");
    for (int i = 0; i < host->member_count; i++) {
        if (host->members[i]->link)
            rp_room_send(room, host->members[i]->link, &goodbye);
        free(host->members[i]);
    }
    free(host->packed_proposal.bytes);
    free(host->packed_round.bytes);
}

rp_room *rp_room_host(rp_transport *transport, const rp_room_desc *desc)
{
    rp_host *host = rp_alloc(1, sizeof *host);
    rp_room *room = &host->room;
    rp_room_begin(room, transport, desc);
    room->view.is_host = true;
    room->view.phase = RP_ROOM_OPEN;
    room->update = update;
    room->players_changed = players_changed;
    room->leave = leave;
    return room;
}
