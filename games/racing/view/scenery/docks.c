/* The docks: a quay with cranes and ships, container yards, sheds, lamps and a city behind. */
#include "plots.h"

static const float LAMP_PITCH = 24, LAMP_HEIGHT = 8.5f, LAMP_REACH = 3; /* m */
static const float BERTH = 330, CRANE_PITCH = 62;                       /* m of quay */
static const float CRANE_HEIGHT = 27, CRANE_GAUGE = 11;                 /* m */
static const uint32_t CONTAINERS[] = {0xc8503c, 0x3c78b8,     0xe0a038,
                                      0x3c9c90, RACING_WHITE, 0xd87038};
static const uint32_t WINDOW = 0xffd488, BEACON = 0xff4030;

static void add_lamp(racing_site *site, float along, int side)
{
    const float out = 1.7f; /* m */
    racing_plot plot = racing_plot_beside(site, along, side, out);
    if (racing_gap(site, plot.pose.position) < out - 0.3f ||
        racing_gap_above(site,
                         racing_plot_moved(plot, 0, plot.rise + RACING_HEADROOM, 0).pose.position) <
            2 * LAMP_REACH)
        return;
    float top = plot.rise + LAMP_HEIGHT;
    racing_add_beam(plot, RACING_SHAPES, rp_v3(0, 0, 0), rp_v3(0, top - 0.6f, 0), 0.13f, 0x6c7480);
    racing_add_beam(plot, RACING_DETAIL, rp_v3(0, top - 0.7f, 0), rp_v3(0, top + 0.1f, LAMP_REACH),
                    0.1f, 0x6c7480);
    racing_add_box(plot, RACING_LAMPS, rp_v3(-0.28f, top - 0.16f, LAMP_REACH - 0.5f),
                   rp_v3(0.28f, top + 0.04f, LAMP_REACH + 0.7f), RACING_LAMPLIGHT);
    racing_add_halo(plot, rp_v3(0, top - 0.1f, LAMP_REACH + 0.1f), 0.72f);
    racing_add_pool(
        site, (racing_pool){rp_pose_apply(plot.pose, rp_v3(0, plot.rise + 1, LAMP_REACH + 1.5f)),
                            14.5f, 8});
}

/* The first row faces the road, and is the lowest. */
static void add_stacks(racing_plot plot, int rows, int tallest, bool is_near)
{
    racing_site *site = plot.site;
    for (int row = 0; row < rows; row++) {
        int tiers = 1 + rp_random_below(&site->random, rp_min_int(tallest, 2 + row));
        for (int tier = 0; tier < tiers; tier++) {
            racing_plot box = racing_plot_moved(plot, racing_roll(site, -0.25f, 0.25f),
                                                tier * RACING_CONTAINER_HEIGHT,
                                                -row * (RACING_CONTAINER_WIDTH + 0.2f));
            uint32_t paint = RACING_PICK(site, CONTAINERS);
            bool is_named =
                is_near && row == 0 && paint != RACING_WHITE && racing_chance(site, 0.3f);
            racing_add_container(box, paint, is_near && !is_named);
            if (is_named)
                racing_add_words(box, rp_v3(0, 1.3f, 0), (rp_vec2){9, 1.3f},
                                 racing_pick_brand(site).name, RACING_WHITE);
        }
    }
}

static void add_near_stacks(racing_plot plot)
{
    add_stacks(plot, 3, 4, true);
}

static void add_far_stacks(racing_plot plot)
{
    add_stacks(plot, 4, 5, false);
}

