#include "platform/rumble.h"

enum { LEASE_MILLISECONDS = 250 };
enum { STEPS = 51 }; /* SDL tells the pad only of a change, and a radio link takes few of those */

static Uint16 speed_of(float share)
{
    return lrintf(rp_clamp(share, 0, 1) * STEPS) * (UINT16_MAX / STEPS);
}

void rp_device_rumble(const rp_device *device, float low, float high)
{
    if (device->pad)
        SDL_GameControllerRumble(device->pad, speed_of(low), speed_of(high), LEASE_MILLISECONDS);
}
