/* For footsteps that keep time with the feet. */
#ifndef RP_FIGURE_STRIDE_H
#define RP_FIGURE_STRIDE_H

#include "rumpus/person.h"

/* Where it is in its gait, from 0 to 1. The left foot comes down at 0, and the right at a half. */
float rp_person_stride(const rp_person *person);

#endif
