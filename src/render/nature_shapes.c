#include "render/nature_shapes.h"

#include "rumpus/memory.h"

enum { MOST_SIDES = 12 };

static const uint32_t BARK = 0x6b4f3c;
static const float SKY_LEAN = 0.45f; /* of foliage's normals: leaves scatter light */

/* A rough solid of revolution. Every other ring is turned by half a side. */
typedef struct lump {
    rp_vec3 base, scale;
    const rp_vec2 *profile; /* radius and height, rising */
    int ring_count, sides;
    float roughness; /* the share by which a corner may stray */
    float frill;     /* how far every other corner is drawn in and up */
    rp_color low, high;
} lump;

static rp_color chosen(uint32_t srgb, uint32_t usual)
{
    return rp_hex(srgb ? srgb : usual);
}

rp_nature_colors rp_nature_colors_of(rp_nature_palette palette)
{
    return (rp_nature_colors){
        .grass = chosen(palette.grass, 0x6f9a4c),
        .dry_grass = chosen(palette.dry_grass, 0x9db05a),
        .soil = chosen(palette.soil, 0xb09a72),
        .rock = chosen(palette.rock, 0xa39d94),
        .needles = chosen(palette.needles, 0x3a7058),
        .leaves = chosen(palette.leaves, 0x7ba648),
    };
}

static rp_vertex lump_corner(const lump *shape, rp_random *random, int ring, int side)
{
    rp_vec2 at = shape->profile[ring];
    float stray = shape->roughness, drawn_in = shape->frill * (side % 2);
    float turn = side + 0.5f * ring + rp_random_range(random, -stray, stray);
    float radius = at.x * (1 - drawn_in + rp_random_range(random, -stray, stray));
    float height = at.y + at.x * (0.5f * drawn_in + 0.6f * rp_random_range(random, -stray, stray));
    rp_vec3 level = rp_scale(rp_heading(2 * RP_PI * turn / shape->sides), radius);
    rp_color color = rp_color_mix(shape->low, shape->high, rp_clamp(height, 0, 1));
    return (rp_vertex){
        .position = rp_add(shape->base, rp_v3(level.x * shape->scale.x, height * shape->scale.y,
                                              level.z * shape->scale.z)),
        .color = rp_color_scale(color, rp_random_range(random, 0.9f, 1.1f)),
    };
}

static void add_face(rp_mesh *mesh, rp_vertex a, rp_vertex b, rp_vertex c)
{
    rp_color color = rp_color_mix(rp_color_mix(a.color, b.color, 0.5f), c.color, 1 / 3.0f);
    rp_mesh_facet(mesh, a.position, b.position, c.position, color);
}

static void add_lump(rp_mesh *mesh, rp_random *random, lump shape)
{
    rp_vertex rings[2][MOST_SIDES];
    for (int ring = 0; ring < shape.ring_count; ring++) {
        rp_vertex *above = rings[ring % 2], *below = rings[1 - ring % 2];
        for (int side = 0; side < shape.sides; side++)
            above[side] = lump_corner(&shape, random, ring, side);
        for (int side = 0; ring > 0 && side < shape.sides; side++) {
            int next = (side + 1) % shape.sides;
            if (shape.profile[ring - 1].x > 0)
                add_face(mesh, below[side], below[next], above[side]);
            if (shape.profile[ring].x > 0)
                add_face(mesh, below[next], above[next], above[side]);
        }
    }
}

static void lean_normals_up(rp_mesh *mesh, float share)
{
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].normal =
            rp_unit(rp_lerp(mesh->vertices[i].normal, rp_v3(0, 1, 0), share));
}

static void add_trunk(rp_mesh *mesh, rp_random *random, float height, rp_nature_detail detail)
{
    static const rp_vec2 profile[] = {{1.2f, -0.25f}, {0.55f, 1}};
    add_lump(mesh, random,
             (lump){.scale = {0.24f, height, 0.24f},
                    .profile = profile,
                    .ring_count = RP_COUNT(profile),
                    .sides = detail == RP_DETAIL_FINE ? 5 : 3,
                    .low = rp_hex(BARK),
                    .high = rp_color_scale(rp_hex(BARK), 0.6f)});
}

