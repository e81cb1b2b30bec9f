/* Running a match by hand, for tests and tools. A game's rules and view never need this. */
#ifndef RUMPUS_MATCH_H
#define RUMPUS_MATCH_H

#include "rumpus/game.h"

/* Copies the setup, in which a NULL struct means the defaults. NULL and an error on failure. */
rp_match *rp_match_create(const rp_game *game, const rp_setup *setup, rp_error *error);
void rp_match_destroy(rp_match *match); /* accepts NULL */

/* A copy of bytes for a level to name. While it is held, a match finds it with no file. */
typedef struct rp_attachment rp_attachment;
rp_attachment *rp_attachment_create(const void *bytes, size_t size);
const char *rp_attachment_hash(const rp_attachment *attachment);
void rp_attachment_release(rp_attachment *attachment); /* accepts NULL */

/* Plays one tick. inputs has an element for every seat, but CPU seats think for themselves; NULL
 * leaves the players idle. */
void rp_match_step(rp_match *match, const void *inputs);

/* Gives a seat's command to the next tick that takes inputs. False if that tick has no more room,
 * or a value is out of its range. */
bool rp_match_command(rp_match *match, int seat, const void *command);

const void *rp_match_state(const rp_match *match);
const void *rp_match_inputs(const rp_match *match); /* that the last tick played, one a seat */
void rp_match_standings(const rp_match *match, rp_standings *standings);
uint64_t rp_match_hash(const rp_match *match); /* of all that a snapshot holds */

/* The last tick's events, valid until the next step. */
const rp_event *rp_match_events(const rp_match *match, int *count);

/* A snapshot is the same bytes on every machine. It loads into any match of the same setup. */
size_t rp_match_snapshot_capacity(const rp_match *match);
size_t rp_match_save(const rp_match *match, uint8_t *snapshot); /* returns the bytes used */
/* Checks every value first; a refused snapshot leaves the match as it was. */
bool rp_match_load(rp_match *match, const uint8_t *snapshot, size_t size, rp_error *error);

/* Proves that a match can be rolled back. Each step plays a tick, goes back RP_SYNC_TICKS ticks,
 * strays on wrong inputs and commands, goes back again and replays. */
#define RP_SYNC_TICKS 8
typedef struct rp_sync_test rp_sync_test;

rp_sync_test *rp_sync_test_create(rp_match *match); /* borrows the match */
void rp_sync_test_destroy(rp_sync_test *test);      /* accepts NULL */
/* Use in place of rp_match_step. Fails, naming the first tick and field that differ. */
bool rp_sync_test_step(rp_sync_test *test, const void *inputs, rp_error *error);

#endif
