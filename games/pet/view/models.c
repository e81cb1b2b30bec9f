#include "models.h"

#include "../sim/owners.h"
#include "../sim/toys.h"

#include <rumpus/signs.h>

static const rp_pose HERE = {0};
static const float SMALL_EGG = 0.07f, THIN_RING = 0.02f;    /* m of radius: below, fewer sides do */
static const float BOWL_FLOOR = 0.02f, BOWL_RADIUS = 0.17f; /* m; the second is inside its rim */

static rp_pose at(float x, float y, float z)
{
    return (rp_pose){.position = {x, y, z}};
}

static void add_ball(rp_mesh *mesh, int rings, uint32_t srgb)
{
    rp_mesh_sphere(mesh, HERE, 1, 2 * rings, rp_hex(srgb));
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].normal = rp_unit(mesh->vertices[i].position);
}

void pet_mesh_egg(rp_mesh *mesh, rp_vec3 middle, rp_vec3 radii, uint32_t srgb)
{
    rp_mesh ball = {0};
    float size = rp_max(radii.x, rp_max(radii.y, radii.z));
    add_ball(&ball, size < SMALL_EGG ? 4 : 6, srgb);
    rp_mesh_append(mesh, &ball, (rp_pose){.position = middle}, radii);
    rp_mesh_free(&ball);
}

static void add_bead(rp_mesh *mesh, rp_vec3 middle, float radius, uint32_t srgb)
{
    pet_mesh_egg(mesh, middle, rp_v3(radius, radius, radius), srgb);
}

void pet_mesh_torus(rp_mesh *mesh, rp_pose pose, float radius, float thickness, uint32_t srgb)
{
    rp_vec2 profile[9];
    int sides = thickness < THIN_RING ? 3 : RP_COUNT(profile) - 1;
    for (int i = 0; i <= sides; i++) {
        float angle = 2 * RP_PI * i / sides;
        profile[i] = (rp_vec2){radius + thickness * rp_sin(angle), -thickness * rp_cos(angle)};
    }
    rp_mesh_lathe(mesh, pose, profile, sides + 1, 24, rp_hex(srgb));
}

rp_drawable pet_upload(rp_scene *scene, rp_mesh *mesh, rp_finish finish)
{
    return rp_scene_take_mesh_as(
        scene, mesh,
        (rp_drawable_desc){.finish = finish, .shadowless = finish == RP_FINISH_GLOWING});
}

/* The seam is the curve that two lobes make on a sphere. */
static void make_tennis_ball(rp_mesh *mesh)
{
    enum { PIECES = 40 };
    float radius = pet_toys[PET_TENNIS_BALL].collider.radius;
    add_bead(mesh, rp_v3(0, 0, 0), radius, 0xd9f03a);
    rp_vec3 before = {0};
    for (int i = 0; i <= PIECES; i++) {
        float t = 2 * RP_PI * i / PIECES;
        rp_vec3 point =
            rp_scale(rp_unit(rp_v3(0.7f * rp_cos(t) + 0.3f * rp_cos(3 * t),
                                   0.7f * rp_sin(t) - 0.3f * rp_sin(3 * t), 0.92f * rp_sin(2 * t))),
                     radius * 0.97f);
        if (i > 0)
            rp_mesh_rod(mesh, before, point, 0.008f, 4, rp_hex(0xffffff));
        before = point;
    }
}

/* Its dark patches are at the corners of an icosahedron. */
static void make_football(rp_mesh *mesh)
{
    const float golden = 1.618f, radius = pet_toys[PET_FOOTBALL].collider.radius;
    const rp_vec2 patch[] = {
        {0.33f * radius, 0.93f * radius}, {0.31f * radius, 0.98f * radius}, {0, 1.03f * radius}};
    add_bead(mesh, rp_v3(0, 0, 0), radius, 0xf6f4ee);
    for (int i = 0; i < 12; i++) {
        float axes[3] = {0};
        axes[i % 3] = i / 3 % 2 ? 1 : -1;
        axes[(i + 1) % 3] = i / 6 ? golden : -golden;
        rp_quat out = rp_quat_between(rp_v3(0, 1, 0), rp_unit(rp_v3(axes[0], axes[1], axes[2])));
        rp_mesh_lathe(mesh, (rp_pose){.rotation = out}, patch, RP_COUNT(patch), 5,
                      rp_hex(0x23293a));
    }
}

