#ifndef RP_BASE_ERRAND_H
#define RP_BASE_ERRAND_H

#include "rumpus/errand.h"

/* For the whole process. Until it is allowed, every errand is done at once. */
void rp_errands_allow_threads(bool is_allowed);

#endif
