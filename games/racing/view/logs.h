/* What the view remembers of each car from frame to frame. */
#ifndef RACING_LOGS_H
#define RACING_LOGS_H

#include <rumpus/view.h>

enum { RACING_SPLITS = 128 };

/* A car's own time as it passed one of the marks that stand at even distances. */
typedef struct racing_split {
    int mark; /* from 1 */
    float time;
} racing_split;

typedef struct racing_log {
    float done_for, stuck_for; /* seconds */
    float jolt, jolt_left;     /* of its latest hit: how hard, 0 to 1; and from 1 to 0 */
    float distance, time;      /* in the last frame */
    int mark;                  /* the latest that it has passed */
    racing_split splits[RACING_SPLITS];
} racing_log;

void racing_logs_react(const rp_stage *stage, const rp_event *event);
void racing_logs_update(const rp_stage *stage);

/* The seconds that one car was slower than another to the last mark that both have passed. False
 * if that was not seen. */
bool racing_gap(const rp_stage *stage, int seat, int other, float *seconds);

#endif
