/* The hall: a brick warehouse at night, with a wooden floor and an iron roof. Its walls take no
 * light from the mood, so they look the same from every side. */
#include "scenery_parts.h"

static const float HALF = DUEL_HALL_HALF, EAVES = 9, DADO = 1.9f; /* m */
static const float BAY = 2 * DUEL_HALL_HALF / 5, PIER = 0.45f; /* between piers, and half of one */
static const float SILL = 3.0f, WINDOW_TOP = 5.6f, WINDOW_HALF = 1.15f, SCONCE = 3.3f;
static const uint32_t BRICK = 0xa2563f, MORTAR = 0xa08070, GREEN = 0x35605c, BOARDS = 0xb07c4c;
static const uint32_t NIGHT_LOW = 0x4a6aa8, NIGHT_HIGH = 0x1d2b5c, IRON = 0x10141f, BULB = 0xffe3a8;
static const rp_color WALL_GLOOM = {0.05f, 0.06f, 0.12f}, WALL_WARMTH = {0.5f, 0.38f, 0.22f};
enum { BAYS = 5, COURSES = 22, BRICKS = 40 };

/* The wall at +z, as seen from the ring. */
static rp_pose wall_plane(float x, float y, float out)
{
    return rp_pose_shifted((rp_pose){{0, 0, HALF}, rp_quat_yaw(RP_PI)}, x, y, out);
}

static float pier_x(int pier)
{
    return pier * BAY - HALF;
}

/* A lamp on each pier throws a warm patch, and the top of the wall is lost in the dark. */
static void light_wall(rp_mesh *mesh)
{
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        rp_vec3 at = vertex->position;
        float aside = remainderf(at.x + HALF, BAY),
              up = (at.y - SCONCE) * (at.y > SCONCE ? 0.7f : 1);
        float near = 1 / (1 + (aside * aside + up * up) / 0.9f);
        rp_color light =
            rp_color_mix(WALL_GLOOM, WALL_WARMTH, fabsf(at.x) < HALF - BAY / 2 ? near : 0);
        light = rp_color_scale(light, rp_mix(1, 0.2f, rp_smoothstep(SILL, EAVES, at.y)));
        vertex->color = (rp_color){vertex->color.r * light.r, vertex->color.g * light.g,
                                   vertex->color.b * light.b};
    }
}

static void add_bricks(rp_mesh *mesh)
{
    const float joint = 0.02f, length = 2 * HALF / BRICKS, course = (EAVES - DADO) / COURSES;
    rp_random random = rp_random_seeded(0, 1);
    for (int row = 0; row < COURSES; row++) {
        for (int i = 0; i < BRICKS + row % 2; i++) {
            float left = (i - row % 2 * 0.5f) * length - HALF, foot = DADO + row * course;
            rp_mesh_paint_patch(
                mesh, wall_plane(0, 0, 0.02f), (rp_vec2){left + joint, foot + joint},
                (rp_vec2){left + length - joint, foot + course - joint},
                rp_color_scale(rp_hex(BRICK), rp_random_range(&random, 0.6f, 1.2f)));
        }
    }
    for (int i = 0; i < BRICKS; i++) {
        float left = i * length - HALF, right = left + length;
        rp_mesh_paint_patch(mesh, wall_plane(0, 0, 0), (rp_vec2){left, DUEL_FLOOR},
                            (rp_vec2){right, DADO - 0.15f}, rp_hex(GREEN));
        rp_mesh_paint_patch(mesh, wall_plane(0, 0, 0), (rp_vec2){left, DADO - 0.15f},
                            (rp_vec2){right, DADO}, rp_hex(DUEL_CREAM));
    }
    rp_mesh_paint_patch(mesh, wall_plane(0, 0, 0), (rp_vec2){-HALF, DADO}, (rp_vec2){HALF, EAVES},
                        rp_hex(MORTAR));
}

static void add_window(rp_mesh *mesh, float x)
{
    const int across = 4, down = 4;
    const float bar = 0.035f, frame = 0.1f;
    const rp_vec2 pane = {2 * WINDOW_HALF / across, (WINDOW_TOP - SILL) / down};
    rp_random random = rp_random_seeded(0, (uint32_t)(x + HALF));
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            rp_color sky = rp_color_mix(rp_hex(NIGHT_LOW), rp_hex(NIGHT_HIGH), row / (down - 1.0f));
            rp_mesh_paint_patch(
                mesh, wall_plane(x - WINDOW_HALF + column * pane.x, SILL + row * pane.y, 0.08f),
                (rp_vec2){bar, bar}, (rp_vec2){pane.x - bar, pane.y - bar},
                rp_color_scale(sky, rp_random_range(&random, 0.7f, 1.1f)));
        }
    }
    rp_mesh_paint_patch(mesh, wall_plane(x, 0, 0.05f),
                        (rp_vec2){-WINDOW_HALF - frame, SILL - frame},
                        (rp_vec2){WINDOW_HALF + frame, WINDOW_TOP + frame}, rp_hex(IRON));
    rp_mesh_paint_patch(mesh, wall_plane(x, SILL - frame, 0.1f),
                        (rp_vec2){-WINDOW_HALF - 0.25f, -0.14f}, (rp_vec2){WINDOW_HALF + 0.25f, 0},
                        rp_hex(0x4d4c5e));
}

