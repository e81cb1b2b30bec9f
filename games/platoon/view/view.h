/* Platoon as it is seen and played. */
#ifndef PLATOON_VIEW_H
#define PLATOON_VIEW_H

#include <rumpus/view.h>

extern const rp_view platoon_view;

#endif
