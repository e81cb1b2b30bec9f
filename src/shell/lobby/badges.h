/* Small pictures of what a level's record says. */
#ifndef RP_SHELL_BADGES_H
#define RP_SHELL_BADGES_H

#include "party/levels.h"
#include "rumpus/ui.h"

rp_ink rp_medal_ink(rp_medal medal);
const char *rp_medal_title(rp_medal medal); /* "Gold" */

/* A medal bears a number, from 1 for gold. With none, it is a ring. */
void rp_badge_medal(rp_ui *ui, rp_vec2 centre, float radius, rp_medal medal);
void rp_badge_lock(rp_ui *ui, rp_vec2 centre, float radius);
void rp_badge_tick(rp_ui *ui, rp_vec2 centre, float radius);

#endif
