/* A replay as a session's source: it shows what was stored, and plays no tick. */
#ifndef RP_SHELL_SOURCE_REPLAY_H
#define RP_SHELL_SOURCE_REPLAY_H

#include "replay/playback.h"
#include "shell/match/source.h"

typedef struct rp_replay_source {
    rp_source source;
    rp_playback *playback;
    double tick; /* that is shown */
    float speed;
    bool paused;
    bool held;          /* still, while the timeline is dragged */
    int told_tick;      /* the last whose events the view has had */
    double settle_left; /* seconds for which the view's own time runs, whatever the replay does */
} rp_replay_source;

/* It takes desc's playback over, even if it fails. */
rp_session *rp_session_watch(const rp_session_desc *desc, rp_error *error);

/* NULL unless the session came from rp_session_watch. */
rp_replay_source *rp_replay_source_of(const rp_session *session);

/* Goes there without the events on the way. */
void rp_replay_source_seek(rp_replay_source *source, double tick);
/* Lets bodies and cameras come to rest after a cut, even while it is paused. */
void rp_replay_source_settle(rp_replay_source *source);
bool rp_replay_source_is_at_end(const rp_replay_source *source);

#endif
