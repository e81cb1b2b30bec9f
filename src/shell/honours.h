/* What the players' finishes earn: records, medals, ghosts and new levels. */
#ifndef RP_SHELL_HONOURS_H
#define RP_SHELL_HONOURS_H

#include "party/levels.h"

typedef struct rp_shell rp_shell;

typedef struct rp_honour {
    bool counted;
    rp_medal medal;
    bool is_best;
} rp_honour;

/* Of the match in hand. */
typedef struct rp_honours {
    bool at_stake; /* people are playing a level of a tour */
    rp_honour seats[RP_MAX_SEATS];
    const char *opened; /* the name of the level that it opened, or NULL */
} rp_honours;

/* Counts and saves each finish as it happens, so that leaving before the end loses nothing. */
void rp_honours_update(rp_shell *shell);

#endif