static void add_pier(rp_mesh *mesh, float x)
{
    const rp_vec2 shade[] = {{0, -0.16f}, {0.14f, -0.1f}, {0.17f, 0.04f}, {0, 0.14f}};
    rp_mesh_paint_patch(mesh, wall_plane(x, 0, 0.1f), (rp_vec2){-PIER / 4, DUEL_FLOOR},
                        (rp_vec2){PIER / 4, EAVES}, rp_hex(IRON));
    rp_mesh_lathe(mesh, wall_plane(x, SCONCE, 0.3f), shade, RP_COUNT(shade), 8, rp_hex(BULB));
}

/* Four walls' worth meet in the middle. */
static void add_roof(rp_mesh *mesh)
{
    rp_mesh_facet(mesh, rp_v3(-HALF, EAVES, HALF), rp_v3(0, EAVES + 3, 0), rp_v3(HALF, EAVES, HALF),
                  rp_hex(0x0b0e1a));
    for (int pier = 1; pier < BAYS; pier++)
        rp_mesh_rod(mesh, rp_v3(pier_x(pier), EAVES - 0.5f, HALF),
                    rp_v3(pier_x(pier), EAVES - 0.5f, 0), 0.14f, 4, rp_hex(0x151a2b));
}

static void add_banner(rp_mesh *mesh, int side)
{
    static const struct {
        const char *above, *below;
        uint32_t cloth;
    } banners[DUEL_SIDES] = {{"HANDS UP", "CHIN DOWN", 0x1f4a46},
                             {"RED", "CORNER", 0x7a1f22},
                             {"RUMPUS", "BOXING CLUB", 0x1c2a58},
                             {"BLUE", "CORNER", 0x1c3f86}};
    const rp_vec2 half = {2.35f, 1.05f};
    const float trim = 0.09f;
    rp_pose plane = wall_plane(0, 3.75f, 0.2f);
    rp_color gold = rp_color_scale(rp_hex(DUEL_GOLD), 0.5f), cloth = rp_hex(banners[side].cloth);
    rp_mesh_paint_words(mesh, rp_pose_shifted(plane, 0, 0.3f, 0.06f), banners[side].above, 0.56f,
                        rp_color_scale(rp_hex(DUEL_CREAM), 0.55f));
    rp_mesh_paint_words(mesh, rp_pose_shifted(plane, 0, -0.42f, 0.06f), banners[side].below, 0.38f,
                        gold);
    for (int layer = 2; layer >= 0; layer--) {
        float inset = trim * (layer == 2 ? 1.5f : layer);
        rp_mesh_paint_patch(mesh, rp_pose_shifted(plane, 0, 0, 0.02f * layer),
                            (rp_vec2){inset - half.x, inset - half.y},
                            (rp_vec2){half.x - inset, half.y - inset}, layer == 1 ? gold : cloth);
    }
}

/* Strung from pier to pier. */
static void add_bunting(rp_mesh *mesh, float from)
{
    const uint32_t paints[] = {DUEL_RED_PAINT, DUEL_CREAM, DUEL_BLUE_PAINT};
    const int flags = 12;
    rp_vec3 last = {0};
    for (int i = 0; i <= flags; i++) {
        float share = i / (float)flags;
        rp_vec3 next =
            wall_plane(from + share * BAY, 7.2f - 2.6f * share * (1 - share), 0.5f).position;
        if (i > 0)
            rp_mesh_facet(mesh, last, rp_raised(rp_lerp(last, next, 0.5f), -0.5f), next,
                          rp_color_scale(rp_hex(paints[i % RP_COUNT(paints)]), 0.2f));
        last = next;
    }
}

static void place_walls(rp_scene *scene)
{
    rp_mesh mesh = {0}, bricks = {0};
    for (int bay = 0; bay < BAYS; bay++) {
        if (bay != BAYS / 2)
            add_window(&mesh, pier_x(bay) + BAY / 2);
        if (bay > 0)
            add_pier(&mesh, pier_x(bay));
        add_bunting(&mesh, pier_x(bay));
    }
    add_roof(&mesh);
    add_bricks(&bricks);
    light_wall(&bricks);
    rp_mesh_append(&mesh, &bricks, (rp_pose){0}, rp_v3(1, 1, 1));
    rp_mesh_free(&bricks);
    duel_place_on_each_side(scene, duel_upload(scene, &mesh, RP_FINISH_GLOWING));
    for (int side = 0; side < DUEL_SIDES; side++) {
        add_banner(&mesh, side);
        rp_scene_place(scene, duel_upload(scene, &mesh, RP_FINISH_GLOWING),
                       &(rp_instance){.pose.rotation = duel_side_turn(side)});
    }
}

