/* A host's room: what it proposes, and its rounds. */
#include "net/room/host.h"

#include "base/fields.h"
#include <stdlib.h>
#include <string.h>

/* Seconds that a round waits. The last counts from when the others have ended. */
static const double FETCH_LIMIT = 180, BUILD_LIMIT = 60;
static const double WATCHER_LIMIT = 30; /* for both */
static const double READY_LIMIT = 8;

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

/* One with a seat may be silent because it is building. */
static bool is_awaited(const rp_host *host, const rp_member *member)
{
    return rp_member_is_linked(member) && !member->feed.is_ready &&
           (!member->is_silent || rp_host_has_seated(host, member));
}

static bool holds_round(const rp_host *host, const rp_member *member)
{
    double now = host->room.now, age = now - host->started_at;
    if (!is_awaited(host, member) || (age > WATCHER_LIMIT && !rp_host_has_seated(host, member)))
        return false;
    return member->feed.is_building
               ? now - member->feed.building_since < BUILD_LIMIT && age < FETCH_LIMIT + BUILD_LIMIT
               : rp_member_is_fetching(member) && age < FETCH_LIMIT;
}

static bool is_time_to_go(rp_host *host)
{
    bool all_are_ready = true;
    for (int i = 0; i < host->member_count; i++) {
        all_are_ready &= !is_awaited(host, host->members[i]);
        if (holds_round(host, host->members[i]))
            host->held_at = host->room.now;
    }
    return host->room.timeline->is_driven && host->room.view.cup.phase != RP_CUP_BRIEFING &&
           (all_are_ready || host->room.now - host->held_at >= READY_LIMIT);
}

static void announce_absence(rp_host *host, rp_member *member)
{
    const rp_round *round = host->room.view.round;
    int seats[RP_MAX_LOCAL_SEATS];
    bool is_away = rp_host_is_in_play(host) &&
                   rp_lineup_seats_of(&round->lineup, member->machine, seats) &&
                   round->attendance.seats[seats[0]] == RP_AWAY;
    if (rp_host_is_in_play(host) && is_away != member->is_away)
        rp_host_announce(host, is_away ? "%s is cut off: a CPU takes over" : "%s is back",
                         member->name);
    member->is_away = is_away;
}

static void update(rp_room *room)
{
    rp_host *host = (rp_host *)room;
    if (host->started_at == INFINITY)
        host->started_at = host->held_at = room->now;
    rp_host_listen(host);
    rp_door_update(host);
    if (!host->proposal.game)
        return;
    if (room->timeline && room->timeline->round.phase == RP_ROUND_WAITING && is_time_to_go(host))
        rp_judge_go(&host->judge, room->now);
    if (room->timeline && room->timeline->round.phase != RP_ROUND_WAITING)
        rp_judge_update(&host->judge, room->now);

    rp_delivery_update(host);
    rp_host_tell_changes(host);
    for (int i = 0; i < host->member_count; i++) {
        rp_member *member = host->members[i];
        if (rp_member_is_in(member))
            announce_absence(host, member);
        if (rp_member_is_linked(member) && member->is_in_round)
            rp_feed_update(&member->feed, &host->judge, room, member->link);
        if (rp_member_is_linked(member))
            rp_host_send_beat(host, member);
    }
}

static void set_round(rp_host *host, rp_timeline *timeline)
{
    rp_room *room = &host->room;
    rp_room_set_timeline(room, timeline);
    host->judge = timeline ? rp_judge_make(timeline) : (rp_judge){0};
    host->started_at = INFINITY; /* until the next update reads the clock */
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_linked(host->members[i]))
            rp_host_tell_round(host, host->members[i]);
        else
            host->members[i]->is_in_round = false;
    room->transport->flush(room->transport, room->now); /* guests build while the host does */
}

bool rp_room_start(rp_room *room, rp_error *error)
{
    if (!room->view.lineup.game)
        return rp_fail(error, "no match has been proposed");
    return rp_room_start_as(room, &room->view.lineup, error);
}

bool rp_room_start_as(rp_room *room, const rp_lineup *wanted, rp_error *error)
{
    rp_host *host = (rp_host *)room;
    /* The host plays what its guests will read, and so finds what they would refuse. */
    rp_buffer packed = {0};
    rp_arena arena = {0};
    rp_lineup lineup;
    rp_lineup_write(wanted, &packed);
    rp_timeline_desc desc = {host->last_round + 1, &lineup, RP_HOST_MACHINE, room->desc.records,
                             room->desc.shows_nothing};
    const rp_game *const games[] = {wanted->game, NULL};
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
    rp_room_set_cup(room, &(rp_cup){0});
}

void rp_room_propose(rp_room *room, const rp_game *game, const rp_setup *setup, rp_terms terms)
{
    rp_host *host = (rp_host *)room;
    rp_arena arena = {0};
    rp_buffer packed = {0};
    rp_lineup proposal = {game, *setup, .terms = terms};
    proposal.setup.level = rp_schema_copy(game->level.schema, setup->level, &arena);
    proposal.setup.options = rp_schema_copy(game->options, setup->options, &arena);
    proposal.setup.rules = rp_schema_copy(game->rules, setup->rules, &arena);
    proposal.setup.save = rp_schema_copy(game->save.schema, setup->save, &arena);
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
    rp_delivery_offer(host);
    rp_door_check_editions(host);
    rp_seats_arrange(host);
}

rp_member *rp_host_member(const rp_host *host, uint32_t machine)
{
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_in(host->members[i]) && host->members[i]->machine == machine)
            return host->members[i];
    return NULL;
}

bool rp_room_kick(rp_room *room, uint32_t machine, const char *reason)
{
    rp_host *host = (rp_host *)room;
    rp_member *member = rp_host_member(host, machine);
    if (member)
        rp_door_show_out(host, member, RP_PARTING_KICKED,
                         reason && reason[0] ? reason : "The host removed you from the game.",
                         "was removed from the game");
    return member != NULL;
}

rp_link_facts rp_room_facts(const rp_room *room, uint32_t machine)
{
    const rp_member *member = rp_host_member((const rp_host *)room, machine);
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
    rp_attachment_release(host->offered);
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
