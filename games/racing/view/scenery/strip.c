/* A drag strip, on an airfield in the desert. */
#include "plots.h"

#include <stdio.h>

static const float MARKER_PITCH = 100, POLE_PITCH = 30; /* m */
static const uint32_t CACTUS = 0x5c9458, CLIFFS[] = {0xf07840, 0xffb070, 0xe86434, 0xdc8850};

static void add_hangar(racing_plot plot)
{
    const int facets = 8;
    const float half = 15, height = 11, depth = 26; /* m */
    rp_mesh *mesh = racing_mesh_of(plot, RACING_SHAPES);
    rp_vec3 back = rp_rotate(plot.pose.rotation, rp_v3(0, 0, -depth)), middle = plot.pose.position;
    rp_vec3 last = rp_pose_apply(plot.pose, rp_v3(half, 0, 0));
    for (int i = 1; i <= facets; i++) {
        float angle = RP_PI * i / facets;
        rp_vec3 next =
            rp_pose_apply(plot.pose, rp_v3(half * rp_cos(angle), height * rp_sin(angle), 0));
        racing_add_quad(mesh, last, rp_add(last, back), rp_add(next, back), next,
                        rp_hex(i % 2 ? 0xc4ccd4 : 0xb0bac6));
        rp_mesh_facet(mesh, middle, last, next, rp_hex(RACING_WHITE));
        rp_mesh_facet(mesh, rp_add(middle, back), rp_add(next, back), rp_add(last, back),
                      rp_hex(RACING_WHITE));
        last = next;
    }
    racing_brand brand = racing_pick_brand(plot.site);
    racing_add_box(plot, RACING_SHAPES, rp_v3(-9, 0, 0), rp_v3(9, 6, 0.3f), 0x4c5868);
    racing_add_board(racing_plot_moved(plot, 0, 6.5f, 0.4f), (rp_vec2){11, 2.4f}, brand);
}

static void add_aeroplane(racing_plot plot)
{
    static const rp_vec2 fuselage[] = {{0, -5.5f}, {0.4f, -5}, {1, 0}, {0.9f, 2.6f}, {0, 3.8f}};
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-6.5f, 2.6f, -4.8f}, {6.5f, 2.82f, -2.9f}, RACING_OWN, {0.3f, 0.3f}},
        {RACING_DETAIL, {-2.2f, 1.9f, -10.2f}, {2.2f, 2.02f, -9.2f}, .paint = RACING_OWN},
        {RACING_SHAPES, {-0.08f, 1.9f, -10.4f}, {0.08f, 3.9f, -8.6f}, RACING_OWN, {0, 0.5f}},
        {RACING_DETAIL, {-0.7f, 2.1f, -3.6f}, {0.7f, 2.62f, -2.1f}, RACING_GLASS, {0.1f, 0.3f}},
        {RACING_DETAIL, {-1.2f, 0, -3.4f}, {-0.9f, 1.3f, -2.8f}, .paint = RACING_RUBBER},
        {RACING_DETAIL, {0.9f, 0, -3.4f}, {1.2f, 1.3f, -2.8f}, .paint = RACING_RUBBER},
    };
    rp_pose pose = rp_pose_shifted(plot.pose, 0, 1.7f, -4.6f);
    pose.rotation = rp_quat_mul(pose.rotation, rp_quat_pitch(RP_PI / 2));
    rp_mesh_lathe(racing_mesh_of(plot, RACING_SHAPES), pose, fuselage, RP_COUNT(fuselage), 6,
                  rp_hex(RACING_WHITE));
    racing_add_blocks(plot, blocks, RP_COUNT(blocks),
                      racing_chance(plot.site, 0.5f) ? RACING_RED : RACING_YELLOW);
}

static void add_cactus(racing_plot plot)
{
    float height = racing_roll(plot.site, 4, 7);
    racing_add_drum(plot, RACING_SHAPES, 0.42f, height, 5, CACTUS);
    for (int side = -1; side <= 1; side += 2) {
        rp_vec3 elbow = {1.2f * side, height * racing_roll(plot.site, 0.35f, 0.6f), 0};
        racing_add_beam(plot, RACING_DETAIL, rp_v3(0, elbow.y - 0.3f, 0),
                        rp_add(elbow, rp_v3(0.2f * side, 0.1f, 0)), 0.28f, CACTUS);
        racing_add_drum(racing_plot_moved(plot, elbow.x, elbow.y, 0), RACING_DETAIL, 0.3f,
                        0.3f * height, 4, CACTUS);
    }
}

