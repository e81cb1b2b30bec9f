/* Runs of whole matches, on seeds from 1, for judging the balance. */
#ifndef TEST_DUEL_SERIES_H
#define TEST_DUEL_SERIES_H

#include "bout.h"

typedef struct series {
    int matches, wins[DUEL_CORNERS];
    int rounds, rounds_on_time, ticks;
    int swings[RP_MAX_ATTACKS], outcomes[RP_BLOW_KILLED + 1], dodges;
} series;

/* A player who knows one move. */
typedef struct one_trick {
    duel_button button;
    float range;    /* m: it walks in to this, and presses from there */
    float pause;    /* s between presses; with over a chain's window, a punch is always the jab */
    bool backs_off; /* from nearer than that, to stay where it likes */
    bool rests;     /* it waits for the stamina for two more */
    /* Ticks. With these it taps its guard, and throws its move only after a parry. */
    int guard_up, guard_down;
} one_trick;

series cpu_series(rp_difficulty blue, rp_difficulty red, int matches);
/* The trick plays blue. */
series trick_series(one_trick trick, rp_difficulty red, int matches);

double blue_share(const series *s);

#endif
