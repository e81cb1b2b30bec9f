#include "racing.h"

racing_input racing_input_of(float steer, float throttle, float brake)
{
    return (racing_input){.steer = (int16_t)roundf(rp_clamp(steer, -1, 1) * RACING_FULL_STEER),
                          .throttle = (uint8_t)roundf(rp_clamp(throttle, 0, 1) * RACING_FULL_PEDAL),
                          .brake = (uint8_t)roundf(rp_clamp(brake, 0, 1) * RACING_FULL_PEDAL)};
}
