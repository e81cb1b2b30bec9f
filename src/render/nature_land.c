/* The sheet is made of rings about the clearing. Their points are further apart the further out
 * they lie, so facets look about the same size from the middle. */
#include "render/nature_land.h"

#include "render/nature_shapes.h"
#include "rumpus/memory.h"

enum { NOISE_HILLS, NOISE_KNOLLS, NOISE_PATCHES, NOISE_MOTTLE, NOISE_WOODS, NOISE_RIDGES };

static const float MEADOW_SPACING = 1.9f; /* m between points in the clearing */
static const float SPACING_GROWTH = 0.1f; /* more for each metre beyond it */
static const float JITTER = 0.28f;        /* of the spacing */
static const float RIDGE_SPACING = 0.04f; /* of a ridge's distance */
static const float SNOW_LINE = 235;       /* m above the clearing */
static const uint32_t SNOW = 0xf4f6fa;

/* Each stands higher in the sky than the one before it. Metres. */
static const struct ridge {
    float distance, half_depth, height;
} RIDGES[] = {{RP_RIDGES_FOOT + 170, 170, 85}, {1150, 300, 200}, {2200, 600, 440}};

typedef struct land {
    const rp_valley_desc *desc;
    const rp_ridges_desc *ridges; /* if they are all that there is */
    rp_nature_colors colors;
    rp_random random;
    rp_mesh mesh;
    int ring_start, ring_count; /* the newest ring's vertices */
} land;

float rp_land_beyond_clearing(const rp_valley_desc *desc, rp_vec3 point)
{
    rp_vec3 offset = rp_sub(point, desc->middle);
    rp_vec2 from_spine = {rp_max(fabsf(offset.x) - desc->half_length, 0), offset.z};
    return rp_length2d(from_spine) - desc->clear_radius;
}

rp_land_use rp_land_use_at(const rp_valley_desc *desc, rp_vec3 point)
{
    return desc->use ? desc->use(desc->context, point) : (rp_land_use){0};
}

static float noise_at(const land *sheet, int layer, rp_vec3 point, float size)
{
    return rp_noise(sheet->desc->seed * 16 + layer, point.x / size, point.z / size);
}

/* Anticlockwise from above, around two straights and two half circles; then a step outwards. */
static rp_vec3 ring_point(const rp_valley_desc *desc, float radius, float share, float outwards)
{
    float straight = 2 * desc->half_length, half_way = straight + RP_PI * radius;
    float along = 2 * half_way * (share < 0.5f ? share : share - 0.5f);
    float turned = rp_max(along - straight, 0) / radius;
    rp_vec3 offset = {rp_min(along, straight) - desc->half_length +
                          (radius + outwards) * rp_sin(turned),
                      0, (radius + outwards) * rp_cos(turned)};
    return rp_add_scaled(desc->middle, offset, share < 0.5f ? 1 : -1);
}

static float hill_height(const land *sheet, rp_vec3 point)
{
    float beyond = rp_land_beyond_clearing(sheet->desc, point) - 2 * MEADOW_SPACING;
    float knolls = 1.6f * (1 + noise_at(sheet, NOISE_KNOLLS, point, 28));
    float hills = 15 * (0.9f + noise_at(sheet, NOISE_HILLS, point, 130));
    return knolls * rp_smoothstep(0, 35, beyond) + hills * rp_smoothstep(30, 260, beyond);
}

static rp_color meadow_color(land *sheet, rp_vec3 point)
{
    const rp_nature_colors *colors = &sheet->colors;
    float beyond = rp_land_beyond_clearing(sheet->desc, point);
    float mottle = noise_at(sheet, NOISE_MOTTLE, point, 4.5f);
    float dryness = 0.45f + 0.5f * noise_at(sheet, NOISE_PATCHES, point, 19) + 0.25f * mottle;
    rp_color color = rp_color_mix(colors->grass, colors->dry_grass, rp_clamp(dryness, 0, 1));
    float wooded = rp_smoothstep(-0.3f, 0.4f, noise_at(sheet, NOISE_WOODS, point, 90));
    color = rp_color_mix(color, colors->needles, 0.75f * wooded * rp_smoothstep(40, 300, beyond));
    rp_land_use use = rp_land_use_at(sheet->desc, point);
    color = rp_color_mix(color, colors->soil,
                         rp_smoothstep(0.2f, 0.8f, use.worn * (1 + 0.45f * mottle)));
    return rp_color_scale(color,
                          (1 - 0.5f * use.shade) * rp_random_range(&sheet->random, 0.93f, 1.07f));
}

/* From 0 in the passes to about 1 on the peaks, which are sharp. */
static float crest_share(const land *sheet, const struct ridge *ridge, rp_vec3 point)
{
    float size = 0.42f * ridge->distance;
    float peaks = 1 - fabsf(noise_at(sheet, NOISE_RIDGES, point, size));
    float teeth = 1 - fabsf(noise_at(sheet, NOISE_RIDGES + 1, point, size / 4.3f));
    float massifs = 0.8f + 0.25f * noise_at(sheet, NOISE_RIDGES + 2, point, 1.7f * size);
    return massifs * (0.15f + 0.48f * peaks * peaks + 0.37f * teeth * teeth);
}

static rp_color ridge_color(land *sheet, float height)
{
    const rp_nature_colors *colors = &sheet->colors;
    height *= rp_random_range(&sheet->random, 0.85f, 1.15f);
    rp_color color =
        rp_color_mix(rp_color_mix(colors->needles, colors->grass, 0.25f),
                     rp_color_scale(colors->rock, 0.7f), rp_smoothstep(60, 150, height));
    return height > SNOW_LINE ? rp_hex(SNOW) : color;
}

