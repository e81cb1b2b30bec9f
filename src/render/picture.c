#include "render/picture.h"

#include "rumpus/memory.h"
#include <assert.h>
#include <epoxy/gl.h>
#include <errno.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3 };

static uint8_t *pixel_at(const rp_picture *picture, int x, int y)
{
    return picture->pixels + ((size_t)y * picture->width + x) * CHANNELS;
}

rp_picture rp_picture_blank(int width, int height)
{
    return (rp_picture){width, height, rp_alloc(height, width * CHANNELS)};
}

rp_picture rp_picture_capture(int width, int height)
{
    rp_picture upside_down = rp_picture_blank(width, height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, upside_down.pixels);
    rp_picture picture = rp_picture_blank(width, height);
    for (int y = 0; y < height; y++)
        memcpy(pixel_at(&picture, 0, y), pixel_at(&upside_down, 0, height - 1 - y),
               width * CHANNELS);
    rp_picture_free(&upside_down);
    return picture;
}

void rp_picture_free(rp_picture *picture)
{
    free(picture->pixels);
    *picture = (rp_picture){0};
}

void rp_picture_paste(rp_picture *target, const rp_picture *source, int x, int y, int width,
                      int height)
{
    assert(x >= 0 && y >= 0 && x + width <= target->width && y + height <= target->height);
    if (width > 0 && height > 0)
        stbir_resize_uint8_srgb(source->pixels, source->width, source->height, 0,
                                pixel_at(target, x, y), width, height, target->width * CHANNELS,
                                CHANNELS, STBIR_ALPHA_CHANNEL_NONE, 0);
}

static void write_bytes(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, size, file);
}

/* stb's own file writer does not notice a full disk. */
bool rp_picture_save_png(const rp_picture *picture, const char *path, rp_error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return rp_fail(error, "%s: cannot write the picture: %s", path, strerror(errno));
    bool written = stbi_write_png_to_func(write_bytes, file, picture->width, picture->height,
                                          CHANNELS, picture->pixels, 0) &&
                   !ferror(file);
    if (fclose(file) != 0 || !written)
        return rp_fail(error, "%s: cannot write the picture: %s", path, strerror(errno));
    return true;
}
