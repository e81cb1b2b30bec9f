/* How long the latest frames and ticks took, and the panel that F1 shows them on. */
#ifndef RP_SHELL_TIMINGS_H
#define RP_SHELL_TIMINGS_H

#include "shell/couch/couch.h"
#include "shell/match/session.h"

enum { RP_TIMED_FRAMES = 120 };

typedef struct rp_frame_times {
    float whole;      /* real seconds, up to the start of the next frame */
    float updating;   /* of those: menus, ticks, posing and sound */
    float simulating; /* processor seconds in the rules */
    int ticks;
} rp_frame_times;

typedef struct rp_timings {
    bool shown;
    int count, next; /* of the frames, which go round */
    rp_frame_times frames[RP_TIMED_FRAMES];
    rp_frame_times current;
    double began_at;
} rp_timings;

/* In a frame's order. */
void rp_timings_begin_frame(rp_timings *timings);
void rp_timings_hear(rp_timings *timings, const rp_couch *couch);
void rp_timings_end_update(rp_timings *timings, const rp_session *session);
rp_rect rp_timings_draw(const rp_timings *timings, rp_ui *ui,
                        rp_vec2 top_right); /* returns its card */

/* Seconds, over the frames that are kept. */
typedef struct rp_timing_summary {
    float frame, worst_frame, update, tick, worst_tick;
    int ticks;
} rp_timing_summary;

rp_timing_summary rp_timings_summary(const rp_timings *timings);

#endif
