#ifndef PET_SCHEMAS_H
#define PET_SCHEMAS_H

#include <rumpus/schema.h>

extern const rp_schema pet_options_schema, pet_rules_schema, pet_input_schema, pet_command_schema,
    pet_state_schema;

extern const rp_schema pet_visit_schema;

#endif
