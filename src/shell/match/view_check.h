/* Finding the mistakes in an rp_view, before they can crash anything. */
#ifndef RP_SHELL_VIEW_CHECK_H
#define RP_SHELL_VIEW_CHECK_H

#include "rumpus/view.h"

/* Of a program's views, which NULL ends, and of their games. */
bool rp_views_check(const rp_view *const *views, rp_error *error);

#endif
