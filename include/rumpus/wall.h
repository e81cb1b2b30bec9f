/* Climb kit: a generated rock face with holds, ledges and a line that is sure to reach the top.
 *
 * x runs across the face with 0 in the middle, y is up from the ground, and +z points out at the
 * climber. The foot of the face is at z = 0, and the summit is level ground behind its top row. */
#ifndef RUMPUS_WALL_H
#define RUMPUS_WALL_H

#include "rumpus/memory.h"
#include "rumpus/physics.h"

#define RP_WALL_WIDTH 16.0f       /* m */
#define RP_WALL_SUMMIT_DEPTH 8.0f /* of the level ground behind the lip */
#define RP_MAX_LEDGES 8
#define RP_MAX_LOOSE_HOLDS 1024
#define RP_LEDGE_THICKNESS 0.4f
#define RP_NO_HOLD (-1)

typedef struct rp_wall_desc {
    uint32_t seed;
    float height;
    int32_t ledges;
    float overhang, slab; /* greatest lean outwards and backwards, in degrees */
    float holds;          /* per m² */
    float jugs, crimps;   /* added to those kinds' weights */
    float loose;          /* the chance that a hold off the line can break */
    float step;           /* the longest step along the line */
} rp_wall_desc;

typedef enum rp_hold_kind {
    RP_HOLD_JUG,
    RP_HOLD_CRIMP,
    RP_HOLD_SLOPER,
    RP_HOLD_EDGE, /* a stretch of a ledge's or the summit's lip */
    RP_HOLD_CHIP, /* for feet only */
} rp_hold_kind;

typedef struct rp_hold {
    rp_hold_kind kind;
    rp_vec3 base;   /* its centre, on the rock */
    rp_vec3 normal; /* of the rock there */
    rp_vec3 grip;   /* on its upper front, where knuckles or toes go */
    float half_width, protrusion;
    int ledge; /* an edge's ledge; the wall's ledge_count stands for the summit */
    int loose; /* its number among the breakable holds, or -1 */
    bool on_line;
} rp_hold;

/* A box: x from left to right, z from back to front. */
typedef struct rp_ledge {
    float left, right, top, back, front;
} rp_ledge;

typedef struct rp_wall {
    float height;
    int columns, rows;   /* of surface points, evenly spaced from edge to edge and ground to lip */
    const float *depths; /* z of each point, row by row from the ground */
    const float *slopes; /* of each row's band, without the relief: z gained per metre up */
    int hold_count, loose_count;
    const rp_hold *holds; /* lowest grip first */
    int ledge_count;
    rp_ledge ledges[RP_MAX_LEDGES]; /* lowest first */
    int line_count;
    const int *line; /* holds, from the first jug to the summit's lip; a ledge's lip is
                        followed by a jug for someone who stands on that ledge */
} rp_wall;

/* The same desc makes the same wall, for ever. It lives in the arena. */
const rp_wall *rp_wall_build(const rp_wall_desc *desc, rp_arena *arena);

/* Stands for its surface, ledges and holds. */
uint64_t rp_wall_hash(const rp_wall *wall);

/* The surface's z, and its normal; points beyond the face take the nearest edge's. */
float rp_wall_depth(const rp_wall *wall, float x, float y);
rp_vec3 rp_wall_normal(const rp_wall *wall, float x, float y);

/* The unit vector up the face at a height. It follows the rock's lean and ignores its relief. */
rp_vec3 rp_wall_up(const rp_wall *wall, float y);

/* The first hold whose grip is at least this high; hold_count if there is none. */
int rp_wall_first_hold_from(const rp_wall *wall, float y);

/* The box that an edge is the lip of: a ledge, or the summit for an index of ledge_count. */
rp_ledge rp_wall_ledge(const rp_wall *wall, int index);

/* How far apart two points are for a climber's span: depth counts half. */
float rp_wall_reach_distance(rp_vec3 a, rp_vec3 b);

/* Adds the rock, its ledges and its summit as fixed bodies. */
void rp_wall_add_bodies(const rp_wall *wall, rp_physics *physics);

#endif
