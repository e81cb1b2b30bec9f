/* What is found at any race meeting. */
#include "plots.h"

static const uint32_t LIVERIES[] = {RACING_RED, RACING_BLUE, RACING_YELLOW, RACING_TEAL, 0xe8762c};
static const uint32_t CAR_PAINTS[] = {0xb8584c, 0x5878a8, 0xd8d4c8, 0x6c8c78, 0xc8a858, 0x585c68};
static const float MAST_HEIGHT = 19; /* m */

void racing_add_flag(racing_plot plot, float height)
{
    racing_site *site = plot.site;
    racing_add_beam(plot, RACING_DETAIL, rp_v3(0, -0.3f, 0), rp_v3(0, height, 0), 0.07f,
                    RACING_WHITE);
    site->flags =
        rp_grow(site->flags, &site->flag_capacity, site->flag_count + 1, sizeof *site->flags);
    site->flags[site->flag_count++] = (rp_instance){
        .pose.position = rp_pose_apply(plot.pose, rp_v3(0, height, 0)),
        .tint = rp_hex(RACING_PICK(site, LIVERIES)),
    };
}

void racing_add_tyre_stack(racing_plot plot, racing_layer layer, float height, uint32_t paint)
{
    const float radius = 0.45f, tyre = 0.38f; /* m */
    if (racing_place_prop(racing_plot_moved(plot, 0, 0, radius), "tyres"))
        return;
    int tyres = (int)(height / tyre);
    for (int i = 0; i < tyres; i++) {
        const rp_vec2 profile[] = {{0.85f * radius, 0}, {radius, tyre}, {0.5f * radius, tyre}};
        rp_pose pose =
            rp_pose_shifted(plot.pose, racing_roll(plot.site, -0.05f, 0.05f), i * tyre, 0);
        rp_mesh_lathe(racing_mesh_of(plot, layer), pose, profile, i + 1 < tyres ? 2 : 3, 5,
                      rp_hex(i % 2 ? paint : RACING_RUBBER));
    }
}

void racing_add_halo(racing_plot plot, rp_vec3 middle, float radius)
{
    const rp_vec2 ball[] = {{0, -radius},
                            {0.75f * radius, -0.66f * radius},
                            {radius, 0},
                            {0.75f * radius, 0.66f * radius},
                            {0, radius}};
    rp_mesh_lathe(racing_mesh_of(plot, RACING_HALOS),
                  rp_pose_shifted(plot.pose, middle.x, middle.y, middle.z), ball, RP_COUNT(ball), 8,
                  rp_hex(0xffb860));
}

static void add_wheels(racing_plot plot, float x, float half_track, float radius)
{
    static const rp_vec2 corners[] = {{1, 0}, {0.5f, 0.87f}, {-0.5f, 0.87f}, {-1, 0}};
    for (int half = 0; half < 4; half++) {
        int side = half / 2 ? 1 : -1, up = half % 2 ? 1 : -1;
        rp_vec3 points[RP_COUNT(corners)];
        for (int i = 0; i < RP_COUNT(corners); i++)
            points[i] = rp_pose_apply(plot.pose, rp_v3(x + side * up * radius * corners[i].x,
                                                       radius * (0.87f + up * corners[i].y),
                                                       side * half_track));
        racing_add_quad(racing_mesh_of(plot, RACING_FINE), points[0], points[1], points[2],
                        points[3], rp_hex(RACING_RUBBER));
    }
}

float racing_add_car(racing_plot plot, uint32_t paint, float crushed)
{
    float sill = 0.25f * (1 - crushed) + 0.01f, waist = sill + 0.58f,
          glass = 0.5f * (1 - 0.7f * crushed);
    const racing_block blocks[] = {
        {RACING_SHAPES, {-2.15f, sill, -0.88f}, {2.15f, waist, 0.88f}, RACING_OWN, {0.12f, 0.06f}},
        {RACING_DETAIL,
         {-1.5f, waist, -0.8f},
         {0.95f, waist + glass, 0.8f},
         0x2c3848,
         {0.42f, 0.14f}},
        {RACING_DETAIL,
         {-1.1f, waist + glass, -0.68f},
         {0.55f, waist + glass + 0.07f, 0.68f},
         .paint = RACING_OWN},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), paint);
    add_wheels(plot, -1.3f, 0.9f, 0.33f);
    add_wheels(plot, 1.35f, 0.9f, 0.33f);
    return waist + glass;
}

