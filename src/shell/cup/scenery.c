/* The cup's stage, its hoardings and bunting, the podium and the trophy. It faces +z. */
#include "shell/cup/stage.h"

#include "match/palettes.h"
#include "rumpus/nature.h"
#include "rumpus/signs.h"

/* Metres. */
static const float HALF_DECK = 5.2f, DECK_FRONT = 3, DECK_BACK = -2.2f, PLANK = 0.4f;
static const float WALL_HALF = 3.6f, WALL_TOP = 5.15f, WALL_Z = -1.9f, SIGN_HEIGHT = 0.85f;
static const float POLE_TOP = 5.4f, PAINT = 0.012f, STEP_LENGTH = 1.1f;
static const rp_vec3 POLES[RP_CUP_FLAGS] = {{-9, 0, 2}, {-5, 0, -2}, {5, 0, -2}, {9, 0, 2}};

static const uint32_t WOOD = 0xc99a62, NAVY = 0x24356b, BLUE = 0x2d4689, CREAM = 0xfff4dc;
static const uint32_t RED = 0xc9362f, GOLD = 0xffc52e;
static const uint32_t MEDALS[RP_PODIUM_STEPS] = {0xffc52e, 0xc4cfdd, 0xd98848};

static rp_pose at(float x, float y, float z)
{
    return (rp_pose){rp_v3(x, y, z), rp_quat_yaw(0)};
}

static rp_color party_color(int index)
{
    enum { BRIGHT_ONES = 7 }; /* of the seats' colours */
    return rp_hex(rp_palettes[RP_LOOK_TOP].colors[index % BRIGHT_ONES]);
}

/* Takes the mesh over. */
static rp_drawable upload(rp_scene *scene, rp_mesh *mesh, rp_finish finish)
{
    return rp_scene_take_mesh_as(scene, mesh, (rp_drawable_desc){.finish = finish});
}

static void add_deck(rp_mesh *mesh)
{
    const float seam = 0.008f, half_height = RP_CUP_DECK / 2, half_carpet = 3.5f;
    float middle = (DECK_FRONT + DECK_BACK) / 2, half_depth = (DECK_FRONT - DECK_BACK) / 2;
    int planks = (int)roundf(2 * HALF_DECK / PLANK);
    for (int i = 0; i < planks; i++)
        rp_mesh_box(mesh, at(-HALF_DECK + (i + 0.5f) * PLANK, half_height - PAINT, middle),
                    rp_v3(PLANK / 2 - seam, half_height - PAINT, half_depth),
                    rp_color_scale(rp_hex(WOOD), 0.9f + 0.14f * rp_noise(1, 1.7f * i, 0)));
    rp_mesh_box(mesh, at(0, RP_CUP_DECK - 2 * PAINT, middle),
                rp_v3(half_carpet + 0.1f, PAINT, half_depth - 0.2f), rp_hex(GOLD));
    rp_mesh_box(mesh, at(0, RP_CUP_DECK - PAINT, middle),
                rp_v3(half_carpet, PAINT, half_depth - 0.3f), rp_hex(RED));
    for (int i = 0; i < planks; i++) /* a striped skirt */
        rp_mesh_box(mesh, at(-HALF_DECK + (i + 0.5f) * PLANK, half_height - 0.03f, DECK_FRONT),
                    rp_v3(PLANK / 2, half_height - 0.02f, 0.02f), rp_hex(i % 2 ? CREAM : NAVY));
}

/* A sunburst from behind the podium, cut to the wall. */
static void add_rays(rp_mesh *mesh, float height)
{
    enum { UP_A_SIDE = 4, ALONG_THE_TOP = 9, RAYS = 2 * UP_A_SIDE + ALONG_THE_TOP };
    rp_vec3 hub = {0, RP_CUP_DECK, WALL_Z + PAINT}, last = rp_add(hub, rp_v3(WALL_HALF, 0, 0));
    for (int i = 1; i <= RAYS; i++) {
        float across = rp_clamp((float)(i - UP_A_SIDE) / ALONG_THE_TOP, 0, 1);
        float up = rp_min((float)rp_min_int(i, RAYS - i) / UP_A_SIDE, 1);
        rp_vec3 next = rp_add(hub, rp_v3(WALL_HALF * (1 - 2 * across), height * up, 0));
        rp_mesh_facet(mesh, hub, last, next, rp_hex(i % 2 ? BLUE : NAVY));
        last = next;
    }
}

