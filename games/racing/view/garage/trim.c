/* What is seen only from the driver's seat: door cards, upholstery and gloves. Sizes are metres. */
#include "build.h"

static const uint32_t HIDE = 0xb9a58a, GLOVE = 0xe6e1d4, CUFF = 0xd8402c;
static const float DOOR_AHEAD = 0.62f, DOOR_BEHIND = 0.2f; /* from the eyes */
enum { DOOR_JOINTS = 4, FINGERS = 4 };

static racing_stuff as_trim(racing_stuff stuff)
{
    stuff.part = RACING_PART_TRIM;
    return stuff;
}

static racing_stuff matt(uint32_t srgb)
{
    return as_trim((racing_stuff){.color = rp_hex(srgb)});
}

/* A rod with blunt ends. */
static void add_capsule(racing_model *model, rp_vec3 from, rp_vec3 to, float radius,
                        racing_stuff stuff)
{
    float r = radius, length = rp_distance(from, to);
    racing_model_lathe(model, from, rp_unit(rp_sub(to, from)),
                       RACING_PROFILE({0, -0.8f * r}, {0.7f * r, -0.55f * r}, {r, 0}, {r, length},
                                      {0.7f * r, length + 0.55f * r}, {0, length + 0.8f * r}),
                       8, stuff);
}

/* On the top of the right door, at a share of the way back along it, facing into the cabin. */
static racing_frame door_frame(const racing_body_shape *shape, float share)
{
    float z = shape->eyes.z + rp_mix(-DOOR_AHEAD, DOOR_BEHIND, share) * shape->room;
    return (racing_frame){
        racing_body_at(shape, rp_v3(RACING_SHOULDER, 1, racing_share_at(shape, z))),
        {-1, 0, 0},
        {0, 1, 0}};
}

/* Its profile is measured inwards and upwards from the door's top. */
static void add_moulding(const racing_build *build, float from, float to, racing_profile profile,
                         racing_stuff stuff)
{
    racing_frame frames[DOOR_JOINTS];
    for (int i = 0; i < DOOR_JOINTS; i++)
        frames[i] = door_frame(build->shape, rp_mix(from, to, i / (DOOR_JOINTS - 1.0f)));
    racing_model_sweep(build->model, frames, DOOR_JOINTS, profile, as_trim(stuff));
    racing_model_cap(build->model, frames[0], frames[1], profile, as_trim(stuff));
    racing_model_cap(build->model, frames[DOOR_JOINTS - 1], frames[0], profile, as_trim(stuff));
}

void racing_add_door_cards(const racing_build *build)
{
    const racing_palette *palette = &build->palette;
    build->model->is_mirroring = true;
    add_moulding(
        build, 0, 1,
        RACING_PROFILE({0, -0.44f}, {0.04f, -0.44f}, {0.04f, -0.02f}, {0.02f, 0.006f}, {0, 0.006f}),
        palette->cloth);
    add_moulding(build, 0, 1, RACING_PROFILE({0.04f, -0.05f}, {0.047f, -0.04f}, {0.04f, -0.03f}),
                 palette->paint);
    add_moulding(
        build, 0.08f, 0.95f,
        RACING_PROFILE({0.04f, -0.22f}, {0.05f, -0.2f}, {0.05f, -0.075f}, {0.04f, -0.065f}),
        matt(HIDE));
    /* The handle in its recess, the armrest, and the pull that rises from that. */
    add_moulding(
        build, 0.15f, 0.37f,
        RACING_PROFILE({0.05f, -0.15f}, {0.054f, -0.145f}, {0.054f, -0.09f}, {0.05f, -0.085f}),
        palette->shadow);
    add_moulding(
        build, 0.17f, 0.33f,
        RACING_PROFILE({0.054f, -0.13f}, {0.068f, -0.127f}, {0.068f, -0.11f}, {0.054f, -0.105f}),
        palette->white);
    add_moulding(build, 0.42f, 0.93f,
                 RACING_PROFILE({0.04f, -0.28f}, {0.12f, -0.24f}, {0.125f, -0.205f},
                                {0.105f, -0.19f}, {0.04f, -0.19f}),
                 palette->lining);
    add_capsule(build->model, rp_add(door_frame(build->shape, 0.58f).at, rp_v3(-0.105f, -0.2f, 0)),
                rp_add(door_frame(build->shape, 0.45f).at, rp_v3(-0.06f, -0.09f, 0)), 0.016f,
                as_trim(palette->plastic));
}