static void make_frisbee(rp_mesh *mesh)
{
    static const rp_vec2 DISC[] = {{0, 0.01f},        {0.17f, 0},       {0.18f, -0.025f},
                                   {0.195f, -0.015f}, {0.185f, 0.012f}, {0.14f, 0.025f},
                                   {0, 0.03f}};
    rp_mesh_lathe(mesh, HERE, DISC, RP_COUNT(DISC), 20, rp_hex(0xff5a3c));
    pet_mesh_torus(mesh, at(0, 0.024f, 0), 0.125f, 0.007f, 0xfff3d6);
    rp_mesh_paint_star(mesh, (rp_pose){{0, 0.033f, 0}, rp_quat_pitch(-RP_PI / 2)}, 0.085f,
                       rp_hex(0xfff3d6));
}

static void make_bone(rp_mesh *mesh)
{
    const uint32_t ivory = 0xf7eed8;
    rp_mesh_rod(mesh, rp_v3(-0.15f, 0, 0), rp_v3(0.15f, 0, 0), 0.032f, 10, rp_hex(ivory));
    for (int i = 0; i < 4; i++)
        add_bead(mesh, rp_v3(i % 2 ? 0.15f : -0.15f, 0, i / 2 ? 0.033f : -0.033f), 0.046f, ivory);
}

static void make_duck(rp_mesh *mesh)
{
    const uint32_t yellow = 0xffd21f;
    pet_mesh_egg(mesh, rp_v3(0, -0.02f, 0), rp_v3(0.12f, 0.072f, 0.085f), yellow);
    pet_mesh_egg(mesh, rp_v3(-0.105f, 0.03f, 0), rp_v3(0.035f, 0.045f, 0.035f), yellow);
    add_bead(mesh, rp_v3(0.06f, 0.085f, 0), 0.062f, yellow);
    pet_mesh_egg(mesh, rp_v3(0.125f, 0.073f, 0), rp_v3(0.04f, 0.014f, 0.032f), 0xff7a1c);
    for (int side = -1; side <= 1; side += 2) {
        add_bead(mesh, rp_v3(0.1f, 0.105f, side * 0.038f), 0.011f, 0x1a1a22);
        pet_mesh_egg(mesh, rp_v3(-0.015f, -0.005f, side * 0.072f), rp_v3(0.06f, 0.035f, 0.022f),
                     0xf7b914);
    }
}

static void make_stick(rp_mesh *mesh)
{
    static const rp_vec3 KNOTS[] = {
        {-0.32f, 0, 0.02f}, {-0.1f, 0.005f, -0.015f}, {0.12f, 0, 0.012f}, {0.32f, 0, -0.02f}};
    const uint32_t bark = 0x8a5a33;
    for (int i = 0; i < RP_COUNT(KNOTS); i++) {
        bool is_end = i == 0 || i == RP_COUNT(KNOTS) - 1;
        add_bead(mesh, KNOTS[i], 0.027f, is_end ? 0xdcb984 : bark);
        if (i > 0)
            rp_mesh_rod(mesh, KNOTS[i - 1], KNOTS[i], 0.027f, 7, rp_hex(bark));
    }
    rp_mesh_rod(mesh, KNOTS[2], rp_v3(0.24f, 0.01f, 0.11f), 0.015f, 6, rp_hex(bark));
    pet_mesh_egg(mesh, rp_v3(0.27f, 0.015f, 0.14f), rp_v3(0.045f, 0.006f, 0.035f), 0x69b23c);
}