static void add_warehouse(racing_plot plot)
{
    static const uint32_t paints[] = {0xa86450, 0x7890a8, 0xb8b0a0};
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-17, 0, -19}, {17, 9, -1}, .paint = RACING_OWN},
        {RACING_SHAPES, {-17.5f, 9, -19.6f}, {17.5f, 12.5f, -0.4f}, 0x646c7c, {0, 9.5f}},
        {RACING_DETAIL, {-13, 0, -0.9f}, {-7, 4.6f, -0.9f}, .paint = 0x3c4452},
        {RACING_DETAIL, {7, 0, -0.9f}, {13, 4.6f, -0.9f}, .paint = 0x3c4452},
        {RACING_LAMPS, {-3, 0, -0.85f}, {3, 4.2f, -0.85f}, .paint = 0xf0b868},
        {RACING_DETAIL, {-15, 4.9f, -1}, {15, 5.2f, 0}, .paint = RACING_YELLOW},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), RACING_PICK(plot.site, paints));
    for (int bay = -4; bay < 4; bay++)
        racing_add_box(plot, RACING_LAMPS, rp_v3(4 * bay + 0.8f, 6.4f, -0.85f),
                       rp_v3(4 * bay + 3.2f, 7.7f, -0.85f),
                       racing_chance(plot.site, 0.7f) ? WINDOW : 0x30385c);
    racing_add_pool(plot.site, (racing_pool){rp_pose_apply(plot.pose, rp_v3(0, 2, 2)), 16, 3});
}

static void add_tanks(racing_plot plot)
{
    for (int side = -1; side <= 1; side += 2) {
        racing_plot tank = racing_plot_moved(plot, 8.0f * side, 0, -8);
        float height = racing_roll(plot.site, 10, 17);
        racing_add_drum(tank, RACING_SHAPES, 7, height, 12, 0xd8d8dc);
        racing_add_drum(racing_plot_moved(tank, 0, height - 3.5f, 0), RACING_SHAPES, 7.15f, 1.2f,
                        12, RACING_RED);
    }
}

static void add_tower_block(racing_plot plot)
{
    racing_site *site = plot.site;
    float half = racing_roll(site, 10, 17), height = racing_roll(site, 22, 75);
    racing_add_box(plot, RACING_LANDMARKS, rp_v3(-half, 0, -24), rp_v3(half, height, 0), 0x687090);
    for (int floor = 2; floor * 5 + 3 < height; floor++)
        for (int bay = -2; bay < 2; bay++)
            if (racing_chance(site, 0.36f))
                racing_add_box(plot, RACING_LAMPS,
                               rp_v3(half * (bay + 0.2f) / 2, floor * 5.0f, 0.6f),
                               rp_v3(half * (bay + 0.8f) / 2, floor * 5 + 1.8f, 0.6f), 0xe0b888);
}

/* It stands on the quay's edge and faces the sea, with its boom out over the water. */
static void add_crane(racing_plot plot, uint32_t paint)
{
    const float half = 7, top = CRANE_HEIGHT, back = -CRANE_GAUGE; /* m */
    rp_vec3 peak = {0, top + 15, -1}, tip = {0, top + 1, 34}, tail = {0, top + 1, back - 8};
    if (racing_chance(plot.site, 0.35f))
        tip = rp_v3(0, top + 30, 17);
    for (int side = -1; side <= 1; side += 2) {
        float x = side * half;
        const rp_vec3 beams[][2] = {{{x, 0, -1}, {x, top, -1}},   {{x, 0, back}, {x, top, back}},
                                    {{x, 11, -1}, {x, 11, back}}, {{x, 11, back}, {x, top, -1}},
                                    {{x, top, -1}, peak},         {{x, top, -1}, {x, top, back}}};
        for (int i = 0; i < RP_COUNT(beams); i++)
            racing_add_beam(plot, RACING_SHAPES, beams[i][0], beams[i][1], i < 3 ? 0.75f : 0.45f,
                            paint);
        float z = side > 0 ? -1 : back;
        racing_add_beam(plot, RACING_SHAPES, rp_v3(-half, top, z), rp_v3(half, top, z), 0.8f,
                        paint);
        racing_add_beam(plot, RACING_SHAPES, rp_v3(-half, 1.5f, z), rp_v3(half, 1.5f, z), 0.8f,
                        paint);
        racing_add_beam(plot, RACING_SHAPES, peak, side > 0 ? tip : tail, 0.2f, RACING_WHITE);
        racing_add_box(plot, RACING_LAMPS, rp_v3(x / 2 - 0.5f, top - 1.7f, back - 0.5f),
                       rp_v3(x / 2 + 0.5f, top - 0.9f, back + 0.5f), RACING_LAMPLIGHT);
    }
    racing_add_beam(plot, RACING_SHAPES, tail, rp_v3(0, top + 1, 0), 1.2f, paint);
    racing_add_beam(plot, RACING_SHAPES, rp_v3(0, top + 1, 0), tip, 1.1f, paint);
    racing_add_box(plot, RACING_SHAPES, rp_v3(-3, top + 2, back - 4), rp_v3(3, top + 6, back + 5),
                   RACING_WHITE);
    racing_add_box(plot, RACING_LAMPS, rp_add(peak, rp_v3(-0.4f, 0, -0.4f)),
                   rp_add(peak, rp_v3(0.4f, 1, 0.4f)), BEACON);
    racing_add_pool(plot.site,
                    (racing_pool){rp_pose_apply(plot.pose, rp_v3(0, 18, back / 2)), 34, 2.2f});
}

