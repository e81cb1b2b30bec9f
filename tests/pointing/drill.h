/* A game with no rules, whose view is on the Command kit and notes down what each player meant. */
#ifndef TEST_POINTING_DRILL_H
#define TEST_POINTING_DRILL_H

#include "rumpus/command.h"

enum { DRILL_LOOK = RP_COMMAND_ACTION_COUNT, DRILL_CAPTURE, DRILL_HOLD };

typedef struct drill_notes {
    int clicks, double_clicks, contexts, boxes, openings, items, buttons, holds;
    rp_intentions latest, last_deed; /* the last reading that added to a count */
    rp_vec2 dragged;                 /* these three are sums */
    float zoomed, twisted;
} drill_notes;

typedef struct drill_own {
    rp_command_desk *desks[RP_MAX_LOCAL_SEATS];
    drill_notes notes[RP_MAX_LOCAL_SEATS];
    rp_command_hud hud; /* every seat's; a test may change it */
} drill_own;

extern const rp_view drill_view;

#endif
