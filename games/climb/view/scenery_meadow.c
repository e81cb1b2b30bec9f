/* The valley in front of the mountain, and the lanes that are roped off in it. */
#include "scenery.h"
#include "scenery_site.h"

static const float CLEARING_BEHIND = 8, CLEARING_BEYOND = 12; /* m: the face, and the line-up */
static const float ROPE_MARGIN = 0.35f;                       /* m outside where a walker stops */
static const float POST_HEIGHT = 0.62f, POST_SPACING = 2.8f, ROPE_SAG = 0.13f, ROPE_RADIUS = 0.016f;
static const float LINE_HALF_WIDTH = 0.07f, LINE_LIFT = 0.014f;
static const uint32_t WOOD = 0x8a6848, ROPE = 0xe6d8b4, CHALK = 0xf6f2e6;

static rp_land_use land_use(const void *context, rp_vec3 point)
{
    const climb_site *site = context;
    float beside = fabsf(point.x) - site->half_width;
    float by_rock = 1 - rp_smoothstep(0, 12, beside);
    /* The overview looks in along an avenue that narrows away from the mountain. */
    float avenue = rp_max((site->half_width + 8) * (1 - point.z / 125), 11);
    bool behind_face = point.z < (beside < 0 ? -0.4f : -7), in_avenue = fabsf(point.x) < avenue;
    bool within_flanks = beside < 0.5f * site->flank_width;
    return (rp_land_use){
        .covered = behind_face && within_flanks && point.z > -0.7f * site->depth,
        .treeless = in_avenue && point.z > -7 && point.z < 120,
        .worn = by_rock * (1 - rp_smoothstep(1, 3, fabsf(point.z))),
        .shade = 0.5f * by_rock * (1 - rp_smoothstep(0, 5, fabsf(point.z))),
    };
}

static void place_near(rp_nature *nature, rp_nature_kind kind, rp_vec3 middle, rp_vec2 reach,
                       float size)
{
    middle.x += rp_random_range(&nature->random, -reach.x, reach.x);
    middle.z += rp_random_range(&nature->random, -reach.y, reach.y);
    rp_nature_place(nature, kind, middle, size);
}

/* Fallen rock and scrub fill the strip beside a lane. All of it is lower than a camera. */
static void plant_strip(rp_nature *nature, float x)
{
    place_near(nature, RP_NATURE_BOULDER, rp_v3(x, 0, 2.6f), (rp_vec2){0.3f, 0.6f}, 0.95f);
    for (int i = 0; i < 2; i++)
        place_near(nature, RP_NATURE_BOULDER, rp_v3(x, 0, 8.5f), (rp_vec2){0.7f, 5}, 0.45f);
    for (int i = 0; i < 5; i++)
        place_near(nature, RP_NATURE_SHRUB, rp_v3(x, 0, 8), (rp_vec2){0.7f, 5.5f}, 0.9f);
}

rp_nature climb_place_valley(const climb_site *site)
{
    float radius = (CLEARING_BEHIND + climb_line_up_z(site->wall) + CLEARING_BEYOND) / 2;
    rp_valley_desc valley = {
        .middle.z = radius - CLEARING_BEHIND,
        .clear_radius = radius,
        .half_length = site->half_width - 7,
        .seed = site->seed,
        .palette = site->palette,
        .use = land_use,
        .context = site,
    };
    rp_nature nature = rp_scene_place_valley(site->scene, &valley);
    for (int lane = 0; lane <= site->lane_count; lane++) {
        float x = climb_lane_origin(lane, site->lane_count).x;
        plant_strip(&nature, x - CLIMB_LANE_SPACING / 2);
        for (int i = 0; lane < site->lane_count && i < 12; i++)
            place_near(&nature, i % 2 ? RP_NATURE_STONES : RP_NATURE_GRASS, rp_v3(x, 0, 0.4f),
                       (rp_vec2){CLIMB_FACE_HALF, 0.25f}, 1.1f);
    }
    return nature;
}

