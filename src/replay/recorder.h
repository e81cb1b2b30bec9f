/* Making a replay of a match as it is played. */
#ifndef RP_REPLAY_RECORDER_H
#define RP_REPLAY_RECORDER_H

#include "match/result.h"

typedef struct rp_recorder rp_recorder;

/* Before the match's first tick. It borrows the match. */
rp_recorder *rp_recorder_create(const rp_match *match);
void rp_recorder_destroy(rp_recorder *recorder); /* accepts NULL */

/* After each tick, once that is final. */
void rp_recorder_take(rp_recorder *recorder);

/* Saves all that it has taken, and may then take more. result is as of the last tick taken; runner
 * is the seat to race if the file is to be a ghost, or RP_NO_SEAT. The level's attachment goes
 * into the user's store, and for a ghost it stays there. The error names the file. */
bool rp_recorder_save(const rp_recorder *recorder, const rp_result *result, int runner,
                      const char *path, rp_error *error);
/* The same, but the attachment goes into the file, which then plays on any machine. */
bool rp_recorder_export(const rp_recorder *recorder, const rp_result *result, const char *path,
                        rp_error *error);

/* Where --record puts a run's matches: the first at the path given, and each later one beside it,
 * under the next number that is free. Start from {.path = path}. */
typedef struct rp_record_names {
    const char *path;
    int number;
} rp_record_names;

const char *rp_record_names_next(rp_record_names *names, rp_arena *arena);

#endif
