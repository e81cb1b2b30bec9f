/* What the AI kit shares with the reader of species files. */
#ifndef RP_KITS_AI_SPECIES_H
#define RP_KITS_AI_SPECIES_H

#include "rumpus/ai.h"

#define RP_LONGEST_AI_TIME 3600 /* s */

/* Names that mean something to the kit. */
#define RP_ANYONE "*"
#define RP_GRASS "grass"
#define RP_HUNGER "hunger"
#define RP_THIRST "thirst"
#define RP_TIREDNESS "tiredness"

typedef enum rp_ai_input {
    RP_INPUT_FEAR,
    RP_INPUT_HOSTILE,
    RP_INPUT_THREAT,
    RP_INPUT_PREY,
    RP_INPUT_CURIOUS,
    RP_INPUT_ALERT,
    RP_INPUT_FOOD,
    RP_INPUT_WATER,
    RP_INPUT_ALONE,
    RP_INPUT_RESTLESS,
    RP_INPUT_LEADER_FAR,
    RP_INPUT_ORDER_MOVE_TO,
    RP_INPUT_ORDER_FOLLOW,
    RP_INPUT_ORDER_ATTACK,
    RP_INPUT_ORDER_HOLD,
    RP_INPUT_ORDER_FLEE,
    RP_INPUT_ORDER_INTERACT,
    RP_INPUT_BOLDNESS,
    RP_INPUT_CURIOSITY,
    RP_INPUT_AGGRESSION,
    RP_INPUT_SOCIABILITY,
    RP_INPUT_COUNT
} rp_ai_input;

/* NULL ends each. */
extern const char *const rp_ai_input_names[RP_INPUT_COUNT + 1];
extern const char *const rp_behavior_names[];

extern const rp_schema rp_consideration_schema, rp_ai_action_schema, rp_need_schema,
    rp_temperament_schema;

/* With that curve's own defaults. */
rp_consideration rp_consideration_make(const char *input, rp_curve curve);

/* Replaces its actions with those of the default set that suit it. */
void rp_species_give_default_actions(rp_species *species);

/* The index of the first with that name, however it is spelled, or -1. */
int rp_species_find_need(const rp_species *species, const char *name);
int rp_bestiary_find(const rp_bestiary *bestiary, const char *id);

#endif
