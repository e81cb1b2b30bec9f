/* The agility course. Each obstacle is built with the course running along -z. */
#include "models.h"

#include <rumpus/signs.h>
#include <stdio.h>

static const uint32_t WHITE = 0xf7f5ee, RED = 0xe8473c, BLUE = 0x2f7fe0, YELLOW = 0xffc928;
static const uint32_t STEEL = 0x59637a, WOOD = 0xb98a55, NAVY = 0x1e2a4a;
static const float BOARD = 0.025f;  /* half a plank's thickness */
static const float CONTACT = 0.28f; /* the share at a plank's end that is painted yellow */

static void add_box(rp_mesh *mesh, rp_pose frame, rp_vec3 middle, rp_vec3 half, uint32_t srgb)
{
    rp_mesh_box(mesh, (rp_pose){rp_pose_apply(frame, middle), frame.rotation}, half, rp_hex(srgb));
}

static void add_striped_pole(rp_mesh *mesh, rp_vec3 from, rp_vec3 to, float radius, int stripes,
                             uint32_t srgb)
{
    for (int i = 0; i < stripes; i++)
        rp_mesh_rod(mesh, rp_lerp(from, to, (float)i / stripes),
                    rp_lerp(from, to, (i + 1.f) / stripes), radius, 8,
                    rp_hex(i % 2 ? WHITE : srgb));
    pet_mesh_egg(mesh, to, rp_v3(1.3f * radius, 1.3f * radius, 1.3f * radius), srgb);
}

static void make_jump(rp_mesh *mesh)
{
    const float half = PET_JUMP_HALF_WIDTH, wing = 0.42f, bar = PET_BAR_HEIGHT - 0.025f;
    add_striped_pole(mesh, rp_v3(-half, bar, 0), rp_v3(half, bar, 0), 0.028f, 7, RED);
    for (int side = -1; side <= 1; side += 2) {
        rp_pose post = {.position = {side * half, 0, 0}};
        add_box(mesh, post, rp_v3(0, 0.5f, 0), rp_v3(0.035f, 0.5f, 0.035f), WHITE);
        add_box(mesh, post, rp_v3(side * wing, 0.36f, 0), rp_v3(0.03f, 0.36f, 0.03f), WHITE);
        add_box(mesh, post, rp_v3(0, 0.025f, 0), rp_v3(0.04f, 0.025f, 0.26f), WHITE);
        pet_mesh_egg(mesh, rp_v3(side * half, 1.03f, 0), rp_v3(0.055f, 0.055f, 0.055f), BLUE);
        for (int slat = 0; slat < 3; slat++)
            add_box(mesh, post, rp_v3(side * wing / 2, 0.2f + 0.21f * slat, 0),
                    rp_v3(wing / 2, 0.07f, 0.015f), slat == 1 ? YELLOW : BLUE);
    }
}

static void make_tyre(rp_mesh *mesh)
{
    const float half = 0.82f, top = 1.7f, radius = 0.47f;
    rp_pose upright = {{0, PET_TYRE_HEIGHT, 0}, rp_quat_pitch(RP_PI / 2)};
    rp_mesh ring = {0};
    pet_mesh_torus(&ring, upright, radius, 0.07f, RED);
    for (int i = 0; i < ring.index_count; i += 3) {
        rp_vec3 a = ring.vertices[ring.indices[i]].position,
                b = ring.vertices[ring.indices[i + 1]].position,
                c = ring.vertices[ring.indices[i + 2]].position;
        rp_vec3 out = rp_sub(rp_scale(rp_add(rp_add(a, b), c), 1.f / 3), upright.position);
        int eighth = (int)((rp_atan2(out.y, out.x) + RP_PI) / (RP_PI / 4));
        rp_mesh_facet(mesh, a, b, c, rp_hex(eighth % 2 ? YELLOW : RED));
    }
    rp_mesh_free(&ring);
    add_box(mesh, (rp_pose){0}, rp_v3(0, top, 0), rp_v3(half + 0.04f, 0.04f, 0.04f), BLUE);
    for (int side = -1; side <= 1; side += 2) {
        add_box(mesh, (rp_pose){0}, rp_v3(side * half, top / 2, 0), rp_v3(0.035f, top / 2, 0.035f),
                BLUE);
        add_box(mesh, (rp_pose){0}, rp_v3(side * half, 0.03f, 0), rp_v3(0.045f, 0.03f, 0.5f),
                WHITE);
        for (int up = -1; up <= 1; up += 2)
            rp_mesh_rod(mesh, rp_v3(side * 0.36f, PET_TYRE_HEIGHT + up * 0.36f, 0),
                        rp_v3(side * half, PET_TYRE_HEIGHT + up * 0.72f, 0), 0.012f, 4,
                        rp_hex(STEEL));
    }
}

