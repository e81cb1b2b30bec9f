/* What a game on the orders kit declares, so that players' Lua scripts can give its orders. A
 * script runs on one machine, reads final ticks, and only gives commands. docs/lua.md is the
 * reference. */
#ifndef RUMPUS_SCRIPTING_H
#define RUMPUS_SCRIPTING_H

#include "rumpus/orders.h"

typedef struct rp_scripting {
    const rp_thing *(*things)(const void *state, int *count);
    /* Optional: the thing that a seat is. */
    int (*player)(const rp_match *match, const void *state, int seat);
    /* Those that a seat may order. Where no view says otherwise, they are all selected. */
    rp_units (*units)(const rp_match *match, const void *state, int seat);
    /* Turns an order into the game's command, which comes with its defaults. */
    void (*command)(const rp_order *order, void *command);
    int news_event; /* the kind of event that rp_event_of_news is given */
    /* Optional: numbers that things have, such as "health"; NULL ends the names. One that a thing
     * lacks is NAN. */
    const char *const *values;
    float (*value)(const void *state, int thing, int which);
} rp_scripting;

#endif
