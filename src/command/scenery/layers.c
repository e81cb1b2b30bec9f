/* The outlines and the colours of the ground's layers. */
#include "command/scenery/land.h"

enum { NOISE_EDGE, NOISE_FRAY, NOISE_CLOVER, NOISE_HAY, NOISE_DRYNESS, NOISE_MOTTLE, NOISE_COUNT };

static const uint32_t SAND = 0xd8bf88, GRAVEL = 0x8f8a72;
static const float FAR_ENOUGH = 4;    /* m from an edge, beyond which its noise cannot matter */
static const float WORN_VERGE = 0.9f; /* m of grass that a bare patch thins */
static const float RIM_BLEND = 9;     /* m over which rough grass turns into the country's */

static const float BAYS = 0.11f, DEEPEST_BAY = 1.2f; /* in bare ground: of its width; m */

/* How far each kind's edge wanders, in metres. */
static const float WANDER[] = {[RP_PATCH_DIRT] = 0.5f,
                               [RP_PATCH_SAND] = 0.35f,
                               [RP_PATCH_PAVING] = 0.08f,
                               [RP_PATCH_LAWN] = 0.14f};

static float noise_at(const rp_site_land *land, int which, rp_vec3 point, float size)
{
    /* Turned, so that the noise's grid is not in line with the site's. */
    rp_vec2 at = {0.8f * point.x + 0.6f * point.z, 0.8f * point.z - 0.6f * point.x};
    return rp_noise(land->desc->seed * NOISE_COUNT + which, at.x / size, at.y / size);
}

static float beyond_rectangle(rp_vec3 offset, rp_vec2 size)
{
    rp_vec2 out = {fabsf(offset.x) - size.x / 2, fabsf(offset.z) - size.y / 2};
    return out.x > 0 && out.y > 0 ? rp_length2d(out) : rp_max(out.x, out.y);
}

float rp_beyond_site(const rp_site *site, rp_vec3 point)
{
    return beyond_rectangle(rp_sub(point, rp_v3(site->middle.x, 0, site->middle.y)), site->size);
}

float rp_beyond_land(const rp_site_land *land, rp_vec3 point)
{
    const rp_shade_map *map = &land->shade;
    rp_vec2 size = {map->columns * map->cell, map->rows * map->cell};
    return beyond_rectangle(rp_sub(point, rp_add(map->corner, rp_v3(size.x / 2, 0, size.y / 2))),
                            size);
}

rp_pose rp_patch_frame(const rp_patch *patch)
{
    float yaw = rp_atan2(patch->from.y - patch->to.y, patch->to.x - patch->from.x);
    return (rp_pose){{patch->from.x, 0, patch->from.y}, rp_quat_yaw(yaw)};
}

static float patch_gap(const rp_site_land *land, const rp_patch *patch, rp_vec3 point)
{
    rp_vec3 from = {patch->from.x, 0, patch->from.y};
    rp_vec3 along = rp_sub(rp_v3(patch->to.x, 0, patch->to.y), from),
            offset = rp_sub(rp_flat(point), from);
    float share = rp_clamp(rp_dot(offset, along) / rp_max(rp_dot(along, along), 1e-6f), 0, 1);
    float gap = rp_distance(offset, rp_scale(along, share)) - patch->width / 2;
    if (fabsf(gap) > FAR_ENOUGH)
        return gap;
    float wander =
        noise_at(land, NOISE_EDGE, point, 2.6f) + 0.45f * noise_at(land, NOISE_FRAY, point, 0.8f);
    float bays = patch->kind <= RP_PATCH_SAND ? rp_min(BAYS * patch->width, DEEPEST_BAY) : 0;
    return gap + wander * rp_min(WANDER[patch->kind], patch->width / 6) +
           bays * noise_at(land, NOISE_CLOVER, point, 4);
}

