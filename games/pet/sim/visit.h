/* Carrying a visit over, when its match begins again with more owners. */
#ifndef PET_VISIT_H
#define PET_VISIT_H

#include "play.h"

pet_visit pet_visit_of(const rp_match *match, const pet_state *state);
/* After the usual start. Owners are known by their names, as their seats may have changed. */
void pet_visit_resume(pet_play *play, const pet_visit *visit);

#endif
