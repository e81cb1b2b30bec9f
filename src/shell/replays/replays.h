/* The shell's side of replays: keeping matches, and ghosts. */
#ifndef RP_SHELL_REPLAYS_H
#define RP_SHELL_REPLAYS_H

#include "replay/ghost.h"
#include "replay/shelf.h"
#include "shell/match/session.h"
#include <stdio.h>

typedef struct rp_shell rp_shell;

/* The Replays menu. */
typedef struct rp_browser {
    rp_shelf shelf;
    int cursor, top; /* the rows that are chosen, and first in view */
} rp_browser;

typedef struct rp_replays {
    rp_record_names names; /* for --record */
    bool unshelved;        /* no match of this run joins the last ten */
    bool kept;             /* the session's match has been */
    bool is_shelved;       /* and is the newest of the last ten */
    rp_replay *challenger; /* is raced in place of the best run, until the title screen */
    rp_browser browser;
    struct rp_viewer *viewer;
} rp_replays;

/* Before a session opens: gives it its ghost, if it has one. */
void rp_replays_prepare(rp_shell *shell, rp_session_desc *desc);

/* Keeps the session's match among the last ten, and as --record asks. Called when the match ends,
 * and again before any session is destroyed. */
void rp_replays_keep(rp_shell *shell);

void rp_replays_watch_again(rp_shell *shell); /* the match that has just been shelved */

/* Makes a seat's finished run the level's ghost, if it is the best there is. */
void rp_replays_offer_ghost(rp_shell *shell, int seat);

/* Has a replay's best run raced as a ghost, and picks its level, in the game in hand. Unless the
 * mode is to stay, it also picks one that has ghosts. */
bool rp_replays_challenge(rp_shell *shell, rp_replay *replay, bool mode_stays, rp_error *error);
/* The same for --ghost, once the other flags have made their choices. */
bool rp_replays_follow_flag(rp_shell *shell, rp_error *error);

int rp_ghost_mode(const rp_game *game); /* the first that has ghosts, or -1 */

/* The "replay" and "ghost" members of a script's dump, each after a comma. */
void rp_replays_dump(const rp_shell *shell, FILE *out);

void rp_replays_close(rp_shell *shell);

#endif
