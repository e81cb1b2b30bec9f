/* A replay file, checked and indexed. Its ticks stay packed until rp_playback asks for them. */
#ifndef RP_REPLAY_REPLAY_H
#define RP_REPLAY_REPLAY_H

#include "match/result.h"
#include "match/store.h"
#include "replay/tables.h"

#define RP_REPLAY_EXTENSION ".replay"

typedef struct rp_replay_table {
    rp_column columns; /* as stored, and bound to today's schema */
    rp_chunk *chunks;  /* by span */
    int chunk_count, chunk_capacity;
} rp_replay_table;

typedef struct rp_replay {
    const char *path;
    rp_bytes bytes; /* the whole file */
    const rp_game *game;
    rp_replay_head head;
    rp_setup setup;                /* in the first mode, if its own is gone */
    const char *level_name, *mood; /* never NULL; the mood is a name, and never a path */
    rp_result result;              /* as it was recorded */
    int whole_ticks;               /* that can be played: the result's, unless it has a fault */
    rp_error fault;                /* like "is cut short"; empty if there is none */

    const char *foreign_table; /* one that a later version added, or NULL */
    rp_chunk embedded;         /* the level's attachment; zeroed if the file only names it */
    rp_attachment *attachment; /* held, once it has been asked for */
    rp_table_schemas schemas;
    rp_replay_table tables[RP_TABLE_COUNT];
    rp_arena arena;
    int sharers;
} rp_replay;

/* Of one of the games, which NULL ends. NULL and an error if none of it can be played. */
rp_replay *rp_replay_open(const char *path, const rp_game *const *games, rp_error *error);
/* It stays open until it has been closed once more. */
rp_replay *rp_replay_share(rp_replay *replay);
void rp_replay_close(rp_replay *replay); /* accepts NULL */

/* Each of these does nothing if the level names no attachment. */

/* Holds it until the replay is closed: from the file, or else from wherever it is kept. */
bool rp_replay_hold_attachment(rp_replay *replay, rp_error *error);
bool rp_replay_store_attachment(rp_replay *replay, rp_tenure tenure, rp_error *error);
/* Puts it into the replay's file, if that is whole and has not got it. */
bool rp_replay_embed_attachment(rp_replay *replay, rp_error *error);

/* Fails for a file that must be left as it is: one in a later format, or one that cannot be read.
 */
bool rp_replay_may_replace(const char *path, rp_error *error);

/* The match clock at a tick, and the way back. */
double rp_replay_clock(const rp_replay *replay, double tick);
double rp_replay_tick(const rp_replay *replay, double clock);

/* Standings to read a row into: whatever the row lacks, every seat has a place. */
rp_standings rp_blank_standings(void);

/* The seat to race as a ghost: the one it was saved for, or else the fastest person, or else the
 * fastest CPU, to finish within what is whole. RP_NO_SEAT if there is none. */
int rp_replay_best_run(const rp_replay *replay);

#endif