static void add_pine(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    static const rp_vec2 bough[] = {{0, 0.18f}, {1, 0}, {0, 1}};
    static const int tiers_by_detail[] = {5, 3, 2}, sides_by_detail[] = {10, 6, 4};
    const float height = 8, spread = 2.1f - 0.22f * shape->variant;
    int tiers = tiers_by_detail[shape->detail];
    bool fine = shape->detail == RP_DETAIL_FINE, least = shape->detail == RP_DETAIL_LEAST;
    float lowest = least ? 0.2f : 1.1f, rise = (height - lowest) / (tiers + 0.7f);
    if (!least)
        add_trunk(mesh, random, 2, shape->detail);
    for (int tier = 0; tier < tiers; tier++) {
        float up = (float)tier / tiers, radius = spread * (1 - 0.82f * up);
        rp_color color = rp_color_scale(shape->colors.needles, 0.85f + 0.6f * up);
        int hidden = fine || (tier == 0 && !least) ? 0 : 1; /* the underside */
        add_lump(mesh, random,
                 (lump){.base = {0, lowest + tier * rise, 0},
                        .scale = {radius, rise * (1.7f + 0.6f * (tier < tiers - 1)), radius},
                        .profile = bough + hidden,
                        .ring_count = RP_COUNT(bough) - hidden,
                        .sides = sides_by_detail[shape->detail],
                        .roughness = 0.1f,
                        .frill = fine ? 0.22f : 0,
                        .low = color,
                        .high = rp_color_scale(color, 0.85f)});
    }
    lean_normals_up(mesh, SKY_LEAN / 2);
}

static void add_foliage(rp_mesh *mesh, rp_random *random, rp_vec3 base, float radius,
                        rp_color color, rp_nature_detail detail)
{
    static const rp_vec2 fine[] = {{0, 0}, {0.8f, 0.17f}, {1, 0.52f}, {0.66f, 0.87f}, {0, 1}};
    static const rp_vec2 coarse[] = {{0, 0}, {1, 0.28f}, {0.85f, 0.76f}, {0, 1}};
    static const int sides_by_detail[] = {7, 5, 4};
    bool is_fine = detail == RP_DETAIL_FINE;
    add_lump(mesh, random,
             (lump){.base = base,
                    .scale = {radius, 1.7f * radius, radius},
                    .profile = is_fine ? fine : coarse,
                    .ring_count = is_fine ? RP_COUNT(fine) : RP_COUNT(coarse),
                    .sides = sides_by_detail[detail],
                    .roughness = 0.12f,
                    .low = rp_color_scale(color, 0.6f),
                    .high = rp_color_scale(color, 1.2f)});
}

/* One mass of leaves, with smaller ones around its lower half. */
static void add_crown(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape, float bottom,
                      float radius, rp_color color)
{
    static const int lobes_by_detail[] = {3, 2, 0};
    add_foliage(mesh, random, rp_v3(0, bottom + 0.25f * radius, 0), radius, color, shape->detail);
    for (int lobe = 0; lobe < lobes_by_detail[shape->detail]; lobe++) {
        rp_vec3 base = rp_scale(rp_heading(2.3f * lobe + shape->variant), 0.8f * radius);
        base.y = bottom + 0.16f * lobe * radius;
        add_foliage(mesh, random, base, (0.68f - 0.07f * lobe) * radius,
                    rp_color_scale(color, 0.92f + 0.1f * lobe), shape->detail);
    }
    lean_normals_up(mesh, SKY_LEAN);
}

static void add_broadleaf(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    rp_color color =
        rp_color_mix(shape->colors.leaves, shape->colors.dry_grass, 0.25f * shape->variant);
    add_trunk(mesh, random, 3.2f, shape->detail);
    add_crown(mesh, random, shape, 1.9f, 2.1f, color);
}

