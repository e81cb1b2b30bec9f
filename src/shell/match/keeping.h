/* The save of the game in hand: read with the game, and written from the matches played here. */
#ifndef RP_SHELL_KEEPING_H
#define RP_SHELL_KEEPING_H

#include "rumpus/game.h"

typedef struct rp_shell rp_shell;

typedef struct rp_keeping {
    void *save;       /* for the next setup; NULL if the game has none, or on autopilot */
    bool is_unread;   /* the file could not be read, so defaults must never take its place */
    bool is_running;  /* the session's match is to be written */
    bool has_warned;  /* that it cannot be */
    bool is_renewing; /* the next match goes on from this one */
    int written_tick;
} rp_keeping;

/* After the game in hand has changed. */
void rp_keeping_open(rp_shell *shell);
void rp_keeping_close(rp_shell *shell);

/* After a session has been opened. */
void rp_keeping_begin(rp_shell *shell);
/* Once a frame: writes it when it is due, and at the match's end. */
void rp_keeping_update(rp_shell *shell);
/* Writes it now. Call it before the session goes, and before the next setup is made. */
void rp_keeping_write(rp_shell *shell);

/* The same, for an endless match that is about to begin again: its `so_far` is kept for that. */
void rp_keeping_carry_over(rp_shell *shell);

#endif
