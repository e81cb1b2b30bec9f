/* How Climb Race looks and is played. */
#ifndef CLIMB_VIEW_H
#define CLIMB_VIEW_H

#include <rumpus/view.h>

extern const rp_view climb_view;

#endif
