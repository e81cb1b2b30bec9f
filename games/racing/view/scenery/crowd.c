/* Spectators, and the stands that hold them. There are thousands, so each is a few facets. */
#include "plots.h"
#include "scenery.h"

static const float ROW_DEPTH = 1.15f, ROW_RISE = 0.72f, SEAT_PITCH = 0.8f, AISLE = 0.7f; /* m */
static const float STAND_OUT = 4.5f, ROOF_ROOM = 4.2f;                                   /* m */
static const float ATTENDANCE = 0.78f;
static const float RANGES[] = {24, 70, 400}; /* m, on `low` */
enum { DETAILS = RP_COUNT(RANGES) };

static const uint32_t SHIRTS[] = {0xd8473f, 0xf0e8d8, 0x3f78d8, 0xf0b840, 0xf0e8d8, 0x3f9a82,
                                  0xe8803a, 0x6aa8e8, 0xd8473f, 0x3a4670, 0xd878a0};
static const uint32_t SKINS[] = {0xf3c9a5, 0xe0a87c, 0xe0a87c, 0xc08557, 0x8d5c3c};
static const uint32_t HAIRS[] = {0x2a201c, 0x6b4222, 0xc99a4a, 0x3a2618, RACING_RED, RACING_WHITE};
static const uint32_t TROUSERS[] = {0x3a4c7a, 0x33343e, 0x6a604c};

/* Two faces that meet in front, between two heights, with a half width at each. */
static void add_prow(rp_mesh *mesh, rp_pose pose, rp_vec2 low, rp_vec2 high, uint32_t paint)
{
    rp_vec3 foot = rp_pose_apply(pose, rp_v3(0, low.y, 0.8f * low.x));
    rp_vec3 top = rp_pose_apply(pose, rp_v3(0, high.y, 0.8f * high.x));
    for (int side = -1; side <= 1; side += 2) {
        rp_vec3 under = rp_pose_apply(pose, rp_v3(side * low.x, low.y, -0.6f * low.x));
        rp_vec3 over = rp_pose_apply(pose, rp_v3(side * high.x, high.y, -0.6f * high.x));
        if (low.x > 0)
            rp_mesh_facet(mesh, side > 0 ? foot : under, side > 0 ? under : foot, top,
                          rp_hex(paint));
        if (high.x > 0)
            rp_mesh_facet(mesh, under, side > 0 ? over : top, side > 0 ? top : over, rp_hex(paint));
    }
}

static void add_seated_fan(racing_site *site, rp_mesh crowds[DETAILS], rp_pose pose)
{
    uint32_t shirt = RACING_PICK(site, SHIRTS), skin = RACING_PICK(site, SKINS);
    float neck = racing_roll(site, 0.62f, 0.95f);
    add_prow(&crowds[0], pose, (rp_vec2){0.2f, 0}, (rp_vec2){0.28f, neck - 0.12f}, shirt);
    add_prow(&crowds[0], pose, (rp_vec2){0.28f, neck - 0.12f}, (rp_vec2){0, neck + 0.06f}, shirt);
    add_prow(&crowds[0], pose, (rp_vec2){0, neck - 0.16f}, (rp_vec2){0.18f, neck + 0.2f}, skin);
    add_prow(&crowds[0], pose, (rp_vec2){0.18f, neck + 0.2f}, (rp_vec2){0, neck + 0.36f},
             RACING_PICK(site, HAIRS));
    add_prow(&crowds[1], pose, (rp_vec2){0, -0.6f}, (rp_vec2){0.36f, neck}, shirt);
    add_prow(&crowds[1], pose, (rp_vec2){0.22f, neck}, (rp_vec2){0, neck + 0.42f}, skin);
    if (racing_chance(site, 0.5f))
        add_prow(&crowds[2], pose, (rp_vec2){0.7f, 0}, (rp_vec2){0, neck + 0.5f}, shirt);
}

/* Frees the meshes. */
static void place_crowd(const racing_site *site, rp_mesh crowds[DETAILS])
{
    rp_drawable twin = {0};
    for (int detail = DETAILS - 1; detail >= 0; detail--) {
        racing_light_mesh(site, &crowds[detail]);
        twin = rp_scene_upload(
            site->scene, &(rp_drawable_desc){.mesh = &crowds[detail],
                                             .shadowless = true,
                                             .range = RANGES[detail] * racing_range_scale(site),
                                             .far = twin});
        rp_mesh_free(&crowds[detail]);
    }
    rp_scene_place(site->scene, twin, &(rp_instance){0});
}

