/* The knockout, shown again in slow motion during the break. It needs only what was on this screen
 * a moment ago, and a screen that did not see the blow does without. */
#ifndef DUEL_RERUN_H
#define DUEL_RERUN_H

#include "../sim/duel.h"

#include <rumpus/view.h>

#define DUEL_RERUN_AFTER 1.15f /* seconds of the break, which show the fall as it happens */

/* What a frame shows: the present, or a time in the rerun. */
typedef struct duel_moment {
    const duel_state *state;
    float clock, seconds;
    bool is_rerun;
    bool is_cut;          /* it does not follow from the last frame */
    const rp_event *blow; /* the knockout's, in the frame of the rerun in which it lands */
} duel_moment;

typedef struct duel_still {
    int tick;
    float clock;
    duel_boxer boxers[DUEL_CORNERS];
} duel_still;

enum { DUEL_STILLS = 2 * RP_TICK_RATE };

/* Zeroed, it has seen nothing. */
typedef struct duel_rerun {
    int count; /* of all stills so far; the newest replaces the oldest */
    duel_still stills[DUEL_STILLS];
    float last_clock;
    rp_event blow;
    bool has_ending;
    float ended_at; /* on the clock */
    bool is_on;
    float progress; /* 0 to 1 */
    float shown_clock;
    duel_state shown;
} duel_rerun;

void duel_rerun_react(duel_rerun *rerun, const rp_event *event);
/* Once a frame. */
duel_moment duel_rerun_advance(duel_rerun *rerun, const rp_stage *stage);

#endif