/* Side on, with its keel line through the origin. */
static void add_ship(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-52, -2, -9}, {50, 0.8f, 9}, 0xb84838, {-2, -0.4f}},
        {RACING_SHAPES, {-54, 0.8f, -9.4f}, {52, 6, 9.4f}, 0x34487c, {-6, -0.8f}},
        {RACING_SHAPES, {-54, 6, -8}, {-41, 19, 8}, .paint = RACING_WHITE},
        {RACING_SHAPES, {-52, 19, -10}, {-40, 22, 10}, .paint = RACING_WHITE},
        {RACING_SHAPES, {-53, 22, -2}, {-48, 28, 2}, RACING_RED, {0.6f, 0.4f}},
        {RACING_LAMPS, {-50, 20, -10.15f}, {-39.85f, 21, 10.15f}, .paint = 0xffd488},
        {RACING_LAMPS, {-52, 15.5f, -8.15f}, {-43, 16.2f, 8.15f}, .paint = 0xe0b070},
        {RACING_LAMPS, {-52, 12, -8.15f}, {-43, 12.7f, 8.15f}, .paint = 0xe0b070},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), 0);
    for (int bay = 0; bay < 7; bay++)
        add_stacks(racing_plot_moved(plot, 12.6f * bay - 31, 6, 7), 5, 4, false);
}

static void add_lighthouse(racing_plot plot)
{
    const int bands = 4;
    const float band = 6.5f; /* m */
    racing_add_drum(racing_plot_moved(plot, 0, -2, 0), RACING_SHAPES, 9, 4, 7, 0x70748a);
    for (int i = 0; i < bands; i++) {
        const rp_vec2 profile[] = {{3.8f - 0.4f * i, 2 + band * i},
                                   {3.4f - 0.4f * i, 2 + band * (i + 1)}};
        rp_mesh_lathe(racing_mesh_of(plot, RACING_SHAPES), plot.pose, profile, RP_COUNT(profile), 8,
                      rp_hex(i % 2 ? RACING_RED : RACING_WHITE));
    }
    racing_add_drum(racing_plot_moved(plot, 0, 2 + bands * band, 0), RACING_LAMPS, 1.8f, 2.6f, 6,
                    RACING_LAMPLIGHT);
    racing_add_block(
        racing_plot_moved(plot, 0, bands * band, 0),
        (racing_block){
            RACING_SHAPES, {-2.4f, 4.6f, -2.4f}, {2.4f, 7, 2.4f}, RACING_RED, {2.3f, 2.3f}});
    racing_add_pool(plot.site,
                    (racing_pool){racing_plot_moved(plot, 0, 20, 0).pose.position, 45, 2.5f});
}

