/* The trodden ground under the faces, and the climbers' camp behind the lanes. */
#include "scenery_site.h"

static const float TRACK_LIFT = 0.006f, TRACK_STEP = 0.8f;   /* m */
static const float CAMP_BEHIND = 11.5f, GROVE_BEHIND = 6.5f; /* m, from the line-up */
static const float FIRST_GROVE = 11.5f, GROVE_SPACING = 29; /* m: the first two frame the line-up */

static rp_vec3 track_point(const climb_site *site, float x, int edge)
{
    float wander = 0.55f * climb_noise(site, CLIMB_LAYER_MOSS, x / 3.5f, -1) +
                   0.2f * climb_noise(site, CLIMB_LAYER_MOSS, x / TRACK_STEP, -2 - edge);
    const float depths[] = {-CLIMB_DEEPEST_GULLY, -0.1f, 0.35f + wander / 4, 1.2f + wander,
                            2.3f + wander};
    float narrowing = 1 - rp_smoothstep(0, 8, fabsf(x) - site->half_width);
    return rp_v3(x + 0.3f * climb_noise(site, CLIMB_LAYER_ACROSS, x, edge), TRACK_LIFT,
                 edge == 0 ? depths[0] : rp_mix(depths[0], depths[edge], narrowing));
}

/* Bare earth along the foot of the rock, darkest where the two meet. */
static void place_track(const climb_site *site)
{
    static const float lights[] = {0.55f, 0.55f, 0.85f, 1, 1};
    const int edges = RP_COUNT(lights);
    float reach = site->half_width + 8;
    rp_mesh mesh = {0};
    for (int step = 0; step * TRACK_STEP < 2 * reach; step++) {
        for (int edge = 0; edge < edges; edge++) {
            float tone =
                lights[edge] * (1 + 0.14f * climb_noise(site, CLIMB_LAYER_TONE, step, edge));
            uint32_t here = rp_mesh_vertex(
                &mesh, (rp_vertex){track_point(site, step * TRACK_STEP - reach, edge),
                                   {0, 1, 0},
                                   rp_color_scale(site->soil, tone)});
            if (step > 0 && edge > 0)
                rp_mesh_quad(&mesh, here - edges, here, here - 1, here - edges - 1);
        }
    }
    rp_drawable_desc desc = {.own_normals = true, .shadowless = true};
    rp_scene_place(site->scene, rp_scene_take_mesh_as(site->scene, &mesh, desc), &(rp_instance){0});
}

/* A white ridge tent, to be tinted. Its door faces +z. */
static rp_drawable upload_tent(const climb_site *site)
{
    const rp_color canvas = {0.85f, 0.85f, 0.85f}, flap = {0.6f, 0.6f, 0.6f};
    const rp_color inside = {0.06f, 0.06f, 0.08f};
    rp_vec3 front = {0, 1.35f, 1.05f}, back = {0, 1.15f, -1.05f}, sag = {0, 1.17f, 0};
    rp_mesh half = {0}, mesh = {0};
    rp_vec3 near = {1.05f, 0, 1.2f}, far = {0.9f, 0, -1.2f}, peg = {0.88f, 0, 0};
    rp_vec3 door = {0.42f, 0, 1.2f};
    rp_mesh_facet(&half, near, peg, front, canvas);
    rp_mesh_facet(&half, peg, sag, front, canvas);
    rp_mesh_facet(&half, peg, back, sag, canvas);
    rp_mesh_facet(&half, peg, far, back, canvas);
    rp_mesh_facet(&half, far, rp_v3(0, 0, -1.5f), back, flap);
    rp_mesh_facet(&half, door, near, front, flap);
    rp_mesh_facet(&half, rp_v3(0, 0, 1.1f), door, front, inside);
    for (int side = -1; side <= 1; side += 2)
        rp_mesh_append(&mesh, &half, (rp_pose){0}, rp_v3(side, 1, 1));
    rp_mesh_free(&half);
    return rp_scene_take_mesh(site->scene, &mesh);
}

static void plant_grove(rp_nature *nature, float x, float z)
{
    static const rp_nature_kind kinds[] = {RP_NATURE_PINE,  RP_NATURE_BROADLEAF, RP_NATURE_PINE,
                                           RP_NATURE_SHRUB, RP_NATURE_BOULDER,   RP_NATURE_SHRUB};
    float turn = rp_random_range(&nature->random, 0, 2 * RP_PI);
    for (int i = 0; i < RP_COUNT(kinds); i++) {
        rp_vec3 spot = rp_add_scaled(rp_v3(x, 0, z), rp_heading(turn + 2.2f * i), 1.6f + 0.3f * i);
        rp_nature_place(nature, kinds[i], spot, i < 3 ? 0.72f - 0.1f * i : 0.9f);
    }
}

void climb_place_camp(const climb_site *site, rp_nature *nature, const rp_setup *setup)
{
    place_track(site);
    float line_up = climb_line_up_z(site->wall);
    rp_drawable tent = upload_tent(site);
    for (int lane = 0; lane < site->lane_count; lane++) {
        float x = climb_lane_origin(lane, site->lane_count).x, inwards = x > 0 ? -1 : 1;
        rp_pose pose = {{x + inwards * 4.5f, 0, line_up - CAMP_BEHIND + lane % 2},
                        rp_quat_yaw(inwards * rp_random_range(&nature->random, 0.4f, 0.9f))};
        rp_scene_place(site->scene, tent,
                       &(rp_instance){.pose = pose, .tint = climb_seat_color(setup, lane)});
    }
    for (int grove = 0; grove * GROVE_SPACING < site->half_width; grove++)
        for (int side = -1; side <= 1; side += 2)
            plant_grove(nature, side * (FIRST_GROVE + grove * GROVE_SPACING),
                        line_up - GROVE_BEHIND);
}
