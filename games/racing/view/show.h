/* What the parts of the view share. */
#ifndef RACING_SHOW_H
#define RACING_SHOW_H

#include "cameras.h"
#include "garage.h"
#include "logs.h"
#include "scenery.h"

typedef enum racing_action {
    RACING_ACTION_LEFT,
    RACING_ACTION_RIGHT,
    RACING_ACTION_GAS,
    RACING_ACTION_BRAKE,
    RACING_ACTION_HANDBRAKE,
    RACING_ACTION_GEAR_UP,
    RACING_ACTION_GEAR_DOWN,
    RACING_ACTION_RESET,
    RACING_ACTION_CAMERA,
    RACING_ACTION_LOOK_BACK,
    RACING_ACTION_LOOK_ROUND,
} racing_action;

typedef struct racing_show {
    racing_garage *garage;
    racing_scenery *scenery;
    float age;               /* seconds */
    int order[RP_MAX_SEATS]; /* the seats, by place */
    racing_log logs[RP_MAX_SEATS];
    racing_director directors[RP_MAX_SEATS], overview;
    racing_grid_shot grid_shot;
} racing_show;

static inline const racing_racer *racing_racer_of(const rp_stage *stage, int seat)
{
    const racing_state *state = stage->state;
    return &state->racers[seat];
}

/* controls.c */
void racing_read_controls(const rp_stage *stage, const rp_pane *pane, void *input);

#endif
