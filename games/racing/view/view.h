#ifndef RACING_VIEW_H
#define RACING_VIEW_H

#include <rumpus/view.h>

extern const rp_view racing_view;

#endif
