/* Rigid bodies, rays and sweeps. A world has a fixed pool of bodies: add them all while building,
 * and park the ones that are not in play. The match snapshots its own world with the state. */
#ifndef RUMPUS_PHYSICS_H
#define RUMPUS_PHYSICS_H

#include "rumpus/mesh.h"
#include <stdbool.h>

#define RP_TICK_RATE 60
#define RP_TICK (1.0f / RP_TICK_RATE) /* seconds */
#define RP_SUB_STEPS 2                /* in a tick */
#define RP_GRAVITY 9.8f               /* m/s² */
#define RP_MAX_MOVING_BODIES 128

/* To the nearest tick. */
static inline int rp_ticks_in(float seconds)
{
    return (int)roundf(seconds * RP_TICK_RATE);
}

typedef struct rp_physics rp_physics;

/* Zero is no body. */
typedef struct rp_body {
    uint32_t id;
} rp_body;

typedef struct rp_physics_desc {
    /* For a view's debris: keeps contacts, so that heaps rest, but cannot be rolled back. */
    bool cosmetic;
} rp_physics_desc;

/* For a world of your own. A match makes and destroys the one that its rules use. */
rp_physics *rp_physics_create(const rp_physics_desc *desc);
void rp_physics_destroy(rp_physics *physics); /* accepts NULL */

/* Advances one tick. The engine never calls it: rules with free or driven bodies do, from `step`.
 * A view cannot blend bodies, so copy the poses that it draws into shown fields of the state. */
void rp_physics_step(rp_physics *physics);
/* The same in parts, for forces that must be worked out between them: give each index in turn. */
void rp_physics_sub_step(rp_physics *physics, int index);

typedef enum rp_collider_kind {
    RP_COLLIDER_BOX,
    RP_COLLIDER_SPHERE,
    RP_COLLIDER_CAPSULE,  /* along y */
    RP_COLLIDER_CYLINDER, /* along y */
    RP_COLLIDER_HULL,     /* the convex hull of the mesh's vertices */
    RP_COLLIDER_MESH,     /* its triangles, solid behind their fronts; fixed bodies only */
} rp_collider_kind;

/* Centred on its body. */
typedef struct rp_collider {
    rp_collider_kind kind;
    rp_vec3 half_size;    /* box */
    float radius, height; /* sphere, capsule, cylinder; height is end to end */
    const rp_mesh *mesh;  /* hull, mesh; copied */
    bool is_smooth;       /* mesh: only its faces push, so that nothing fast can catch on an edge */
} rp_collider;

typedef enum rp_body_kind {
    RP_BODY_FIXED,
    RP_BODY_DRIVEN, /* moves at the velocity it is given, and nothing pushes it back */
    RP_BODY_FREE,
} rp_body_kind;

typedef struct rp_body_state {
    rp_pose pose;
    rp_vec3 velocity; /* m/s */
    rp_vec3 spin;     /* rad/s */
    bool parked;      /* out of play: it neither moves nor collides */
} rp_body_state;

typedef struct rp_body_desc {
    rp_body_kind kind;
    rp_collider collider;
    rp_pose pose;
    float mass;     /* kg; 0: 1 */
    float friction; /* 0: 0.6; a contact has the geometric mean of its two bodies' */
    bool slippery;  /* no friction at all */
    float bounce;   /* 0 to 1; a contact has the greater of its two bodies' */
    bool upright;   /* never turns */
    bool parked;
    uint32_t layer; /* one bit, for rp_body_pass_through; 0: nothing ever passes through it */
} rp_body_desc;

/* Returns no body if the pool of moving bodies is full, or the collider is empty. */
rp_body rp_body_add(rp_physics *physics, const rp_body_desc *desc);
rp_body_state rp_body_get(const rp_physics *physics, rp_body body);
/* Ignores fixed bodies. Bodies are kept within 10 km of the origin, and under 1 km/s, each way. */
void rp_body_set(rp_physics *physics, rp_body body, const rp_body_state *state);
void rp_body_push(rp_physics *physics, rp_body body, rp_vec3 impulse); /* N s, through the centre */
/* Adds to a free body's velocity and spin. It is cheaper than setting its state. */
void rp_body_speed_up(rp_physics *physics, rp_body body, rp_vec3 velocity, rp_vec3 spin);
/* Spares a free body the tests against bodies of these layers, which are costly for a mesh that is
 * near. It holds for the next tick only, so no snapshot needs it. */
void rp_body_pass_through(rp_physics *physics, rp_body body, uint32_t layers);

#define RP_MAX_TOUCHES 256

/* Two bodies that pushed on each other in a tick, where they met hardest. */
typedef struct rp_touch {
    rp_body bodies[2]; /* in the order that they were added */
    rp_vec3 point;
    rp_vec3 own_points[2]; /* the same in each body's own axes, as both have moved on since */
    rp_vec3 normal;        /* the way that the second pushes the first */
    float closing;         /* m/s at which they met along that; 0 if they only rest or rub */
    float scraping;        /* m/s at which they slid across it */
} rp_touch;

/* Of the last tick, each pair once. No snapshot holds them, so read them straight after a step. */
const rp_touch *rp_physics_touches(const rp_physics *physics, int *count);

typedef struct rp_hit {
    rp_body body;
    float share; /* of the way from `from` to `to` */
    rp_vec3 point, normal;
} rp_hit;

/* Queries see fixed and driven bodies, and pass through free ones. These two find the first body on
 * the way; a ray passes out of a convex body that it starts in. */
bool rp_physics_ray(const rp_physics *physics, rp_vec3 from, rp_vec3 to, rp_hit *hit);
/* Moves the centre of an upright capsule; a height of 0 makes it a sphere. */
bool rp_physics_sweep(const rp_physics *physics, float radius, float height, rp_vec3 from,
                      rp_vec3 to, rp_hit *hit);

typedef struct rp_overlap {
    rp_body body;
    rp_vec3 normal; /* the way out */
    float depth;
} rp_overlap;

/* Finds the body that an upright capsule is deepest in. Far cheaper than a sweep. */
bool rp_physics_overlap(const rp_physics *physics, float radius, float height, rp_vec3 centre,
                        rp_overlap *overlap);

/* Without driven bodies, a query has the same answer at every tick. */
bool rp_physics_has_driven_bodies(const rp_physics *physics);

#endif
