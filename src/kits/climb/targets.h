/* Which holds a climber is offered. Everything here reads only shown fields. */
#ifndef RP_KITS_CLIMB_TARGETS_H
#define RP_KITS_CLIMB_TARGETS_H

#include "kits/climb/body.h"

#define RP_SPAN 1.55f       /* the most reach distance between the hands */
#define RP_HAND_WIDTH 0.09f /* between matched hands */
#define RP_DEAD_TILT 0.25f  /* a stick tilted less than this gives no aim */

typedef struct rp_target {
    int hold;       /* or RP_NO_HOLD, and then the rest means nothing */
    rp_vec3 grip;   /* the limb's place on it */
    rp_vec3 stance; /* for a hand: where the chest would hang */
} rp_target;

/* A hand's place on a hold. On a lip it is as near to x as that stretch allows. */
rp_vec3 rp_grip_on(const rp_hold *hold, rp_side side, float x);

/* Whether the body can hang with both hands on a hold, and where. */
bool rp_can_match(const rp_wall *wall, const rp_hold *hold, float x, rp_vec3 *stance);

/* Whether a hand may hold target->grip while the other holds `anchor`. Fills target->stance. */
bool rp_can_hold_both(const rp_wall *wall, rp_side side, rp_vec3 anchor, rp_target *target);

/* The hold that the input picks outright, if the wall has it. */
int rp_picked_hold(const rp_wall *wall, const rp_climber_input *input);

rp_target rp_reach_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                          const rp_climber_input *input);
/* `picked` comes first if the foot can take it; it may be any number. */
rp_target rp_step_target(const rp_climber *climber, const rp_wall *wall, rp_side side, int picked);

/* The hold nearest to `wish` that a hand can catch with the chest at `chest`, of those that lie
 * further along `heading` than the holds that the lunge leaves. */
rp_target rp_catch_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                          rp_vec3 chest, rp_vec2 heading, rp_vec3 wish);

/* The holds that someone on foot would get on the rock by. */
bool rp_grab_targets(const rp_climber *climber, const rp_wall *wall, rp_vec3 soles,
                     rp_target targets[2]);

#endif