static void add_wall(rp_mesh *mesh)
{
    const float half_thick = 0.08f, post = 0.12f, letters = 0.52f;
    float under_sign = WALL_TOP - SIGN_HEIGHT, sign_y = WALL_TOP - SIGN_HEIGHT / 2;
    rp_mesh_box(mesh, at(0, WALL_TOP / 2, WALL_Z - half_thick),
                rp_v3(WALL_HALF, WALL_TOP / 2, half_thick), rp_hex(NAVY));
    add_rays(mesh, under_sign - RP_CUP_DECK);
    rp_mesh_box(mesh, at(0, sign_y, WALL_Z),
                rp_v3(WALL_HALF + 0.3f, SIGN_HEIGHT / 2 + 0.06f, 0.16f), rp_hex(GOLD));
    rp_mesh_box(mesh, at(0, sign_y, WALL_Z), rp_v3(WALL_HALF + 0.24f, SIGN_HEIGHT / 2, 0.18f),
                rp_hex(RED));
    rp_mesh_paint_words(mesh, at(0, sign_y, WALL_Z + 0.18f + PAINT), "* PARTY CUP *", letters,
                        rp_hex(CREAM));
    for (int side = -1; side <= 1; side += 2) {
        rp_mesh_box(mesh, at(side * WALL_HALF, under_sign / 2, WALL_Z),
                    rp_v3(post, under_sign / 2, post), rp_hex(CREAM));
        for (int i = 0; i < 3; i++)
            rp_mesh_paint_star(mesh,
                               at(side * (2.9f - 0.55f * i), 2.7f + 0.45f * i, WALL_Z + 2 * PAINT),
                               0.24f - 0.05f * i, rp_hex(GOLD));
    }
}

static void add_bunting(rp_mesh *mesh, rp_vec3 from, rp_vec3 to)
{
    const float pitch = 0.42f, drop = 0.42f, sag_share = 0.12f;
    float length = rp_distance(from, to);
    int count = (int)(length / pitch);
    rp_vec3 last = from;
    for (int i = 1; i <= count; i++) {
        float share = (float)i / count;
        rp_vec3 next = rp_lerp(from, to, share);
        next.y -= 4 * sag_share * length * share * (1 - share);
        rp_vec3 tip = rp_raised(rp_lerp(last, next, 0.5f), -drop);
        rp_mesh_rod(mesh, last, next, 0.012f, 3, rp_hex(CREAM));
        rp_mesh_facet(mesh, last, tip, next, party_color(i));
        rp_mesh_facet(mesh, next, tip, last, party_color(i));
        last = next;
    }
}

static void add_poles(rp_mesh *mesh)
{
    const rp_vec3 top = {0, POLE_TOP, 0}, tie = {0, POLE_TOP - 0.9f, 0};
    for (int i = 0; i < RP_CUP_FLAGS; i++) {
        rp_mesh_rod(mesh, POLES[i], rp_add(POLES[i], top), 0.05f, 6, rp_hex(CREAM));
        rp_mesh_cylinder(mesh, at(POLES[i].x, POLE_TOP, POLES[i].z), 0.09f, 0.12f, 6, rp_hex(GOLD));
    }
    add_bunting(mesh, rp_add(POLES[0], tie), rp_add(POLES[1], tie));
    add_bunting(mesh, rp_add(POLES[2], tie), rp_add(POLES[3], tie));
}

static rp_drawable upload_trophy(rp_scene *scene)
{
    static const rp_vec2 plinth[] = {{0, 0}, {0.13f, 0}, {0.13f, 0.09f}, {0, 0.09f}};
    static const rp_vec2 bowl[] = {{0.1f, 0.09f},  {0.09f, 0.12f}, {0.03f, 0.16f}, {0.025f, 0.22f},
                                   {0.05f, 0.25f}, {0.03f, 0.28f}, {0.1f, 0.33f},  {0.16f, 0.42f},
                                   {0.18f, 0.54f}, {0.2f, 0.6f},   {0.17f, 0.6f},  {0, 0.4f}};
    static const rp_vec2 handle[] = {{0.17f, 0.54f}, {0.25f, 0.57f}, {0.3f, 0.52f},
                                     {0.29f, 0.44f}, {0.22f, 0.37f}, {0.1f, 0.33f}};
    enum { SIDES = 14 };
    rp_mesh mesh = {0};
    rp_mesh_lathe(&mesh, at(0, 0, 0), plinth, RP_COUNT(plinth), SIDES, rp_hex(0x4a2e22));
    rp_mesh_lathe(&mesh, at(0, 0, 0), bowl, RP_COUNT(bowl), SIDES, rp_hex(GOLD));
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i < RP_COUNT(handle); i++)
            rp_mesh_rod(&mesh, rp_v3(side * handle[i - 1].x, handle[i - 1].y, 0),
                        rp_v3(side * handle[i].x, handle[i].y, 0), 0.02f, 6, rp_hex(GOLD));
    return upload(scene, &mesh, RP_FINISH_SMOOTH);
}

