/* The host's line-up: who sits where, and under what name. */
#include "net/room/host.h"

#include "party/roster.h"
#include <stdio.h>
#include <string.h>

/* Of the brain that drives a person's seat, on autopilot or while they are cut off. */
static const rp_difficulty STAND_IN = RP_HARD;
static const double MILLISECOND = 1e-3, PERCENT = 1e-2;

int rp_lineup_seats_of(const rp_lineup *lineup, uint32_t machine, int seats[RP_MAX_LOCAL_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < lineup->setup.seat_count && count < RP_MAX_LOCAL_SEATS; seat++)
        if (lineup->machines[seat] == machine && lineup->setup.seats[seat].kind == RP_SEAT_PLAYER)
            seats[count++] = seat;
    return count;
}

static int seat_limit(const rp_host *host)
{
    int most = rp_game_max_seats(host->proposal.game), wanted = host->room.desc.max_players;
    return wanted > 0 ? rp_min_int(wanted, most) : most;
}

int rp_seats_room_for(const rp_host *host, const rp_member *member)
{
    int room = seat_limit(host) - host->room.players.count;
    for (int i = 0; i < host->member_count; i++)
        if (host->members[i] != member && rp_member_is_in(host->members[i]))
            room -= host->members[i]->players.count;
    if (host->room.view.cup.phase != RP_CUP_PODIUM)
        room -= rp_host_kept_seats(host, member).other_count;
    return rp_max_int(room, 0);
}

static bool has_color(const rp_setup *setup, rp_look look)
{
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (setup->seats[seat].look.top == look.top)
            return true;
    return false;
}

static bool is_blank(const char *name)
{
    return name[strspn(name, " ")] == '\0';
}

/* Adds a seat with a name and a look that are free, and all else as it was asked for. */
static rp_seat *add_stock(rp_setup *setup, const rp_seat *asked, rp_seat_kind kind,
                          rp_difficulty difficulty)
{
    rp_seat *stock = rp_roster_add(setup, kind, difficulty);
    stock->look = rp_look_keeping_character(stock->look, asked->look);
    stock->assist = asked->assist;
    stock->pick_count = asked->pick_count;
    memcpy(stock->picks, asked->picks, sizeof stock->picks);
    memcpy(stock->model, asked->model, sizeof stock->model);
    return stock;
}

/* A second Pip is "Pip 2", and someone with no name is given one, and a look. */
static rp_seat *add_person(rp_setup *setup, const rp_seat *asked)
{
    if (is_blank(asked->name))
        return add_stock(setup, asked, RP_SEAT_PLAYER, STAND_IN);
    rp_seat person = *asked;
    person.kind = RP_SEAT_PLAYER;
    person.difficulty = STAND_IN;
    char stem[sizeof person.name - sizeof " 24"];
    rp_text_copy(stem, sizeof stem, asked->name);
    for (int number = 2; rp_roster_has_name(setup, person.name); number++)
        snprintf(person.name, sizeof person.name, "%s %d", stem, number);
    setup->seats[setup->seat_count] = person;
    return &setup->seats[setup->seat_count++];
}

static void add_people(rp_lineup *lineup, uint32_t machine, const rp_players *players, int limit)
{
    for (int i = 0; i < players->count && lineup->setup.seat_count < limit; i++) {
        lineup->machines[lineup->setup.seat_count] = machine;
        add_person(&lineup->setup, &players->seats[i]);
    }
}