static void make_hedgehog(rp_mesh *mesh)
{
    enum { SPINES = 110 };
    static const rp_vec2 SPINE[] = {{0.02f, 0}, {0, 0.075f}};
    const rp_vec3 middle = {0, 0.075f, 0.02f}, radii = {0.12f, 0.1f, 0.15f};
    pet_mesh_egg(mesh, middle, radii, 0x5a4030);
    pet_mesh_egg(mesh, rp_v3(0, 0.06f, -0.12f), rp_v3(0.06f, 0.05f, 0.075f), 0xe2c39a);
    pet_mesh_egg(mesh, rp_v3(0, 0.052f, -0.185f), rp_v3(0.025f, 0.022f, 0.045f), 0xe2c39a);
    add_bead(mesh, rp_v3(0, 0.056f, -0.23f), 0.014f, 0x1a1a22);
    for (int side = -1; side <= 1; side += 2)
        add_bead(mesh, rp_v3(side * 0.034f, 0.085f, -0.165f), 0.01f, 0x1a1a22);
    for (int i = 0; i < SPINES; i++) {
        float up = (i + 0.5f) / SPINES * 1.2f - 0.2f, round = i * 2.4f; /* the golden angle */
        rp_vec3 out = rp_add_scaled(rp_v3(0, up, 0), rp_heading(round), sqrtf(1 - up * up));
        if (out.z < -0.75f)
            continue;
        rp_pose root = {rp_add(middle, rp_v3(out.x * radii.x, out.y * radii.y, out.z * radii.z)),
                        rp_quat_between(rp_v3(0, 1, 0), rp_unit(rp_add(out, rp_v3(0, 0, 0.7f))))};
        rp_mesh_lathe(mesh, root, SPINE, 2, 3, rp_hex(i % 3 ? 0x7a5a3e : 0xc9ab80));
    }
}

static void make_poo(rp_mesh *mesh)
{
    for (int i = 0; i < 3; i++)
        pet_mesh_egg(mesh, rp_v3(0.008f * i, 0.03f + 0.043f * i, 0),
                     rp_v3(0.1f - 0.03f * i, 0.036f, 0.1f - 0.03f * i), 0x6b4226);
}

static void make_kibble(rp_mesh *mesh)
{
    enum { PIECES = 26 };
    rp_mesh_cylinder(mesh, HERE, BOWL_RADIUS - 0.015f, 0.01f, 14, rp_hex(0x6d3f1e));
    for (int i = 0; i < PIECES; i++) {
        float out = sqrtf((i + 0.5f) / PIECES);
        rp_vec3 place = rp_scale(rp_heading(i * 2.4f), out * (BOWL_RADIUS - 0.04f));
        place.y = 0.035f * (1 - out * out) + 0.008f;
        rp_mesh_cylinder(mesh, (rp_pose){place, rp_quat_axis(rp_heading(i), 0.6f)}, 0.024f, 0.024f,
                         5, rp_hex(i % 3 ? 0xa8642c : 0xcf9147));
    }
}

/* Plump on both sides, so that it shows from any way. */
static void make_heart(rp_mesh *mesh)
{
    enum { POINTS = 20 };
    rp_vec3 rim[POINTS + 1];
    for (int i = 0; i <= POINTS; i++) {
        float t = 2 * RP_PI * i / POINTS, sine = rp_sin(t);
        rim[i] =
            rp_v3(sine * sine * sine / 2,
                  (13 * rp_cos(t) - 5 * rp_cos(2 * t) - 2 * rp_cos(3 * t) - rp_cos(4 * t)) / 32, 0);
    }
    for (int i = 0; i < POINTS; i++) {
        rp_color shade = rp_color_scale(rp_hex(0xffffff), 0.85f + 0.3f * rim[i].y);
        rp_mesh_facet(mesh, rp_v3(0, -0.05f, 0.2f), rim[i + 1], rim[i], shade);
        rp_mesh_facet(mesh, rp_v3(0, -0.05f, -0.2f), rim[i], rim[i + 1], shade);
    }
}

static void make_marks(rp_scene *scene, pet_models *models)
{
    const rp_pose flat = {.rotation = rp_quat_pitch(-RP_PI / 2)};
    const rp_color white = rp_hex(0xffffff);
    rp_mesh mesh = {0};
    make_heart(&mesh);
    models->heart = pet_upload(scene, &mesh, RP_FINISH_GLOWING);
    rp_mesh_paint_band(&mesh, flat, 0.38f, 0.5f, white);
    models->ring = pet_upload(scene, &mesh, RP_FINISH_GLOWING);
    add_bead(&mesh, rp_v3(0, 0, 0), 0.5f, 0xffffff);
    models->dot = pet_upload(scene, &mesh, RP_FINISH_GLOWING);
    rp_mesh_facet(&mesh, rp_v3(0, 0, -0.35f), rp_v3(-0.5f, 0, 0.3f), rp_v3(0, 0, 0.02f), white);
    rp_mesh_facet(&mesh, rp_v3(0, 0, -0.35f), rp_v3(0, 0, 0.02f), rp_v3(0.5f, 0, 0.3f), white);
    models->chevron = pet_upload(scene, &mesh, RP_FINISH_GLOWING);
}

