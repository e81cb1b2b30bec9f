/* Stand-ins for what grows, and for rocks. */
#include "command/scenery/parts.h"

#include "rumpus/memory.h"

static const uint32_t BARK = 0x7a5a42;
static const uint32_t PETALS[] = {0xf2647c, 0xffd24a, 0xfff6ea, 0xb486ec, 0xff914d};
static const float HEADROOM = 2;        /* m under a crown, if the tree is tall enough */
static const float TRUNK_SHARE = 0.05f; /* its radius, of the tree's width: that of its collider */
static const float LEAF_SOFTNESS = 0.32f, HEDGE_SOFTNESS = 0.36f;
static const float GOLDEN_ANGLE = 2.4f;

static rp_vec3 scaled_by(rp_vec3 shares, rp_vec3 size)
{
    return rp_v3(shares.x * size.x, shares.y * size.y, shares.z * size.z);
}

static rp_color any_petals(rp_workbench *bench)
{
    return rp_bench_paint(bench, PETALS, RP_COUNT(PETALS));
}

/* New growth: low points of paler leaves, on both sides. */
static void add_shoots(rp_workbench *bench, rp_color leaves)
{
    int count = rp_pieces_in(bench->size.x * bench->size.y, 0.35f, 200);
    float radius = rp_min(0.26f, rp_min(bench->size.y, bench->size.x) / 6);
    for (int i = 0; i < count; i++) {
        float x = rp_bench_between(bench, -1, 1) * (bench->half.x - 2 * radius);
        float up = rp_bench_between(bench, 0.25f, 0.8f), side = i % 2 ? 1 : -1;
        const rp_vec2 profile[] = {{1.5f * radius, 0}, {0, 0.24f * bench->half.z}};
        bench->frame = (rp_pose){{x, up * bench->size.y, side * 0.76f * bench->half.z},
                                 rp_quat_mul(rp_quat_pitch(side * RP_PI / 2), rp_quat_yaw(i))};
        rp_part_lathe(bench, rp_v3(0, 0, 0), profile, RP_COUNT(profile), 4,
                      rp_color_scale(rp_bench_varied(bench, leaves, 0.2f), 0.75f + 0.7f * up));
    }
}

/* Clipped, but not lately: a rounded section, swept along and ruffled. */
void rp_make_hedge(rp_workbench *bench)
{
    static const rp_vec2 SECTION[] = {{0.8f, 0},  {1, 0.4f},       {0.95f, 0.82f}, {0.5f, 1},
                                      {-0.5f, 1}, {-0.95f, 0.82f}, {-1, 0.4f},     {-0.8f, 0}};
    enum { POINTS = RP_COUNT(SECTION) };
    const float ruffle = 0.22f;
    /* An evergreen: in autumn's colours it would pass for a rock. */
    rp_color leaves = rp_color_mix(bench->colors.needles, bench->colors.grass, 0.3f);
    int steps = rp_pieces_in(bench->size.x, bench->is_coarse ? 1.4f : 0.6f, 160) + 2;
    float round = rp_min(0.25f, bench->size.x / 4), span = bench->size.x - 2 * round;
    rp_vec3 rings[2][POINTS];
    for (int step = -1; step <= steps + 1; step++) {
        rp_vec3 *ring = rings[(step + 2) % 2], *last = rings[(step + 1) % 2];
        bool is_end = step <= 0 || step >= steps, is_cap = step < 0 || step > steps;
        float x = is_end ? copysignf(bench->half.x, step - 0.5f)
                         : ((step - 1.0f) / (steps - 2) - 0.5f) * span;
        for (int i = 0; i < POINTS; i++) {
            float width = (is_cap ? 0 : is_end ? 0.6f : 1) * rp_bench_between(bench, 1 - ruffle, 1);
            float height = (is_end ? 0.88f : 1) * rp_bench_between(bench, 1 - ruffle / 2, 1);
            float along = is_end ? 0 : rp_bench_between(bench, -0.7f, 0.7f) * round;
            ring[i] = rp_v3(x + along, SECTION[i].y * height * bench->size.y,
                            SECTION[i].x * width * bench->half.z);
        }
        for (int i = 0; step >= 0 && i + 1 < POINTS; i++) {
            rp_color color =
                rp_color_scale(leaves, 0.7f + 0.25f * (SECTION[i].y + SECTION[i + 1].y));
            rp_part_triangle(bench, last[i], ring[i], ring[i + 1],
                             rp_bench_varied(bench, color, 0.14f));
            rp_part_triangle(bench, last[i], ring[i + 1], last[i + 1],
                             rp_bench_varied(bench, color, 0.14f));
        }
    }
    if (!bench->is_coarse)
        add_shoots(bench, leaves);
    rp_bench_soften(bench, 0, HEDGE_SOFTNESS);
}

