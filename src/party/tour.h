/* The levels that the start menu offers, with their records, and which of them are open. */
#ifndef RP_PARTY_TOUR_H
#define RP_PARTY_TOUR_H

#include "party/progress.h"

typedef struct rp_tour_stop {
    rp_level level;
    rp_record *record;
    bool is_guest; /* a flag or a replay brought it, or asked for it, so it is open for this run */
} rp_tour_stop;

typedef struct rp_tour {
    const rp_game *game;
    rp_tour_stop *stops; /* the game's levels, then guests, then the random one */
    int count;
    bool all_open;
    rp_progress progress; /* empty until it is loaded */
    rp_error unattached;  /* as its levels had it, until that has been shown */
    rp_arena arena;
} rp_tour;

/* Copies `levels`, or with NULL reads the game's itself. */
void rp_tour_open(rp_tour *tour, const rp_game *game, const rp_levels *levels,
                  uint32_t random_seed);
void rp_tour_close(rp_tour *tour);

/* Reads the files again. One that no longer loads stays as it last did. */
void rp_tour_reload(rp_tour *tour);
void rp_tour_reroll(rp_tour *tour, uint32_t seed); /* the random level */
/* Copies the level in as a guest, in place of any with its id. */
void rp_tour_invite(rp_tour *tour, const rp_level *level);

int rp_tour_find(const rp_tour *tour, const char *id); /* or -1 */

/* Whether it is one of those that open one another: the levels that came with the game. */
bool rp_tour_includes(const rp_tour *tour, int stop);
bool rp_tour_is_open(const rp_tour *tour, int stop);
/* The stop that a finish on this one would open, or -1. */
int rp_tour_opens(const rp_tour *tour, int stop);
/* The stop's own record, unless the game's options make another level of it. They may be NULL. */
rp_record *rp_tour_record(rp_tour *tour, int stop, const void *options);
/* Counts a finish with that time or score, without saving it. True if it is a new best. */
bool rp_tour_finish(rp_tour *tour, int stop, const void *options, const rp_seat *who, float mark);
/* The next open stop, round again after the last. step is 1 or -1. */
int rp_tour_step(const rp_tour *tour, int stop, int step);

#endif