static void add_limbs(racing_plot plot, int side, uint32_t sleeve, uint32_t trousers)
{
    bool waves = racing_chance(plot.site, 0.3f);
    racing_add_beam(plot, RACING_CROWD, rp_v3(0.13f * side, -0.2f, 0), rp_v3(0.09f * side, 0.9f, 0),
                    0.11f, trousers);
    racing_add_beam(plot, RACING_CROWD, rp_v3(0.22f * side, 1.38f, 0),
                    rp_v3((waves ? 0.45f : 0.3f) * side, waves ? 1.98f : 0.82f, 0.1f), 0.07f,
                    sleeve);
}

void racing_add_fan(racing_plot plot)
{
    static const rp_vec2 trunk[] = {{0.2f, 0.82f}, {0.25f, 1.38f}, {0, 1.52f}};
    static const rp_vec2 face[] = {{0.07f, 1.46f}, {0.15f, 1.68f}};
    static const rp_vec2 hair[] = {{0.16f, 1.68f}, {0, 1.83f}};
    static const rp_vec2 outline[] = {{0.12f, 0}, {0.32f, 1.4f}};
    static const rp_vec2 head[] = {{0.2f, 1.4f}, {0, 1.9f}};
    racing_site *site = plot.site;
    uint32_t shirt = RACING_PICK(site, SHIRTS), skin = RACING_PICK(site, SKINS);
    uint32_t trousers = RACING_PICK(site, TROUSERS);
    add_limbs(plot, -1, shirt, trousers);
    add_limbs(plot, 1, shirt, trousers);
    rp_mesh *mesh = racing_mesh_of(plot, RACING_CROWD);
    rp_mesh_lathe(mesh, plot.pose, trunk, RP_COUNT(trunk), 4, rp_hex(shirt));
    rp_mesh_lathe(mesh, plot.pose, face, RP_COUNT(face), 4, rp_hex(skin));
    rp_mesh_lathe(mesh, plot.pose, hair, RP_COUNT(hair), 4, rp_hex(RACING_PICK(site, HAIRS)));
    mesh = racing_mesh_of(plot, RACING_FAR_CROWD);
    rp_mesh_lathe(mesh, plot.pose, outline, RP_COUNT(outline), 3, rp_hex(shirt));
    rp_mesh_lathe(mesh, plot.pose, head, RP_COUNT(head), 3, rp_hex(skin));
}

void racing_add_onlookers(racing_plot plot, float width, int count)
{
    racing_site *site = plot.site;
    for (int i = 0; i < count; i++) {
        float x = width * ((i + racing_roll(site, 0.2f, 0.8f)) / count - 0.5f);
        racing_plot spot = racing_plot_moved(plot, x, 0, racing_roll(site, -2, -0.4f));
        spot.pose.position = racing_on_land(site, spot.pose.position);
        racing_add_fan(racing_plot_turned(spot, racing_roll(site, -0.7f, 0.7f)));
    }
}

/* `floor` is the height of the lowest row. */
static void add_rows(racing_plot plot, const racing_stands *stands, float floor)
{
    const float half = RACING_STAND_WIDTH / 2;
    rp_mesh crowds[DETAILS] = {0};
    int seats = (int)((half - AISLE) / SEAT_PITCH);
    for (int row = 0; row < stands->rows; row++) {
        float y = floor + row * ROW_RISE, z = -row * ROW_DEPTH;
        racing_add_box(plot, RACING_SHAPES, rp_v3(-half, y, z - ROW_DEPTH), rp_v3(half, y, z),
                       racing_shaded(stands->paint, 0.6f));
        racing_add_box(plot, RACING_SHAPES, rp_v3(-half, y, z - ROW_DEPTH),
                       rp_v3(half, y + ROW_RISE, z - ROW_DEPTH),
                       racing_shaded(stands->paint, 0.8f));
        racing_add_box(plot, RACING_DETAIL, rp_v3(-AISLE, y, z - ROW_DEPTH + 0.05f),
                       rp_v3(AISLE, y + ROW_RISE, z - ROW_DEPTH + 0.05f), RACING_WHITE);
        for (int seat = -seats; seat < seats; seat++) {
            float x = (seat < 0 ? -AISLE : AISLE) +
                      SEAT_PITCH * (seat + racing_roll(plot.site, 0.3f, 0.7f));
            if (racing_chance(plot.site, ATTENDANCE))
                add_seated_fan(plot.site, crowds,
                               rp_pose_shifted(plot.pose, x, y, z - ROW_DEPTH / 2));
        }
    }
    place_crowd(plot.site, crowds);
}

