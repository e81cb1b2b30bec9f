#include "command/scenery/parts.h"

#include "rumpus/memory.h"

enum { OCTAGON = 8, MOST_SIDES = 12, PETALS = 5 };

static const rp_vec3 UP = {0, 1, 0};

float rp_bench_between(rp_workbench *bench, float low, float high)
{
    return rp_random_range(&bench->random, low, high);
}

rp_color rp_bench_varied(rp_workbench *bench, rp_color color, float share)
{
    return rp_color_scale(color, rp_bench_between(bench, 1 - share, 1 + share));
}

rp_color rp_bench_paint(rp_workbench *bench, const uint32_t *choices, int count)
{
    uint32_t chosen = choices[rp_random_below(&bench->random, count)];
    return rp_hex(bench->named_srgb ? bench->named_srgb : chosen);
}

int rp_pieces_in(float length, float pitch, int most)
{
    return rp_clamp_int((int)roundf(length / pitch), 1, most);
}

float rp_bench_face(rp_workbench *bench, rp_vec3 half, int side)
{
    rp_quat turn = rp_quat_yaw(RP_PI + side * RP_PI / 2);
    bench->frame = (rp_pose){rp_rotate(turn, rp_v3(0, 0, side % 2 ? half.x : half.z)), turn};
    return side % 2 ? half.z : half.x;
}

void rp_part_triangle(rp_workbench *bench, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_color color)
{
    const float speck = 1e-7f; /* m² */
    if (rp_length(rp_cross(rp_sub(b, a), rp_sub(c, a))) > speck)
        rp_mesh_facet(&bench->mesh, rp_pose_apply(bench->frame, a), rp_pose_apply(bench->frame, b),
                      rp_pose_apply(bench->frame, c), color);
}

void rp_part_quad(rp_workbench *bench, rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 d, rp_color color)
{
    rp_part_triangle(bench, a, b, c, color);
    rp_part_triangle(bench, a, c, d, color);
}

void rp_part_panel(rp_workbench *bench, rp_vec2 low, rp_vec2 high, float out, rp_color color)
{
    rp_part_quad(bench, rp_v3(low.x, low.y, out), rp_v3(high.x, low.y, out),
                 rp_v3(high.x, high.y, out), rp_v3(low.x, high.y, out), color);
}

/* Anticlockwise from above. */
static rp_vec3 tier_corner(rp_vec3 base, rp_vec3 half, float cut, rp_tier tier, int corner)
{
    static const rp_vec2 SIGNS[] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    float x = rp_max(half.x - tier.inset, 0), z = rp_max(half.z - tier.inset, 0);
    cut = rp_min(cut, rp_min(x, z));
    int quarter = corner % OCTAGON / 2;
    bool cuts_x = (corner + quarter) % 2 == 0;
    return rp_add(base, rp_v3(SIGNS[quarter].x * (x - cut * cuts_x), tier.y,
                              SIGNS[quarter].y * (z - cut * !cuts_x)));
}

void rp_part_stack(rp_workbench *bench, rp_vec3 base, rp_vec3 half, float cut, const rp_tier *tiers,
                   int count, rp_color color)
{
    for (int level = 1; level < count; level++)
        for (int i = 0; i < OCTAGON; i++)
            rp_part_quad(bench, tier_corner(base, half, cut, tiers[level - 1], i),
                         tier_corner(base, half, cut, tiers[level - 1], i + 1),
                         tier_corner(base, half, cut, tiers[level], i + 1),
                         tier_corner(base, half, cut, tiers[level], i),
                         rp_color_scale(color, tiers[level].light));
    rp_tier lid = tiers[count - 1];
    for (int i = 1; i < OCTAGON - 1; i++)
        rp_part_triangle(bench, tier_corner(base, half, cut, lid, 0),
                         tier_corner(base, half, cut, lid, i),
                         tier_corner(base, half, cut, lid, i + 1), color);
}

void rp_part_box(rp_workbench *bench, rp_vec3 base, rp_vec3 size, float bevel, rp_color color)
{
    const float worn = 1.15f;
    bevel = bench->is_coarse ? 0 : rp_min(bevel, rp_min(size.y, rp_min(size.x, size.z)) / 4);
    const rp_tier tiers[] = {{0, 0, 1}, {size.y - bevel, 0, 1}, {size.y, bevel, worn}};
    rp_part_stack(bench, base, rp_scale(size, 0.5f), bevel, tiers, RP_COUNT(tiers), color);
}

void rp_part_beam(rp_workbench *bench, rp_vec3 from, rp_vec3 to, float width, rp_color color)
{
    rp_vec3 along = rp_unit(rp_sub(to, from));
    rp_vec3 aside = rp_unit(rp_cross(along, fabsf(along.y) > 0.99f ? rp_v3(0, 0, 1) : UP));
    rp_vec3 corner = rp_scale(rp_add(aside, rp_cross(along, aside)), width / 2);
    for (int i = 0; i < 4; i++) {
        rp_vec3 next = rp_cross(along, corner);
        rp_part_quad(bench, rp_add(from, corner), rp_add(from, next), rp_add(to, next),
                     rp_add(to, corner), color);
        corner = next;
    }
}

void rp_part_lathe(rp_workbench *bench, rp_vec3 base, const rp_vec2 *profile, int count, int sides,
                   rp_color color)
{
    rp_mesh_lathe(&bench->mesh, (rp_pose){rp_pose_apply(bench->frame, base), bench->frame.rotation},
                  profile, count, sides, color);
}