void racing_add_car_park(racing_plot plot)
{
    for (int bay = -3; bay < 3; bay++)
        if (racing_chance(plot.site, 0.75f))
            racing_add_car(
                racing_plot_turned(racing_plot_moved(plot, 3 * bay + 1.5f, 0, -3), RP_PI / 2),
                RACING_PICK(plot.site, CAR_PAINTS), 0);
}

void racing_add_mast(racing_plot plot)
{
    float height = plot.rise + MAST_HEIGHT;
    racing_add_block(plot, (racing_block){RACING_SHAPES,
                                          {-0.36f, 0, -1.1f},
                                          {0.36f, height, -0.38f},
                                          RACING_STEEL,
                                          {0.2f, 0.2f}});
    racing_plot head = racing_plot_moved(plot, 0, height - 3.5f, -1.3f);
    head.pose.rotation = rp_quat_mul(head.pose.rotation, rp_quat_pitch(0.25f));
    racing_add_box(head, RACING_SHAPES, rp_v3(-2.3f, 2.5f, -0.3f), rp_v3(2.3f, 4.9f, 0.2f),
                   0x4c5462);
    for (int lamp = 0; lamp < 8; lamp++) {
        int row = lamp / 4;
        float x = 1.1f * (lamp % 4) - 2.05f, y = 2.7f + 1.1f * row;
        racing_add_box(head, RACING_LAMPS, rp_v3(x, y, 0.4f), rp_v3(x + 0.8f, y + 0.85f, 0.4f),
                       RACING_LAMPLIGHT);
    }
}

void racing_add_tent(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-2.5f, 2.2f, -6.5f}, {2.5f, 2.6f, -1.5f}, .paint = RACING_WHITE},
        {RACING_SHAPES, {-2.5f, 2.6f, -6.5f}, {2.5f, 4.2f, -1.5f}, RACING_OWN, {2.4f, 2.4f}},
        {RACING_DETAIL, {-2.4f, 0, -6.4f}, {2.4f, 2.2f, -6.3f}, .paint = RACING_OWN},
        {RACING_FINE, {-1.6f, 0, -3}, {1.6f, 0.9f, -2.3f}, .paint = RACING_TIMBER},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), RACING_PICK(plot.site, LIVERIES));
    for (int side = -1; side <= 1; side += 2)
        racing_add_beam(plot, RACING_DETAIL, rp_v3(2.4f * side, -1, -1.6f),
                        rp_v3(2.4f * side, 2.2f, -1.6f), 0.07f, RACING_WHITE);
    racing_add_onlookers(plot, 5, 3);
}

void racing_add_camper(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-3.6f, 0.4f, -7}, {2.2f, 3, -4.7f}, RACING_WHITE, {0.1f, 0.1f}},
        {RACING_SHAPES, {2.1f, 0.4f, -6.9f}, {3.9f, 1.4f, -4.8f}, .paint = RACING_WHITE},
        {RACING_DETAIL, {1.4f, 1.4f, -6.85f}, {3.6f, 2.2f, -4.85f}, RACING_GLASS, {0.5f, 0.05f}},
        {RACING_DETAIL, {-3.64f, 1, -7.03f}, {2.24f, 1.35f, -4.67f}, .paint = RACING_OWN},
        {RACING_DETAIL, {-2.8f, 1.7f, -4.68f}, {0.8f, 2.3f, -4.68f}, .paint = RACING_GLASS},
        {RACING_DETAIL, {-3.2f, 2.5f, -4.8f}, {1.4f, 2.62f, -2.2f}, .paint = RACING_OWN},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), RACING_PICK(plot.site, LIVERIES));
    add_wheels(racing_plot_moved(plot, 0, 0, -5.85f), -2.2f, 1.19f, 0.42f);
    add_wheels(racing_plot_moved(plot, 0, 0, -5.85f), 2.9f, 1.09f, 0.42f);
    racing_add_onlookers(plot, 6, 3);
}

