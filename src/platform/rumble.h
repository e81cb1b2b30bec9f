/* A pad's two motors. */
#ifndef RP_PLATFORM_RUMBLE_H
#define RP_PLATFORM_RUMBLE_H

#include "platform/devices.h"

/* Sets the heavy motor and the light one, from 0 to 1. Call it every frame: they stop by themselves
 * if the program stalls. A device without motors ignores it. */
void rp_device_rumble(const rp_device *device, float low, float high);

#endif
