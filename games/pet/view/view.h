/* How Pet Companion looks and is played. */
#ifndef PET_VIEW_H
#define PET_VIEW_H

#include <rumpus/view.h>

extern const rp_view pet_view;

#endif
