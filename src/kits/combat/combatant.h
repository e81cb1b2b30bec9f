/* One fighter, apart from what it strikes. */
#ifndef RP_KITS_COMBAT_COMBATANT_H
#define RP_KITS_COMBAT_COMBATANT_H

#include "rumpus/combat.h"

enum { RP_WISH_DODGE = RP_NO_ATTACK - 1 }; /* a wish is this, an attack, or RP_NO_ATTACK */
enum {
    RP_LONGEST_COMBAT_TIME = 60,
    RP_LONGEST_COMBAT_TICKS = RP_LONGEST_COMBAT_TIME * RP_TICK_RATE
};

/* Does what it can of its intent, and lets a tick pass. */
void rp_combatant_advance(const rp_fighter *fighter);

void rp_combatant_enter(rp_combatant *self, rp_combat_phase phase, int length);
void rp_combatant_tire(rp_combatant *self, const rp_combat_rules *rules, float stamina);

#endif
