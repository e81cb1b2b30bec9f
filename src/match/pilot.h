/* A CPU brain at a player's controls. It lives outside the match, so its inputs are a person's. */
#ifndef RP_MATCH_PILOT_H
#define RP_MATCH_PILOT_H

#include "match/commands.h"

typedef struct rp_pilot {
    int seat;
    rp_random random;
    void *brain;
} rp_pilot;

rp_pilot rp_pilot_make(const rp_match *match, int seat, rp_arena *arena);

/* Fills the seat's input for the next tick. */
void rp_pilot_think(rp_pilot *pilot, const rp_match *match, void *input);
/* After that: adds its command, if it has one. */
void rp_pilot_decide(rp_pilot *pilot, const rp_match *match, rp_command_queue *commands);

#endif
