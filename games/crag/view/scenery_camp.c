/* What climbers have left: crash pads and a rucksack under the route, and a cairn on the top. */
#include "scenery_site.h"

#include <rumpus/signs.h>

/* Feet stand on the ground, so a pad is trodden almost flush with it. */
static const rp_vec3 PAD = {0.6f, 0.035f, 0.48f}; /* half its width, its height, half its depth */
static const uint32_t PAD_COLORS[] = {0x3f7c8c, 0xb4604c}, WEBBING = 0x30343e;
static const uint32_t CANVAS = 0xc89838, LID = 0x96682c, BOTTLE = 0x78a8c0, CHALK = 0xf0eee6;
static const float CAIRN_RADIUS = 0.26f; /* m */

/* A box with its corners cut off and its top drawn in, standing on its pose. */
static void add_cushion(rp_mesh *mesh, rp_pose pose, rp_vec3 size, float bevel, rp_color color)
{
    static const rp_vec2 quarters[] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    enum { AROUND = 2 * RP_COUNT(quarters) };
    const struct {
        float height, inset, light;
    } rings[] = {{0, 0, 0.35f}, {rp_max(size.y - bevel, size.y / 2), 0, 0.8f}, {size.y, bevel, 1}};
    uint32_t top =
        rp_mesh_vertex(mesh, (rp_vertex){rp_pose_apply(pose, rp_v3(0, size.y, 0)), .color = color});
    for (int ring = 0; ring < RP_COUNT(rings); ring++) {
        uint32_t first = mesh->vertex_count;
        for (int i = 0; i < AROUND; i++) {
            bool is_on_end = (i + 1) / 2 % 2;
            float x = size.x - rings[ring].inset - (is_on_end ? 0 : bevel);
            float z = size.z - rings[ring].inset - (is_on_end ? bevel : 0);
            rp_vec3 at = {quarters[i / 2].x * x, rings[ring].height, quarters[i / 2].y * z};
            rp_mesh_vertex(mesh, (rp_vertex){rp_pose_apply(pose, at),
                                             .color = rp_color_scale(color, rings[ring].light)});
        }
        for (int i = 0; ring > 0 && i < AROUND; i++) {
            uint32_t here = first + i, next = first + (i + 1) % AROUND;
            rp_mesh_quad(mesh, here - AROUND, next - AROUND, next, here);
            if (ring == RP_COUNT(rings) - 1)
                rp_mesh_triangle(mesh, here, next, top);
        }
    }
}

/* Two halves that fold, on a dark shell, with a handle at each end. */
static void add_pad(rp_mesh *mesh, rp_pose pose, rp_color color)
{
    add_cushion(mesh, pose, rp_v3(PAD.x + 0.02f, 0.6f * PAD.y, PAD.z + 0.02f), 0.03f,
                rp_hex(WEBBING));
    for (int side = -1; side <= 1; side += 2) {
        add_cushion(mesh, rp_pose_shifted(pose, side * PAD.x / 2, 0, 0),
                    rp_v3(PAD.x / 2, PAD.y, PAD.z), 0.03f, rp_color_scale(color, 1 + 0.07f * side));
        rp_mesh_box(mesh, rp_pose_shifted(pose, side * PAD.x / 2, PAD.y, 0.6f * PAD.z),
                    rp_v3(PAD.x / 2 - 0.03f, 0.003f, 0.03f),
                    rp_color_mix(color, rp_hex(CHALK), 0.4f));
        rp_mesh_box(mesh, rp_pose_shifted(pose, side * (PAD.x + 0.05f), 0.012f, 0),
                    rp_v3(0.03f, 0.006f, 0.1f), rp_hex(WEBBING));
    }
}

static void add_belongings(rp_mesh *mesh, rp_pose pose)
{
    const rp_vec2 bottle[] = {
        {0.04f, 0}, {0.04f, 0.17f}, {0.018f, 0.21f}, {0.02f, 0.25f}, {0, 0.25f}};
    const rp_vec2 bucket[] = {{0.1f, 0}, {0.11f, 0.09f}, {0.085f, 0.18f}, {0.07f, 0.175f}};
    const rp_vec2 chalk[] = {{0.08f, 0.16f}, {0, 0.17f}};
    rp_pose sack = {pose.position, rp_quat_mul(pose.rotation, rp_quat_pitch(-0.12f))};
    add_cushion(mesh, rp_pose_shifted(sack, 0, -0.02f, 0), rp_v3(0.17f, 0.44f, 0.12f), 0.045f,
                rp_hex(CANVAS));
    add_cushion(mesh, rp_pose_shifted(sack, 0, 0.36f, 0.005f), rp_v3(0.18f, 0.14f, 0.135f), 0.05f,
                rp_hex(LID));
    add_cushion(mesh, rp_pose_shifted(sack, 0, 0.04f, 0.12f), rp_v3(0.085f, 0.2f, 0.05f), 0.022f,
                rp_hex(LID));
    for (int side = -1; side <= 1; side += 2) {
        rp_mesh_box(mesh, rp_pose_shifted(sack, side * 0.105f, 0.28f, 0.13f),
                    rp_v3(0.012f, 0.15f, 0.014f), rp_hex(WEBBING));
        add_cushion(mesh, rp_pose_shifted(sack, side * 0.18f, 0.05f, 0), rp_v3(0.04f, 0.2f, 0.065f),
                    0.018f, rp_hex(CANVAS));
    }
    rp_mesh_lathe(mesh, rp_pose_shifted(pose, 0.36f, 0, 0.1f), bottle, RP_COUNT(bottle), 7,
                  rp_hex(BOTTLE));
    rp_pose chalk_pose = rp_pose_shifted(pose, -0.42f, 0, 0.22f);
    rp_mesh_lathe(mesh, chalk_pose, bucket, RP_COUNT(bucket), 8, rp_hex(PAD_COLORS[0]));
    rp_mesh_lathe(mesh, chalk_pose, chalk, RP_COUNT(chalk), 8, rp_hex(CHALK));
}

