/* How controls keep their trail: after each update, as a frame begins, and as a tick does. */
#ifndef RP_PLATFORM_CONTROLS_TRAIL_H
#define RP_PLATFORM_CONTROLS_TRAIL_H

#include "platform/controls.h"

void rp_controls_trace_actions(rp_controls *controls);
void rp_controls_trace_frame(rp_controls *controls);
void rp_controls_trace_tick(rp_controls *controls);

#endif
