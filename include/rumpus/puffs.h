/* Dust, sparks and confetti: flecks that drift down and shrink away. */
#ifndef RUMPUS_PUFFS_H
#define RUMPUS_PUFFS_H

#include "rumpus/scene.h"

typedef struct rp_puffs rp_puffs;

typedef struct rp_puff {
    rp_vec3 position, velocity;
    int count;
    float speed; /* m/s in any direction, at most, on top of the velocity */
    float size, seconds;
    uint32_t color; /* 0xrrggbb */
    bool sparks;    /* they glow, and streak along their way */
    bool heavy;     /* they fall as stones do */
    rp_vec3 trail;  /* each starts somewhere along this from the position */
} rp_puff;

/* The scene must outlive them. */
rp_puffs *rp_puffs_create(rp_scene *scene);
void rp_puffs_destroy(rp_puffs *puffs); /* accepts NULL */

/* There is room for 512 flecks, and the newest replaces the oldest. */
void rp_puffs_add(rp_puffs *puffs, const rp_puff *puff);
/* A fountain of gold, white and a winner's own colour, 0xrrggbb. */
void rp_puffs_throw_confetti(rp_puffs *puffs, rp_vec3 from, uint32_t color);
void rp_puffs_clear(rp_puffs *puffs);
/* Moves them on by `seconds`, and adds them to this frame. Returns how many there are. */
int rp_puffs_draw(rp_puffs *puffs, float seconds);

#endif