/* A ring of plump folds round the bed, lower at its front. */
static void add_bolster(rp_mesh *mesh, rp_vec3 bed, float front)
{
    enum { STEPS = 42, STEPS_A_FOLD = 3, SIDES = 7 };
    uint32_t first = mesh->vertex_count;
    for (int step = 0; step < STEPS; step++) {
        float round = 2 * RP_PI * step / STEPS;
        bool is_seam = step % STEPS_A_FOLD == 0;
        float size = (0.15f - 0.035f * rp_cos(round)) * (is_seam ? 0.84f : 1);
        rp_vec3 out = rp_heading(front + round), middle = rp_add_scaled(bed, out, PET_BED_RADIUS);
        middle.y = 0.6f * size;
        uint32_t here = first + step * SIDES, next = first + (step + 1) % STEPS * SIDES;
        for (int side = 0; side < SIDES; side++) {
            float over = 1.4f * RP_PI * side / (SIDES - 1) - 0.2f * RP_PI;
            rp_vec3 normal = rp_add_scaled(rp_v3(0, rp_sin(over), 0), out, rp_cos(over));
            rp_mesh_vertex(mesh, (rp_vertex){rp_add_scaled(middle, normal, size), normal,
                                             rp_hex(is_seam ? 0xb23c46 : 0xd95c5c)});
            if (side > 0)
                rp_mesh_quad(mesh, here + side - 1, next + side - 1, next + side, here + side);
        }
    }
}

static void place_furniture(rp_scene *scene, const pet_garden *garden)
{
    const rp_vec2 bowl[] = {{0.235f, 0},
                            {0.2f, 0.1f},
                            {0.185f, 0.11f},
                            {BOWL_RADIUS, 0.1f},
                            {BOWL_RADIUS - 0.02f, BOWL_FLOOR},
                            {0, BOWL_FLOOR}};
    rp_mesh mesh = {0};
    for (pet_bowl which = 0; which < PET_BOWL_COUNT; which++) {
        rp_pose place = {.position = pet_bowl_place(garden, which)};
        rp_mesh_lathe(&mesh, place, bowl, RP_COUNT(bowl), 20,
                      rp_hex(which == PET_FOOD ? 0xe8473c : 0x2f7fe0));
        place.position.y = 0.05f;
        pet_mesh_torus(&mesh, place, 0.212f, 0.012f, 0xfff6e6);
    }
    rp_vec3 bed = rp_on_ground(garden->bed);
    pet_mesh_egg(&mesh, bed, rp_v3(PET_BED_RADIUS, PET_CUSHION_HEIGHT + 0.02f, PET_BED_RADIUS),
                 0xf3e3c3);
    add_bolster(&mesh, bed, rp_yaw_of(rp_sub(rp_on_ground(garden->centre), bed)));
    rp_scene_place(scene, pet_upload(scene, &mesh, RP_FINISH_SMOOTH), &(rp_instance){0});
}

pet_models pet_models_open(rp_scene *scene, const pet_garden *garden)
{
    static void (*const MAKE_TOY[PET_TOY_COUNT])(rp_mesh *) = {
        make_tennis_ball, make_football, make_frisbee, make_bone, make_duck, make_stick};
    pet_models models = {0};
    rp_mesh mesh = {0};
    for (int kind = 0; kind < PET_TOY_COUNT; kind++) {
        MAKE_TOY[kind](&mesh);
        models.toys[kind] = pet_upload(scene, &mesh, RP_FINISH_SMOOTH);
    }
    make_kibble(&mesh);
    models.contents[PET_FOOD] = pet_upload(scene, &mesh, RP_FINISH_FACETED);
    rp_mesh_cylinder(&mesh, HERE, BOWL_RADIUS - 0.003f, 0.01f, 20, rp_hex(0x9fe0ff));
    models.contents[PET_WATER] = pet_upload(scene, &mesh, RP_FINISH_FACETED);
    make_poo(&mesh);
    models.poo = pet_upload(scene, &mesh, RP_FINISH_SMOOTH);
    make_hedgehog(&mesh);
    models.hedgehog = pet_upload(scene, &mesh, RP_FINISH_SMOOTH);
    make_marks(scene, &models);
    place_furniture(scene, garden);
    return models;
}
