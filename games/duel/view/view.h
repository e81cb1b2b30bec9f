/* How Duel looks and is played. */
#ifndef DUEL_VIEW_H
#define DUEL_VIEW_H

#include <rumpus/view.h>

extern const rp_view duel_view;

#endif
