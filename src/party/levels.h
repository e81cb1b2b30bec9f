/* A game's levels: the shipped ones, the user's own, and "random". */
#ifndef RP_PARTY_LEVELS_H
#define RP_PARTY_LEVELS_H

#include "rumpus/game.h"

typedef struct rp_level {
    const char *id;
    const char *path;                /* NULL for the random level */
    const char *name, *about, *mood; /* never NULL */
    int order;
    bool is_users;
    const void *data; /* the game's level struct */
} rp_level;

typedef struct rp_levels {
    rp_level *items; /* by order, then id */
    int count;
    rp_arena arena;
} rp_levels;

/* Logs each file's problems; a broken file loses only itself. Empty if the game has no levels. */
void rp_levels_load(rp_levels *levels, const rp_game *game);
void rp_levels_free(rp_levels *levels);

/* The level that the game's generator makes of a seed. It lives in the arena. */
rp_level rp_level_random(const rp_game *game, uint32_t seed, rp_arena *arena);

#endif
