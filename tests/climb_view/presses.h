/* Script lines with which one device alone climbs a mountain in the real program. A CPU's brain
 * works out the presses, held to what that device can do. */
#ifndef TEST_CLIMB_VIEW_PRESSES_H
#define TEST_CLIMB_VIEW_PRESSES_H

#include "rumpus/seat.h"
#include "support/dump.h"

typedef struct climb_plan {
    bool keyboard;        /* or else pad1 */
    const char *mountain; /* the id of a shipped one; NULL: Pebble Hill */
    rp_difficulty pace;
    bool assist;      /* the seat has it, and no foot is ever pressed */
    double starts_at; /* the script's second in which the countdown starts */
} climb_plan;

typedef struct presses {
    const char *lines;
    float time;     /* on the race's clock */
    double ends_at; /* on the script's */
} presses;

presses climb_presses(scratch *home, climb_plan plan);

#endif
