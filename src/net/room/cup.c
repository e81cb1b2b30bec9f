/* A room's part in a cup: it passes on how that stands and who is ready, and keeps the seats of
 * those who have gone. */
#include "net/room/host.h"

#include <string.h>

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

static void note_entries(rp_host *host, const rp_cup *cup)
{
    for (int entrant = 0; entrant < cup->entrant_count; entrant++) {
        const rp_cup_seat *seat = &cup->seats[entrant];
        const rp_member *member = rp_host_member(host, seat->machine);
        if (!member)
            continue;
        rp_entry *entry = &host->entries[entrant];
        entry->facts = member->facts;
        rp_text_copy(entry->asked_name, sizeof entry->asked_name,
                     member->hello.players.seats[seat->player].name);
    }
}

static bool has_gone(const rp_host *host, const rp_cup_seat *seat)
{
    return seat->machine != RP_HOST_MACHINE && !rp_host_member(host, seat->machine);
}

/* Another member has come back to it, and the cup has yet to notice. */
static bool is_claimed(const rp_host *host, const rp_member *member, const rp_cup_seat *seat)
{
    for (int i = 0; i < host->member_count; i++) {
        const rp_member *other = host->members[i];
        int count = other != member && rp_member_is_in(other) ? other->players.count : 0;
        for (int player = 0; player < count; player++)
            if (strcmp(other->players.seats[player].name, seat->who.name) == 0)
                return true;
    }
    return false;
}

static bool may_come_back(const rp_host *host, const rp_member *member, int player, int entrant)
{
    const rp_cup *cup = &host->room.view.cup;
    const rp_entry *entry = &host->entries[entrant];
    const char *name = member->hello.players.seats[player].name;
    bool has_seat = rp_member_is_in(member) && rp_cup_has_player(cup, member->machine, player);
    return !has_seat && strcmp(member->facts.address, entry->facts.address) == 0 &&
           (strcmp(name, cup->seats[entrant].who.name) == 0 ||
            strcmp(name, entry->asked_name) == 0);
}

/* Several may have asked for one name, so a player who gives the name of a seat has that one. */
static int seat_sought(const rp_host *host, const rp_member *member, int player, unsigned kept)
{
    const rp_cup *cup = &host->room.view.cup;
    const char *name = member->hello.players.seats[player].name;
    int sought = RP_NO_SEAT;
    for (int entrant = 0; entrant < cup->entrant_count; entrant++)
        if (kept >> entrant & 1 && may_come_back(host, member, player, entrant) &&
            (sought == RP_NO_SEAT || strcmp(name, cup->seats[entrant].who.name) == 0))
            sought = entrant;
    return sought;
}

rp_kept_seats rp_host_kept_seats(const rp_host *host, const rp_member *member)
{
    const rp_cup *cup = &host->room.view.cup;
    unsigned kept = 0; /* a bit for each entrant */
    for (int entrant = 0; entrant < cup->entrant_count; entrant++)
        if (has_gone(host, &cup->seats[entrant]) && !is_claimed(host, member, &cup->seats[entrant]))
            kept |= 1u << entrant;
    rp_kept_seats seats = {0};
    for (int player = 0; player < member->hello.players.count; player++) {
        int entrant = seat_sought(host, member, player, kept);
        if (entrant == RP_NO_SEAT)
            continue;
        seats.own[player] = &cup->seats[entrant].who;
        kept &= ~(1u << entrant);
    }
    for (int entrant = 0; entrant < cup->entrant_count; entrant++)
        if (kept >> entrant & 1)
            seats.others[seats.other_count++] = &cup->seats[entrant].who;
    return seats;
}

void rp_room_set_cup(rp_room *room, const rp_cup *cup)
{
    rp_host *host = (rp_host *)room;
    note_entries(host, cup);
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
    const rp_member *member = rp_host_member((const rp_host *)room, machine);
    if (member)
        return member->readiness;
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
