/* The floor of a derby's pen. */
#include "plots.h"

static const float FLOOR_CELL = 2.6f, TRACK_LIFT = 0.012f; /* m */
static const uint32_t PUDDLE = 0x8c9cc4;
static const rp_vec3 UP = {0, 1, 0};

/* `out` is 0 in the middle of an arena, and 1 at its wall. */
static rp_vec3 floor_point(const racing_site *site, float angle, float out)
{
    rp_vec2 size = site->track->size;
    return rp_add(site->middle,
                  rp_v3(out * size.x / 2 * rp_sin(angle), 0, out * size.y / 2 * rp_cos(angle)));
}

static rp_color floor_color(const racing_site *site, rp_vec3 point, float out)
{
    float wet = rp_smoothstep(0.15f, 0.7f, racing_noise(site, point, 11));
    float tone = 1 + 0.12f * racing_noise(site, point, 3) - 0.3f * wet;
    return rp_color_scale(site->grounds[site->track->ground],
                          tone * rp_mix(1, 0.55f, rp_smoothstep(0.88f, 1, out)));
}

static void add_floor_sheet(racing_site *site, racing_layer layer, float cell)
{
    const float overlap = 1.012f; /* it runs on under the wall */
    int spokes = rp_max_int((int)(site->course->length / cell), 32);
    int rings = 2 + (int)(site->course->length / (2 * RP_PI * cell));
    rp_mesh *mesh = racing_mesh_at(site, layer, site->middle);
    for (int ring = 0; ring <= rings; ring++) {
        float out = overlap * sqrtf((float)ring / rings);
        for (int spoke = 0; spoke <= spokes; spoke++) {
            rp_vec3 point = floor_point(site, 2 * RP_PI * (spoke % spokes) / spokes,
                                        out * rp_mix(out, 1, 0.2f));
            uint32_t at =
                rp_mesh_vertex(mesh, (rp_vertex){point, UP, floor_color(site, point, out)});
            if (ring > 0 && spoke > 0)
                rp_mesh_quad(mesh, at, at - spokes - 1, at - spokes - 2, at - 1);
        }
    }
}

/* The two tracks of a car that slid round in an arc. */
static void add_old_tracks(racing_site *site, float lift)
{
    const float step = 1.5f, gauge = 1.6f, tread = 0.3f; /* m */
    float bearing = racing_roll(site, 0, 2 * RP_PI);
    rp_vec3 pivot = floor_point(site, bearing, sqrtf(racing_roll(site, 0, 0.7f)));
    float radius = racing_roll(site, 3.5f, 16), angle = racing_roll(site, 0, 2 * RP_PI);
    float tone = racing_roll(site, 0.62f, 0.85f);
    const int steps = 14;
    pivot.y += lift;
    for (int i = 0; i < 2 * steps; i++) {
        int stride = i / 2;
        float inner = radius + i % 2 * gauge, from = angle + stride * step / radius;
        rp_vec3 a = rp_heading(from), b = rp_heading(from + step / radius);
        rp_vec3 point = rp_add_scaled(pivot, a, inner);
        if (racing_gap(site, rp_add_scaled(pivot, b, inner + tread)) > 0 ||
            racing_gap(site, point) > 0)
            continue;
        float wide = tread * rp_sin(RP_PI * stride / steps);
        float next_wide = tread * rp_sin(RP_PI * (stride + 1) / steps);
        racing_add_quad(racing_mesh_at(site, RACING_ROAD, site->middle), point,
                        rp_add_scaled(point, a, wide), rp_add_scaled(pivot, b, inner + next_wide),
                        rp_add_scaled(pivot, b, inner),
                        rp_color_scale(floor_color(site, point, 0), tone));
    }
}

/* A ragged blot: of oil, of water, or of churned ground. */
static void add_blot(racing_site *site, rp_vec3 middle, float radius, rp_color color)
{
    const int corners = 11;
    rp_mesh *mesh = racing_mesh_at(site, RACING_ROAD, site->middle);
    uint32_t hub = rp_mesh_vertex(mesh, (rp_vertex){middle, UP, color});
    for (int i = 0; i < corners; i++) {
        rp_vec3 point = rp_add_scaled(middle, rp_heading(2 * RP_PI * i / corners),
                                      radius * racing_roll(site, 0.6f, 1));
        rp_mesh_vertex(mesh, (rp_vertex){point, UP, color});
        rp_mesh_triangle(mesh, hub, hub + 1 + i, hub + 1 + (i + 1) % corners);
    }
}

static rp_vec3 anywhere_within(racing_site *site, float out)
{
    float angle = racing_roll(site, 0, 2 * RP_PI);
    return floor_point(site, angle, out * sqrtf(racing_roll(site, 0, 1)));
}

static void add_blots(racing_site *site)
{
    const int blots = 70, puddles = 7;
    for (int i = 0; i < blots; i++) {
        rp_vec3 point = anywhere_within(site, 0.85f);
        float radius = racing_roll(site, 0.4f, 1.5f);
        point.y += TRACK_LIFT * 0.28f * (i + 1) / blots;
        add_blot(site, point, radius,
                 rp_color_scale(floor_color(site, point, 0), i % 2 ? 0.78f : 1.2f));
    }
    for (int i = 0; i < puddles; i++) {
        rp_vec3 point = anywhere_within(site, 0.8f);
        float radius = racing_roll(site, 1.2f, 2.4f);
        point.y += TRACK_LIFT * (1.4f + 0.02f * i);
        add_blot(site, point, radius, rp_color_scale(floor_color(site, point, 0), 0.5f));
        point.y += TRACK_LIFT / 4;
        add_blot(site, point, 0.62f * radius, rp_hex(PUDDLE));
    }
}

/* What earlier derbies have left, trodden flat. */
static void add_shard(racing_site *site, rp_vec3 point)
{
    static const uint32_t paints[] = {0xb85c44, 0x5c84a8, 0xd8d0c0, RACING_RUBBER, 0xd0a448};
    const rp_vec2 profile[] = {{racing_roll(site, 0.14f, 0.32f), 0.02f}, {0, 0.07f}};
    rp_color color = rp_hex(RACING_PICK(site, paints));
    rp_mesh_lathe(racing_mesh_at(site, RACING_TUFTS, point),
                  (rp_pose){point, rp_quat_yaw(racing_roll(site, 0, RP_PI))}, profile,
                  RP_COUNT(profile), 3, color);
}

void racing_add_floor(racing_site *site)
{
    const int old_tracks = 30, pebbles = 650;
    float cell = rp_max(FLOOR_CELL, site->course->length / 110);
    add_floor_sheet(site, RACING_ROAD, cell);
    add_floor_sheet(site, RACING_FAR_ROAD, 2 * cell);
    for (int i = 0; i < old_tracks; i++)
        add_old_tracks(site, TRACK_LIFT * (0.3f + (float)i / old_tracks));
    add_blots(site);
    for (int i = 0; i < pebbles; i++) {
        rp_vec3 point = anywhere_within(site, 0.98f);
        if (i % 8 == 0)
            add_shard(site, point);
        else if (!racing_is_sealed(site->track->ground))
            racing_add_pebble(site, racing_mesh_at(site, RACING_TUFTS, point), point);
    }
}
