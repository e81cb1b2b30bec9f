/* Bindings for the other hand. */
#ifndef RP_PLATFORM_MIRROR_H
#define RP_PLATFORM_MIRROR_H

#include "platform/bindings.h"

/* Keys cross to the other side of the keyboard, or a pad's sticks change places. Left stays left of
 * right, in direction keys and in pairs of actions named like grab_left and grab_right. */
void rp_bindings_mirror(rp_bindings *bindings, rp_hardware hardware);

#endif
