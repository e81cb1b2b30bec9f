/* What a room passes on of a cup: how it stands, from the host, and who is ready, from its guests.
 */
#include "net/room/host.h"

void rp_host_tell_cup(rp_host *host, const rp_member *member)
{
    rp_room_send(&host->room, member->link,
                 &(rp_message){RP_MESSAGE_CUP, .cup = host->room.view.cup});
}

rp_players rp_room_players_as_entered(const rp_room *room)
{
    const rp_cup *cup = &room->view.cup;
    rp_players players = room->players;
    for (int i = 0; cup->phase != RP_CUP_NONE && i < cup->entrant_count; i++) {
        const rp_cup_seat *seat = &cup->seats[i];
        if (seat->who.kind == RP_SEAT_PLAYER && seat->machine == room->view.machine)
            players.seats[seat->player] = seat->who;
    }
    return players;
}

void rp_room_take_cup(rp_room *room, const rp_cup *cup)
{
    if (cup->step != room->view.cup.step)
        room->readiness = (rp_cup_readiness){0};
    room->view.cup = *cup;
}

void rp_room_set_cup(rp_room *room, const rp_cup *cup)
{
    rp_host *host = (rp_host *)room;
    if (rp_schema_hash(&rp_cup_schema, cup, 0) ==
        rp_schema_hash(&rp_cup_schema, &room->view.cup, 0))
        return;
    bool has_moved_on = cup->step != room->view.cup.step;
    rp_room_take_cup(room, cup);
    for (int i = 0; i < host->member_count; i++) {
        rp_member *member = host->members[i];
        if (has_moved_on)
            member->readiness = (rp_cup_readiness){0};
        if (rp_member_is_linked(member))
            rp_host_tell_cup(host, member);
    }
}

rp_cup_readiness rp_room_readiness(const rp_room *room, uint32_t machine)
{
    const rp_host *host = (const rp_host *)room;
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_in(host->members[i]) && host->members[i]->machine == machine)
            return host->members[i]->readiness;
    return machine == RP_HOST_MACHINE ? room->readiness : (rp_cup_readiness){0};
}

void rp_room_say_ready(rp_room *room, unsigned players)
{
    rp_cup_readiness *said = &room->readiness;
    if ((said->players | players) == said->players || room->view.cup.phase == RP_CUP_NONE)
        return;
    *said = (rp_cup_readiness){room->view.cup.step, said->players | players};
    if (room->readiness_changed)
        room->readiness_changed(room);
}
