/* A ghost: one seat's run in a replay. And the file that keeps the best run on a level. */
#ifndef RP_REPLAY_GHOST_H
#define RP_REPLAY_GHOST_H

#include "replay/playback.h"
#include "replay/recorder.h"

typedef struct rp_ghost_run {
    rp_playback *playback;
    int seat;
    float time;           /* that it finished in */
    void *state;          /* these two are as rp_ghost_run_show left them */
    rp_standing standing; /* its place is not set */
} rp_ghost_run;

/* Of the replay's best run; it shares the replay. NULL and an error if it has none to race. */
rp_ghost_run *rp_ghost_run_of(rp_replay *replay, rp_error *error);
rp_ghost_run *rp_ghost_run_open(const char *path, const rp_game *game, rp_error *error);
void rp_ghost_run_close(rp_ghost_run *run); /* accepts NULL */

void rp_ghost_run_show(rp_ghost_run *run, double clock);

/* Whether a replay is of that game, on a level of the same shape, whatever it was called. The
 * level is as rp_level_with_options makes it. */
bool rp_replay_is_on(const rp_replay *replay, const rp_game *game, const void *level);

typedef struct rp_ghost_file {
    const char *path;
    const rp_game *game;
    const void *level;
} rp_ghost_file;

/* These three set a damaged file aside, and leave one from a later version as it is. Their errors
 * are for the player, and may come although the rest was done. */

/* *run is NULL if the file has none. */
bool rp_ghost_file_load(rp_ghost_file file, rp_ghost_run **run, rp_error *error);

/* Saves a seat that has finished, unless the file has a run that is as good. */
bool rp_ghost_file_offer(rp_ghost_file file, const rp_recorder *recorder, const rp_result *result,
                         int seat, rp_error *error);

/* If the file lacks the run that set the record, takes that run back from the user's replays, if it
 * is still among them. */
bool rp_ghost_file_restore(rp_ghost_file file, float record, rp_error *error);

#endif