rp_vec3 crag_beside_landing(const crag_site *site, float right, float room)
{
    const float stride = 0.1f;
    rp_vec3 at = {right, 0, -0.4f};
    while (at.z < CRAG_ROAMING && crag_from_rock(site, rp_pose_apply(site->landing, at)) < room)
        at.z += stride;
    return rp_pose_apply(site->landing, at);
}

static rp_pose by_landing(const crag_site *site, float right, float room, float yaw)
{
    return (rp_pose){crag_beside_landing(site, right, room),
                     rp_quat_mul(site->landing.rotation, rp_quat_yaw(yaw))};
}

void crag_place_camp(const crag_site *site)
{
    rp_mesh mesh = {0};
    add_pad(&mesh, by_landing(site, -0.55f, PAD.z + 0.2f, 0.05f), rp_hex(PAD_COLORS[0]));
    add_pad(&mesh, by_landing(site, 0.85f, PAD.z + 0.3f, -0.16f), rp_hex(PAD_COLORS[1]));
    add_belongings(&mesh, by_landing(site, 2.4f, 0.6f, -0.4f));
    crag_place_by_rocks(site, &mesh, (rp_drawable_desc){.range = 60});
}

/* The highest surface over a point; false unless it is level enough to stand on. */
static bool find_top(const crag_site *site, rp_vec3 point, rp_vec3 *top)
{
    rp_stone_point hit;
    rp_vec3 above = {point.x, site->bounds.high.y + 1, point.z};
    if (!rp_stone_ray(site->stone, above, rp_flat(point), &hit))
        return false;
    *top = hit.point;
    return hit.normal.y > 0.85f && hit.point.y > site->world->boulder->summit - 0.3f;
}

static bool has_room_for_cairn(const crag_site *site, rp_vec3 top)
{
    const int sides = 5;
    for (int i = 0; i < sides; i++) {
        rp_vec3 rim = rp_add_scaled(top, rp_heading(2 * RP_PI * i / sides), 1.5f * CAIRN_RADIUS);
        if (!find_top(site, rim, &rim) || fabsf(rim.y - top.y) > 0.1f)
            return false;
    }
    return true;
}

static void place_cairn(const crag_site *site, rp_vec3 foot, rp_random *random)
{
    const rp_vec2 pebble[] = {{0, 0}, {0.8f, 0}, {1, 0.45f}, {0.72f, 1}, {0, 1.05f}};
    rp_mesh mesh = {0};
    foot.y -= 0.05f;
    for (int i = 0; i < 5; i++) {
        float radius = CAIRN_RADIUS * (1 - 0.18f * i), height = 0.14f - 0.015f * i;
        rp_color color = rp_hex(i % 2 ? site->country.fresh : site->country.weathered);
        rp_mesh stone = {0};
        rp_mesh_lathe(&stone, (rp_pose){.position.x = 0.12f}, pebble, RP_COUNT(pebble), 6, color);
        rp_mesh_append(&mesh, &stone, (rp_pose){foot, rp_quat_yaw(rp_random_range(random, 0, 6))},
                       rp_v3(radius, height, 0.8f * radius));
        rp_mesh_free(&stone);
        foot.y += 0.95f * height;
    }
    crag_place_by_rocks(site, &mesh, (rp_drawable_desc){0});
}

rp_vec3 crag_place_summit(const crag_site *site, rp_nature *nature)
{
    const float tries_a_square_metre = 5, most_tries = 600;
    const float off_route = 2.2f; /* m: near enough to see from below, but in nobody's way */
    const rp_ascent *ascent = site->world->ascents[0];
    rp_vec3 exit = ascent->step_count > 1
                       ? rp_place_point(ascent->steps[ascent->step_count - 2].move.aim)
                       : site->landing.position;
    rp_vec3 low = site->bounds.low, size = rp_sub(site->bounds.high, low), cairn = {0};
    float least = INFINITY;
    for (int i = 0; i < rp_min(tries_a_square_metre * size.x * size.z, most_tries); i++) {
        rp_vec3 top = low;
        top.x += rp_random_range(&nature->random, 0, size.x);
        top.z += rp_random_range(&nature->random, 0, size.z);
        if (!find_top(site, top, &top))
            continue;
        if (!site->world->is_painted && crag_turf(site, top) > 0.1f)
            crag_plant_by_rocks(site, nature, RP_NATURE_TUFT, top, 0.9f);
        float beyond = rp_flat_distance(top, exit) - off_route;
        if (beyond > 0 && beyond < least && has_room_for_cairn(site, top)) {
            least = beyond;
            cairn = top;
        }
    }
    if (least == INFINITY)
        cairn = crag_beside_landing(site, 3.6f, 1);
    place_cairn(site, cairn, &nature->random);
    return cairn;
}