/* Scree, and then cliffs in layers. */
static void add_mesa(racing_plot plot)
{
    static const rp_vec2 profile[] = {{1.9f, -0.3f}, {1.15f, 0.42f}, {1, 0.62f},
                                      {0.9f, 0.8f},  {0.7f, 1},      {0, 1.02f}};
    racing_site *site = plot.site;
    rp_mesh mesa = {0};
    for (int i = 0; i + 1 < RP_COUNT(profile); i++)
        rp_mesh_lathe(&mesa, (rp_pose){0}, &profile[i], 2, 9,
                      rp_hex(CLIFFS[(i + 3) % RP_COUNT(CLIFFS)]));
    uint32_t seed = rp_random_bits(&site->random);
    for (rp_vertex *at = mesa.vertices; at < mesa.vertices + mesa.vertex_count; at++) {
        float swell = 1 + 0.3f * rp_noise(seed, 1.7f * at->position.x, 1.7f * at->position.z);
        at->position.x *= swell;
        at->position.z *= swell;
    }
    float width = racing_roll(site, 20, 70), height = racing_roll(site, 50, 105);
    rp_mesh_append(racing_mesh_of(plot, RACING_LANDMARKS), &mesa, plot.pose,
                   rp_v3(width, height, 0.4f * width + 12));
    rp_mesh_free(&mesa);
}

static void add_markers(racing_site *site)
{
    const racing_course *course = site->course;
    for (int i = 1; course->start + (i + 0.3f) * MARKER_PITCH < course->finish; i++) {
        char words[16];
        snprintf(words, sizeof words, "%d", i * (int)MARKER_PITCH);
        for (int side = -1; side <= 1; side += 2) {
            rp_vec3 point = racing_beside(site, course->start + i * MARKER_PITCH, side, 3.2f);
            racing_plot plot =
                racing_plot_at(site, point, rp_scale(course->samples[0].forward, -1));
            float foot = site->track->wall + 1;
            racing_add_beam(plot, RACING_DETAIL, rp_v3(0, 0, -0.1f), rp_v3(0, foot, -0.1f), 0.15f,
                            RACING_STEEL);
            racing_add_board(racing_plot_moved(plot, 0, foot, 0), (rp_vec2){3.8f, 2},
                             (racing_brand){words, RACING_YELLOW, RACING_NAVY});
        }
    }
}

static void add_flagpoles(racing_site *site)
{
    for (int i = 0; i * POLE_PITCH / 2 < site->course->length; i++)
        racing_add_flag(racing_plot_beside(site, i * POLE_PITCH / 2, i % 2 ? 1 : -1, 3), 7);
}

void racing_dress_strip(racing_site *site)
{
    static const racing_lining linings[] = {
        {add_hangar, 30, 26, 110, 24, 40, 0, 0, "hangar"},
        {racing_add_mast, 2, 2, 70, 2.6f, 2.6f, 0, 0, NULL},
        {racing_add_hoarding, 12, 1, 45, 8, 10, 0, 0.7f, "hoarding"},
        {add_aeroplane, 13, 11, 70, 7, 22, 0, 0.9f, "aeroplane"},
        {racing_add_water_tower, 10, 10, 400, 30, 60, 0, 0, "water_tower"},
        {racing_add_lorry, 16, 3, 70, 6, 24, 0, 0.3f, "lorry"},
        {racing_add_tent, 6, 7, 45, 4, 12, 0, 0.3f, "tent"},
        {racing_add_camper, 9, 8, 60, 5, 20, 0, 0.4f, "camper"},
        {add_cactus, 3, 1, 12, 7, 70, 0, 3, "cactus"},
    };
    const racing_course *course = site->course;
    float start = course->start, last = start + rp_min(110, course->finish - start);
    racing_plot tower = racing_plot_beside(site, start + 34, 1, 5);
    if (racing_claim(tower, 14, 9, 3))
        racing_add_tower(tower);
    racing_add_stands(site, (racing_stands){start - 16, last, -1, 8, RACING_RED, true});
    racing_add_stands(site, (racing_stands){start - 24, last, 1, 7, RACING_BLUE, false});
    add_markers(site);
    add_flagpoles(site);
    racing_add_banner(site, (start + course->finish) / 2 + 25);
    racing_line_road(site, linings, RP_COUNT(linings));
    const int mesas = 14;
    for (int i = 0; i < mesas; i++) {
        rp_vec3 way = rp_heading(2 * RP_PI * (i + racing_roll(site, 0.2f, 0.8f)) / mesas);
        float reach = fabsf(way.z) * site->radius + racing_roll(site, 240, 400);
        add_mesa(racing_plot_at(site, racing_on_land(site, rp_add_scaled(site->middle, way, reach)),
                                way));
    }
}
