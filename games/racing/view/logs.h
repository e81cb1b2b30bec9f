/* What the view remembers of each car from frame to frame. */
#ifndef RACING_LOGS_H
#define RACING_LOGS_H

#include "../sim/racing.h"

#include <rumpus/view.h>

enum { RACING_SPLITS = 128, RACING_NOTES = 2 };
enum { RACING_GHOST = RP_MAX_SEATS }; /* in place of a seat, for its log */

typedef struct racing_note {
    rp_label words;
    rp_ink ink;
    racing_news news;
    float points, age;
} racing_note;

/* A car's own time as it passed one of the marks that stand at even distances. */
typedef struct racing_split {
    int mark; /* from 1 */
    float time;
} racing_split;

typedef struct racing_log {
    float done_for, stuck_for; /* seconds */
    float wrong_way_for;       /* seconds that it has driven that way, until it turns round */
    float jolt, jolt_left;     /* of its latest hit: how hard, 0 to 1; and from 1 to 0 */
    float distance, time;      /* in the last frame */
    int mark;                  /* the latest that it has passed */
    racing_split splits[RACING_SPLITS];
    int laps, gear;                  /* in the last frame */
    racing_note notes[RACING_NOTES]; /* the newest first */
} racing_log;

/* logs.c */
void racing_logs_react(const rp_stage *stage, const rp_event *event);
void racing_logs_update(const rp_stage *stage);

/* The seconds that one car is behind another: since the one in front was where the other is now,
 * or on their own clocks, at the last mark that both have passed. False if there is no telling. */
bool racing_time_gap(const rp_stage *stage, int seat, int other, float *seconds);
rp_label racing_label_of_gap(float seconds);          /* "+1.2" */
int racing_rank_of(const rp_stage *stage, int seat);  /* from 0, and never shared */
int racing_place_of(const rp_stage *stage, int seat); /* from 1, and shared only at the finish */
int racing_cars_left(const rp_stage *stage);          /* that are not out */
int racing_pileup_round(const rp_stage *stage);       /* from 1 */

/* notes.c */
void racing_notes_react(const rp_stage *stage, const rp_event *event);
void racing_notes_update(const rp_stage *stage);
bool racing_note_is_up(const racing_note *note);

#endif
