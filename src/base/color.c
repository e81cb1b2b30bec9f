#include "rumpus/maths.h"

/* The sRGB transfer function, backwards. */
static float linear(uint32_t byte)
{
    float encoded = (byte & 0xff) / 255.0f;
    return encoded <= 0.04045f ? encoded / 12.92f : rp_pow((encoded + 0.055f) / 1.055f, 2.4f);
}

rp_color rp_hex(uint32_t srgb)
{
    return (rp_color){linear(srgb >> 16), linear(srgb >> 8), linear(srgb)};
}
