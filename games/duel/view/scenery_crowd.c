/* The stands and the crowd. A fan is a few instanced parts, each in its own tint; they are built
 * from the seat up, facing -z. */
#include "scenery_parts.h"

static const float SEAT_PITCH = 0.62f, BENCH_HEIGHT = 0.45f, AISLE = 0.55f; /* m */
static const struct row {
    float out, floor, half_length; /* m; the floor is above the gym's */
} ROWS[] = {{7.0f, 0.1f, 4.4f},
            {7.95f, 0.6f, 5.6f},
            {8.9f, 1.1f, 6.3f},
            {9.85f, 1.6f, 6.9f},
            {10.8f, 2.1f, 6.9f}};
static const float ROW_DEPTH = 0.95f;
static const uint32_t PLANKS = 0xb9824a, RISER = 0x58668c;

static const uint32_t SHIRTS[] = {0x3f78d8, 0xd8473f, 0xe8dfc8, 0xe0a93a, 0x3f9a82, 0x7d5aa8,
                                  0x56607a, 0x3f78d8, 0xd8473f, 0x2b3450, 0xd9773a};
static const uint32_t SKINS[] = {0xf3c9a5, 0xe0a87c, 0xc08557, 0x94603c, 0x6b4229};
static const uint32_t HAIRS[] = {0x221a18, 0x3a2618, 0x6b4222, 0xc99a4a, 0x9c4524, 0xb9b9c0};
static const uint32_t TROUSERS[] = {0x2c3a5e, 0x23242e, 0x5a5140, 0x41506e};
static const rp_color WHITE = {1, 1, 1}, DARK = {0.06f, 0.05f, 0.05f};

/* Smoky air keeps the crowd from vying with the boxers. */
static const rp_color HAZE = {0.03f, 0.045f, 0.1f};
static const float HAZINESS = 0.2f;

static const rp_vec3 SHOULDER = {0.215f, 0.47f, 0}, NECK = {0, 0.55f, 0};
static const float STANDING_LIFT = 0.36f, HOP = 0.09f; /* m */
static const float LEAP_RATE = 9, SIT_RATE = 3;        /* per second */
static const float FLASHES_A_SECOND = 12, FLASH_CHANCE = 0.012f;

static void add_stand(rp_mesh *mesh)
{
    for (const struct row *row = ROWS; row < ROWS + RP_COUNT(ROWS); row++) {
        float floor = DUEL_FLOOR + row->floor, front = row->out - 0.65f,
              seat = floor + BENCH_HEIGHT;
        for (int way = -1; way <= 1; way += 2) {
            float left = rp_min(way * AISLE, way * row->half_length),
                  right = rp_max(way * AISLE, way * row->half_length);
            duel_add_block(mesh, rp_v3(left, seat - 0.06f, row->out - 0.18f),
                           rp_v3(right, seat, row->out + 0.2f), PLANKS);
            duel_add_block(mesh, rp_v3(left + 0.1f, floor, row->out),
                           rp_v3(right - 0.1f, seat - 0.06f, row->out + 0.1f), DUEL_NAVY);
            duel_add_block(mesh, rp_v3(left, DUEL_FLOOR, front),
                           rp_v3(right, floor, front + ROW_DEPTH), RISER);
        }
        for (int step = 0; step < 2; step++) {
            float near = front + step * ROW_DEPTH / 2, top = floor + 0.25f * step;
            duel_add_block(mesh, rp_v3(-AISLE, DUEL_FLOOR, near),
                           rp_v3(AISLE, top, near + ROW_DEPTH / 2), 0x8f3630);
        }
    }
}

static rp_drawable upload_lathed(rp_scene *scene, const rp_vec2 *profile, int count, rp_pose pose,
                                 rp_vec3 scale)
{
    rp_mesh round = {0}, mesh = {0};
    rp_mesh_lathe(&round, (rp_pose){0}, profile, count, 6, WHITE);
    rp_mesh_append(&mesh, &round, pose, scale);
    rp_mesh_free(&round);
    return duel_upload(scene, &mesh, RP_FINISH_FACETED);
}

static rp_drawable upload_head(rp_scene *scene)
{
    const rp_vec2 skull[] = {{0.045f, -0.02f}, {0.1f, 0.07f}, {0.118f, 0.17f}, {0, 0.28f}};
    rp_mesh mesh = {0};
    rp_mesh_lathe(&mesh, (rp_pose){.rotation = rp_quat_yaw(RP_PI / 6)}, skull, RP_COUNT(skull), 6,
                  WHITE);
    for (int way = -1; way <= 1; way += 2)
        duel_paint_patch(&mesh, (rp_pose){{way * 0.036f, 0.14f, -0.104f}, rp_quat_yaw(RP_PI)},
                         (rp_vec2){-0.011f, -0.014f}, (rp_vec2){0.011f, 0.014f}, DARK);
    return duel_upload(scene, &mesh, RP_FINISH_FACETED);
}

