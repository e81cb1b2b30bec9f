/* The people of the crowd. Each is built from its seat up, facing -z. */
#include "scenery_parts.h"

static const uint32_t SHIRTS[] = {0x3f78d8, 0xd8473f, 0xe8dfc8, 0xe0a93a, 0x3f9a82, 0x7d5aa8,
                                  0x7b86a3, 0x5a9be0, 0xc2506a, 0x3a4670, 0xd9773a};
static const uint32_t SKINS[] = {0xf3c9a5, 0xe0a87c, 0xc08557, 0xa56f48, 0x7d5034};
static const uint32_t HAIRS[] = {0x221a18, 0x6b4222, 0x3a2618, 0xc99a4a,
                                 0x221a18, 0x9c4524, 0xb9b9c0};
static const uint32_t TROUSERS[] = {0x3a4c7a, 0x33343e, 0x6a604c}, EYES = 0x2a2020;

static const rp_vec3 SHOULDER = {0.2f, 0.46f, 0}, NECK = {0, 0.55f, 0};
static const float LIMB = 0.05f, THIGH = 0.085f; /* m: radii */
static const float LIMBS_RANGE =
    10.5f; /* m: further off, those of someone who sits are hardly seen */
enum { ROUND_SIDES = 6, LIMB_SIDES = 3 };

static void add_round(rp_mesh *mesh, const rp_vec2 *profile, int count, rp_pose pose, float depth,
                      uint32_t paint)
{
    rp_mesh round = {0};
    rp_mesh_lathe(&round, (rp_pose){.rotation = rp_quat_yaw(RP_PI / ROUND_SIDES)}, profile, count,
                  ROUND_SIDES, rp_hex(paint));
    rp_mesh_append(mesh, &round, pose, rp_v3(1, 1, depth));
    rp_mesh_free(&round);
}

static void add_head(rp_mesh *mesh, int kind, uint32_t skin)
{
    const rp_vec2 skull[] = {{0.05f, -0.01f}, {0.115f, 0.09f}, {0.115f, 0.24f}};
    const rp_vec2 hair[][3] = {{{0.128f, 0.17f}, {0.11f, 0.27f}, {0, 0.3f}},
                               {{0.15f, 0.15f}, {0.14f, 0.3f}, {0, 0.35f}},
                               {{0.135f, 0.19f}, {0.12f, 0.26f}, {0, 0.28f}}};
    rp_pose tipped = {rp_add(NECK, rp_v3(0, 0.01f, -0.05f)), rp_quat_pitch(0.3f)};
    add_round(mesh, skull, RP_COUNT(skull), (rp_pose){.position = NECK}, 1, skin);
    add_round(mesh, hair[kind % RP_COUNT(hair)], RP_COUNT(hair[0]), tipped, 1,
              HAIRS[kind % RP_COUNT(HAIRS)]);
    for (int way = -1; way <= 1; way += 2)
        rp_mesh_paint_patch(
            mesh, (rp_pose){rp_add(NECK, rp_v3(way * 0.035f, 0.14f, -0.104f)), rp_quat_yaw(RP_PI)},
            (rp_vec2){-0.011f, -0.014f}, (rp_vec2){0.011f, 0.014f}, rp_hex(EYES));
}

static void add_arm(rp_mesh *mesh, int way, float raised, uint32_t sleeve, uint32_t skin)
{
    const rp_vec2 fist[] = {{0, -1.5f * LIMB}, {1.4f * LIMB, 0}, {0, 1.5f * LIMB}};
    rp_pose arm = {
        {way * SHOULDER.x, SHOULDER.y, 0},
        rp_quat_mul(rp_quat_roll(way * (0.2f - 0.55f * raised)), rp_quat_pitch(2.5f * raised))};
    rp_vec3 elbow = rp_pose_apply(arm, rp_v3(0, -0.27f, -0.03f));
    rp_vec3 hand = rp_pose_apply(arm, rp_v3(-way * 0.08f * (1 - raised), -0.42f, -0.22f));
    rp_mesh_rod(mesh, arm.position, rp_lerp(arm.position, elbow, 1.1f), 1.3f * LIMB, LIMB_SIDES,
                rp_hex(sleeve));
    rp_mesh_rod(mesh, elbow, hand, LIMB, LIMB_SIDES, rp_hex(skin));
    if (raised > 0)
        rp_mesh_lathe(mesh, (rp_pose){.position = hand}, fist, RP_COUNT(fist), LIMB_SIDES,
                      rp_hex(skin));
}

static void add_leg(rp_mesh *mesh, int way, bool is_standing, uint32_t paint)
{
    rp_vec3 hip = {way * 0.1f, THIGH, 0};
    rp_vec3 knee = is_standing ? hip : rp_add(hip, rp_v3(0, 0, -0.36f));
    if (!is_standing)
        rp_mesh_rod(mesh, hip, rp_lerp(hip, knee, 1.15f), THIGH, 4, rp_hex(paint));
    rp_mesh_rod(mesh, rp_raised(knee, THIGH / 2), rp_raised(knee, is_standing ? -0.9f : -0.53f),
                THIGH, 4, rp_hex(paint));
}

rp_drawable duel_upload_fan(rp_scene *scene, int kind, float cheer)
{
    const rp_vec2 trunk[] = {{0.19f, 0}, {0.235f, 0.48f}, {0, 0.6f}};
    uint32_t shirt = SHIRTS[kind % RP_COUNT(SHIRTS)], skin = SKINS[kind % RP_COUNT(SKINS)];
    rp_mesh mesh = {0};
    rp_drawable_desc desc = {.mesh = &mesh, .shadowless = true};
    add_head(&mesh, kind, skin);
    add_round(&mesh, trunk, RP_COUNT(trunk), (rp_pose){0}, 0.68f, shirt);
    if (cheer == 0 && rp_scene_quality(scene) == RP_QUALITY_LOW) {
        desc.far = rp_scene_upload(scene, &desc);
        desc.range = LIMBS_RANGE;
    }
    for (int way = -1; way <= 1; way += 2) {
        bool stays_down = way < 0 && kind % 4 == 0;
        add_arm(&mesh, way, stays_down ? cheer / 4 : cheer, shirt, skin);
        add_leg(&mesh, way, cheer > 0.5f, TROUSERS[kind % RP_COUNT(TROUSERS)]);
    }
    rp_drawable fan = rp_scene_upload(scene, &desc);
    rp_mesh_free(&mesh);
    return fan;
}
