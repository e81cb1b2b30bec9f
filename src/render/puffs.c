#include "rumpus/puffs.h"

#include "rumpus/memory.h"
#include "rumpus/random.h"
#include <stdlib.h>
#include <string.h>

static const float DRAG = 2.5f;       /* per second */
static const float SINK_SPEED = 0.9f; /* m/s, once the air has slowed it */
static const float FALL_SPEED = 4;    /* m/s, likewise, if it is heavy */
static const float SPIN = 7;          /* rad/s */
static const float STREAK = 0.04f;    /* seconds of its flight that a spark shows */
static const float RANGE = 40;        /* m */
enum { MOST_FLECKS = 512 };

typedef struct fleck {
    rp_vec3 position, velocity, axis;
    rp_color color;
    float size, seconds_left, lifetime;
    bool is_spark, is_heavy;
} fleck;

struct rp_puffs {
    rp_scene *scene;
    rp_drawable dull, glowing;
    rp_random random;
    int next;
    fleck flecks[MOST_FLECKS];
};

rp_puffs *rp_puffs_create(rp_scene *scene)
{
    const rp_vec2 profile[] = {{0, -0.5f}, {1, 0}, {0, 0.5f}};
    rp_mesh shape = {0};
    rp_mesh_lathe(&shape, (rp_pose){0}, profile, RP_COUNT(profile), 3, rp_hex(0xffffff));
    rp_drawable_desc desc = {.mesh = &shape, .shadowless = true, .range = RANGE};
    rp_puffs *puffs = rp_alloc(1, sizeof *puffs);
    puffs->scene = scene;
    puffs->dull = rp_scene_upload(scene, &desc);
    desc.finish = RP_FINISH_GLOWING;
    puffs->glowing = rp_scene_upload(scene, &desc);
    rp_mesh_free(&shape);
    return puffs;
}

void rp_puffs_destroy(rp_puffs *puffs)
{
    free(puffs);
}

static rp_vec3 within_cube(rp_random *random)
{
    float x = rp_random_range(random, -1, 1), y = rp_random_range(random, -1, 1);
    return rp_v3(x, y, rp_random_range(random, -1, 1));
}

void rp_puffs_add(rp_puffs *puffs, const rp_puff *puff)
{
    for (int i = 0; i < puff->count; i++) {
        float share = rp_random_range(&puffs->random, 0.6f, 1);
        rp_vec3 way = within_cube(&puffs->random);
        puffs->flecks[puffs->next] = (fleck){
            .position = rp_add_scaled(puff->position, puff->trail, (float)i / puff->count),
            .velocity = rp_add_scaled(puff->velocity, way, puff->speed),
            .axis = rp_unit(within_cube(&puffs->random)),
            .color = rp_hex(puff->color),
            .size = puff->size * share,
            .seconds_left = puff->seconds * share,
            .lifetime = puff->seconds * share,
            .is_spark = puff->sparks,
            .is_heavy = puff->heavy,
        };
        puffs->next = (puffs->next + 1) % MOST_FLECKS;
    }
}

void rp_puffs_throw_confetti(rp_puffs *puffs, rp_vec3 from, uint32_t color)
{
    const uint32_t gold = 0xffd23f, white = 0xf4f1e8, colors[] = {color, gold, white};
    for (int i = 0; i < RP_COUNT(colors); i++)
        rp_puffs_add(puffs, &(rp_puff){from, rp_v3(0, 7, 0), .count = 24, .speed = 5, .size = 0.05f,
                                       .seconds = 3.5f, .color = colors[i]});
}

void rp_puffs_clear(rp_puffs *puffs)
{
    memset(puffs->flecks, 0, sizeof puffs->flecks);
}

static rp_instance instance_of(const fleck *one)
{
    float left = rp_min(2 * one->seconds_left / one->lifetime, 1), size = one->size * left;
    if (!one->is_spark)
        return (rp_instance){{one->position, rp_quat_axis(one->axis, SPIN * one->seconds_left)},
                             {size, size, size},
                             one->color};
    return (rp_instance){{one->position, rp_quat_between(rp_v3(0, 1, 0), rp_unit(one->velocity))},
                         {size, size + STREAK * left * rp_length(one->velocity), size},
                         one->color};
}

int rp_puffs_draw(rp_puffs *puffs, float seconds)
{
    float slowing = rp_ease(DRAG, seconds);
    int count = 0;
    for (fleck *one = puffs->flecks; one < puffs->flecks + MOST_FLECKS; one++) {
        one->seconds_left = rp_max(one->seconds_left - seconds, 0);
        if (one->seconds_left == 0)
            continue;
        rp_vec3 sinking = rp_v3(0, one->is_heavy ? -FALL_SPEED : -SINK_SPEED, 0);
        one->position = rp_add_scaled(rp_add_scaled(one->position, sinking, seconds),
                                      rp_sub(one->velocity, sinking), slowing / DRAG);
        one->velocity = rp_lerp(one->velocity, sinking, slowing);
        rp_instance instance = instance_of(one);
        rp_scene_draw(puffs->scene, one->is_spark ? puffs->glowing : puffs->dull, &instance);
        count++;
    }
    return count;
}
