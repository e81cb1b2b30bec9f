#include "party/roster.h"

#include "match/palettes.h"
#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Players choose among the first RP_STOCK_NAME_COUNT; the rest fill a large field. */
static const char *const stock_names[RP_MAX_SEATS] = {
    "Pip",   "Juno", "Rook", "Kestrel", "Nova",  "Flint", "Wren",   "Ziggy",
    "Scout", "Bram", "Dash", "Indy",    "Moxie", "Otto",  "Vega",   "Tamsin",
    "Cruz",  "Lark", "Hugo", "Sable",   "Remy",  "Kit",   "Odette", "Jet"};

const char *rp_stock_name(int index)
{
    return stock_names[index];
}

rp_look rp_stock_look(int index)
{
    /* The strides share no factor with their palettes' sizes, so neighbours differ all over. */
    return (rp_look){
        .top = index % rp_palettes[RP_LOOK_TOP].count,
        .skin = (2 + index * 4) % rp_palettes[RP_LOOK_SKIN].count,
        .trousers = index % rp_palettes[RP_LOOK_TROUSERS].count,
        .shoes = (4 + index * 3) % rp_palettes[RP_LOOK_SHOES].count,
        .body = index % RP_BODY_COUNT,
    };
}

rp_look rp_look_keeping_character(rp_look look, rp_look old)
{
    memcpy(look.character, old.character, sizeof look.character);
    return look;
}

bool rp_look_is_stock(rp_look look, int index)
{
    rp_look stock = rp_look_keeping_character(rp_stock_look(index), look);
    return memcmp(&look, &stock, sizeof look) == 0;
}

bool rp_roster_has_name(const rp_setup *setup, const char *name)
{
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (strcmp(setup->seats[seat].name, name) == 0)
            return true;
    return false;
}

static void pick_name(const rp_setup *setup, char *name, size_t size)
{
    int index = 0;
    while (index + 1 < RP_COUNT(stock_names) && rp_roster_has_name(setup, stock_names[index]))
        index++;
    snprintf(name, size, "%s", stock_names[index]);
}

void rp_roster_rename(rp_setup *setup, int seat)
{
    char name[sizeof setup->seats[seat].name];
    setup->seats[seat].name[0] = '\0';
    pick_name(setup, name, sizeof name);
    memcpy(setup->seats[seat].name, name, sizeof name);
}

static int wearers(const rp_setup *setup, int top)
{
    int count = 0;
    for (int seat = 0; seat < setup->seat_count; seat++)
        count += setup->seats[seat].look.top == top;
    return count;
}

static bool has_twin(const rp_setup *setup, rp_look look)
{
    for (int seat = 0; seat < setup->seat_count; seat++)
        if (setup->seats[seat].look.body == look.body && setup->seats[seat].look.skin == look.skin)
            return true;
    return false;
}

rp_look rp_roster_free_look(const rp_setup *setup)
{
    int top = 0;
    for (int other = 1; other < rp_palettes[RP_LOOK_TOP].count; other++) {
        int more = wearers(setup, other) - wearers(setup, top);
        /* A colour that must be shared comes from the end, away from the players' own. */
        if (more < 0 || (more == 0 && wearers(setup, top) > 0))
            top = other;
    }

    int index = top + wearers(setup, top) * rp_palettes[RP_LOOK_TOP].count;
    while (has_twin(setup, rp_stock_look(index))) /* someone has changed only their clothes */
        index++;
    rp_look look = rp_stock_look(index);
    look.top = top;
    return look;
}

rp_seat *rp_roster_add(rp_setup *setup, rp_seat_kind kind, rp_difficulty difficulty)
{
    assert(setup->seat_count < RP_MAX_SEATS);
    rp_seat *seat = &setup->seats[setup->seat_count];
    *seat = (rp_seat){.kind = kind, .difficulty = difficulty, .look = rp_roster_free_look(setup)};
    pick_name(setup, seat->name, sizeof seat->name);
    setup->seat_count++;
    return seat;
}
