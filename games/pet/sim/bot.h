/* A CPU owner: it plays with the dog and looks after it, with the buttons that a person has. */
#ifndef PET_BOT_H
#define PET_BOT_H

#include "pet.h"

extern const rp_schema pet_brain_schema;

void pet_bot_think(const rp_match *match, const void *state, rp_cpu cpu, void *input);
bool pet_bot_decide(const rp_match *match, const void *state, rp_cpu cpu, void *command);

#endif
