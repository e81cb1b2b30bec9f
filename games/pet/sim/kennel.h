/* Which dog it is: the saved pet, and choosing another. */
#ifndef PET_KENNEL_H
#define PET_KENNEL_H

#include "play.h"

extern const rp_schema pet_save_schema;

void pet_load(pet_state *state, const pet_save *save);
void pet_keep(const rp_match *match, const void *state, void *save);
/* For the commands that change the breed, the coat or the name, and for adopting. */
void pet_choose(pet_play *play, const pet_command *command);

#endif