/* A limb, or a pair of them `apart` metres to each side. */
static rp_drawable upload_limbs(rp_scene *scene, rp_vec3 joint, rp_vec3 end, float radius,
                                float apart)
{
    const rp_vec2 tip[] = {{0, -1.5f * radius}, {1.35f * radius, 0}, {0, 1.5f * radius}};
    rp_mesh mesh = {0};
    for (int way = apart > 0 ? -1 : 1; way <= 1; way += 2) {
        rp_vec3 root = {way * apart, apart > 0 ? radius : 0, 0};
        rp_mesh_rod(&mesh, root, rp_add_scaled(root, joint, 1.12f), radius, 4, WHITE);
        rp_mesh_rod(&mesh, rp_add(root, joint), rp_add(root, end), 0.85f * radius, 4, WHITE);
        rp_mesh_lathe(&mesh, (rp_pose){.position = rp_add(root, apart > 0 ? joint : end)}, tip,
                      RP_COUNT(tip), 4, WHITE);
    }
    return duel_upload(scene, &mesh, RP_FINISH_FACETED);
}

static void upload_parts(duel_crowd *crowd, rp_scene *scene)
{
    const rp_vec2 trunk[] = {{0.19f, 0}, {0.245f, 0.42f}, {0.2f, 0.52f}, {0, 0.58f}};
    const rp_vec2 hair[DUEL_HAIRSTYLES][3] = {{{0.128f, 0.16f}, {0.1f, 0.27f}, {0, 0.3f}},
                                              {{0.15f, 0.04f}, {0.125f, 0.25f}, {0, 0.31f}},
                                              {{0.15f, 0.17f}, {0.14f, 0.3f}, {0, 0.35f}}};
    const rp_vec2 spark[] = {{0, -0.09f}, {0.09f, 0}, {0, 0.09f}};
    const rp_quat flat_front = rp_quat_yaw(RP_PI / 6);
    const rp_vec3 whole = {1, 1, 1};
    rp_mesh flash = {0};
    crowd->trunk = upload_lathed(scene, trunk, RP_COUNT(trunk),
                                 (rp_pose){.rotation = rp_quat_yaw(RP_PI / 2)}, rp_v3(0.65f, 1, 1));
    crowd->head = upload_head(scene);
    for (int i = 0; i < DUEL_HAIRSTYLES; i++) {
        rp_pose tipped = {{0, 0, i == 1 ? 0.01f : -0.045f},
                          rp_quat_mul(rp_quat_axis(rp_v3(1, 0, 0), 0.3f), flat_front)};
        crowd->hair[i] = upload_lathed(scene, hair[i], RP_COUNT(hair[i]), tipped, whole);
    }
    crowd->arm = upload_limbs(scene, rp_v3(0, -0.27f, -0.03f), rp_v3(0, -0.42f, -0.24f), 0.045f, 0);
    crowd->lap = upload_limbs(scene, rp_v3(0, 0, -0.36f), rp_v3(0, -0.52f, -0.38f), 0.08f, 0.1f);
    crowd->legs = upload_limbs(scene, rp_v3(0, -0.45f, -0.03f), rp_v3(0, -0.9f, 0), 0.08f, 0.09f);
    rp_mesh_lathe(&flash, (rp_pose){0}, spark, RP_COUNT(spark), 4, WHITE);
    crowd->flash = duel_upload(scene, &flash, RP_FINISH_GLOWING);
}

static rp_color pick(rp_random *random, const uint32_t *paints, int count, rp_vec3 at)
{
    return rp_color_mix(duel_lit(rp_hex(paints[rp_random_below(random, count)]), at), HAZE,
                        HAZINESS);
}

static duel_fan make_fan(rp_random *random, rp_vec3 at, int side)
{
    duel_fan fan = {.seat = {rp_rotate(duel_side_turn(side), at), duel_side_turn(side)}};
    fan.shirt = pick(random, SHIRTS, RP_COUNT(SHIRTS), at);
    fan.skin = pick(random, SKINS, RP_COUNT(SKINS), at);
    fan.hair = pick(random, HAIRS, RP_COUNT(HAIRS), at);
    fan.trousers = pick(random, TROUSERS, RP_COUNT(TROUSERS), at);
    fan.hairstyle = rp_random_below(random, DUEL_HAIRSTYLES);
    fan.size = rp_random_range(random, 0.88f, 1.1f);
    fan.girth = rp_random_range(random, 0.88f, 1.18f);
    fan.temper = rp_random_range(random, 0.12f, 1.05f);
    fan.phase = rp_random_range(random, 0, 2 * RP_PI);
    fan.pace = rp_random_range(random, 6, 10);
    return fan;
}

void duel_crowd_open(duel_crowd *crowd, rp_scene *scene, uint32_t seed, float attendance)
{
    rp_mesh stand = {0};
    add_stand(&stand);
    duel_bake_light(&stand);
    duel_place_on_each_side(scene, duel_upload(scene, &stand, RP_FINISH_FACETED));
    upload_parts(crowd, scene);

    rp_random random = rp_random_seeded(seed, 0);
    for (int half = 0; half < 2 * DUEL_SIDES; half++) {
        for (const struct row *row = ROWS; row < ROWS + RP_COUNT(ROWS); row++) {
            int seats = (int)((row->half_length - AISLE) / SEAT_PITCH);
            for (int seat = 0; seat < seats && crowd->count < DUEL_MOST_FANS; seat++) {
                float x = AISLE + SEAT_PITCH * (seat + rp_random_range(&random, 0.38f, 0.62f));
                rp_vec3 at = {half % 2 ? x : -x, DUEL_FLOOR + row->floor + BENCH_HEIGHT, row->out};
                if (rp_random_chance(&random, attendance))
                    crowd->fans[crowd->count++] = make_fan(&random, at, half / 2);
            }
        }
    }
}