/* The quay's lights, on ripples. */
static void add_glints(racing_plot quay, float half)
{
    racing_site *site = quay.site;
    int count = (int)(1.2f * half * site->lavishness);
    for (int i = 0; i < count; i++) {
        float near = racing_roll(site, 0, 1), out = 8 + 170 * near * near, size = 0.5f + out / 40;
        racing_plot ripple = racing_plot_moved(quay, racing_roll(site, -half, half), 0, out);
        racing_add_box(ripple, RACING_LAMPS, rp_v3(-size, RACING_WATER_LEVEL + 0.06f, -0.3f * size),
                       rp_v3(size, RACING_WATER_LEVEL + 0.06f, 0.3f * size),
                       i % 3 ? 0x8ca0e0 : 0xe8b890);
    }
}

/* Its wall, and a strip that is kept open so that the water can be seen. */
static void add_waterfront(racing_plot quay, float half)
{
    const float piece = 20, open = 26; /* m */
    int pieces = (int)((half + RP_RIDGES_FOOT) / piece);
    for (int i = -pieces; i < pieces; i++)
        racing_add_box(racing_plot_moved(quay, i * piece, 0, 0), RACING_LANDMARKS,
                       rp_v3(0, RACING_WATER_LEVEL - 1, -0.6f), rp_v3(piece, 0.15f, 0.2f),
                       i % 2 ? RACING_YELLOW : RACING_CONCRETE);
    for (int x = -(int)half; x < half; x++)
        for (int z = 0; z < open; z++)
            racing_claim_point(quay.site, rp_pose_apply(quay.pose, rp_v3(x, 0, -z)));
}

static void add_quay(racing_site *site)
{
    const float beyond = 90; /* m that the port runs on past the course */
    rp_vec3 edge = rp_add_scaled(site->middle, site->seaward, -racing_offshore(site, site->middle));
    racing_plot quay = racing_plot_at(site, edge, site->seaward);
    rp_vec3 shore = rp_v3(site->seaward.z, 0, -site->seaward.x);
    float half = fabsf(rp_dot(rp_sub(site->course->high, site->course->low), shore)) / 2 + beyond;
    int cranes = (int)(half / CRANE_PITCH), berths = (int)(half / BERTH + 0.5f);
    for (int i = -cranes; i <= cranes; i++) {
        racing_plot plot = racing_plot_moved(quay, i * CRANE_PITCH, 0, -1.5f);
        if (racing_claim(plot, 16, CRANE_GAUGE + 1, 3))
            add_crane(plot, i % 2 ? 0xe85840 : 0xf0b030);
    }
    for (int i = -berths; i < berths; i++)
        add_ship(racing_plot_moved(quay, (i + 0.5f) * BERTH, 0, 14));
    for (int side = -1; side <= 1; side += 2)
        add_ship(racing_plot_turned(racing_plot_moved(quay, 1.3f * side * half, 0, 200), 0.5f));
    add_lighthouse(racing_plot_moved(quay, 0.5f * half, 0, 110));
    add_glints(quay, half);
    add_waterfront(quay, half);
}

void racing_dress_docks(racing_site *site)
{
    static const racing_lining linings[] = {
        {add_warehouse, 35, 20, 120, 8, 18, 0, 0, "warehouse"},
        {add_tanks, 32, 16, 280, 22, 70, 0, 1, NULL},
        {racing_add_hoarding, 12, 1, 150, 3, 4, 0, 0, "hoarding"},
        {add_near_stacks, 13, 8, 13, 4, 9, 0, 0.08f, NULL},
        {racing_add_lorry, 16, 3, 90, 4, 12, 0, 0.2f, "lorry"},
        {racing_add_drums, 3, 2, 25, 2.2f, 4, 0, 1, "drums"},
        {add_far_stacks, 13, 11, 16, 22, 80, 0, 0, NULL},
        {add_tower_block, 34, 24, 22, 200, 380, 0, 0.3f, "tower_block"},
    };
    int lamps = (int)(site->course->length / LAMP_PITCH);
    for (int i = 0; i < lamps; i++)
        add_lamp(site, site->course->length * (i + 0.8f) / lamps, i % 2 ? 1 : -1);
    add_quay(site);
    racing_add_stands(site, (racing_stands){-20, 40, 1, 6, RACING_TEAL, false});
    racing_add_banner(site, 0.4f * site->course->length);
    racing_line_road(site, linings, RP_COUNT(linings));
}
