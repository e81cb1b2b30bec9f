/* What devices.c and devices_keys.c share. Each of these is true if it has filled the signal. */
#ifndef RP_PLATFORM_DEVICES_PARTS_H
#define RP_PLATFORM_DEVICES_PARTS_H

#include "platform/devices.h"

bool rp_devices_set_value(rp_devices *devices, int place, int source, float value,
                          rp_signal *signal);

bool rp_devices_hear_text(rp_devices *devices, const char *text, rp_signal *signal);
bool rp_devices_hear_key(rp_devices *devices, const SDL_KeyboardEvent *event, rp_signal *signal);
bool rp_devices_hear_click(rp_devices *devices, const SDL_MouseButtonEvent *event,
                           rp_signal *signal);

#endif
