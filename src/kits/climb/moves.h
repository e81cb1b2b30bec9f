/* The parts of a climber's tick. */
#ifndef RP_KITS_CLIMB_MOVES_H
#define RP_KITS_CLIMB_MOVES_H

#include "kits/climb/targets.h"

#define RP_QUICK_MOVE 0.17f /* seconds, for a match or a first grab */
#define RP_STEP_TIME 0.25f
#define RP_PULL_SPEED 4.0f /* m/s: the fastest that arms haul the body */
#define RP_LEAST_CHARGE 0.15f
#define RP_DEAD_POINT 0.3f              /* seconds into a lunge */
#define RP_OVER_A_TICK (RP_TICK * 1.5f) /* between one and two, whatever the rounding */

/* All that one tick works on. */
typedef struct rp_climb_tick {
    rp_climber *climber;
    const rp_wall *wall;
    const rp_climber_input *input;
    rp_climb_news news;
} rp_climb_tick;

/* Whether a time that is counted in ticks has come, whatever the rounding. */
static inline bool rp_time_is_up(float seconds, float duration)
{
    return seconds > duration - RP_TICK / 2;
}

/* limbs.c */
int rp_limbs_in(const rp_limb limbs[2], rp_limb_phase phase);
void rp_limb_send(rp_limb *limb, const rp_target *target, float duration);
void rp_limb_release(rp_limb *limb);
void rp_limbs_release(rp_climber *climber);
/* Moves a limb's progress on. True once it is all the way. */
bool rp_limb_advance(rp_limb *limb);
/* Sets every limb's position, after the hips have moved. */
void rp_limbs_place(rp_climber *climber, const rp_wall *wall);

/* stamina.c */
float rp_hold_quality(const rp_hold *hold); /* of a handhold: 1 for the best */
/* A move costs double with no foot on. */
void rp_stamina_spend(rp_climber *climber, float cost);

/* holding.c */
void rp_grab_on(rp_climb_tick *tick, const rp_walker *walker);
void rp_holding_step(rp_climb_tick *tick);

/* lunge.c */
void rp_lunge_charge(rp_climb_tick *tick, bool pressed);
void rp_flight_step(rp_climb_tick *tick);

/* mantle.c. The steps of the two ways off the rock return true when they are over. */
void rp_mantle_begin(rp_climber *climber, const rp_wall *wall);
bool rp_mantle_step(rp_climber *climber);

/* fall.c */
void rp_fall_begin(rp_climber *climber);
bool rp_peel_step(rp_climber *climber, const rp_wall *wall);

#endif
