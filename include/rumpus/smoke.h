/* Smoke, dust, steam and flame: billows that swell, rise and thin away. */
#ifndef RUMPUS_SMOKE_H
#define RUMPUS_SMOKE_H

#include "rumpus/scene.h"

#define RP_MAX_BILLOWS 1024

typedef struct rp_smoke rp_smoke;

typedef struct rp_vapour {
    uint32_t color, last_color; /* 0xrrggbb; a last colour of 0 is the first */
    float radius, last_radius;  /* m */
    float seconds;              /* that a billow lasts, at most */
    float opacity, glow;        /* as for rp_wisp */
    float scatter;              /* m/s in any direction, at most */
    float rise;                 /* m/s, once the air has slowed it */
    float drag;                 /* per second; above 0 */
} rp_vapour;

typedef struct rp_billow {
    rp_vapour vapour;
    rp_vec3 position, velocity;
    rp_vec3 up;      /* of the ground that it stays above; all zero: there is none */
    float clearance; /* m from there to its position */
    float age;       /* s, for one that began between two frames */
} rp_billow;

/* The scene must outlive it. */
rp_smoke *rp_smoke_create(rp_scene *scene);
void rp_smoke_destroy(rp_smoke *smoke); /* accepts NULL */

/* With no room left, it replaces the one that has the least time to go. */
void rp_smoke_add(rp_smoke *smoke, const rp_billow *billow);
void rp_smoke_clear(rp_smoke *smoke);
/* Once a frame, before adding to it. */
void rp_smoke_age(rp_smoke *smoke, float seconds);
/* Adds the billows to this frame, and returns how many there are. */
int rp_smoke_draw(const rp_smoke *smoke);

#endif