static void add_shrub(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    add_crown(
        mesh, random, shape, -0.25f, 0.55f,
        rp_color_mix(shape->colors.needles, shape->colors.grass, 0.35f + 0.25f * shape->variant));
}

static void add_rock(rp_mesh *mesh, rp_random *random, rp_vec3 base, float height, rp_color color,
                     rp_nature_detail detail)
{
    static const rp_vec2 fine[] = {{0.8f, -0.4f}, {1, 0.35f}, {0.62f, 0.88f}, {0, 1}};
    static const rp_vec2 coarse[] = {{1.1f, -0.3f}, {0.75f, 0.78f}, {0, 1}};
    static const rp_vec2 least[] = {{1.3f, -0.15f}, {0, 1}};
    static const struct {
        const rp_vec2 *profile;
        int ring_count, sides;
    } forms[] = {{fine, RP_COUNT(fine), 6}, {coarse, RP_COUNT(coarse), 5}, {least, 2, 4}};
    add_lump(mesh, random,
             (lump){.base = base,
                    .scale = {1.05f * height, height, 0.8f * height},
                    .profile = forms[detail].profile,
                    .ring_count = forms[detail].ring_count,
                    .sides = forms[detail].sides,
                    .roughness = 0.22f,
                    .low = rp_color_scale(color, 0.62f),
                    .high = rp_color_scale(color, 1.08f)});
}

static void add_boulder(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    add_rock(mesh, random, rp_v3(0, 0, 0), 1.3f, shape->colors.rock, shape->detail);
    if (shape->detail == RP_DETAIL_FINE)
        add_rock(mesh, random, rp_v3(0.9f, 0, 0.8f), 0.5f, shape->colors.rock, RP_DETAIL_COARSE);
}

/* The index-th of a few places, evenly spread about the origin. */
static rp_vec3 spiral_place(int index, float spacing)
{
    const float golden_angle = 2.4f;
    return rp_scale(rp_heading(golden_angle * index), spacing * sqrtf(index));
}

static void add_crag(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    static const rp_vec2 spire[] = {
        {1.15f, -0.6f}, {1, 0.3f}, {0.72f, 0.62f}, {0.48f, 0.93f}, {0, 1}};
    for (int i = 0; i < 3; i++)
        add_lump(mesh, random,
                 (lump){.base = spiral_place(i, 1.5f),
                        .scale = {2 - 0.3f * i, 7 / (1 + 0.65f * i), 1.7f - 0.2f * i},
                        .profile = spire,
                        .ring_count = RP_COUNT(spire),
                        .sides = 5,
                        .roughness = 0.16f,
                        .low = rp_color_scale(shape->colors.rock, 0.7f),
                        .high = rp_color_scale(shape->colors.rock, 1.1f)});
}

static void add_stones(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    int count = shape->detail == RP_DETAIL_FINE ? 2 + shape->variant : 1;
    for (int i = 0; i < count; i++)
        add_rock(mesh, random, spiral_place(i, 0.24f), 0.12f / (1 + 0.6f * i), shape->colors.rock,
                 i == 0 ? RP_DETAIL_COARSE : RP_DETAIL_LEAST);
}

/* Seen from both sides. */
static void add_blade(rp_mesh *mesh, rp_vec3 root, rp_vec3 tip, rp_vec3 half_width, rp_color color)
{
    rp_vec3 left = rp_sub(root, half_width), right = rp_add(root, half_width);
    rp_mesh_facet(mesh, left, right, tip, color);
    rp_mesh_facet(mesh, right, left, tip, color);
}