/* A quarter of it, so that the boards turn as in a parquet. */
static void add_floor(rp_mesh *mesh)
{
    const int rows = 32, boards = 8;
    const float width = HALF / rows, length = HALF / boards;
    rp_pose plane = {{0, DUEL_FLOOR, 0}, rp_quat_pitch(-RP_PI / 2)};
    rp_random random = rp_random_seeded(0, 2);
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < boards + row % 2; i++) {
            float left = (i - row % 2 * 0.5f) * length;
            rp_vec2 low = {rp_max(left, 0), row * width},
                    high = {rp_min(left + length, HALF), (row + 1) * width};
            rp_color paint = rp_color_scale(rp_hex(BOARDS), rp_random_range(&random, 0.7f, 1));
            rp_vec3 middle = {(low.x + high.x) / 2, 0, (low.y + high.y) / 2};
            if (rp_max(high.x, high.y) > DUEL_RING_HALF) /* the rest is under the ring */
                rp_mesh_paint_patch(mesh, plane, low, high, duel_lit(paint, middle));
        }
    }
}

/* In the hall's corner, between two stands. */
static void add_heavy_bags(rp_mesh *mesh)
{
    const rp_vec2 bag[] = {{0, 0},        {0.2f, 0.03f}, {0.27f, 0.15f},
                           {0.27f, 1.3f}, {0.2f, 1.4f},  {0, 1.42f}};
    const rp_vec3 places[] = {{9.2f, -0.3f, 11.6f}, {10.55f, -0.15f, 10.35f}, {11.9f, -0.3f, 9.1f}};
    const uint32_t paints[] = {0xb5362f, 0xa5683a, 0x2d56b0};
    const float beam = 2;     /* m: under any camera that comes this far back */
    const float spill = 2.2f; /* they stand out of the gloom, under a lamp of their own */
    for (int i = 0; i < RP_COUNT(places); i++) {
        rp_vec3 at = places[i];
        rp_mesh_lathe(mesh, (rp_pose){.position = at}, bag, RP_COUNT(bag), 10,
                      rp_color_scale(rp_hex(paints[i]), spill));
        rp_mesh_cylinder(mesh, (rp_pose){.position = {at.x, at.y + 0.85f, at.z}}, 0.28f, 0.2f, 10,
                         rp_color_scale(rp_hex(DUEL_CREAM), spill));
        for (int chain = 0; chain < 3; chain++)
            rp_mesh_rod(
                mesh,
                rp_add_scaled(rp_v3(at.x, at.y + 1.35f, at.z), rp_heading(2.1f * chain), 0.22f),
                rp_v3(at.x, at.y + 1.8f, at.z), 0.02f, 3,
                rp_color_scale(rp_hex(DUEL_STEEL), spill));
        rp_mesh_rod(mesh, rp_v3(at.x, at.y + 1.8f, at.z), rp_v3(at.x, beam, at.z), 0.02f, 3,
                    rp_hex(DUEL_STEEL));
    }
    const rp_vec3 ends[] = {{8.4f, beam, 12.35f}, {12.7f, beam, 8.35f}};
    rp_color iron = rp_color_scale(rp_hex(DUEL_STEEL), spill / 2);
    rp_mesh_rod(mesh, ends[0], ends[1], 0.06f, 4, iron);
    for (int i = 0; i < RP_COUNT(ends); i++)
        rp_mesh_rod(mesh, rp_v3(ends[i].x, DUEL_FLOOR, ends[i].z), ends[i], 0.06f, 4, iron);
    for (int i = 0; i < 6; i++) { /* lockers */
        float left = 10.5f + 0.62f * i;
        duel_add_block(mesh, rp_v3(left, DUEL_FLOOR, HALF - 0.6f),
                       rp_v3(left + 0.58f, 1.2f, HALF - 0.1f), i % 2 ? 0x7f9db5 : 0x93aec4);
    }
}

/* The hall is closed, so nothing beyond a wall is ever seen: not even the sky. */
static void hide_outside(rp_scene *scene, int side)
{
    const float far = 2000;
    rp_vec3 corners[] = {
        {far, -far, HALF + 1}, {-far, -far, HALF + 1}, {-far, far, HALF + 1}, {far, far, HALF + 1}};
    for (int i = 0; i < RP_COUNT(corners); i++)
        corners[i] = rp_rotate(duel_side_turn(side), corners[i]);
    rp_scene_place_occluder(scene, corners);
}

void duel_place_gym(rp_scene *scene)
{
    rp_mesh mesh = {0};
    place_walls(scene);
    for (int side = 0; side < DUEL_SIDES; side++)
        hide_outside(scene, side);
    add_floor(&mesh);
    duel_place_on_each_side(scene, duel_upload(scene, &mesh, RP_FINISH_FACETED));
    add_heavy_bags(&mesh);
    duel_bake_light(&mesh);
    duel_place_on_each_side(scene, duel_upload(scene, &mesh, RP_FINISH_FACETED));
}
