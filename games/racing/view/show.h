/* What the parts of the view share. */
#ifndef RACING_SHOW_H
#define RACING_SHOW_H

#include "cameras.h"
#include "effects.h"
#include "garage/garage.h"
#include "hud.h"
#include "logs.h"
#include "scenery/scenery.h"
#include "sound.h"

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

/* What a steering wheel's force remembers from frame to frame. */
typedef struct racing_feel {
    rp_vec3 forward, velocity;
    float turning;   /* rad/s, to the right */
    float hit, blow; /* the strength of a hit in this frame, and in the one before */
    float kick;      /* what is left of the latest, as a force */
} racing_feel;

typedef struct racing_show {
    racing_garage *garage;
    racing_scenery *scenery;
    racing_effects *effects;
    float age;               /* seconds */
    int order[RP_MAX_SEATS]; /* the seats, by place */
    racing_log logs[RACING_GHOST + 1];
    racing_feel feels[RP_MAX_SEATS];
    racing_map map;
    racing_sound sound;
    racing_director directors[RP_MAX_SEATS], overview;
    racing_grid_shot grid_shot;
} racing_show;

static inline const racing_racer *racing_racer_of(const rp_stage *stage, int seat)
{
    const racing_state *state = stage->state;
    return &state->racers[seat];
}

static inline const racing_racer *racing_ghost_racer(const rp_stage *stage)
{
    const racing_state *state = stage->ghost->state;
    return &state->racers[stage->ghost->seat];
}

/* how_to.c */
const rp_how_to_card *racing_how_to(const rp_stage *stage);

/* rumble.c */
void racing_rumble_react(const rp_stage *stage, const rp_event *event);
void racing_rumble_update(const rp_stage *stage);
bool racing_is_on_kerb(const racing_course *course, const racing_racer *racer, const rp_car *car);

/* force.c */
void racing_force_react(const rp_stage *stage, const rp_event *event);
void racing_force_update(const rp_stage *stage);
float racing_wheel_force(const rp_stage *stage, int seat);

/* controls.c */
void racing_read_controls(const rp_stage *stage, const rp_pane *pane, void *input);

#endif
