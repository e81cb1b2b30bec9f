#include "shell/couch/personas.h"

#include "match/palettes.h"
#include "party/roster.h"
#include <string.h>

static bool shares_name(const rp_picks *picks, int player_count, int player)
{
    for (int other = 0; other < player_count; other++)
        if (other != player && strcmp(picks->players[other].name, picks->players[player].name) == 0)
            return true;
    return false;
}

static bool shares_colour(const rp_picks *picks, int player_count, int player)
{
    for (int other = 0; other < player_count; other++)
        if (other != player && picks->players[other].look.top == picks->players[player].look.top)
            return true;
    return false;
}

void rp_persona_step_name(rp_picks *picks, int player_count, int player, int step)
{
    rp_persona *persona = &picks->players[player];
    int index = RP_STOCK_NAME_COUNT - 1;
    while (index > 0 && strcmp(rp_stock_name(index), persona->name) != 0)
        index--;
    do {
        index = (index + step + RP_STOCK_NAME_COUNT) % RP_STOCK_NAME_COUNT;
        snprintf(persona->name, sizeof persona->name, "%s", rp_stock_name(index));
    } while (shares_name(picks, player_count, player));
}

void rp_persona_step_look(rp_picks *picks, int player_count, int player, rp_look_part part,
                          int step)
{
    uint8_t *choice = rp_look_choice(&picks->players[player].look, part);
    int count = rp_palettes[part].count;
    do
        *choice = (*choice + step + count) % count;
    while (part == RP_LOOK_TOP && shares_colour(picks, player_count, player));
}

void rp_persona_make_distinct(rp_picks *picks, int player)
{
    if (shares_name(picks, player, player))
        rp_persona_step_name(picks, player, player, 1);
    if (shares_colour(picks, player, player))
        rp_persona_step_look(picks, player, player, RP_LOOK_TOP, 1);
}

void rp_persona_leave(rp_picks *picks, int player_count, int player)
{
    rp_persona leaver = picks->players[player];
    rp_seat_picks leavers = picks->of_players[player];
    for (; player + 1 < player_count; player++) {
        picks->players[player] = picks->players[player + 1];
        picks->of_players[player] = picks->of_players[player + 1];
    }
    picks->players[player] = leaver;
    picks->of_players[player] = leavers;
}
