#include "net/room/core.h"

#include <stdlib.h>
#include <string.h>

static const char *copy_of(char *copy, size_t capacity, const char *text)
{
    rp_text_copy(copy, capacity, text ? text : "");
    rp_text_scrub(copy);
    return copy;
}

void rp_room_begin(rp_room *room, rp_transport *transport, const rp_room_desc *desc)
{
    room->transport = transport;
    room->desc = *desc;
    room->desc.name = copy_of(room->name, sizeof room->name, desc->name);
    room->desc.welcome = copy_of(room->welcome, sizeof room->welcome, desc->welcome);
}

void rp_room_destroy(rp_room *room)
{
    if (!room)
        return;
    room->leave(room);
    room->transport->flush(room->transport, room->now);
    room->transport->destroy(room->transport);
    rp_room_set_timeline(room, NULL);
    rp_arena_free(&room->lineup_arena);
    free(room->outgoing.bytes);
    free(room);
}

void rp_room_update(rp_room *room, double now)
{
    room->now = now;
    room->update(room);
    room->transport->flush(room->transport, now);
}

void rp_room_set_players(rp_room *room, const rp_seat *players, int count)
{
    rp_players given = {.count = rp_clamp_int(count, 0, RP_MAX_LOCAL_SEATS)};
    bool differs = given.count != room->players.count;
    for (int i = 0; i < given.count; i++) {
        given.seats[i] = players[i];
        rp_text_scrub(given.seats[i].name);
        differs |= rp_schema_hash(&rp_seat_schema, &given.seats[i], 0) !=
                   rp_schema_hash(&rp_seat_schema, &room->players.seats[i], 0);
    }
    if (differs) {
        room->players = given;
        room->players_changed(room);
    }
}

const rp_room_view *rp_room_view_of(const rp_room *room)
{
    return &room->view;
}

const rp_machine *rp_room_machine(const rp_room *room, uint32_t number)
{
    for (int i = 0; i < room->view.machine_count; i++)
        if (room->view.machines[i].number == number)
            return &room->view.machines[i];
    return NULL;
}

bool rp_room_take_news(rp_room *room, rp_phrase *news)
{
    if (room->news_count == 0)
        return false;
    *news = room->news[0];
    memmove(room->news, room->news + 1, --room->news_count * sizeof *news);
    return true;
}

void rp_room_add_news(rp_room *room, const char *text)
{
    if (room->news_count == RP_KEPT_NEWS)
        rp_room_take_news(room, &(rp_phrase){""});
    rp_phrase *news = &room->news[room->news_count++];
    copy_of(news->text, sizeof news->text, text);
}

void rp_room_send(rp_room *room, int link, const rp_message *message)
{
    room->outgoing.size = 0;
    rp_message_write(message, &room->outgoing);
    room->transport->send(room->transport, link, RP_RELIABLE, rp_buffer_bytes(&room->outgoing));
}

void rp_room_set_timeline(rp_room *room, rp_timeline *timeline)
{
    rp_round_release(room->view.round);
    room->timeline = timeline;
    room->view.round = timeline ? &timeline->round : NULL;
}

void rp_room_set_lineup(rp_room *room, const rp_lineup *lineup)
{
    rp_room_view *view = &room->view;
    view->lineup = *lineup;
    view->lineup_version++;
    view->player_count = 0;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++)
        view->player_count += lineup->setup.seats[seat].kind == RP_SEAT_PLAYER;
}

void rp_room_set_machines(rp_room *room, const rp_machines *machines)
{
    room->view.max_players = machines->max_players;
    room->view.is_dedicated = machines->is_dedicated;
    memcpy(room->view.status, machines->status, sizeof machines->status);
    room->view.machine_count = machines->count;
    memcpy(room->view.machines, machines->items, sizeof machines->items);
}

bool rp_room_has_newcomers(const rp_room_view *view)
{
    int seats[RP_MAX_LOCAL_SEATS];
    for (int seat = 0; view->round && seat < view->lineup.setup.seat_count; seat++) {
        uint32_t machine = view->lineup.machines[seat];
        if (rp_lineup_seats_of(&view->lineup, machine, seats) >
            rp_lineup_seats_of(&view->round->lineup, machine, seats))
            return true;
    }
    return false;
}
