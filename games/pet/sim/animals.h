/* The dog's mind from tick to tick, and the hedgehog that it finds so interesting. */
#ifndef PET_ANIMALS_H
#define PET_ANIMALS_H

#include "play.h"

extern const char *const pet_ai_inputs[PET_INPUT_COUNT + 1];

void pet_animals_build(pet_world *world, const pet_rules *rules, rp_arena *arena);
void pet_animals_start(const pet_play *play);
/* Puts the dog down somewhere, with nothing to do. */
void pet_dog_place(pet_play *play, rp_vec3 position, float yaw);
void pet_animals_step(pet_play *play);

#endif
