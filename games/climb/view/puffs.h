/* Chalk, dust and confetti: flecks that drift down and shrink away. */
#ifndef CLIMB_PUFFS_H
#define CLIMB_PUFFS_H

#include <rumpus/random.h>
#include <rumpus/scene.h>

enum { CLIMB_MAX_FLECKS = 512 };

typedef struct climb_fleck {
    rp_vec3 position, velocity, axis;
    rp_color color;
    float size, seconds_left, lifetime;
} climb_fleck;

/* The newest fleck replaces the oldest. */
typedef struct climb_puffs {
    rp_drawable drawable;
    rp_random random;
    int next;
    climb_fleck flecks[CLIMB_MAX_FLECKS];
} climb_puffs;

typedef struct climb_burst {
    rp_vec3 position, velocity;
    int count;
    float speed; /* m/s in any direction, at most, on top of the velocity */
    float size, seconds;
    uint32_t color; /* 0xrrggbb */
} climb_burst;

void climb_puffs_open(climb_puffs *puffs, rp_scene *scene);
void climb_puffs_burst(climb_puffs *puffs, const climb_burst *burst);
void climb_puffs_draw(climb_puffs *puffs, rp_scene *scene, float seconds);

#endif
