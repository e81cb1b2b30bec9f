/* What seats choose besides their looks, such as cars. */
#ifndef RP_MATCH_PICKS_H
#define RP_MATCH_PICKS_H

#include "base/text.h"
#include "rumpus/game.h"

int rp_game_pick_count(const rp_game *game);
int rp_pick_choice_count(const rp_pick *pick, const void *rules);
/* The index of the choice with that id, name or number, or -1. */
int rp_pick_find(const rp_pick *pick, const void *rules, rp_name_search *search);

const char *rp_seat_pick(const rp_seat *who, int pick); /* its id; empty if it has none */
void rp_seat_set_pick(rp_seat *who, int pick, const char *id);

/* Names every seat's choices by their ids. The game gives one to a seat that has none of them. */
void rp_setup_settle_picks(const rp_game *game, rp_setup *setup);

#endif
