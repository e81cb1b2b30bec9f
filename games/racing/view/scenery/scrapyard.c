/* A scrapyard, round a derby's pen. */
#include "plots.h"
#include "scenery.h"

static const uint32_t WRECKS[] = {0xb85c44, 0x5c84a8, 0xc8c0a8, 0x6c9478,
                                  0xd0a448, 0x8c5438, 0x9c6c50};
static const uint32_t RUST = 0x94583a, CRANE = 0xf0b030;

static void add_wreck_stack(racing_plot plot, int count)
{
    float height = 0;
    for (int i = 0; i < count; i++) {
        racing_plot car = racing_plot_moved(plot, racing_roll(plot.site, -0.4f, 0.4f), height, 0);
        car = racing_plot_turned(car, racing_roll(plot.site, -0.25f, 0.25f) + i % 2 * RP_PI);
        car.pose.rotation =
            rp_quat_mul(car.pose.rotation, rp_quat_roll(racing_roll(plot.site, -0.06f, 0.06f)));
        height += racing_add_car(car, RACING_PICK(plot.site, WRECKS), i + 1 < count ? 0.8f : 0.2f);
    }
}

static void add_wrecks(racing_plot plot)
{
    for (int side = -1; side <= 1; side += 2)
        add_wreck_stack(racing_plot_moved(plot, 2.4f * side, 0, -1.5f),
                        3 + rp_random_below(&plot.site->random, 5));
}

static void add_heap(racing_plot plot)
{
    const int pieces = 24;
    const float radius = 9; /* m */
    racing_site *site = plot.site;
    float height = racing_roll(site, 6, 11);
    const rp_vec2 mound[] = {{radius, 0}, {0.45f * radius, 0.65f * height}, {0, height}};
    racing_plot middle = racing_plot_moved(plot, 0, 0, -radius);
    rp_mesh_lathe(racing_mesh_of(plot, RACING_SHAPES), middle.pose, mound, RP_COUNT(mound), 7,
                  rp_hex(0x6c5044));
    for (int i = 0; i < pieces; i++) {
        float out = sqrtf((i + 0.5f) / pieces), size = racing_roll(site, 0.6f, 1.4f);
        rp_vec3 way = rp_heading(2.4f * i);
        rp_pose pose =
            rp_pose_shifted(middle.pose, 0.85f * way.x * out * radius,
                            height * (1.03f - 0.85f * out), 0.85f * way.z * out * radius);
        pose.rotation = rp_quat_axis(rp_heading(i), racing_roll(site, 0, RP_PI));
        rp_mesh_box(racing_mesh_of(plot, RACING_DETAIL), pose,
                    rp_v3(1.3f * size, 0.25f * size, 0.7f * size),
                    rp_hex(racing_shaded(RACING_PICK(site, WRECKS), 0.85f)));
    }
}

/* A car hangs from its magnet. */
static void add_crane(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-3, 0, -13}, {3, 1.3f, -8}, .paint = RACING_RUBBER},
        {RACING_SHAPES, {-2.2f, 1.3f, -13.5f}, {2.2f, 4.2f, -8.5f}, .paint = RACING_OWN},
        {RACING_DETAIL, {-2.3f, 2.7f, -10.4f}, {-0.4f, 4, -8.4f}, .paint = RACING_GLASS},
    };
    const rp_vec3 foot = {0.6f, 3, -9}, tip = {4, 21, -2};
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), CRANE);
    racing_add_truss(plot, foot, tip, rp_v3(-1.5f, 0.4f, -0.4f), 0.2f, CRANE);
    racing_add_beam(plot, RACING_DETAIL, rp_v3(0, 4, -13), tip, 0.07f, RACING_RUBBER);
    racing_add_beam(plot, RACING_DETAIL, rp_v3(tip.x, 13, tip.z), tip, 0.07f, RACING_RUBBER);
    racing_add_drum(racing_plot_moved(plot, tip.x, 12.5f, tip.z), RACING_SHAPES, 1.1f, 0.6f, 8,
                    RACING_RUBBER);
    racing_plot load = racing_plot_turned(racing_plot_moved(plot, tip.x, 11.2f, tip.z), 0.5f);
    racing_add_car(load, RACING_RED, 0.1f);
    rp_mesh_box(racing_mesh_of(plot, RACING_DETAIL), rp_pose_shifted(load.pose, 0, 0.22f, 0),
                rp_v3(2, 0.05f, 0.8f), rp_hex(RACING_RUBBER));
}

