/* The host's part in a round: it keeps the clock, fixes each tick's inputs and attendance, and says
 * when the match is over. */
#ifndef RP_NET_ROUND_JUDGE_H
#define RP_NET_ROUND_JUDGE_H

#include "net/round/beats.h"
#include "net/wire/allowance.h"

/* Of one guest's commands. It outlasts the guest's link, so that none is taken twice. */
typedef struct rp_sender {
    uint16_t taken;
    rp_allowance allowance;
} rp_sender;

typedef struct rp_judge {
    rp_timeline *timeline;
    double origin; /* when tick 0 is, once the round is in play */
    double clock;  /* in ticks, as of the last update */
    uint32_t slips;
    rp_last_word last_words[RP_MAX_STREAMS];
    rp_presence lines[RP_MAX_SEATS]; /* by seat: away without a link, and gone once it has left */
    int closing_tick;                /* when time is up; 0 until a person has finished */
    int changes, changed_tick;       /* of all the inputs, and when they last did */
    rp_sender senders[RP_MAX_SEATS]; /* by each machine's first seat */
} rp_judge;

rp_judge rp_judge_make(rp_timeline *timeline);
void rp_judge_go(rp_judge *judge, double now);

/* Nothing brings back a machine that has gone. */
void rp_judge_set_line(rp_judge *judge, uint32_t machine, rp_presence line);

/* Takes a guest's new commands, as far as there is room and its rate allows; it repeats the rest.
 * Sets how many it has had in all. False if one is malformed, or for another's seat. */
bool rp_judge_take_parcel(rp_judge *judge, uint32_t machine, const rp_parcel *parcel,
                          uint16_t *taken);

/* Plays and settles the ticks that are due. */
void rp_judge_update(rp_judge *judge, double now);

#endif
