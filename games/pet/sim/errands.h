/* What the dog sees to by itself: its bowls, its bed and the quiet corner. */
#ifndef PET_ERRANDS_H
#define PET_ERRANDS_H

#include "play.h"

/* Steers the dog along the site's paths. True once it is within that range, and has stopped. */
bool pet_head_for(const pet_play *play, rp_thought *thought, rp_vec3 goal, float range,
                  float speed);
/* Stops it, and turns it to a point. */
void pet_face(const pet_play *play, rp_thought *thought, rp_vec3 point);

bool pet_needs_toilet(const pet_care *care);
void pet_errand_begin(const pet_play *play, pet_errand errand);
/* One tick of the errand in hand, which it may end. */
pet_deed pet_errand_step(const pet_play *play, rp_thought *thought);

#endif
