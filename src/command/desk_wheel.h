/* Opening the wheel, picking from it, and closing it. */
#ifndef RP_COMMAND_DESK_WHEEL_H
#define RP_COMMAND_DESK_WHEEL_H

#include "command/desk.h"

/* `at` is a place as the aim has them. */
rp_picking rp_picking_open(rp_rect pane, int count, rp_aim aim, rp_vec2 at);
/* Back in the middle, a pointer picks nothing. */
void rp_picking_point(rp_picking *picking, rp_vec2 at);
/* A stick keeps its pick there, so a flick is enough. Returns whether it is being used. */
bool rp_picking_tilt(rp_picking *picking, rp_vec2 tilt);

#endif
