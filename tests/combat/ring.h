/* Fighters with Duel's moves, who stand where they are put. */
#ifndef TEST_COMBAT_RING_H
#define TEST_COMBAT_RING_H

#include "rumpus/combat.h"
#include "support/test.h"

enum { JAB, CROSS, HOOK, UPPERCUT, KNEE, FRONT_KICK, ATTACKS };
enum { BLUE, RED, RING_SEATS = 4 };

typedef struct ring {
    rp_combat_rules rules;
    int count, tick;
    bool friendly_fire;
    rp_combatant at[RING_SEATS];
    rp_combat_intent intents[RING_SEATS]; /* presses last one tick; a block is held */
    int blow_count, blow_tick;            /* of all the blows so far, and of the latest */
    rp_blow blows[64];
} ring;

/* Blue at the origin facing +x, and red that far along x, facing back. */
ring ring_of_two(float gap);
int ring_add(ring *r, rp_vec3 position, float yaw);
void ring_attack(ring *r, int fighter, int attack);
void ring_run(ring *r, int ticks);

#endif
