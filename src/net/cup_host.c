#include "net/cup_host.h"

#include "base/fields.h"
#include <string.h>

bool rp_cup_host_open(rp_cup_host *host, rp_room *room, const rp_steward_desc *desc,
                      rp_error *error)
{
    const rp_lineup *lineup = &rp_room_view_of(room)->lineup;
    rp_steward_desc full = *desc;
    full.setup = &lineup->setup;
    full.machines = lineup->machines;
    full.most_seconds = lineup->terms.time_limit;
    rp_steward *steward = rp_steward_create(&full, error);
    if (!steward)
        return false;
    rp_cup_host_close(host);
    *host = (rp_cup_host){.room = room, .steward = steward};
    rp_room_set_cup(room, &steward->cup);
    return true;
}

void rp_cup_host_close(rp_cup_host *host)
{
    rp_steward_destroy(host->steward);
    *host = (rp_cup_host){0};
}

/* One whom the room has forgotten comes back as a newcomer, and only they are given the name. */
static void look_for(rp_cup_host *host, int entrant)
{
    const rp_lineup *lineup = &rp_room_view_of(host->room)->lineup;
    rp_cup *cup = &host->steward->cup;
    rp_cup_seat *lost = &cup->seats[entrant];
    for (int seat = 0, player = 0; seat < lineup->setup.seat_count; seat++) {
        const rp_seat *who = &lineup->setup.seats[seat];
        uint32_t machine = lineup->machines[seat];
        player = seat > 0 && lineup->machines[seat - 1] == machine ? player + 1 : 0;
        if (who->kind != RP_SEAT_PLAYER || machine == RP_HOST_MACHINE ||
            strcmp(who->name, lost->who.name) != 0 || rp_cup_has_player(cup, machine, player))
            continue;
        lost->machine = machine;
        lost->player = player;
        return;
    }
}

/* The room's line-up has only those who can be heard. */
static void take_attendance(rp_cup_host *host)
{
    const rp_lineup *lineup = &rp_room_view_of(host->room)->lineup;
    rp_cup *cup = &host->steward->cup;
    for (int entrant = 0; entrant < cup->entrant_count; entrant++) {
        rp_cup_seat *seat = &cup->seats[entrant];
        if (seat->who.kind != RP_SEAT_PLAYER)
            continue;
        if (!rp_room_machine(host->room, seat->machine))
            look_for(host, entrant);
        int seats[RP_MAX_LOCAL_SEATS];
        seat->is_away = seat->player >= rp_lineup_seats_of(lineup, seat->machine, seats);
        rp_cup_readiness said = rp_room_readiness(host->room, seat->machine);
        rp_steward_hear_ready(host->steward, seat->machine, said.step, said.players);
    }
}

static bool start_match(rp_cup_host *host, rp_error *error)
{
    const rp_room_view *view = rp_room_view_of(host->room);
    rp_cup_match match;
    rp_steward_next(host->steward, &match);
    const rp_game *game = match.fixture->game;
    rp_lineup lineup = {game, match.setup,
                        .terms = {view->lineup.terms.input_delay, match.time_limit}};
    rp_arena arena = {0};
    lineup.setup.options = rp_schema_copy(game->options, match.setup.options, &arena);
    lineup.setup.save = rp_schema_copy(game->save.schema, NULL, &arena);
    for (int seat = 0; seat < match.setup.seat_count; seat++)
        if (match.setup.seats[seat].kind == RP_SEAT_PLAYER)
            lineup.machines[seat] = host->steward->cup.seats[match.seated[seat]].machine;
    bool has_started = rp_room_start_as(host->room, &lineup, error);
    rp_arena_free(&arena);
    if (has_started)
        rp_steward_begin(host->steward, &match, view->round->number);
    return has_started;
}

bool rp_cup_host_update(rp_cup_host *host, double seconds, rp_error *error)
{
    rp_steward *steward = host->steward;
    const rp_round *round = rp_room_view_of(host->room)->round;
    take_attendance(host);
    if (steward->cup.phase == RP_CUP_PLAYING && round->phase == RP_ROUND_ENDED)
        rp_steward_end(steward, &round->result);
    if (rp_steward_update(steward, seconds) && !start_match(host, error))
        return false;
    rp_room_set_cup(host->room, &steward->cup);
    return true;
}
