/* What the players' finishes earn: records, medals, ghosts and new levels. */
#ifndef RP_SHELL_HONOURS_H
#define RP_SHELL_HONOURS_H

#include "party/progress.h"
#include "shell/match/session.h"

typedef struct rp_shell rp_shell;

typedef struct rp_honour {
    bool counted;
    rp_medal medal;
    bool is_best;
} rp_honour;

/* Of the match in hand. */
typedef struct rp_honours {
    const rp_record *record; /* for its level and options; NULL if it has none */
    bool at_stake;           /* people are playing for that */
    rp_honour seats[RP_MAX_SEATS];
    const char *opened; /* the name of the level that it opened, or NULL */
} rp_honours;

/* For a session that is about to open, or has been reseated. */
void rp_honours_begin(rp_shell *shell, const rp_session_desc *desc);
/* Counts and saves each finish as it happens, so that leaving before the end loses nothing. */
void rp_honours_update(rp_shell *shell);

#endif
