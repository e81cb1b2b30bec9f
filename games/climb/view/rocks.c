#include "rocks.h"

#include "lanes.h"

static const rp_vec3 HALF_SIZE = {0.24f, 0.19f, 0.21f};
static const float ROUGHNESS = 0.2f; /* of its size */

/* Darker than any face, so that it is seen coming, and pale where it broke away. */
static const uint32_t WEATHERED = 0x5e4537, FRESH = 0xb98f68, ROCK_DUST = 0xe2d6bf;

static const float GROW_SECONDS = 0.12f, SHRINK_SECONDS = 0.5f;
static const float FLECKS_A_SECOND = 24, DUSTY_SPEED = 1.5f; /* m/s */
static const float SHADOW_RANGE = 1.5f;                      /* m from the face */

/* A block with its corners knocked off. */
static rp_drawable upload_shape(rp_scene *scene, uint32_t seed)
{
    const rp_vec2 profile[] = {{0, -1.05f},   {0.75f, -0.95f}, {1.15f, -0.35f},
                               {1.1f, 0.45f}, {0.65f, 1},      {0, 1.05f}};
    rp_mesh lump = {0}, rock = {0};
    rp_mesh_lathe(&lump, (rp_pose){0}, profile, RP_COUNT(profile), 5 + seed % 2, rp_hex(WEATHERED));
    for (int i = 0; i < lump.vertex_count; i++) {
        rp_vec3 *at = &lump.vertices[i].position;
        float u = 3 * at->x + 7 * at->y, v = 3 * at->z - 5 * at->y;
        *at = rp_v3(HALF_SIZE.x * (at->x + ROUGHNESS * rp_noise(seed, u, v)),
                    HALF_SIZE.y * (at->y + ROUGHNESS * rp_noise(seed, v, u)),
                    HALF_SIZE.z * (at->z + ROUGHNESS * rp_noise(seed, -u, v)));
    }
    rp_random random = rp_random_seeded(seed, 0);
    for (int i = 0; i < lump.index_count; i += 3) {
        rp_vec3 a = lump.vertices[lump.indices[i]].position,
                b = lump.vertices[lump.indices[i + 1]].position,
                c = lump.vertices[lump.indices[i + 2]].position;
        bool is_fresh = a.x + b.x + c.x > 2 * HALF_SIZE.x;
        rp_mesh_facet(&rock, a, b, c,
                      rp_color_scale(rp_hex(is_fresh ? FRESH : WEATHERED),
                                     rp_random_range(&random, 0.75f, 1.25f)));
    }
    rp_drawable drawable = rp_scene_upload(scene, &(rp_drawable_desc){.mesh = &rock});
    rp_mesh_free(&lump);
    rp_mesh_free(&rock);
    return drawable;
}

void climb_rocks_open(climb_rocks *rocks, rp_scene *scene)
{
    for (int i = 0; i < CLIMB_ROCK_SHAPES; i++)
        rocks->shapes[i] = upload_shape(scene, i);
}

void climb_rocks_burst(rp_puffs *puffs, rp_vec3 at, float strength)
{
    rp_puffs_add(puffs, &(rp_puff){at, rp_v3(0, 0.4f, 0.5f), .count = 6 + (int)(12 * strength),
                                   .speed = 1.2f + 2 * strength, .size = 0.09f, .seconds = 0.8f,
                                   .color = ROCK_DUST});
    rp_puffs_add(puffs, &(rp_puff){at, rp_v3(0, -2, 1), .count = 4, .speed = 3.5f, .size = 0.05f,
                                   .seconds = 0.6f, .color = WEATHERED});
}

static void draw_shadow(rp_scene *scene, const rp_wall *wall, rp_vec3 at, rp_vec3 origin)
{
    rp_vec3 behind = {at.x, at.y, rp_wall_depth(wall, at.x, at.y)};
    float nearness = 1 - (at.z - behind.z) / SHADOW_RANGE;
    if (nearness > 0 && at.y < wall->height)
        rp_scene_draw_blob(scene, rp_add(behind, origin), rp_wall_normal(wall, at.x, at.y),
                           2 * CLIMB_ROCK_RADIUS, 0.5f * rp_min(nearness, 1));
}

void climb_rocks_draw(climb_rocks *rocks, rp_puffs *puffs, const rp_stage *stage)
{
    const climb_world *world = stage->world;
    const climb_state *race = stage->state;
    rocks->dust_due = rp_min(rocks->dust_due + FLECKS_A_SECOND * stage->seconds, 2);
    int flecks = (int)rocks->dust_due;
    rocks->dust_due -= flecks;
    for (int i = 0; i < race->rock_count; i++) {
        const climb_rock *rock = &race->rocks[i];
        float size = rp_smoothstep(0, GROW_SECONDS, rock->age) *
                     rp_smoothstep(0, SHRINK_SECONDS, CLIMB_ROCK_LIFE - rock->age);
        if (!rock->number || size == 0)
            continue;
        rp_vec3 origin = climb_lane_origin(rock->seat, stage->setup->seat_count);
        rp_vec3 at = rp_add(rock->position, origin);
        rp_scene_draw(stage->scene, rocks->shapes[rock->number % CLIMB_ROCK_SHAPES],
                      &(rp_instance){{at, rock->rotation}, .scale = rp_v3(size, size, size)});
        draw_shadow(stage->scene, world->wall, rock->position, origin);
        if (rp_length(rock->velocity) > DUSTY_SPEED)
            rp_puffs_add(puffs, &(rp_puff){at, rp_scale(rock->velocity, 0.15f), .count = flecks,
                                           .speed = 0.6f, .size = 0.065f, .seconds = 0.6f,
                                           .color = ROCK_DUST});
    }
}
