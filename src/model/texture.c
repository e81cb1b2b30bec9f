#include "model/texture.h"

#include "base/files.h"
#include "base/text.h"
#include <stb_image.h>

enum { CHANNELS = 4, MOST_SIDE = 16384, KEPT_SIDE = 2048, MOST_BYTES = 512 << 20 };

/* Vertices are far fewer than pixels, so a mean of several is the truer colour. */
static rp_image shrink(const rp_image *whole, rp_arena *arena)
{
    int across = (whole->width + KEPT_SIDE - 1) / KEPT_SIDE;
    int down = (whole->height + KEPT_SIDE - 1) / KEPT_SIDE;
    int width = whole->width / across, height = whole->height / down;
    uint8_t *pixels = rp_arena_alloc(arena, (size_t)width * height, CHANNELS), *out = pixels;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int channel = 0; channel < CHANNELS; channel++) {
                size_t left = (size_t)x * whole->width / width;
                size_t top = (size_t)y * whole->height / height;
                int sum = 0;
                for (size_t row = top; row < top + down; row++)
                    for (size_t column = left; column < left + across; column++)
                        sum += whole->pixels[(row * whole->width + column) * CHANNELS + channel];
                *out++ = sum / (across * down);
            }
    return (rp_image){pixels, width, height};
}

rp_image rp_texture_decode(rp_intake *intake, const char *name, const void *bytes, size_t size)
{
    rp_image whole = {0}, kept = {0};
    int length = size < MOST_BYTES ? (int)size : 0;
    int channels;
    uint8_t *pixels = NULL;
    if (stbi_info_from_memory(bytes, length, &whole.width, &whole.height, &channels) &&
        rp_min_int(whole.width, whole.height) > 0 &&
        rp_max_int(whole.width, whole.height) <= MOST_SIDE)
        whole.pixels = pixels =
            stbi_load_from_memory(bytes, length, &whole.width, &whole.height, &channels, CHANNELS);
    if (pixels)
        kept = shrink(&whole, &intake->arena);
    else
        rp_intake_warn(intake,
                       "its texture %s is left out: it is not a whole JPEG, PNG, TGA or BMP of up "
                       "to %d pixels a side",
                       rp_quoted(name).text, MOST_SIDE);
    stbi_image_free(pixels);
    return kept;
}

rp_image rp_texture_load(rp_intake *intake, const char *name)
{
    rp_arena arena = {0};
    rp_image texture = {0};
    size_t size;
    const char *path = rp_intake_find(intake, name);
    const char *bytes = path ? rp_file_read(path, MOST_BYTES, &size, &arena, NULL) : NULL;
    if (bytes)
        texture = rp_texture_decode(intake, name, bytes, size);
    else
        rp_intake_warn(intake, "its texture %s is missing; put it beside the model for colours",
                       rp_quoted(rp_intake_unescape(intake, name)).text);
    rp_arena_free(&arena);
    return texture;
}

static size_t wrapped(float share, int count)
{
    return isfinite(share) ? rp_min_int((int)((share - floorf(share)) * count), count - 1) : 0;
}

/* Each corner looks a little way into its triangle, clear of the seams of an atlas. */
void rp_texture_paint(rp_intake *intake, const rp_image *texture, const uint32_t points[3],
                      const rp_vec2 uvs[3])
{
    const float inward = 0.4f;
    rp_vec2 middle = {(uvs[0].x + uvs[1].x + uvs[2].x) / 3, (uvs[0].y + uvs[1].y + uvs[2].y) / 3};
    for (int corner = 0; texture->pixels && corner < 3; corner++) {
        size_t x = wrapped(rp_mix(uvs[corner].x, middle.x, inward), texture->width);
        size_t y = wrapped(1 - rp_mix(uvs[corner].y, middle.y, inward), texture->height);
        const uint8_t *pixel = &texture->pixels[(y * texture->width + x) * CHANNELS];
        const float *linear = intake->linear;
        rp_intake_paint(intake, points[corner],
                        (rp_color){linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]});
    }
}