static bool is_covered(const land *sheet, uint32_t vertex)
{
    return rp_land_use_at(sheet->desc, sheet->mesh.vertices[vertex].position).covered;
}

static void add_triangle(land *sheet, uint32_t a, uint32_t b, uint32_t c)
{
    if (!is_covered(sheet, a) || !is_covered(sheet, b) || !is_covered(sheet, c))
        rp_mesh_triangle(&sheet->mesh, a, b, c);
}

static float level_distance(const land *sheet, uint32_t a, uint32_t b)
{
    const rp_vertex *vertices = sheet->mesh.vertices;
    return rp_flat_distance(vertices[a].position, vertices[b].position);
}

/* Fills the first ring, which is thin, by going from side to side along it. */
static void fill_ring(land *sheet, int count)
{
    for (int front = 0, back = count - 1; back - front > 1;) {
        if (level_distance(sheet, front + 1, back) < level_distance(sheet, front, back - 1)) {
            add_triangle(sheet, front, front + 1, back);
            front++;
        } else {
            add_triangle(sheet, front, back - 1, back);
            back--;
        }
    }
}

/* Joins the vertices added since the last ring to it, always by the shorter diagonal. */
static void close_ring(land *sheet)
{
    int inner_start = sheet->ring_start, inner_count = sheet->ring_count;
    int start = inner_start + inner_count, count = sheet->mesh.vertex_count - start;
    sheet->ring_start = start;
    sheet->ring_count = count;
    if (inner_count == 0) {
        if (!sheet->ridges)
            fill_ring(sheet, count);
        return;
    }
    for (int i = 0, o = 0; i < inner_count || o < count;) {
        uint32_t inner = inner_start + i % inner_count, outer = start + o % count;
        uint32_t next_inner = inner_start + (i + 1) % inner_count;
        uint32_t next_outer = start + (o + 1) % count;
        bool step_outer =
            i == inner_count || (o < count && level_distance(sheet, inner, next_outer) <
                                                  level_distance(sheet, outer, next_inner));
        add_triangle(sheet, inner, outer, step_outer ? next_outer : next_inner);
        o += step_outer;
        i += !step_outer;
    }
}

static int points_around(const land *sheet, float radius, float spacing)
{
    return (int)ceilf((4 * sheet->desc->half_length + 2 * RP_PI * radius) / spacing);
}

static void add_meadow_ring(land *sheet, float radius, float spacing)
{
    int count = points_around(sheet, radius, spacing);
    for (int i = 0; i < count; i++) {
        float along = i + JITTER + rp_random_range(&sheet->random, -JITTER, JITTER);
        float out = spacing * rp_random_range(&sheet->random, -JITTER, JITTER) / 2;
        rp_vec3 point = ring_point(sheet->desc, radius, along / count, out);
        point.y += hill_height(sheet, point);
        rp_mesh_vertex(&sheet->mesh,
                       (rp_vertex){.position = point, .color = meadow_color(sheet, point)});
    }
    close_ring(sheet);
}

/* across is -1 at the ridge's near foot and 0 on its crest. */
static void add_ridge_ring(land *sheet, const struct ridge *ridge, float across)
{
    float radius = sheet->desc->clear_radius + ridge->distance + across * ridge->half_depth;
    float spacing = RIDGE_SPACING * ridge->distance * (1 + fabsf(across));
    int count = points_around(sheet, radius, spacing);
    for (int i = 0; i < count; i++) {
        float along = i + JITTER + rp_random_range(&sheet->random, -JITTER, JITTER);
        float spur = 0.07f * ridge->half_depth * rp_random_range(&sheet->random, -1, 1);
        rp_vec3 point = ring_point(sheet->desc, radius, along / count, spur);
        float height = ridge->height * crest_share(sheet, ridge, point) * (1 - fabsf(across));
        if (sheet->ridges && sheet->ridges->share)
            height *= sheet->ridges->share(sheet->ridges->context, point);
        point.y += height;
        rp_mesh_vertex(&sheet->mesh,
                       (rp_vertex){.position = point, .color = ridge_color(sheet, height)});
    }
    close_ring(sheet);
}

static void add_ridges(land *sheet)
{
    static const float slope[] = {-1, -0.6f, -0.28f, 0};
    for (int ridge = 0; ridge < RP_COUNT(RIDGES); ridge++)
        for (int ring = 0; ring < RP_COUNT(slope); ring++)
            add_ridge_ring(sheet, &RIDGES[ridge], slope[ring]);
}

rp_mesh rp_land_mesh(const rp_valley_desc *desc)
{
    land sheet = {.desc = desc,
                  .colors = rp_nature_colors_of(desc->palette),
                  .random = rp_random_seeded(desc->seed, 0)};
    float radius = MEADOW_SPACING / 2;
    while (radius < desc->clear_radius + RP_LAND_HILLS_END) {
        float spacing = MEADOW_SPACING + SPACING_GROWTH * rp_max(radius - desc->clear_radius, 0);
        add_meadow_ring(&sheet, radius, spacing);
        radius += spacing;
    }
    add_ridges(&sheet);
    return sheet.mesh;
}

rp_mesh rp_ridges_mesh(const rp_ridges_desc *desc)
{
    rp_valley_desc valley = {
        .middle = desc->middle, .clear_radius = desc->clear_radius, .seed = desc->seed};
    land sheet = {.desc = &valley,
                  .ridges = desc,
                  .colors = rp_nature_colors_of(desc->palette),
                  .random = rp_random_seeded(desc->seed, 0)};
    add_ridges(&sheet);
    return sheet.mesh;
}
