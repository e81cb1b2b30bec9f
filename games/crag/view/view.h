/* Free Climb, as it is seen and played. */
#ifndef CRAG_VIEW_H
#define CRAG_VIEW_H

#include <rumpus/view.h>

extern const rp_view crag_view;

#endif
