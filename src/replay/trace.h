/* Matches as a CSV table: a row for each seat at each tick, with its input and the whole state. */
#ifndef RP_REPLAY_TRACE_H
#define RP_REPLAY_TRACE_H

#include "rumpus/game.h"

typedef struct rp_trace rp_trace;

/* Writes the headings. Errors name the file. */
rp_trace *rp_trace_open(const char *path, const rp_game *game, rp_error *error);
void rp_trace_write(rp_trace *trace, const rp_match *match);
/* Accepts NULL. Fails if anything could not be written. */
bool rp_trace_close(rp_trace *trace, rp_error *error);

#endif
