#include "puffs.h"

#include <rumpus/memory.h>

static const float DRAG = 2.5f;       /* per second */
static const float SINK_SPEED = 0.9f; /* m/s, once the air has slowed it */
static const float SPIN = 7;          /* rad/s */

void climb_puffs_open(climb_puffs *puffs, rp_scene *scene)
{
    const rp_vec2 profile[] = {{0, -0.5f}, {1, 0}, {0, 0.5f}};
    rp_mesh fleck = {0};
    rp_mesh_lathe(&fleck, (rp_pose){0}, profile, RP_COUNT(profile), 3, rp_hex(0xffffff));
    puffs->drawable = rp_scene_upload(
        scene, &(rp_drawable_desc){.mesh = &fleck, .shadowless = true, .range = 40});
    rp_mesh_free(&fleck);
}

static rp_vec3 within_cube(rp_random *random)
{
    float x = rp_random_range(random, -1, 1), y = rp_random_range(random, -1, 1);
    return rp_v3(x, y, rp_random_range(random, -1, 1));
}

void climb_puffs_burst(climb_puffs *puffs, const climb_burst *burst)
{
    for (int i = 0; i < burst->count; i++) {
        float share = rp_random_range(&puffs->random, 0.6f, 1);
        rp_vec3 way = within_cube(&puffs->random);
        puffs->flecks[puffs->next] = (climb_fleck){
            .position = burst->position,
            .velocity = rp_add_scaled(burst->velocity, way, burst->speed),
            .axis = rp_unit(within_cube(&puffs->random)),
            .color = rp_hex(burst->color),
            .size = burst->size * share,
            .seconds_left = burst->seconds * share,
            .lifetime = burst->seconds * share,
        };
        puffs->next = (puffs->next + 1) % CLIMB_MAX_FLECKS;
    }
}

void climb_puffs_draw(climb_puffs *puffs, rp_scene *scene, float seconds)
{
    float slowing = rp_ease(DRAG, seconds);
    for (int i = 0; i < CLIMB_MAX_FLECKS; i++) {
        climb_fleck *fleck = &puffs->flecks[i];
        fleck->seconds_left = rp_max(fleck->seconds_left - seconds, 0);
        if (fleck->seconds_left == 0)
            continue;
        fleck->velocity = rp_lerp(fleck->velocity, rp_v3(0, -SINK_SPEED, 0), slowing);
        fleck->position = rp_add_scaled(fleck->position, fleck->velocity, seconds);
        float size = fleck->size * rp_min(2 * fleck->seconds_left / fleck->lifetime, 1);
        rp_pose pose = {fleck->position, rp_quat_axis(fleck->axis, SPIN * fleck->seconds_left)};
        rp_scene_draw(scene, puffs->drawable,
                      &(rp_instance){pose, rp_v3(size, size, size), fleck->color});
    }
}