static void make_weave(rp_mesh *mesh)
{
    const float half = (PET_POLE_COUNT - 1) * PET_POLE_GAP / 2;
    add_box(mesh, (rp_pose){0}, rp_v3(0, 0.012f, 0), rp_v3(0.04f, 0.012f, half + 0.1f), STEEL);
    for (int i = 0; i < PET_POLE_COUNT; i++) {
        float z = i * PET_POLE_GAP - half;
        add_striped_pole(mesh, rp_v3(0, 0, z), rp_v3(0, 1, z), 0.024f, 5, i % 2 ? RED : BLUE);
        add_box(mesh, (rp_pose){0}, rp_v3(i % 2 ? 0.14f : -0.14f, 0.01f, z),
                rp_v3(0.14f, 0.01f, 0.025f), STEEL);
    }
}

/* From the frame's origin along its +z, with its top at a height of 0 and its far end yellow. */
static void add_plank(rp_mesh *mesh, rp_pose frame, float length, float half_width, uint32_t srgb,
                      int slats)
{
    float plain = length * (1 - CONTACT);
    add_box(mesh, frame, rp_v3(0, -BOARD, plain / 2), rp_v3(half_width, BOARD, plain / 2), srgb);
    add_box(mesh, frame, rp_v3(0, -BOARD, (plain + length) / 2),
            rp_v3(half_width, BOARD, (length - plain) / 2), YELLOW);
    for (int side = -1; side <= 1; side += 2)
        add_box(mesh, frame, rp_v3(side * half_width, -1.6f * BOARD, length / 2),
                rp_v3(0.02f, 2 * BOARD, length / 2), WHITE);
    for (int i = 0; i < slats; i++)
        add_box(mesh, frame, rp_v3(0, 0.006f, length * (i + 0.5f) / slats),
                rp_v3(half_width - 0.03f, 0.008f, 0.018f), WHITE);
}

static void make_a_frame(rp_mesh *mesh)
{
    const float height = PET_A_FRAME_HEIGHT, half = PET_A_FRAME_HALF_LENGTH;
    rp_quat down = rp_quat_pitch(rp_atan2(height, half));
    for (int end = 0; end < 2; end++) {
        rp_pose ridge = {{0, height, 0}, rp_quat_mul(rp_quat_yaw(end * RP_PI), down)};
        add_plank(mesh, ridge, sqrtf(height * height + half * half), PET_A_FRAME_HALF_WIDTH, BLUE,
                  8);
        float x = (end ? 1 : -1) * (PET_A_FRAME_HALF_WIDTH - 0.03f);
        rp_mesh_rod(mesh, rp_v3(x, 0.4f * height, -0.55f * half),
                    rp_v3(x, 0.4f * height, 0.55f * half), 0.015f, 5, rp_hex(STEEL));
    }
    rp_mesh_rod(mesh, rp_v3(-PET_A_FRAME_HALF_WIDTH, height - 0.02f, 0),
                rp_v3(PET_A_FRAME_HALF_WIDTH, height - 0.02f, 0), 0.035f, 8, rp_hex(WHITE));
}

static void make_trestle(rp_mesh *mesh)
{
    const float half = PET_SEESAW_HALF_WIDTH + 0.07f, axle = PET_SEESAW_HEIGHT - 0.07f;
    rp_mesh_rod(mesh, rp_v3(-half, axle, 0), rp_v3(half, axle, 0), 0.028f, 8, rp_hex(STEEL));
    for (int side = -1; side <= 1; side += 2) {
        pet_mesh_egg(mesh, rp_v3(side * half, axle, 0), rp_v3(0.04f, 0.06f, 0.06f), YELLOW);
        add_box(mesh, (rp_pose){0}, rp_v3(side * (half + 0.1f), 0.02f, 0),
                rp_v3(0.04f, 0.02f, 0.42f), BLUE);
        for (int end = -1; end <= 1; end += 2)
            rp_mesh_rod(mesh, rp_v3(side * half, axle, 0),
                        rp_v3(side * (half + 0.1f), 0, end * 0.34f), 0.028f, 6, rp_hex(BLUE));
    }
}