float rp_layer_gap(const rp_site_land *land, int layer, rp_vec3 point)
{
    switch (layer) {
    case RP_LAYER_GRASS: return -1;
    case RP_LAYER_CLOVER:
        return 0.42f - noise_at(land, NOISE_CLOVER, point, 4.5f) -
               0.3f * noise_at(land, NOISE_EDGE, point, 1.7f);
    case RP_LAYER_HAY:
        return 0.36f - noise_at(land, NOISE_HAY, point, 6.5f) -
               0.3f * noise_at(land, NOISE_MOTTLE, point, 1.9f);
    case RP_LAYER_ROUGH:
        return 0.3f * (1 + noise_at(land, NOISE_EDGE, point, 1.6f)) -
               rp_beyond_site(land->desc->site, point);
    default: return patch_gap(land, rp_layer_patch(land, layer), point);
    }
}

int rp_layer_at(const rp_site_land *land, rp_vec3 point)
{
    int layer = rp_layer_count(land) - 1;
    while (layer > RP_LAYER_GRASS && rp_layer_gap(land, layer, point) >= 0)
        layer--;
    return layer;
}

static rp_color meadow_at(const rp_site_land *land, rp_vec3 point)
{
    float dryness = 0.4f + 0.35f * noise_at(land, NOISE_DRYNESS, point, 14) +
                    0.2f * noise_at(land, NOISE_MOTTLE, point, 4);
    return rp_color_mix(land->colors.grass, land->colors.dry_grass, rp_clamp(dryness, 0, 1));
}

/* Grass thins out towards dirt and sand. */
static rp_color worn(const rp_site_land *land, int layer, rp_vec3 point, rp_color grass)
{
    float gap = WORN_VERGE;
    for (int over = rp_max_int(layer + 1, RP_LAYER_PATCHES); over < rp_layer_count(land); over++)
        if (rp_layer_patch(land, over)->kind <= RP_PATCH_SAND)
            gap = rp_min(gap, rp_layer_gap(land, over, point));
    return rp_color_mix(grass, land->colors.soil, 0.24f * rp_smoothstep(WORN_VERGE, 0, gap));
}

/* Bare ground is darker and greener at its edge, unless more of it goes on from there. */
static rp_color bare(const rp_site_land *land, rp_patch_kind kind, rp_vec3 point, rp_color color)
{
    float gap = 0;
    for (int layer = RP_LAYER_PATCHES; layer < rp_layer_count(land); layer++)
        if (rp_layer_patch(land, layer)->kind == kind)
            gap = rp_min(gap, rp_layer_gap(land, layer, point));
    color = rp_color_scale(color, 1 + 0.13f * noise_at(land, NOISE_MOTTLE, point, 2.3f));
    return rp_color_mix(color, rp_color_scale(land->colors.grass, 0.8f),
                        0.16f * rp_smoothstep(-0.8f, 0, gap));
}

static rp_color patch_paint_at(const rp_site_land *land, int layer, rp_vec3 point)
{
    rp_patch_kind kind = land->desc->site->patches[layer - RP_LAYER_PATCHES].kind;
    if (kind == RP_PATCH_PAVING)
        return rp_hex(GRAVEL);
    if (kind != RP_PATCH_LAWN)
        return bare(land, kind, point, kind == RP_PATCH_SAND ? rp_hex(SAND) : land->colors.soil);
    rp_color lush = rp_color_scale(land->colors.grass, 1.12f);
    return worn(land, layer, point, rp_color_mix(meadow_at(land, point), lush, 0.5f));
}

static rp_color paint_at(const rp_site_land *land, int layer, rp_vec3 point)
{
    if (layer >= RP_LAYER_PATCHES)
        return patch_paint_at(land, layer, point);
    const rp_nature_colors *colors = &land->colors;
    rp_color grass = meadow_at(land, point);
    if (layer == RP_LAYER_CLOVER) {
        grass = rp_color_mix(grass, colors->needles, 0.22f);
    } else if (layer == RP_LAYER_HAY) {
        grass = rp_color_mix(grass, rp_color_mix(colors->dry_grass, colors->soil, 0.3f), 0.3f);
    } else if (layer == RP_LAYER_ROUGH) {
        float depth = rp_smoothstep(0, -RIM_BLEND, rp_beyond_land(land, point));
        grass = rp_color_mix(grass, rp_color_scale(colors->needles, 0.9f), 0.52f * depth);
    }
    return worn(land, layer, point, grass);
}

rp_color rp_layer_color(const rp_site_land *land, int layer, rp_vec3 point)
{
    return rp_shaded(&land->shade, point, paint_at(land, layer, point));
}
