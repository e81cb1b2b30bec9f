#include "shell/online/guises.h"

#include "party/roster.h"
#include <string.h>

static bool same_look(rp_look a, rp_look b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

rp_guises rp_guises_begin(const rp_choices *choices, bool first_is_named)
{
    rp_guises guises;
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        const rp_persona *persona = &choices->picks.players[player];
        bool stock_name =
            strcmp(persona->name, rp_stock_name(player)) == 0 && !(player == 0 && first_is_named);
        bool stock_look = rp_look_is_stock(persona->look, player);
        guises.players[player] =
            (rp_guise){stock_name, stock_look, stock_name && stock_look, *persona};
    }
    return guises;
}

static void notice_choices(rp_guise *guise, const rp_persona *persona)
{
    guise->name_gives_way &= strcmp(persona->name, guise->worn.name) == 0;
    guise->look_gives_way &= same_look(persona->look, guise->worn.look);
    guise->is_left_to_host &= guise->name_gives_way && guise->look_gives_way;
}

/* Puts on those that give way, as an offer. */
static void wear(rp_guise *guise, rp_choices *choices, int player, const char *name, rp_look look)
{
    rp_picks *offered = choices->remembered_players.offered;
    rp_persona *persona = &choices->picks.players[player], *offer = &offered->players[player];
    if (guise->name_gives_way) {
        rp_text_copy(guise->worn.name, sizeof guise->worn.name, name);
        memcpy(persona->name, guise->worn.name, sizeof persona->name);
        memcpy(offer->name, guise->worn.name, sizeof offer->name);
    }
    if (guise->look_gives_way)
        persona->look = offer->look = guise->worn.look =
            rp_look_keeping_character(look, persona->look);
}

/* Whether a person in one of the first seats has the name, or the colour. */

static bool is_named(const rp_setup *setup, int seats, const char *name)
{
    for (const rp_seat *seat = setup->seats; seat < setup->seats + seats; seat++)
        if (seat->kind == RP_SEAT_PLAYER && strcmp(seat->name, name) == 0)
            return true;
    return false;
}

static bool is_worn(const rp_setup *setup, int seats, rp_look look)
{
    for (const rp_seat *seat = setup->seats; seat < setup->seats + seats; seat++)
        if (seat->kind == RP_SEAT_PLAYER && seat->look.top == look.top)
            return true;
    return false;
}

/* Of two who clash, the one in the later seat gives way, so that they do not both move. */
static void give_way(rp_guise *guise, rp_choices *choices, int player, const rp_setup *setup,
                     int seat)
{
    rp_persona own = choices->picks.players[player];
    if (is_worn(setup, seat, own.look))
        own.look = setup->seats[seat].look; /* the host may have found it a free one */
    const char *name = own.name;
    rp_look look = own.look;
    for (int stock = RP_STOCK_NAME_COUNT - 1; stock >= 0; stock--) {
        if (is_named(setup, seat, own.name) &&
            !is_named(setup, setup->seat_count, rp_stock_name(stock)))
            name = rp_stock_name(stock);
        if (is_worn(setup, seat, own.look) &&
            !is_worn(setup, setup->seat_count, rp_stock_look(stock)))
            look = rp_stock_look(stock);
    }
    wear(guise, choices, player, name, look);
}

void rp_guises_update(rp_guises *guises, rp_choices *choices, const rp_room_view *room)
{
    const rp_setup *setup = &room->lineup.setup;
    int seats[RP_MAX_LOCAL_SEATS], seated = rp_lineup_seats_of(&room->lineup, room->machine, seats);
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        rp_guise *guise = &guises->players[player];
        notice_choices(guise, &choices->picks.players[player]);
        if (player >= seated)
            continue;
        const rp_seat *given = &setup->seats[seats[player]];
        guise->is_left_to_host &= !is_worn(setup, seats[player], given->look);
        if (guise->is_left_to_host)
            wear(guise, choices, player, given->name, given->look);
        else
            give_way(guise, choices, player, setup, seats[player]);
    }
}

void rp_guises_end(rp_guises *guises, rp_choices *choices)
{
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        rp_guise *guise = &guises->players[player];
        notice_choices(guise, &choices->picks.players[player]);
        wear(guise, choices, player, rp_stock_name(player), rp_stock_look(player));
    }
    *guises = (rp_guises){0};
}
