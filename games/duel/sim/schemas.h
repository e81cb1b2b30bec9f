#ifndef DUEL_SCHEMAS_H
#define DUEL_SCHEMAS_H

#include "duel.h"

#define DUEL_MOST_TICKS (1 << 24) /* more than any match has */
#define DUEL_IN_RING .min = -DUEL_RING_HALF, .max = DUEL_RING_HALF, .unit = "m"
#define DUEL_AN_ATTACK .min = RP_NO_ATTACK, .max = (RP_MAX_ATTACKS - 1)

extern const rp_schema duel_options_schema, duel_input_schema, duel_state_schema;
extern const char *const duel_ending_names[], *const duel_outcome_names[];

#endif