void racing_add_upholstery(racing_model *model, const racing_palette *palette, float x)
{
    enum { PLEATS = 5 };
    racing_stuff bolster = as_trim(palette->lining);
    for (int side = -1; side <= 1; side += 2) {
        rp_vec3 hip = {x + side * 0.21f, -0.68f, 0.08f}, rib = {x + side * 0.215f, -0.4f, 0.15f},
                shoulder = {x + side * 0.18f, -0.2f, 0.24f};
        add_capsule(model, hip, rib, 0.07f, bolster);
        add_capsule(model, rib, shoulder, 0.068f, bolster);
        add_capsule(model, rp_v3(x + side * 0.21f, -0.42f, 0.22f), shoulder, 0.075f, bolster);
        add_capsule(model, rp_v3(x + side * 0.08f, -0.14f, 0.255f),
                    rp_v3(x + side * 0.07f, -0.01f, 0.27f), 0.052f, bolster);
    }
    for (int i = 0; i < PLEATS; i++) {
        float y = -0.2f - 0.08f * i, z = 0.215f - 0.018f * i;
        add_capsule(model, rp_v3(x - 0.13f, y, z), rp_v3(x + 0.13f, y, z), 0.047f, matt(HIDE));
    }
    add_capsule(model, rp_v3(x - 0.04f, -0.04f, 0.25f), rp_v3(x + 0.04f, -0.04f, 0.25f), 0.065f,
                matt(HIDE));
}

void racing_add_hands(racing_model *model, float radius, float angle)
{
    /* A finger's joints, from its knuckle round the rim: outwards, and towards the driver. */
    static const rp_vec2 CURL[] = {
        {0.022f, 0.034f}, {-0.006f, 0.026f}, {-0.023f, 0.006f}, {-0.016f, -0.016f}};
    const float FINGER = 0.0085f, PITCH = 0.0185f;
    racing_model right = {0};
    for (int i = 0; i < FINGERS; i++) {
        float y = PITCH * (1.5f - i);
        rp_vec3 last = rp_add(RACING_WRIST, rp_v3(0, 0.35f * y, -0.012f));
        for (int joint = 0; joint < RP_COUNT(CURL); joint++) {
            rp_vec3 next = {CURL[joint].x, y, CURL[joint].y};
            add_capsule(&right, last, next, joint ? FINGER : 1.6f * FINGER, matt(GLOVE));
            last = next;
        }
    }
    rp_vec3 thumb = {0.012f, 0.048f, 0.03f};
    add_capsule(&right, rp_add(RACING_WRIST, rp_v3(0, 0.015f, -0.015f)), thumb, 0.012f,
                matt(GLOVE));
    add_capsule(&right, thumb, rp_v3(-0.012f, 0.058f, 0.016f), 0.0095f, matt(GLOVE));
    add_capsule(&right, RACING_WRIST, rp_add(RACING_WRIST, rp_v3(0.002f, -0.012f, 0.012f)), 0.028f,
                matt(CUFF));

    rp_quat turn = rp_quat_roll(angle);
    rp_pose grip = {rp_rotate(turn, rp_v3(radius, 0, 0)), turn};
    model->is_mirroring = true;
    for (const racing_face *face = right.faces; face < right.faces + right.face_count; face++) {
        racing_corner corners[4];
        for (int k = 0; k < 4; k++) {
            rp_vertex own = right.points[face->corners[k % 3]].vertex;
            corners[k] =
                (racing_corner){rp_pose_apply(grip, own.position), rp_rotate(turn, own.normal)};
        }
        racing_model_quad(model, corners,
                          (racing_stuff){.color = right.points[face->corners[0]].vertex.color});
    }
    racing_model_free(&right);
}