static void add_post(rp_mesh *mesh, rp_vec3 foot)
{
    const rp_vec2 profile[] = {{0.06f, 0}, {0.05f, POST_HEIGHT}, {0, POST_HEIGHT + 0.03f}};
    rp_mesh_lathe(mesh, (rp_pose){foot, rp_quat_yaw(foot.x + foot.z)}, profile, RP_COUNT(profile),
                  5, rp_hex(WOOD));
}

static rp_vec3 rope_point(rp_vec3 from, rp_vec3 to, float share)
{
    float height = POST_HEIGHT - 0.08f - ROPE_SAG * 4 * share * (1 - share);
    return rp_raised(rp_lerp(from, to, share), height);
}

/* Posts with a rope between them; the post at `to` is left for the next stretch. */
static void add_fence(rp_mesh *mesh, rp_vec3 from, rp_vec3 to)
{
    const int pieces = 4;
    int spans = (int)ceilf(rp_distance(from, to) / POST_SPACING);
    for (int span = 0; span < spans; span++) {
        rp_vec3 post = rp_lerp(from, to, (float)span / spans);
        rp_vec3 next = rp_lerp(from, to, (span + 1.0f) / spans);
        add_post(mesh, post);
        for (int i = 0; i < pieces; i++)
            rp_mesh_rod(mesh, rope_point(post, next, (float)i / pieces),
                        rope_point(post, next, (i + 1.0f) / pieces), ROPE_RADIUS, 3, rp_hex(ROPE));
    }
}

static void place_fences(const climb_site *site)
{
    float side = CLIMB_LANE_HALF_WIDTH + ROPE_MARGIN, end = CLIMB_LANE_DEPTH + ROPE_MARGIN;
    rp_vec3 corners[] = {{-side, 0, 0.8f}, {-side, 0, end}, {side, 0, end}, {side, 0, 0.8f}};
    int last = RP_COUNT(corners) - 1;
    for (int i = 0; i < last; i++) {
        rp_mesh mesh = {0};
        add_fence(&mesh, corners[i], corners[i + 1]);
        if (i + 1 == last)
            add_post(&mesh, corners[last]);
        rp_drawable_desc desc = {.range = 42 * climb_range_scale(site)};
        climb_place_in_lanes(site, rp_scene_take_mesh_as(site->scene, &mesh, desc),
                             (rp_instance){0});
    }
}

/* In short lengths, as each triangle takes one shade of light and fog. */
static rp_drawable upload_line(const climb_site *site, float z)
{
    rp_mesh mesh = {0};
    for (int metre = 0; metre < 2 * CLIMB_LANE_HALF_WIDTH; metre++) {
        float left = metre - CLIMB_LANE_HALF_WIDTH, near = z + LINE_HALF_WIDTH;
        rp_vec3 a = {left, LINE_LIFT, near}, b = {left + 1, LINE_LIFT, near};
        rp_vec3 across = {0, 0, -2 * LINE_HALF_WIDTH};
        rp_mesh_facet(&mesh, a, b, rp_add(b, across), rp_hex(CHALK));
        rp_mesh_facet(&mesh, a, rp_add(b, across), rp_add(a, across), rp_hex(CHALK));
    }
    return rp_scene_take_mesh_as(site->scene, &mesh, (rp_drawable_desc){.shadowless = true});
}

void climb_place_lane_marks(const climb_site *site, const rp_setup *setup)
{
    place_fences(site);
    float line_z = CLIMB_START_LINE - 5 * LINE_HALF_WIDTH;
    climb_place_in_lanes(site, upload_line(site, line_z), (rp_instance){0});
    rp_drawable stripe = upload_line(site, line_z + 2 * LINE_HALF_WIDTH);
    for (int lane = 0; lane < site->lane_count; lane++)
        rp_scene_place(site->scene, stripe,
                       &(rp_instance){.pose.position = climb_lane_origin(lane, site->lane_count),
                                      .tint = climb_seat_color(setup, lane)});
}