void rp_part_lump(rp_workbench *bench, rp_vec3 middle, rp_vec3 radii, int sides, rp_color color)
{
    static const rp_vec2 PROFILE[] = {{0, -1}, {0.8f, -0.62f}, {1, 0.05f}, {0.7f, 0.68f}, {0, 1}};
    const float stray = 0.18f, underside = 0.8f, crown = 1.15f;
    /* Its own numbers, so that its number of sides changes nothing that comes after it. */
    rp_random random = rp_random_seeded(rp_random_bits(&bench->random), 0);
    float start = rp_random_range(&random, 0, RP_PI);
    rp_vec3 rings[2][MOST_SIDES];
    sides = bench->is_coarse ? rp_max_int(sides - 3, 4) : sides;
    for (int ring = 0; ring < RP_COUNT(PROFILE); ring++) {
        rp_vec3 *above = rings[ring % 2], *below = rings[1 - ring % 2];
        for (int i = 0; i < sides; i++) {
            float radius = PROFILE[ring].x * rp_random_range(&random, 1 - stray, 1);
            float y = PROFILE[ring].y + PROFILE[ring].x * rp_random_range(&random, -stray, stray);
            rp_vec3 way =
                rp_scale(rp_heading(start + 2 * RP_PI * (i + 0.5f * ring) / sides), radius);
            above[i] = rp_add(middle, rp_v3(way.x * radii.x, y * radii.y, way.z * radii.z));
        }
        float light = rp_mix(underside, crown, (ring - 1.0f) / (RP_COUNT(PROFILE) - 2));
        for (int i = 0; ring > 0 && i < sides; i++) {
            int next = (i + 1) % sides;
            rp_color facet = rp_color_scale(color, light * rp_random_range(&random, 0.94f, 1.06f));
            rp_part_triangle(bench, below[i], below[next], above[i], facet);
            rp_part_triangle(bench, below[next], above[next], above[i],
                             rp_color_scale(facet, 1.07f));
        }
    }
}

void rp_part_bloom(rp_workbench *bench, rp_vec3 heart, float radius, rp_color color)
{
    const float nod = 0.5f, petal_half = 0.5f, heart_share = 0.34f; /* radians, radians */
    float yaw = rp_bench_between(bench, 0, 2 * RP_PI);
    rp_pose head = {heart, rp_quat_axis(rp_heading(yaw), nod)};
    int first = bench->mesh.vertex_count;
    rp_vec3 dot[4];
    for (int i = 0; i < RP_COUNT(dot); i++) {
        float reach = radius * (bench->is_coarse ? 0.9f : heart_share);
        dot[i] = rp_pose_apply(head, rp_add_scaled(rp_v3(0, 0.2f * radius, 0),
                                                   rp_heading(yaw + i * RP_PI / 2), reach));
    }
    rp_part_quad(bench, dot[0], dot[1], dot[2], dot[3],
                 bench->is_coarse ? color : rp_hex(0xffc23a));
    for (int i = 0; i < PETALS && !bench->is_coarse; i++) {
        float angle = 2 * RP_PI * i / PETALS;
        rp_part_triangle(
            bench, heart, rp_pose_apply(head, rp_scale(rp_heading(angle - petal_half), radius)),
            rp_pose_apply(head, rp_scale(rp_heading(angle + petal_half), radius)), color);
    }
    rp_bench_soften(bench, first, 0.7f);
}

void rp_part_tuft(rp_workbench *bench, rp_vec3 root, float height, int blades, rp_color color)
{
    const float root_light = 0.68f, tip_light = 1.75f, golden_angle = 2.4f;
    float yaw = rp_bench_between(bench, 0, 2 * RP_PI);
    for (int blade = 0; blade < blades; blade++) {
        rp_vec3 out = rp_heading(yaw + golden_angle * blade);
        rp_vec3 aside = rp_scale(rp_cross(out, UP), (bench->is_coarse ? 0.2f : 0.12f) * height);
        rp_vec3 foot = rp_add_scaled(root, out, 0.06f * height);
        rp_vec3 tip = rp_add_scaled(foot, rp_add_scaled(UP, out, 0.25f + 0.17f * blade),
                                    height * (1 - 0.1f * blade));
        rp_vertex corner = {rp_pose_apply(bench->frame, tip), UP, rp_color_scale(color, tip_light)};
        uint32_t top = rp_mesh_vertex(&bench->mesh, corner);
        corner.color = rp_color_scale(color, root_light);
        corner.position = rp_pose_apply(bench->frame, rp_sub(foot, aside));
        uint32_t left = rp_mesh_vertex(&bench->mesh, corner);
        corner.position = rp_pose_apply(bench->frame, rp_add(foot, aside));
        uint32_t right = rp_mesh_vertex(&bench->mesh, corner);
        rp_mesh_triangle(&bench->mesh, left, right, top);
        rp_mesh_triangle(&bench->mesh, right, left, top);
    }
}

void rp_bench_soften(rp_workbench *bench, int first_vertex, float share)
{
    for (int i = first_vertex; i < bench->mesh.vertex_count; i++) {
        rp_vec3 *normal = &bench->mesh.vertices[i].normal;
        *normal = rp_unit(rp_lerp(*normal, UP, share));
    }
}