static void add_shed(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-10, 0, -12}, {10, 6.5f, -1}, .paint = 0x7c9098},
        {RACING_SHAPES, {-10.5f, 6.5f, -12.5f}, {10.5f, 9, -0.5f}, RACING_OWN, {0, 5.9f}},
        {RACING_DETAIL, {-7, 0, -0.94f}, {0, 5, -0.94f}, .paint = 0x34303a},
        {RACING_LAMPS, {3, 2.5f, -0.9f}, {8, 4.2f, -0.9f}, .paint = 0xf0c078},
        {RACING_SHAPES, {7, 6.5f, -10}, {8.4f, 17, -8.6f}, RACING_OWN, {0.2f, 0.2f}},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), RUST);
    racing_add_board(racing_plot_moved(plot, -1, 7, -0.8f), (rp_vec2){14, 3},
                     (racing_brand){"WE BUY WRECKS", RACING_RED, RACING_WHITE});
}

static void add_containers(racing_plot plot)
{
    for (int tier = 0; tier < 2; tier++)
        racing_add_container(
            racing_plot_moved(plot, 0.6f * tier, tier * RACING_CONTAINER_HEIGHT, 0),
            RACING_PICK(plot.site, WRECKS), true);
    for (int i = 0; i < 6; i++)
        racing_add_fan(racing_plot_moved(plot, 1.8f * i - racing_roll(plot.site, 3.5f, 4.7f),
                                         2 * RACING_CONTAINER_HEIGHT, -0.8f));
}

static void add_tyres(racing_plot plot)
{
    for (int i = -1; i <= 1; i++)
        racing_add_tyre_stack(racing_plot_moved(plot, 0.9f * i, 0, -0.5f), RACING_FINE,
                              plot.site->track->wall + racing_roll(plot.site, -0.4f, 0.2f),
                              i ? 0x3c3c44 : RACING_WHITE);
}

void racing_dress_scrapyard(racing_site *site)
{
    const float out = RACING_PEN_CLEARING + 1;
    const racing_lining linings[] = {
        {racing_add_mast, 2, 2, 34, out, out, -1, 0, NULL},
        {add_crane, 8, 14, 70, out + 4, out + 8, -1, 0.3f, NULL},
        {add_shed, 21, 13, 110, out + 14, out + 18, -1, 0, "shed"},
        {add_containers, 13, 3, 50, out, out + 1.5f, -1, 0, NULL},
        {add_wrecks, 10, 3, 7, out + 1, out + 5, -1, 0.25f, NULL},
        {add_tyres, 3, 1, 10, 1.8f, 2.2f, -1, 0, NULL},
        {add_heap, 16, 18, 10, out + 10, out + 32, -1, 0, NULL},
        {add_wrecks, 10, 3, 12, out + 6, out + 20, -1, 0.8f, NULL},
        {racing_add_water_tower, 10, 10, 200, 55, 70, -1, 0, "water_tower"},
    };
    for (int end = 0; end < 2; end++) {
        float middle = site->course->length * (0.125f + 0.5f * end);
        racing_add_stands(site, (racing_stands){middle - 14, middle + 14, -1, 7,
                                                end ? RACING_TEAL : RACING_RED, end});
    }
    racing_line_road(site, linings, RP_COUNT(linings));
}
