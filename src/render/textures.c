#include "render/textures.h"

#include "render/blocks.h"
#include "rumpus/memory.h"
#include <stdlib.h>
#include <xxhash.h>

typedef struct rp_shared_texture {
    uint64_t hash;
    GLuint name;
    int users;
} rp_shared_texture;

static GLuint upload(const rp_image *image)
{
    const int palette_side = 64; /* pixels: one so small is meant to be seen as squares */
    bool is_palette = rp_max_int(image->width, image->height) <= palette_side;
    GLuint name;
    glGenTextures(1, &name);
    glActiveTexture(GL_TEXTURE0 + RP_TEXTURE_PAINT);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    if (!is_palette)
        glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    is_palette ? GL_NEAREST : GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_palette ? GL_NEAREST : GL_LINEAR);
    glActiveTexture(GL_TEXTURE0);
    return name;
}

GLuint rp_textures_take(rp_textures *textures, const rp_image *image)
{
    if (!image)
        return 0;
    size_t size = 4 * (size_t)image->width * image->height;
    uint64_t hash = XXH3_64bits_withSeed(image->pixels, size, image->width);
    int at = 0;
    while (at < textures->count && textures->items[at].hash != hash)
        at++;
    if (at == textures->count) {
        textures->items =
            rp_grow(textures->items, &textures->capacity, at + 1, sizeof *textures->items);
        textures->items[textures->count++] = (rp_shared_texture){hash, upload(image), 0};
    }
    textures->items[at].users++;
    return textures->items[at].name;
}

void rp_textures_release(rp_textures *textures, GLuint texture)
{
    for (int i = 0; i < textures->count; i++)
        if (textures->items[i].name == texture && --textures->items[i].users == 0) {
            glDeleteTextures(1, &texture);
            textures->items[i] = textures->items[--textures->count];
            return;
        }
}

void rp_textures_free(rp_textures *textures)
{
    for (int i = 0; i < textures->count; i++)
        glDeleteTextures(1, &textures->items[i].name);
    free(textures->items);
    *textures = (rp_textures){0};
}