void rp_seats_give(rp_host *host, rp_member *member, int count)
{
    /* Those who are cut off are counted too, so that they still have their names on returning. */
    rp_lineup others = {0};
    int most_others = RP_MAX_SEATS - count;
    add_people(&others, RP_HOST_MACHINE, &host->room.players, most_others);
    for (int i = 0; i < host->member_count; i++)
        if (host->members[i] != member && rp_member_is_in(host->members[i]))
            add_people(&others, host->members[i]->machine, &host->members[i]->players, most_others);
    rp_kept_seats kept = rp_host_kept_seats(host, member);
    for (int i = 0; i < kept.other_count && others.setup.seat_count < most_others; i++)
        add_person(&others.setup, kept.others[i]);

    for (int i = 0; i < count; i++) {
        if (kept.own[i]) {
            member->players.seats[i] = *add_person(&others.setup, kept.own[i]);
            continue;
        }
        rp_seat asked = member->hello.players.seats[i];
        if (is_blank(asked.name) && i < member->players.count) {
            memcpy(asked.name, member->players.seats[i].name, sizeof asked.name);
            asked.look = rp_look_keeping_character(member->players.seats[i].look, asked.look);
        }
        /* A round may start before a newcomer has seen that a look which it never chose is taken.
         */
        if (i >= member->players.count && rp_look_is_stock(asked.look, i) &&
            has_color(&others.setup, asked.look))
            asked.look = rp_look_keeping_character(rp_roster_free_look(&others.setup), asked.look);
        member->players.seats[i] = *add_person(&others.setup, &asked);
    }
    member->players.count = count;
    const char *watcher = is_blank(member->hello.name) ? "A watcher" : member->hello.name;
    rp_text_copy(member->name, sizeof member->name,
                 count > 0 ? member->players.seats[0].name : watcher);
}

/* A CPU gives up its name and colour to a person. */
static void add_cpus(rp_setup *setup, const rp_lineup *proposal)
{
    const rp_setup *proposed = &proposal->setup;
    rp_contest contest = rp_contest_of(proposal->game, proposed);
    for (int seat = 0; seat < proposed->seat_count; seat++) {
        const rp_seat *cpu = &proposed->seats[seat];
        if (cpu->kind != RP_SEAT_CPU || setup->seat_count == contest.max_seats)
            continue;
        if (rp_roster_has_name(setup, cpu->name) || has_color(setup, cpu->look))
            add_stock(setup, cpu, RP_SEAT_CPU, cpu->difficulty);
        else
            setup->seats[setup->seat_count++] = *cpu;
    }
    while (setup->seat_count < contest.min_seats)
        rp_roster_add(setup, RP_SEAT_CPU, STAND_IN);
}

static rp_machine machine_of(const rp_member *member)
{
    rp_machine machine = {
        .number = member->machine,
        .player_count = member->players.count,
        .is_cut_off = !member->link || member->is_away || member->is_silent,
        .ping = member->pulse.sample_count
                    ? rp_clamp_int(lround(member->pulse.round_trip / MILLISECOND), 1, UINT16_MAX)
                    : 0,
        .loss = lround(fmin(fmax(member->pulse.loss, 0), 1) / PERCENT),
        .is_fetching = rp_member_is_fetching(member),
    };
    const rp_portion *had = &member->delivery.had;
    machine.fetched = machine.is_fetching ? (uint8_t)(had->offset / PERCENT / had->total) : 0;
    memcpy(machine.name, member->name, sizeof machine.name);
    return machine;
}

rp_machines rp_seats_machines(const rp_host *host)
{
    const rp_room *room = &host->room;
    const char *name = room->players.count > 0 ? room->view.lineup.setup.seats[0].name : "Rumpus";
    rp_machines machines = {seat_limit(host), room->desc.shows_nothing, .count = 1};
    memcpy(machines.status, room->view.status, sizeof machines.status);
    rp_machine *own = &machines.items[0];
    own->player_count = room->players.count;
    rp_text_copy(own->name, sizeof own->name, room->name[0] ? room->name : name);
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_in(host->members[i]))
            machines.items[machines.count++] = machine_of(host->members[i]);
    return machines;
}

void rp_seats_arrange(rp_host *host)
{
    rp_room *room = &host->room;
    rp_lineup lineup = host->proposal;
    /* The last to come watch a round on a level that is too small for everyone. */
    int limit = rp_min_int(seat_limit(host), rp_contest_of(lineup.game, &lineup.setup).max_seats);
    lineup.setup.seat_count = 0;
    add_people(&lineup, RP_HOST_MACHINE, &room->players, limit);
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_linked(host->members[i]) && !host->members[i]->is_silent)
            add_people(&lineup, host->members[i]->machine, &host->members[i]->players, limit);
    add_cpus(&lineup.setup, &host->proposal);

    rp_room_set_lineup(room, &lineup);
    rp_machines machines = rp_seats_machines(host);
    rp_room_set_machines(room, &machines);
    host->lineup_is_unsent = true;
}
