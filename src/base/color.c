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

static uint32_t srgb_byte(float light)
{
    light = light > 0 ? rp_min(light, 1) : 0;
    float encoded =
        light <= 0.0031308f ? light * 12.92f : 1.055f * rp_pow(light, 1 / 2.4f) - 0.055f;
    return (uint32_t)roundf(encoded * 255);
}

uint32_t rp_hex_of(rp_color color)
{
    return srgb_byte(color.r) << 16 | srgb_byte(color.g) << 8 | srgb_byte(color.b);
}