void racing_add_lorry(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-7.8f, 1.1f, -2.7f}, {4.4f, 4.1f, -0.2f}, .paint = RACING_OWN},
        {RACING_SHAPES, {5, 0.6f, -2.6f}, {7.7f, 2.2f, -0.3f}, .paint = RACING_WHITE},
        {RACING_DETAIL, {5, 2.2f, -2.58f}, {7.7f, 3, -0.32f}, RACING_GLASS, {0.15f, 0.03f}},
        {RACING_SHAPES, {5, 3, -2.6f}, {7.6f, 3.7f, -0.3f}, RACING_OWN, {0.5f, 0.15f}},
        {RACING_DETAIL, {-7.2f, 0.3f, -2.5f}, {5, 1.1f, -0.4f}, .paint = 0x3c3e46},
    };
    racing_brand brand = racing_pick_brand(plot.site);
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), brand.paint);
    racing_add_words(plot, rp_v3(-1.7f, 2.6f, -0.2f), (rp_vec2){10, 1.7f}, brand.name, brand.ink);
    for (int axle = 0; axle < 3; axle++)
        add_wheels(racing_plot_moved(plot, 0, 0, -1.45f), 6.2f * (axle - 1), 1.2f, 0.52f);
}

void racing_add_drums(racing_plot plot)
{
    uint32_t paint = RACING_PICK(plot.site, LIVERIES);
    for (int i = 0; i < 5; i++) {
        racing_plot spot = racing_plot_moved(plot, 0.5f * (i - 2), 0, i % 2 ? -1.4f : -0.5f);
        if (racing_chance(plot.site, 0.8f))
            racing_add_drum(spot, RACING_FINE, 0.4f, 1.15f, 6,
                            racing_shaded(paint, racing_roll(plot.site, 0.6f, 1)));
    }
}

void racing_add_tower(racing_plot plot)
{
    static const racing_block blocks[] = {
        {RACING_SHAPES, {-4.5f, 0, -8}, {4.5f, 9, -2}, .paint = RACING_WHITE},
        {RACING_SHAPES, {-6.5f, 9, -8.8f}, {6.5f, 10.6f, -0.8f}, RACING_OWN, {-0.2f, -0.1f}},
        {RACING_SHAPES, {-6, 10.6f, -8.4f}, {6, 13, -1.2f}, RACING_GLASS, {-0.5f, -0.5f}},
        {RACING_SHAPES, {-7, 13, -9}, {7, 13.6f, 0}, .paint = RACING_WHITE},
        {RACING_SHAPES, {-3, 13.6f, -7}, {3, 15.6f, -2.4f}, RACING_GLASS, {-0.4f, -0.4f}},
        {RACING_SHAPES, {-4, 15.6f, -7.8f}, {4, 16.6f, -1.6f}, RACING_OWN, {2.5f, 2}},
        {RACING_DETAIL, {-4.56f, 5.6f, -8.06f}, {4.56f, 6.9f, -1.94f}, .paint = RACING_GLASS},
        {RACING_DETAIL, {-4.56f, 2.4f, -8.06f}, {4.56f, 3.7f, -1.94f}, .paint = RACING_GLASS},
    };
    racing_add_blocks(plot, blocks, RP_COUNT(blocks), RACING_RED);
    racing_add_words(plot, rp_v3(0, 9.8f, -0.7f), (rp_vec2){11, 1}, "RACE CONTROL", RACING_WHITE);
    racing_add_flag(racing_plot_moved(plot, 0, 16.5f, -4.7f), 4);
}

