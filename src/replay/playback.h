/* Reading a replay at any moment. It unpacks only the span that it needs, and plays no tick. */
#ifndef RP_REPLAY_PLAYBACK_H
#define RP_REPLAY_PLAYBACK_H

#include "match/attendance.h"
#include "replay/replay.h"

typedef struct rp_playback_frame {
    int index, tick; /* an index of -1: none */
    void *state;     /* valid; what the file lacks is as the rules start it */
    rp_standings standings;
} rp_playback_frame;

typedef struct rp_unpacked_span {
    int span; /* -1: none */
    rp_buffer rows;
} rp_unpacked_span;

typedef struct rp_playback {
    rp_replay *replay;
    rp_match *match; /* built from the setup, and left at its start */
    int last_tick;   /* it comes sooner if a fault turns up */
    rp_error fault;  /* as in rp_replay */
    void *inputs;    /* one a seat, as rp_playback_read_inputs left them */

    rp_arena arena;
    rp_playback_frame frames[2]; /* the even one and the odd one */
    rp_unpacked_span unpacked[RP_TABLE_COUNT];
    rp_event *events; /* of the span */
    int event_capacity, first_events[RP_SPAN_TICKS + 1];
    uint32_t next_command; /* row of its span */
} rp_playback;

/* It shares the replay. NULL and an error if not even the first frame can be shown. */
rp_playback *rp_playback_open(rp_replay *replay, rp_error *error);
void rp_playback_close(rp_playback *playback); /* accepts NULL */

/* Fills `shown` as a view sees it, and the standings. Returns the tick that they are of: the one
 * asked for, or else the first or the last. */
double rp_playback_show(rp_playback *playback, double tick, void *shown, rp_standings *standings);

/* These take a tick from 0 to last_tick. Events are valid, and last until the next call. */
const rp_event *rp_playback_events(rp_playback *playback, int tick, int *count);
bool rp_playback_read_inputs(rp_playback *playback, int tick);
rp_attendance rp_playback_attendance(const rp_playback *playback); /* with those inputs */
bool rp_playback_read_hash(rp_playback *playback, int tick, uint32_t *low_half);
/* Gives a match the commands of its next tick. Call it for each tick in turn. */
void rp_playback_give_commands(rp_playback *playback, rp_match *match);

/* A sentence on the file of that name: its fault, and how much plays. False if it has no fault. */
bool rp_playback_explain_fault(const rp_playback *playback, const char *name, rp_error *words);

#endif