static void add_grass(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    bool fine = shape->detail == RP_DETAIL_FINE;
    int tufts = shape->kind == RP_NATURE_TUFT ? 1 : 2 + shape->variant, blades = fine ? 6 : 2;
    for (int tuft = 0; tuft < tufts; tuft++) {
        for (int blade = 0; blade < blades; blade++) {
            float yaw = 2.4f * blade + tuft;
            float height = rp_random_range(random, 0.16f, 0.3f) / (1 + 0.2f * tuft);
            float lean = rp_random_range(random, 0.2f, 0.75f) * height;
            float dryness = rp_random_range(random, 0, 1);
            rp_vec3 root = rp_add_scaled(spiral_place(tuft, 0.3f), rp_heading(yaw), 0.025f);
            rp_color color = rp_color_mix(rp_color_scale(shape->colors.grass, 0.65f),
                                          rp_color_scale(shape->colors.dry_grass, 1.15f), dryness);
            add_blade(mesh, root,
                      rp_add(root, rp_add_scaled(rp_v3(0, height, 0), rp_heading(yaw), lean)),
                      rp_scale(rp_heading(yaw + 1), fine ? 0.024f : 0.045f), color);
        }
    }
    lean_normals_up(mesh, 0.85f);
}

/* Five petals about a heart, nodding a little. */
static void add_bloom(rp_mesh *mesh, rp_vec3 heart, float yaw, rp_color color)
{
    const float length = 0.05f, half_angle = 0.42f;
    rp_pose pose = {heart, rp_quat_axis(rp_heading(yaw), 0.6f)};
    for (int petal = 0; petal < 5; petal++) {
        float angle = 2 * RP_PI * petal / 5;
        rp_vec3 tip = rp_add_scaled(rp_v3(0, 0.4f * length, 0), rp_heading(angle), length);
        add_blade(
            mesh, rp_pose_apply(pose, tip), heart,
            rp_rotate(pose.rotation, rp_scale(rp_heading(angle + RP_PI / 2), half_angle * length)),
            color);
    }
}

static void add_flowers(rp_mesh *mesh, rp_random *random, const rp_nature_shape *shape)
{
    static const uint32_t petals[RP_NATURE_VARIANTS] = {0xfffaf0, 0xffd84a, 0xc39af0};
    rp_color color = rp_hex(petals[shape->variant]);
    for (int i = 0; i < 5; i++) {
        rp_vec3 root = spiral_place(i, 0.2f);
        rp_vec3 top = rp_raised(rp_scale(root, 1.15f), 0.26f - 0.03f * i);
        float yaw = rp_random_range(random, 0, 2 * RP_PI);
        if (shape->detail == RP_DETAIL_FINE) {
            add_blade(mesh, root, top, rp_scale(rp_heading(i), 0.012f),
                      rp_color_scale(shape->colors.grass, 0.7f));
            add_bloom(mesh, top, yaw, color);
        } else {
            add_blade(mesh, rp_add(top, rp_v3(0, 0.04f, 0.03f)),
                      rp_add(top, rp_v3(0, -0.03f, -0.03f)), rp_scale(rp_heading(yaw), 0.05f),
                      color);
        }
    }
    lean_normals_up(mesh, 0.75f);
}

rp_mesh rp_nature_mesh(const rp_nature_shape *shape)
{
    static void (*const builders[])(rp_mesh *, rp_random *, const rp_nature_shape *) = {
        [RP_NATURE_PINE] = add_pine,       [RP_NATURE_BROADLEAF] = add_broadleaf,
        [RP_NATURE_SHRUB] = add_shrub,     [RP_NATURE_CRAG] = add_crag,
        [RP_NATURE_BOULDER] = add_boulder, [RP_NATURE_STONES] = add_stones,
        [RP_NATURE_TUFT] = add_grass,      [RP_NATURE_GRASS] = add_grass,
        [RP_NATURE_FLOWERS] = add_flowers,
    };
    rp_random random =
        rp_random_seeded(shape->seed, shape->kind * RP_NATURE_VARIANTS + shape->variant);
    rp_mesh mesh = {0};
    builders[shape->kind](&mesh, &random, shape);
    return mesh;
}
