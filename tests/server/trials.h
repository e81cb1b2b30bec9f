/* Races between real programs under strain. Each fails unless all who last agree on the result. */
#ifndef TEST_SERVER_TRIALS_H
#define TEST_SERVER_TRIALS_H

#include "server/machines.h"

typedef struct trial_figures {
    int ticks;
    int most_stalled_ticks, resyncs; /* of the guests who last */
    double overrun;                  /* real seconds that the round took beyond its ticks' */
    long flooded;                    /* messages */
} trial_figures;

/* seconds is the value of --seconds. */

/* Four guests, each at 150 ms and 5% loss. */
trial_figures race_on_bad_lines(scratch *home, const char *seconds);
/* Two good guests, beside one that freezes, one that is killed, and two links that flood. */
trial_figures race_beside_bad_guests(scratch *home, const char *seconds);

#endif
