/* The two boxers in the ring: what they try, how they move, and what blows do to them. */
#ifndef DUEL_BOXER_H
#define DUEL_BOXER_H

#include "duel.h"

enum { DUEL_LONG_AGO = 60 * RP_TICK_RATE }; /* ticks: where counts of age stop */

#define DUEL_WALK_SPEED 2.2f   /* m/s */
#define DUEL_THREAT_RANGE 2.2f /* m: from further off, nobody guards against a swing */

/* Fresh, and in their corners. What they have done so far still counts. */
void duel_boxers_place(duel_state *state, const rp_combat_rules *rules);

/* Plays a tick, and returns the blows that landed. Outside a round none can. */
int duel_boxers_step(rp_match *match, duel_state *state, const duel_input inputs[DUEL_CORNERS],
                     rp_blow blows[DUEL_CORNERS]);

/* The attack that a button throws, or RP_NO_ATTACK. `forward` is the stick's tilt to the foe. */
int duel_attack_of(const duel_moves *moves, duel_button button, float forward, float distance);

/* Between an input and what it means to a boxer who faces that way. */
duel_gesture duel_gesture_of(const duel_input *input, float yaw);
duel_input duel_input_of(duel_gesture gesture, float yaw);

#endif