static void add_trunk(rp_workbench *bench, float height)
{
    float radius = TRUNK_SHARE * bench->size.x;
    const rp_vec2 profile[] = {
        {radius, 0}, {0.74f * radius, 0.15f * height}, {0.5f * radius, height}};
    rp_part_lathe(bench, rp_v3(0, 0, 0), profile, RP_COUNT(profile), bench->is_coarse ? 4 : 7,
                  rp_hex(BARK));
}

/* One great mass of leaves, and a bough to each of the smaller ones round it. */
void rp_make_tree(rp_workbench *bench)
{
    const int lobes = 5;
    float bottom = rp_min(HEADROOM, 0.45f * bench->size.y);
    rp_vec3 crown = {bench->half.x, bench->size.y - bottom, bench->half.z};
    rp_color leaves = rp_color_mix(bench->colors.leaves, bench->colors.needles,
                                   rp_bench_between(bench, 0, 0.45f));
    leaves = bench->named_srgb ? rp_hex(bench->named_srgb) : leaves;
    float start = rp_bench_between(bench, 0, 2 * RP_PI);
    add_trunk(bench, bottom + 0.4f * crown.y);
    for (int i = 0; i <= lobes; i++) {
        float girth = i == lobes ? 0.7f : rp_bench_between(bench, 0.4f, 0.52f);
        float rise = i == lobes ? 0.62f : 0.27f + 0.2f * (i * 2 % lobes) / lobes;
        rp_vec3 way =
            rp_scale(rp_heading(start + 2 * RP_PI * i / lobes), i == lobes ? 0 : 1.03f - girth);
        rp_vec3 middle = rp_add(rp_v3(0, bottom, 0), scaled_by(rp_v3(way.x, rise, way.z), crown));
        if (i < lobes && !bench->is_coarse)
            rp_part_beam(bench, rp_v3(0, 0.92f * bottom, 0), middle,
                         0.5f * TRUNK_SHARE * bench->size.x, rp_hex(BARK));
        int first = bench->mesh.vertex_count;
        rp_part_lump(bench, middle, scaled_by(rp_v3(girth, 0.53f * girth, girth), crown),
                     i == lobes ? 8 : 7,
                     rp_color_scale(rp_bench_varied(bench, leaves, 0.12f), 0.7f + 0.6f * rise));
        rp_bench_soften(bench, first, LEAF_SOFTNESS);
    }
}

void rp_make_pine(rp_workbench *bench)
{
    const int tiers = 5, sides = bench->is_coarse ? 6 : 12;
    float bottom = rp_min(HEADROOM, 0.3f * bench->size.y),
          rise = (bench->size.y - bottom) / (tiers + 0.8f);
    rp_color needles = rp_bench_varied(bench, bench->colors.needles, 0.15f);
    add_trunk(bench, bottom + rise);
    int first = bench->mesh.vertex_count;
    for (int tier = 0; tier < tiers; tier++) {
        float up = (float)tier / tiers, y = bottom + tier * rise,
              start = rp_bench_between(bench, 0, RP_PI);
        rp_vec3 top = {0, y + (tier == tiers - 1 ? 1.8f : 2.3f) * rise, 0},
                under = {0, y + 0.4f * rise, 0};
        rp_vec3 last = {0};
        for (int i = 0; i <= sides; i++) {
            float frill = bench->is_coarse ? 0 : i % 2 * 0.24f;
            rp_vec3 way =
                rp_scale(rp_heading(start + 2 * RP_PI * i / sides), (1 - 0.82f * up) * (1 - frill));
            rp_vec3 tip = rp_raised(scaled_by(way, bench->half), y + frill * rise);
            if (i > 0) {
                rp_part_triangle(bench, last, tip, top, rp_color_scale(needles, 0.85f + 0.7f * up));
                rp_part_triangle(bench, tip, last, under, rp_color_scale(needles, 0.5f));
            }
            last = tip;
        }
    }
    rp_bench_soften(bench, first, LEAF_SOFTNESS / 2);
}