static void draw_fan(const duel_crowd *crowd, const duel_fan *fan, rp_scene *scene, rp_vec3 watched,
                     float liveliness)
{
    const rp_vec3 sideways = {1, 0, 0}, forwards = {0, 0, -1};
    float beat = liveliness * rp_sin(crowd->age * fan->pace + fan->phase);
    float sway = liveliness * rp_sin(0.17f * crowd->age * fan->pace + fan->phase);
    rp_vec3 scale = {fan->size * fan->girth, fan->size, fan->size * fan->girth};
    rp_vec3 even = {fan->size, fan->size, fan->size};
    rp_pose hips = duel_shifted(fan->seat, 0, fan->leap * (STANDING_LIFT + HOP * rp_max(beat, 0)),
                                -0.3f * fan->leap);
    rp_scene_draw(scene, fan->leap > 0.5f ? crowd->legs : crowd->lap,
                  &(rp_instance){hips, .tint = fan->trousers});

    rp_quat facing = rp_quat_yaw(rp_yaw_of(rp_sub(watched, hips.position)));
    rp_vec3 lean = {0.07f * sway, 1, -0.1f - 0.08f * rp_sin(7 * fan->phase)};
    rp_pose trunk = {hips.position, rp_quat_mul(rp_quat_mix(hips.rotation, facing, 0.5f),
                                                rp_quat_between(rp_v3(0, 1, 0), rp_unit(lean)))};
    rp_pose head = {rp_pose_apply(trunk, rp_scale(NECK, fan->size)), facing};
    rp_scene_draw(scene, crowd->trunk, &(rp_instance){trunk, scale, fan->shirt});
    rp_scene_draw(scene, crowd->head, &(rp_instance){head, even, fan->skin});
    rp_scene_draw(scene, crowd->hair[fan->hairstyle], &(rp_instance){head, even, fan->hair});
    for (int way = -1; way <= 1; way += 2) {
        float raised = fan->leap * (way < 0 && fan->phase > 4 ? 0.7f : 2.35f + 0.3f * beat);
        rp_pose arm = duel_shifted(trunk, way * SHOULDER.x * scale.x, SHOULDER.y * scale.y, 0);
        arm.rotation =
            rp_quat_mul(rp_quat_mul(arm.rotation, rp_quat_axis(forwards, way * 0.3f * fan->leap)),
                        rp_quat_axis(sideways, raised));
        rp_scene_draw(scene, crowd->arm,
                      &(rp_instance){arm, even, fan->hairstyle ? fan->skin : fan->shirt});
    }
}

/* Nobody is drawn behind the camera, or so near that they would fill its picture. */
static bool is_out_of_sight(const duel_fan *fan, const rp_camera *camera)
{
    const float nearest = 2.5f; /* m */
    return camera && rp_dot(rp_sub(fan->seat.position, camera->eye),
                            rp_unit(rp_flat(rp_sub(camera->target, camera->eye)))) < nearest;
}

/* Those on the near side of the fight keep their seats. */
static bool is_in_front(const duel_fan *fan, const rp_camera *camera)
{
    return camera && rp_dot(rp_flat(rp_sub(fan->seat.position, camera->target)),
                            rp_sub(camera->eye, camera->target)) > 0;
}

void duel_crowd_draw(duel_crowd *crowd, rp_scene *scene, const duel_sight *sight)
{
    const duel_boxer *boxers = sight->state->boxers;
    rp_vec3 watched =
        rp_lerp(boxers[DUEL_BLUE].body.position, boxers[DUEL_RED].body.position, 0.5f);
    crowd->age += sight->seconds;
    rp_random shutters = rp_random_seeded((uint32_t)(crowd->age * FLASHES_A_SECOND), 0);
    for (duel_fan *fan = crowd->fans; fan < crowd->fans + crowd->count; fan++) {
        bool is_up = sight->excitement > fan->temper && !is_in_front(fan, sight->camera);
        bool flashes = rp_random_chance(&shutters, FLASH_CHANCE) && is_up && !sight->reduced_motion;
        fan->leap = rp_mix(fan->leap, is_up, rp_ease(is_up ? LEAP_RATE : SIT_RATE, sight->seconds));
        if (is_out_of_sight(fan, sight->camera))
            continue;
        draw_fan(crowd, fan, scene, watched, !sight->reduced_motion);
        if (flashes)
            rp_scene_draw(scene, crowd->flash,
                          &(rp_instance){.pose = duel_shifted(fan->seat, 0, 1.1f, -0.6f)});
    }
}