void racing_add_water_tower(racing_plot plot)
{
    static const rp_vec2 bowl[] = {{0, 17}, {4.5f, 19}, {4.5f, 21}};
    static const rp_vec2 band[] = {{4.5f, 21}, {4.5f, 23}};
    static const rp_vec2 cap[] = {{4.5f, 23}, {4.5f, 24}, {0, 26.5f}};
    racing_plot middle = racing_plot_moved(plot, 0, 0, -5);
    for (int leg = 0; leg < 4; leg++) {
        rp_vec3 way = rp_heading(leg * RP_PI / 2), next = rp_heading((leg + 1) * RP_PI / 2);
        racing_add_beam(middle, RACING_SHAPES, rp_scale(way, 4.8f),
                        rp_add_scaled(rp_v3(0, 19, 0), way, 3.4f), 0.25f, RACING_STEEL);
        racing_add_beam(middle, RACING_SHAPES, rp_add_scaled(rp_v3(0, 5, 0), way, 4.4f),
                        rp_add_scaled(rp_v3(0, 15, 0), next, 3.7f), 0.11f, RACING_STEEL);
    }
    rp_mesh *mesh = racing_mesh_of(plot, RACING_SHAPES);
    rp_mesh_lathe(mesh, middle.pose, bowl, RP_COUNT(bowl), 10, rp_hex(RACING_WHITE));
    rp_mesh_lathe(mesh, middle.pose, band, RP_COUNT(band), 10, rp_hex(RACING_RED));
    rp_mesh_lathe(mesh, middle.pose, cap, RP_COUNT(cap), 10, rp_hex(RACING_WHITE));
}

void racing_add_balloon(racing_plot plot)
{
    static const rp_vec2 gore[] = {{1.4f, 0}, {6.5f, 7}, {8, 12}, {5.6f, 17}, {0, 19}};
    const int gores = 12;
    racing_plot aloft = racing_plot_moved(plot, 0, racing_roll(plot.site, 40, 85), 0);
    rp_color color = rp_hex(RACING_PICK(plot.site, LIVERIES));
    rp_mesh *mesh = racing_mesh_of(plot, RACING_LANDMARKS);
    int first = mesh->vertex_count;
    rp_mesh_lathe(mesh, aloft.pose, gore, RP_COUNT(gore), gores, color);
    for (rp_vertex *facet = mesh->vertices + first; facet < mesh->vertices + mesh->vertex_count;
         facet += 3) {
        float turn =
            (rp_yaw_of(rp_rotate(rp_quat_inverse(aloft.pose.rotation), facet->normal)) + RP_PI) /
            (2 * RP_PI);
        if ((int)(turn * gores) % 2)
            facet[0].color = facet[1].color = facet[2].color = rp_hex(RACING_WHITE);
    }
    rp_mesh_box(mesh, rp_pose_shifted(aloft.pose, 0, -2, 0), rp_v3(0.8f, 0.6f, 0.8f),
                rp_hex(RACING_TIMBER));
}

void racing_add_container(racing_plot plot, uint32_t paint, bool has_ribs)
{
    const float half = RACING_CONTAINER_LENGTH / 2, height = RACING_CONTAINER_HEIGHT;
    const int ribs = 9;
    if (racing_place_prop(plot, "container"))
        return;
    racing_add_box(plot, RACING_SHAPES, rp_v3(-half, 0.01f, -RACING_CONTAINER_WIDTH),
                   rp_v3(half, height - 0.06f, 0), paint);
    for (int rib = 0; has_ribs && rib < ribs; rib++) {
        float x = half * ((2 * rib + 1.0f) / ribs - 1);
        racing_add_box(plot, RACING_FINE, rp_v3(x - 0.2f, 0.2f, 0.02f),
                       rp_v3(x + 0.2f, height - 0.26f, 0.02f), racing_shaded(paint, 0.78f));
    }
}
