/* The host's part in a round: it keeps the clock, fixes each tick's inputs and attendance, and says
 * when the match is over. */
#ifndef RP_NET_ROUND_JUDGE_H
#define RP_NET_ROUND_JUDGE_H

#include "net/round/beats.h"

typedef struct rp_judge {
    rp_timeline *timeline;
    double origin; /* when tick 0 is, once the round is in play */
    double clock;  /* in ticks, as of the last update */
    uint32_t slips;
    rp_last_word last_words[RP_MAX_STREAMS];
    rp_presence lines[RP_MAX_SEATS]; /* by seat: away without a link, and gone once it has left */
    int closing_tick;                /* when time is up; 0 until a person has finished */
    int changes, changed_tick;       /* of all the inputs, and when they last did */
} rp_judge;

rp_judge rp_judge_make(rp_timeline *timeline);
void rp_judge_go(rp_judge *judge, double now);

/* Nothing brings back a machine that has gone. */
void rp_judge_set_line(rp_judge *judge, uint32_t machine, rp_presence line);

/* Plays and settles the ticks that are due. */
void rp_judge_update(rp_judge *judge, double now);

#endif