/* Words on both faces of a board. */
static void add_sign(rp_mesh *mesh, rp_pose middle, rp_vec2 half, const char *words, uint32_t srgb)
{
    const float thickness = 0.02f;
    add_box(mesh, middle, rp_v3(0, 0, 0), rp_v3(half.x, half.y, thickness), srgb);
    for (int face = 0; face < 2; face++) {
        rp_pose plane = {middle.position,
                         rp_quat_mul(rp_quat_yaw(face * RP_PI), rp_quat_unit(middle.rotation))};
        rp_mesh_paint_words(mesh, rp_pose_shifted(plane, 0, 0, thickness + 0.004f), words,
                            1.25f * half.y, rp_hex(srgb == NAVY ? WHITE : NAVY));
    }
}

static void add_number(rp_mesh *mesh, const pet_obstacle *obstacle, int number)
{
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    rp_vec3 foot = {-1.45f, 0, obstacle->reach - 0.9f};
    add_box(mesh, (rp_pose){.position = foot}, rp_v3(0, 0.08f, 0), rp_v3(0.015f, 0.08f, 0.015f),
            WOOD);
    add_sign(mesh, (rp_pose){rp_raised(foot, 0.3f), RP_NO_ROTATION}, (rp_vec2){0.17f, 0.16f},
             digits, WHITE);
}

/* Two posts level with the start, and a sign to one side, where it hides nothing from a camera. */
static void place_gate(rp_scene *scene, const pet_garden *garden)
{
    const float half = 1.6f, height = 1.35f, sign_x = -half - 1.3f;
    rp_mesh mesh = {0};
    for (int side = -1; side <= 1; side += 2) {
        add_box(&mesh, (rp_pose){0}, rp_v3(side * half, height / 2, 0),
                rp_v3(0.08f, height / 2, 0.08f), WHITE);
        pet_mesh_egg(&mesh, rp_v3(side * half, height + 0.07f, 0), rp_v3(0.1f, 0.1f, 0.1f), YELLOW);
        add_box(&mesh, (rp_pose){0}, rp_v3(sign_x + side * 0.99f, 0.85f, 0),
                rp_v3(0.04f, 0.85f, 0.04f), WHITE);
    }
    add_sign(&mesh, (rp_pose){{sign_x, 1.45f, 0}, RP_NO_ROTATION}, (rp_vec2){0.95f, 0.19f},
             "AGILITY", NAVY);
    rp_scene_place(
        scene, pet_upload(scene, &mesh, RP_FINISH_FACETED),
        &(rp_instance){.pose = {{garden->gate_x, 0, garden->start.y}, rp_quat_yaw(RP_PI / 2)}});
}

rp_drawable pet_place_course(rp_scene *scene, const pet_garden *garden, const pet_course *course)
{
    static void (*const MAKE[PET_OBSTACLE_KIND_COUNT])(rp_mesh *) = {
        make_jump, make_tyre, make_weave, make_a_frame, make_trestle};
    rp_mesh mesh = {0};
    for (int i = 0; i < course->count; i++) {
        const pet_obstacle *obstacle = &course->obstacles[i];
        MAKE[obstacle->kind](&mesh);
        add_number(&mesh, obstacle, i + 1);
        rp_scene_place(
            scene, pet_upload(scene, &mesh, RP_FINISH_FACETED),
            &(rp_instance){.pose = {obstacle->middle, rp_quat_yaw(rp_yaw_of(obstacle->way))}});
    }
    if (course->count > 0)
        place_gate(scene, garden);
    for (int end = 0; end < 2; end++)
        add_plank(&mesh, (rp_pose){.rotation = rp_quat_yaw(end * RP_PI)}, PET_SEESAW_HALF_LENGTH,
                  PET_SEESAW_HALF_WIDTH, RED, 0);
    return pet_upload(scene, &mesh, RP_FINISH_FACETED);
}