/* Some are in flower. */
void rp_make_bush(rp_workbench *bench)
{
    const int lobes = 3, coarse_lobes = 1, blooms = 12;
    rp_color leaves = rp_color_mix(bench->colors.needles, bench->colors.leaves,
                                   rp_bench_between(bench, 0.25f, 0.75f));
    rp_vec3 reach = {bench->half.x, bench->size.y, bench->half.z};
    rp_vec3 heart = scaled_by(rp_v3(0, 0.42f, 0), reach),
            radii = scaled_by(rp_v3(0.8f, 0.58f, 0.8f), reach);
    float start = rp_bench_between(bench, 0, 2 * RP_PI);
    rp_part_lump(bench, heart, radii, 7, leaves);
    for (int i = 0; i < (bench->is_coarse ? coarse_lobes : lobes); i++) {
        rp_vec3 way =
            rp_add_scaled(rp_v3(0, 0.22f + 0.06f * i, 0), rp_heading(start + 2.1f * i), 0.5f);
        rp_part_lump(bench, scaled_by(way, reach), scaled_by(rp_v3(0.52f, 0.36f, 0.52f), reach), 5,
                     rp_bench_varied(bench, leaves, 0.15f));
    }
    rp_bench_soften(bench, 0, LEAF_SOFTNESS);
    bool flowers = rp_random_chance(&bench->random, 0.35f) || bench->named_srgb;
    rp_color petals = any_petals(bench);
    for (int i = 0; i < blooms && flowers && !bench->is_coarse; i++) {
        float up = 0.3f + 0.6f * i / blooms;
        rp_vec3 way =
            rp_add_scaled(rp_v3(0, up, 0), rp_heading(GOLDEN_ANGLE * i), sqrtf(1 - up * up));
        rp_part_bloom(bench, rp_add(heart, scaled_by(way, radii)), 0.075f, petals);
    }
}

/* A bed of dug soil, with clumps of one colour each. */
void rp_make_flowers(rp_workbench *bench)
{
    const int blooms = bench->is_coarse ? 3 : 5;
    rp_vec3 size = bench->size;
    const rp_tier bed[] = {{0, 0, 1}, {0.12f * size.y, rp_min(0.1f, size.y), 0.9f}};
    rp_part_stack(bench, rp_v3(0, 0, 0), bench->half, 0.2f, bed, RP_COUNT(bed), rp_hex(0x80603f));
    int columns = rp_pieces_in(size.x, 0.55f, 20),
        rows = rp_pieces_in(size.z, 0.55f, 100 / columns);
    rp_vec3 cell = {size.x / columns, size.y, size.z / rows};
    rp_color petals[] = {any_petals(bench), any_petals(bench), any_petals(bench)};
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        float astray = rp_bench_between(bench, 0.38f, 0.62f),
              tall = rp_bench_between(bench, 0.72f, 0.95f);
        rp_vec3 root = {(column + astray) * cell.x - bench->half.x, 0,
                        (row + astray) * cell.z - bench->half.z};
        const rp_vec2 mound[] = {{0.42f * rp_min(cell.x, cell.z), 0.1f * size.y},
                                 {0.33f * rp_min(cell.x, cell.z), 0.55f * tall * size.y},
                                 {0, 0.8f * tall * size.y}};
        rp_part_lathe(
            bench, root, mound, RP_COUNT(mound), bench->is_coarse ? 3 : 5,
            rp_bench_varied(bench, rp_color_mix(bench->colors.leaves, bench->colors.needles, 0.5f),
                            0.2f));
        rp_color color = petals[rp_random_below(&bench->random, RP_COUNT(petals))];
        for (int j = 0; j < blooms; j++) {
            rp_vec3 way = rp_scale(rp_heading(GOLDEN_ANGLE * j + i), 0.16f * sqrtf(j + 0.2f));
            way.y = tall * (0.96f - 0.08f * j);
            rp_part_bloom(bench, rp_add(root, scaled_by(way, cell)), rp_min(0.085f, size.y / 4),
                          color);
        }
    }
    rp_bench_soften(bench, 0, LEAF_SOFTNESS);
}

/* A boulder that nearly fills its box, with smaller ones in the corners and moss on top. */
void rp_make_rock(rp_workbench *bench)
{
    const float level = 0.93f; /* the least height of a mossy facet's normal */
    rp_color rock = rp_bench_varied(bench, bench->colors.rock, 0.1f);
    rp_vec3 reach = {bench->half.x, bench->size.y, bench->half.z};
    rp_part_lump(bench, scaled_by(rp_v3(0, 0.34f, 0), reach),
                 scaled_by(rp_v3(1.05f, 0.72f, 1.05f), reach), 8, rock);
    for (int i = 0; i < 4; i++) {
        float girth = rp_bench_between(bench, 0.25f, 0.48f), out = 1 - girth;
        rp_vec3 middle = {i % 2 ? out : -out, 0.25f * girth, i < 2 ? out : -out};
        if (girth > (bench->is_coarse ? 0.42f : 0.3f))
            rp_part_lump(bench, scaled_by(middle, reach),
                         scaled_by(rp_v3(girth, 0.8f * girth, girth), reach), 5,
                         rp_bench_varied(bench, rock, 0.1f));
    }
    for (int i = 0; i < bench->mesh.vertex_count; i++) {
        rp_vertex *vertex = &bench->mesh.vertices[i];
        if (vertex->normal.y > level)
            vertex->color = rp_color_mix(vertex->color, bench->colors.dry_grass, 0.3f);
    }
}
