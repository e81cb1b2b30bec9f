/* The stands, and the crowd in them. */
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

static const rp_color SMOKE = {0.6f, 0.7f, 0.92f}; /* keeps them from vying with the boxers */
static const float STANDING_LIFT = 0.36f, HOP = 0.09f, BOB = 0.006f; /* m */
static const float LEAP_RATE = 9, SIT_RATE = 3;                      /* per second */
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

static void upload_people(duel_crowd *crowd, rp_scene *scene)
{
    const rp_vec2 spark[] = {{0, -0.09f}, {0.09f, 0}, {0, 0.09f}};
    for (int kind = 0; kind < DUEL_FAN_KINDS; kind++)
        for (int pose = 0; pose < DUEL_FAN_POSES; pose++)
            crowd->people[kind][pose] =
                duel_upload_fan(scene, kind, pose / (DUEL_FAN_POSES - 1.0f));
    rp_mesh flash = {0};
    rp_mesh_lathe(&flash, (rp_pose){0}, spark, RP_COUNT(spark), 4, rp_hex(0xffffff));
    crowd->flash = duel_upload(scene, &flash, RP_FINISH_GLOWING);
}

static duel_fan make_fan(rp_random *random, rp_vec3 at, int side)
{
    duel_fan fan = {.seat = {rp_rotate(duel_side_turn(side), at), duel_side_turn(side)}};
    fan.kind = rp_random_below(random, DUEL_FAN_KINDS);
    fan.light = duel_lit(rp_color_scale(SMOKE, rp_random_range(random, 0.7f, 1.15f)), at);
    fan.scale.y = rp_random_range(random, 0.9f, 1.1f);
    fan.scale.x = fan.scale.z = fan.scale.y * rp_random_range(random, 0.92f, 1.12f);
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
    upload_people(crowd, scene);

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

/* It sways and turns after the fight. On its feet it hops, and pumps its arms. */
static void draw_fan(const duel_crowd *crowd, const duel_fan *fan, rp_scene *scene, rp_vec3 watched,
                     float liveliness)
{
    float beat = liveliness * sinf(crowd->age * fan->pace + fan->phase);
    float sway = liveliness * sinf(0.17f * crowd->age * fan->pace + fan->phase);
    float lift = fan->leap * (STANDING_LIFT + HOP * rp_max(beat, 0)) + BOB * beat;
    rp_pose pose = rp_pose_shifted(fan->seat, 0, lift, -0.3f * fan->leap);
    rp_quat facing = rp_quat_look(rp_flat(rp_sub(watched, pose.position)), rp_v3(0, 1, 0));
    rp_quat lean = rp_quat_between(rp_v3(0, 1, 0), rp_unit(rp_v3(0.06f * sway, 1, -0.08f)));
    pose.rotation = rp_quat_mul(rp_quat_mix(pose.rotation, facing, 0.6f), lean);
    int shape = (int)roundf(fan->leap * (DUEL_FAN_POSES - 1.4f + 0.4f * beat));
    rp_scene_draw(scene, crowd->people[fan->kind][shape],
                  &(rp_instance){pose, fan->scale, fan->light});
}

/* Nobody is drawn behind the camera, close to it, or with their head before a boxer's feet. */
static bool is_in_the_way(const duel_fan *fan, const duel_sight *sight)
{
    const float nearest = 2.5f, head = 0.95f, clearance = 0.6f; /* m */
    if (!sight->camera)
        return false;
    rp_vec3 eye = sight->camera->eye, to_fan = rp_flat(rp_sub(fan->seat.position, eye));
    if (rp_dot(to_fan, rp_unit(rp_flat(rp_sub(sight->camera->target, eye)))) < nearest)
        return true;
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        rp_vec3 to_feet = rp_sub(sight->state->boxers[corner].body.position, eye);
        float share = rp_dot(to_fan, to_feet) / rp_dot(rp_flat(to_feet), to_feet);
        rp_vec3 passing = rp_add_scaled(eye, to_feet, share);
        if (share < 1 && passing.y < fan->seat.position.y + head &&
            rp_flat_distance(passing, fan->seat.position) < clearance)
            return true;
    }
    return false;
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
        if (is_in_the_way(fan, sight))
            continue;
        draw_fan(crowd, fan, scene, watched, !sight->reduced_motion);
        if (flashes)
            rp_scene_draw(scene, crowd->flash,
                          &(rp_instance){.pose = rp_pose_shifted(fan->seat, 0, 1.1f, -0.6f)});
    }
}
