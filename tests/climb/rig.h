/* A climber on a plane of rock with just the holds that a test puts there. */
#ifndef TEST_CLIMB_RIG_H
#define TEST_CLIMB_RIG_H

#include "rumpus/climber.h"

#define RIG_START 10.0f /* the height that spots are measured from */

typedef struct spot {
    rp_hold_kind kind;
    float x, y;
    bool loose;
} spot;

/* Two chips that suit both hands at (0, 0). */
#define FOOTHOLDS                        \
    {RP_HOLD_CHIP, -0.2f, -1.4f, false}, \
    {                                    \
        RP_HOLD_CHIP, 0.2f, -1.4f, false \
    }

typedef struct rig_desc {
    float lean;         /* degrees */
    float ledge_y;      /* of a ledge across the middle, with its lip; 0: none */
    float undercut;     /* how far that stands out from the rock */
    spot spots[8];      /* besides the first hold; one at (0, 0) ends the list */
    rp_hold_kind first; /* the kind of the hold at (0, 0) */
} rig_desc;

typedef struct rig {
    rp_wall wall;
    float depths[4], slopes[2];
    rp_hold holds[24];
    rp_climber climber;
    rp_walker walker;
    rp_climb_news news; /* all since the last rig_start */
} rig;

/* Leaves a fresh climber settled with both hands at (0, 0), and its feet on any footholds. */
void rig_start(rig *test, const rig_desc *desc);

int rig_hold(const rig *test, float x, float y); /* the nearest to a spot */
rp_stick rig_aim(float x, float y);

/* Plays the same input for a time, rounded to ticks. */
void rig_play(rig *test, rp_climber_input input, float seconds);
void rig_wait(rig *test, float seconds);

/* Each presses for one tick. */
void rig_reach(rig *test, rp_side side, rp_stick aim);
void rig_step(rig *test, rp_side side);

/* Holds jump for a time, and lets go. */
void rig_lunge(rig *test, rp_stick aim, float seconds);

/* Seconds until the limb is on its hold, counting the tick that has just been played. */
float rig_time_to_arrive(rig *test, const rp_limb *limb);

#endif
