/* A rally stage: marker posts, knots of spectators behind tape, and the work of foresters. */
#include "plots.h"

static const float POST_PITCH = 14, POST_OUT = 1.3f;                /* m */
static const float WATCHED_BEND = 1 / 90.0f, WATCH_PITCH = 70;      /* curvature, and m */
static const float WATCH_OUT = 5.5f, WATCH_WIDTH = 12, TAPE = 0.9f; /* m */
static const uint32_t BARK = 0x6b4f3c, HEARTWOOD = 0xe0c090;

static void add_post(racing_site *site, float along, int side)
{
    static const racing_block blocks[] = {
        {RACING_FINE, {-0.06f, 0, -0.06f}, {0.06f, 0.7f, 0.06f}, .paint = RACING_WHITE},
        {RACING_FINE, {-0.06f, 0.7f, -0.06f}, {0.06f, 0.95f, 0.06f}, .paint = RACING_RED},
    };
    racing_plot plot = racing_plot_beside(site, along, side, POST_OUT);
    if (racing_gap(site, plot.pose.position) > POST_OUT / 2 &&
        !racing_course_at(site->course, along).is_bridge)
        racing_add_blocks(plot, blocks, RP_COUNT(blocks), 0);
}

static void add_tape(racing_plot plot, float width)
{
    const int bays = 4, stripes = 4;
    rp_vec3 last = {0}, up = {0, 0.11f, 0};
    for (int bay = 0; bay <= bays; bay++) {
        rp_vec3 foot = racing_on_land(
            plot.site, rp_pose_apply(plot.pose, rp_v3(width * ((float)bay / bays - 0.5f), 0, 0)));
        rp_vec3 top = rp_raised(foot, TAPE);
        rp_mesh *mesh = racing_mesh_of(plot, RACING_FENCES);
        rp_mesh_rod(mesh, foot, rp_add(top, up), 0.05f, 3, rp_hex(RACING_TIMBER));
        for (int i = 0; bay > 0 && i < stripes; i++) {
            rp_vec3 from = rp_lerp(last, top, (float)i / stripes),
                    to = rp_lerp(last, top, (i + 1.0f) / stripes);
            racing_add_quad(mesh, from, to, rp_add(to, up), rp_add(from, up),
                            rp_hex(i % 2 ? RACING_WHITE : RACING_RED));
        }
        last = top;
    }
}

static void add_watchers(racing_site *site, float along, int side)
{
    racing_plot plot = racing_plot_beside(site, along, side, WATCH_OUT);
    if (!racing_claim(plot, WATCH_WIDTH, 3, WATCH_OUT - 2))
        return;
    add_tape(plot, WATCH_WIDTH);
    racing_add_onlookers(plot, WATCH_WIDTH, 7 + rp_random_below(&site->random, 6));
    racing_add_flag(racing_plot_moved(plot, WATCH_WIDTH / 3, 0, -2.5f), 4.5f);
}

static void add_logs(racing_plot plot)
{
    static const rp_vec2 log[] = {{0.42f, 0}, {0.42f, 6}}, end[] = {{0.42f, 6}, {0, 6}};
    for (int tier = 0; tier < 3; tier++) {
        for (int i = 0; i < 5 - tier; i++) {
            rp_pose pose = rp_pose_shifted(plot.pose, 0.82f * (i + tier / 2.0f - 2),
                                           0.2f + 0.68f * tier, racing_roll(plot.site, -6.6f, -6));
            pose.rotation = rp_quat_mul(pose.rotation, rp_quat_pitch(RP_PI / 2));
            rp_mesh *mesh = racing_mesh_of(plot, RACING_DETAIL);
            rp_mesh_lathe(mesh, pose, log, RP_COUNT(log), 5, rp_hex(BARK));
            rp_mesh_lathe(mesh, pose, end, RP_COUNT(end), 5, rp_hex(HEARTWOOD));
        }
    }
}

static void add_cabin(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-4, 0, -6.5f}, {4, 3.2f, -1}, .paint = 0xa8402e},
        {RACING_SHAPES, {-4.5f, 3.2f, -7}, {4.5f, 5.4f, -0.5f}, 0x4c4c56, {0, 3.2f}},
        {RACING_DETAIL, {2, 4, -4.2f}, {2.8f, 6.2f, -3.4f}, .paint = RACING_CONCRETE},
        {RACING_DETAIL, {-0.6f, 0, -0.95f}, {0.6f, 2.3f, -0.95f}, .paint = RACING_WHITE},
        {RACING_DETAIL, {-3.1f, 1.2f, -0.95f}, {-1.7f, 2.4f, -0.95f}, .paint = RACING_WHITE},
        {RACING_DETAIL, {1.7f, 1.2f, -0.95f}, {3.1f, 2.4f, -0.95f}, .paint = RACING_WHITE},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), 0);
}

/* The crews and the crowd at one end. */
static void add_control(racing_site *site, float along)
{
    for (int side = -1; side <= 1; side += 2) {
        add_watchers(site, along + 20, side);
        racing_plot plot = racing_plot_beside(site, along - 2 * side, side, WATCH_OUT);
        if (racing_claim(plot, 9, 8, WATCH_OUT - 2))
            (side > 0 ? racing_add_tent : racing_add_camper)(plot);
    }
}

/* Just beyond the first sample, or the last. */
static void add_barrier(racing_site *site, int index, int way)
{
    const float beyond = 3, bale = 1.7f; /* m */
    const racing_sample *end = &site->course->samples[index];
    rp_vec3 facing = rp_scale(rp_unit(rp_flat(end->forward)), way);
    racing_plot plot = racing_plot_at(
        site, racing_on_land(site, rp_add_scaled(end->point, facing, -beyond)), facing);
    if (!racing_claim(plot, 2 * end->half_width, 1.2f, 1))
        return;
    for (int i = -(int)(end->half_width / bale); (i + 1) * bale <= end->half_width; i++)
        racing_add_box(plot, RACING_DETAIL, rp_v3(i * bale + 0.05f, 0, -1.1f),
                       rp_v3((i + 1) * bale - 0.05f, 1, 0), i % 2 ? 0xd8b860 : 0xc4a050);
    racing_add_board(racing_plot_moved(plot, 0, 1, -0.4f), (rp_vec2){4, 1.3f},
                     (racing_brand){"STOP", RACING_RED, RACING_WHITE});
}

void racing_dress_forest(racing_site *site)
{
    static const racing_lining linings[] = {
        {add_cabin, 9, 7, 200, 14, 20, 0, 0.5f, "cabin"},
        {add_logs, 5, 7, 90, 12, 16, 0, 0.8f, "logs"},
        {racing_add_camper, 9, 8, 220, 12, 16, 0, 0.5f, "camper"},
    };
    const racing_course *course = site->course;
    for (int i = 0; i * POST_PITCH / 2 < course->length; i++)
        add_post(site, i * POST_PITCH / 2, i % 2 ? 1 : -1);
    add_barrier(site, 0, 1);
    add_barrier(site, course->count - 1, -1);
    add_control(site, course->start);
    add_control(site, course->finish);
    for (float along = course->start + WATCH_PITCH; along < course->finish;) {
        float curvature = racing_course_at(course, along).curvature;
        bool is_watched = fabsf(curvature) > WATCHED_BEND;
        if (is_watched)
            add_watchers(site, along + 10, -racing_outer_side(curvature));
        along += is_watched ? WATCH_PITCH / site->lavishness : 10;
    }
    racing_add_banner(site, (course->start + course->finish) / 2);
    racing_line_road(site, linings, RP_COUNT(linings));
}
