/* Finding the mistakes in an rp_game, before they can crash anything. */
#ifndef RP_MATCH_DECLARATION_H
#define RP_MATCH_DECLARATION_H

#include "rumpus/game.h"

/* Something that a game or a view must declare, if `is_needed`. */
typedef struct rp_requirement {
    const char *name;
    bool is_given, is_needed;
} rp_requirement;

/* Names the first that is missing from `owner`, such as "dash's rp_game". */
bool rp_needs_are_met(const rp_requirement *needs, int count, const char *owner, rp_error *error);

/* What any match of it needs. */
bool rp_game_check_rules(const rp_game *game, rp_error *error);
/* That, and what menus and commands need, of each game of a program. NULL ends them. */
bool rp_games_check(const rp_game *const *games, rp_error *error);

#endif
