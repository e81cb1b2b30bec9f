/* Playing a replay's inputs again under today's rules, to see whether all of it follows. */
#ifndef RP_REPLAY_VERIFY_H
#define RP_REPLAY_VERIFY_H

#include "replay/replay.h"
#include "replay/trace.h"

/* True if every tick's hash, inputs and events, every frame and the result are as recorded. If not,
 * `doubt` names the file and says why. result is the recorded one, with the time that the ticks
 * took. trace may be NULL. */
bool rp_replay_verify(rp_replay *replay, rp_trace *trace, rp_result *result, rp_error *doubt);

#endif
