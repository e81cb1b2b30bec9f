#include "rumpus/image.h"

#include <stddef.h>

static size_t wrapped(float share, int count)
{
    return isfinite(share) ? rp_min_int((int)((share - floorf(share)) * count), count - 1) : 0;
}

rp_color rp_image_color(const rp_image *image, rp_vec2 uv)
{
    size_t at = wrapped(uv.y, image->height) * image->width + wrapped(uv.x, image->width);
    const uint8_t *pixel = &image->pixels[4 * at];
    return rp_hex(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}
