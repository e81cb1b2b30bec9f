#include "rumpus/game.h"

enum { FULL_TILT = 127 };

RP_SCHEMA(rp_stick_schema, rp_stick, NULL,
          {
              RP_FIELD(rp_stick, x, .min = -FULL_TILT, .max = FULL_TILT),
              RP_FIELD(rp_stick, y, .min = -FULL_TILT, .max = FULL_TILT),
          });

static rp_vec2 within_circle(rp_vec2 tilt)
{
    float length = rp_max(rp_length2d(tilt), 1);
    return (rp_vec2){tilt.x / length, tilt.y / length};
}

static int8_t quantise(float axis)
{
    return (int8_t)roundf(rp_clamp(axis, -1, 1) * FULL_TILT);
}

rp_stick rp_stick_from(rp_vec2 tilt)
{
    tilt = within_circle(tilt);
    return (rp_stick){quantise(tilt.x), quantise(tilt.y)};
}

rp_vec2 rp_stick_tilt(rp_stick stick)
{
    const float full = FULL_TILT;
    return within_circle((rp_vec2){stick.x / full, stick.y / full});
}

rp_stick rp_stick_from_ground(rp_vec3 direction)
{
    return rp_stick_from((rp_vec2){direction.x, direction.z});
}

rp_vec3 rp_stick_ground(rp_stick stick)
{
    rp_vec2 tilt = rp_stick_tilt(stick);
    return rp_v3(tilt.x, 0, tilt.y);
}
