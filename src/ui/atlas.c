/* Sprites are drawn at the size they were made, so the atlas needs no filtering and no gaps. */
#include "ui/canvas.h"

#include "rumpus/memory.h"
#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>

enum { DISC_FONT = 0xff };

static void empty(rp_atlas *atlas)
{
    memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->count = 0;
    atlas->shelf_x = atlas->shelf_height = 1; /* after the solid texel */
    atlas->shelf_y = 0;
}

void rp_atlas_reset(rp_atlas *atlas, int size)
{
    static const uint8_t solid[4] = {0xff, 0xff, 0xff, 0xff};
    atlas->size = size;
    empty(atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, solid);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static uint64_t key_of(uint64_t font, uint64_t size, uint32_t index)
{
    return font << 48 | size << 32 | index;
}

/* The slot that has the key, or else the free one where it belongs. */
static rp_sprite *slot_for(rp_atlas *atlas, uint64_t key)
{
    size_t slot = (key * 0x9e3779b97f4a7c15u >> 40) % RP_SPRITE_SLOTS;
    while (atlas->slots[slot].key && atlas->slots[slot].key != key)
        slot = (slot + 1) % RP_SPRITE_SLOTS;
    return &atlas->slots[slot];
}

static void make_room(rp_ui *ui, int width, int height)
{
    rp_atlas *atlas = &ui->atlas;
    if (atlas->shelf_x + width > atlas->size) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    if (atlas->shelf_y + height > atlas->size || atlas->count > RP_SPRITE_SLOTS / 2) {
        rp_ui_flush(ui);
        empty(atlas);
    }
}

/* Frees the bitmap's pixels. */
static rp_sprite add(rp_ui *ui, uint64_t key, rp_bitmap bitmap)
{
    rp_atlas *atlas = &ui->atlas;
    if (bitmap.width >= atlas->size || bitmap.height >= atlas->size)
        bitmap.width = bitmap.height = 0;
    make_room(ui, bitmap.width, bitmap.height);
    rp_sprite sprite = {key,           atlas->shelf_x, atlas->shelf_y, bitmap.width,
                        bitmap.height, bitmap.left,    bitmap.top,     bitmap.coloured};
    if (sprite.width > 0 && sprite.height > 0)
        glTexSubImage2D(GL_TEXTURE_2D, 0, sprite.x, sprite.y, sprite.width, sprite.height, GL_RGBA,
                        GL_UNSIGNED_BYTE, bitmap.pixels);
    free(bitmap.pixels);
    atlas->shelf_x += sprite.width;
    atlas->shelf_height = rp_max_int(atlas->shelf_height, sprite.height);
    atlas->count++;
    return *slot_for(atlas, key) = sprite;
}

rp_sprite rp_atlas_glyph(rp_ui *ui, const rp_glyph *glyph, int pixels_per_em)
{
    uint64_t key = key_of(glyph->font, pixels_per_em, glyph->index);
    const rp_sprite *known = slot_for(&ui->atlas, key);
    return known->key
               ? *known
               : add(ui, key, rp_fonts_render(ui->fonts, glyph->font, glyph->index, pixels_per_em));
}

static rp_bitmap render_disc(int diameter)
{
    rp_bitmap disc = {
        .width = diameter, .height = diameter, .pixels = rp_alloc(diameter * diameter, 4)};
    float radius = diameter / 2.0f;
    for (int y = 0; y < diameter; y++) {
        for (int x = 0; x < diameter; x++) {
            float out = rp_length2d((rp_vec2){x + 0.5f - radius, y + 0.5f - radius});
            memset(&disc.pixels[(y * diameter + x) * 4],
                   (int)(255 * rp_clamp(radius + 0.5f - out, 0, 1)), 4);
        }
    }
    return disc;
}

rp_sprite rp_atlas_disc(rp_ui *ui, int diameter)
{
    uint64_t key = key_of(DISC_FONT, 0, diameter);
    const rp_sprite *known = slot_for(&ui->atlas, key);
    return known->key ? *known : add(ui, key, render_disc(diameter));
}
