/* moves.yaml and boxer.yml. */
#ifndef DUEL_RULE_FILES_H
#define DUEL_RULE_FILES_H

#include "duel.h"

#include <rumpus/ai.h>

typedef struct duel_rules {
    duel_moves moves;
    rp_bestiary boxer;
} duel_rules;

extern const rp_schema duel_moves_schema, duel_rules_schema;

#endif
