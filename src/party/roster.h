/* Names and looks for the seats of a match. */
#ifndef RP_PARTY_ROSTER_H
#define RP_PARTY_ROSTER_H

#include "rumpus/game.h"

#define RP_STOCK_NAME_COUNT 10

const char *rp_stock_name(int index);
rp_look rp_stock_look(int index);
bool rp_look_is_stock(rp_look look, int index);
/* A character is kept when colours give way, and does not stop a look from being stock. */
rp_look rp_look_keeping_character(rp_look look, rp_look old);

bool rp_roster_has_name(const rp_setup *setup, const char *name);
/* A face that nobody has yet, in the colour that fewest wear. */
rp_look rp_roster_free_look(const rp_setup *setup);
/* Adds a seat with a name and a colour that nobody has yet, as far as they go round. */
rp_seat *rp_roster_add(rp_setup *setup, rp_seat_kind kind, rp_difficulty difficulty);
/* Gives a seat the first stock name that no other has. */
void rp_roster_rename(rp_setup *setup, int seat);

#endif