/* White, and 1 m from the end of its string to its knot. */
static rp_drawable upload_balloon(rp_scene *scene)
{
    static const rp_vec2 profile[] = {{0, 1},         {0.03f, 1},     {0.015f, 1.03f},
                                      {0.12f, 1.13f}, {0.2f, 1.27f},  {0.21f, 1.38f},
                                      {0.16f, 1.5f},  {0.08f, 1.56f}, {0, 1.57f}};
    const rp_color white = {1, 1, 1};
    rp_mesh mesh = {0};
    rp_mesh_lathe(&mesh, at(0, 0, 0), profile, RP_COUNT(profile), 12, white);
    rp_mesh_rod(&mesh, rp_v3(0, 0, 0), rp_v3(0, 1, 0), 0.005f, 3, white);
    return upload(scene, &mesh, RP_FINISH_SMOOTH);
}

static void upload_step(rp_cup_props *props, rp_scene *scene, int step)
{
    const float lip = 0.04f, half_width = RP_PODIUM_WIDTH / 2, half_depth = RP_PODIUM_DEPTH / 2;
    const float badge = 0.14f, badge_y = -0.25f, face = half_depth - lip / 2;
    rp_color metal = rp_hex(MEDALS[step]);
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, at(0, -lip, 0), rp_v3(half_width, lip, half_depth), metal);
    rp_mesh_box(&mesh, at(0, -STEP_LENGTH / 2 - lip, 0),
                rp_v3(half_width - lip / 2, STEP_LENGTH / 2, face), rp_hex(CREAM));
    props->steps[step] = upload(scene, &mesh, RP_FINISH_FACETED);
    mesh = (rp_mesh){0};
    rp_mesh_paint_band(&mesh, at(0, badge_y, face + PAINT), 0, badge, metal);
    rp_mesh_paint_words(&mesh, at(0, badge_y, face + 2 * PAINT), rp_label_of("%d", step + 1).text,
                        1.2f * badge, rp_hex(NAVY));
    props->numbers[step] = upload(scene, &mesh, RP_FINISH_FACETED);
}

static rp_land_use use_land(const void *context, rp_vec3 point)
{
    (void)context;
    const float margin = 0.6f;
    return (rp_land_use){.barren = fabsf(point.x) < HALF_DECK + margin &&
                                   point.z > DECK_BACK - margin && point.z < DECK_FRONT + margin};
}

rp_cup_props rp_cup_scenery_place(rp_scene *scene)
{
    rp_nature nature = rp_scene_place_valley(
        scene, &(rp_valley_desc){.middle.z = 8, .clear_radius = 17, .seed = 3, .use = use_land});
    for (int side = -1; side <= 1; side += 2) {
        rp_nature_place(&nature, RP_NATURE_SHRUB, rp_v3(side * (HALF_DECK + 0.8f), 0, -1), 1.3f);
        rp_nature_place(&nature, RP_NATURE_BROADLEAF, rp_v3(side * 8.5f, 0, -7), 1);
    }
    rp_mesh mesh = {0};
    add_deck(&mesh);
    add_wall(&mesh);
    add_poles(&mesh);
    rp_scene_place(scene, upload(scene, &mesh, RP_FINISH_FACETED),
                   &(rp_instance){.pose = at(0, 0, 0)});

    rp_cup_props props = {.trophy = upload_trophy(scene), .balloon = upload_balloon(scene)};
    for (int step = 0; step < RP_PODIUM_STEPS; step++)
        upload_step(&props, scene, step);
    for (int i = 0; i < RP_CUP_FLAGS; i++)
        props.flags[i] = rp_pennant_upload(scene, 1.3f, 0.6f, party_color(i));
    return props;
}

void rp_cup_scenery_draw(const rp_cup_props *props, rp_scene *scene, float seconds)
{
    enum { BUNCH = 5 };
    const float fan = 0.17f, sway = 0.05f; /* radians */
    for (int i = 0; i < RP_CUP_FLAGS; i++)
        rp_pennant_draw(&props->flags[i], scene, at(POLES[i].x, POLE_TOP - 0.1f, POLES[i].z),
                        seconds + 0.37f * i);
    for (int i = 0; i < 2 * BUNCH; i++) {
        float side = i < BUNCH ? -1 : 1, from_middle = i % BUNCH - (BUNCH - 1) / 2.0f;
        float size = i % 2 ? 1.25f : 1.5f, lean = fan * from_middle + sway * rp_sin(seconds + i);
        rp_pose pose = {rp_v3(side * (WALL_HALF + 0.6f), RP_CUP_DECK, -0.9f + 0.3f * (i % 2)),
                        rp_quat_roll(lean)};
        rp_scene_draw(scene, props->balloon,
                      &(rp_instance){pose, rp_v3(size, size, size), party_color(i)});
    }
}
