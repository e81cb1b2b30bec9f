/* A match as the host has arranged it: its setup, and which machine plays each seat. */
#ifndef RP_NET_LINEUP_H
#define RP_NET_LINEUP_H

#include "rumpus/game.h"

enum {
    RP_HOST_MACHINE = 0, /* guests are numbered from 1, and no number is used twice */
    RP_DEFAULT_INPUT_DELAY = 2,
    RP_MAX_INPUT_DELAY = 8,
};

typedef struct rp_terms {
    int32_t input_delay; /* ticks from a press to its effect, the same on every screen */
    float time_limit;    /* on the match clock; 0: none */
} rp_terms;

typedef struct rp_lineup {
    const rp_game *game;
    rp_setup setup;                  /* the host's people, then each guest's, then the CPUs */
    uint32_t machines[RP_MAX_SEATS]; /* by seat; the CPUs are the host's */
    rp_terms terms;
} rp_lineup;

/* Fills seats with those of a machine's people, in order, and returns their count. */
int rp_lineup_seats_of(const rp_lineup *lineup, uint32_t machine, int seats[RP_MAX_LOCAL_SEATS]);

#endif