static void add_sides(racing_plot plot, float floor, float top, float depth)
{
    for (int side = -1; side <= 1; side += 2) {
        float x = side * RACING_STAND_WIDTH / 2;
        rp_vec3 corners[] = {{x, 0, 0}, {x, 0, -depth}, {x, top, -depth}, {x, floor + ROW_RISE, 0}};
        for (int i = 0; i < RP_COUNT(corners); i++)
            corners[i] = rp_pose_apply(plot.pose, corners[i]);
        racing_add_quad(racing_mesh_of(plot, RACING_SHAPES), corners[0], corners[2 - side],
                        corners[2], corners[2 + side], rp_hex(RACING_CONCRETE));
    }
}

/* Striped, and rising towards the road. */
static void add_roof(racing_plot plot, uint32_t paint, float top, float depth)
{
    const int stripes = 4;
    const float half = RACING_STAND_WIDTH / 2, width = RACING_STAND_WIDTH / stripes;
    racing_plot roof = racing_plot_moved(plot, 0, top + ROOF_ROOM - 2.5f, -depth);
    roof.pose.rotation = rp_quat_mul(roof.pose.rotation, rp_quat_pitch(-0.14f));
    for (int i = 0; i < stripes; i++)
        racing_add_box(roof, RACING_LANDMARKS, rp_v3(i * width - half, 2.1f, -0.3f),
                       rp_v3((i + 1) * width - half, 2.5f, depth), i % 2 ? paint : RACING_WHITE);
    for (int side = -1; side <= 1; side += 2) {
        float x = side * half / 2;
        racing_add_beam(plot, RACING_SHAPES, rp_v3(x, top, -depth),
                        rp_v3(x, top + ROOF_ROOM - 0.3f, -depth), 0.22f, RACING_WHITE);
        racing_add_beam(plot, RACING_DETAIL, rp_v3(x, top + 0.5f, -depth),
                        rp_v3(x, top + ROOF_ROOM + 0.3f, -depth / 2), 0.13f, RACING_WHITE);
    }
}

static void add_stand(racing_plot plot, const racing_stands *stands, float depth)
{
    const float half = RACING_STAND_WIDTH / 2;
    float floor = plot.rise + plot.site->track->wall + 1, top = floor + stands->rows * ROW_RISE;
    racing_brand brand = racing_pick_brand(plot.site);
    add_rows(plot, stands, floor);
    add_sides(plot, floor, top, depth);
    racing_add_box(plot, RACING_SHAPES, rp_v3(-half, 0, 0), rp_v3(half, floor + 0.3f, 0),
                   racing_shaded(stands->paint, 0.9f));
    racing_add_box(plot, RACING_DETAIL, rp_v3(-half, floor + 0.1f, 0.05f),
                   rp_v3(half, floor + 0.35f, 0.05f), RACING_WHITE);
    racing_add_box(plot, RACING_SHAPES, rp_v3(-half, 0, -depth - 0.3f),
                   rp_v3(half, top + 1.1f, -depth - 0.02f), RACING_CONCRETE);
    racing_add_words(plot, rp_v3(0, floor - 0.4f, 0), (rp_vec2){half, 0.68f}, brand.name,
                     RACING_WHITE);
    if (stands->has_roof)
        add_roof(plot, stands->paint, top, depth);
    else
        racing_add_board(racing_plot_moved(plot, 0, top + 1.1f, -depth), (rp_vec2){11, 2.2f},
                         brand);
    racing_add_flag(racing_plot_moved(plot, half - 0.3f, top, -depth - 0.15f),
                    stands->has_roof ? ROOF_ROOM + 4.5f : 5.5f);
}

void racing_add_stands(racing_site *site, racing_stands stands)
{
    float depth = stands.rows * ROW_DEPTH;
    float out = site->place == RACING_SCRAPYARD ? RACING_PEN_CLEARING + 1 : STAND_OUT;
    for (float along = stands.from + RACING_STAND_WIDTH / 2; along < stands.to;) {
        racing_plot plot = racing_plot_beside(site, along, stands.side, out);
        if (racing_claim(plot, RACING_STAND_WIDTH, depth, out - 2))
            add_stand(plot, &stands, depth);
        /* The outside of a bend is longer than its centre line. */
        racing_sample sample = racing_course_at(site->course, along + RACING_STAND_WIDTH / 2);
        float across = racing_edge_across(site, &sample, stands.side) + stands.side * out;
        along += (RACING_STAND_WIDTH + 0.05f) / rp_clamp(1 - across * sample.curvature, 0.5f, 2);
    }
}
