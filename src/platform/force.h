/* The motor of a steering wheel. */
#ifndef RP_PLATFORM_FORCE_H
#define RP_PLATFORM_FORCE_H

#include "platform/joysticks.h"

void rp_force_open(rp_joystick *joystick);
void rp_force_close(rp_joystick *joystick);

/* Turns it with a share of its strength, from -1 to 1 and to the right. Call it every frame: it
 * lets go by itself if the program stalls. Without a motor, the force is only noted. */
void rp_force_set(rp_joystick *joystick, float force);

#endif
